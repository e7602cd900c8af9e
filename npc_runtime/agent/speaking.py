"""Saying a sentence: its exact values, its audio, its events and its place in the reply."""

from dataclasses import replace
from typing import NamedTuple

from npc_runtime.agent.events import Audio, Revoiced, Sentence, Source
from npc_runtime.agent.history import Spoken, joined
from npc_runtime.agent.turn import Turn
from npc_runtime.audio.clip import Clip
from npc_runtime.audio.profile import Delivery
from npc_runtime.audio.voices import Recording
from npc_runtime.errors import ModelError
from npc_runtime.reply import markers
from npc_runtime.reply.sentences import split


class _Voiced(NamedTuple):
    recording: Recording
    delivery: Delivery
    clip: Clip


def say_authored(turn: Turn, line: str, fact: str | None = None, *, aloud: bool = True) -> None:
    for sentence in split(line, turn.state.language):
        say(turn, sentence, "authored", fact, aloud=aloud)


def say(turn: Turn, written: str, source: Source, fact: str | None, *, aloud: bool) -> None:
    text, replacements = markers.substitute(written, turn.substitutions)
    voiced = _voiced(turn, text, source) if aloud else None
    offset = len(joined(turn.spoken).encode()) + bool(turn.spoken)
    with turn.state.lock:
        turn.emit(Sentence, text, source, fact, voiced is not None, replacements)
        turn.spoken.append(Spoken(text, source, fact))
        if voiced:
            _play(turn, len(turn.spoken) - 1, voiced)
    turn.trace.mark("first sentence")
    turn.trace.replacements += [
        replace(made, start=made.start + offset, end=made.end + offset) for made in replacements
    ]


def voice_unspoken(turn: Turn) -> None:
    """Give audio to the sentences that have so far been text only."""
    for at, sentence in enumerate(turn.spoken):
        if not sentence.seconds and (voiced := _voiced(turn, sentence.text, sentence.source)):
            _play(turn, at, voiced)


def _play(turn: Turn, at: int, voiced: _Voiced) -> None:
    def send_again(clip: Clip) -> None:
        turn.mailbox.put(Revoiced(turn.state.id, turn.id, clip))

    recording, delivery, clip = voiced
    with turn.state.lock:
        turn.emit(Audio, clip)
        turn.change(
            lambda: turn.state.revoicer.follow(recording, delivery, clip.seconds, send_again)
        )
        turn.spoken[at] = replace(turn.spoken[at], seconds=clip.seconds)
    turn.trace.mark("first audio")


def _voiced(turn: Turn, text: str, source: Source) -> _Voiced | None:
    state, voices = turn.state, turn.services.voices
    profile, authored = state.role.voice, source == "authored"
    if not turn.voiced or profile is None:
        return None
    # Synthesis cannot be stopped, so a half-typed line is not worth starting it for.
    if turn.is_draft and (authored or turn.superseded):
        return None
    turn.proceed()
    language = state.language
    try:
        recording = turn.once(
            (text, language), lambda: voices.record(text, profile, language, keep=authored)
        )
    except ModelError as error:
        turn.services.notice(f"{error} Subtitles still work.")
        return None
    if recording is None:
        return None
    delivery = state.revoicer.delivery(recording)
    clip = turn.once((text, language, repr(delivery)), lambda: recording.delivered(delivery))
    return _Voiced(recording, delivery, clip)
