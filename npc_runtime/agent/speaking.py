"""Saying a sentence: its exact values, its audio, its events and its place in the reply."""

from dataclasses import replace

from npc_runtime.agent.events import Audio, Sentence, Source
from npc_runtime.agent.history import Spoken, joined
from npc_runtime.agent.turn import Turn
from npc_runtime.audio.clip import Clip
from npc_runtime.errors import ModelError
from npc_runtime.reply import markers
from npc_runtime.reply.sentences import split


def say_authored(turn: Turn, line: str, fact: str | None = None, *, aloud: bool = True) -> None:
    for sentence in split(line, turn.state.language):
        say(turn, sentence, "authored", fact, aloud=aloud)


def say(turn: Turn, written: str, source: Source, fact: str | None, *, aloud: bool) -> None:
    text, replacements = markers.substitute(written, turn.substitutions)
    clip = _clip(turn, text, source) if aloud else None
    offset = len(joined(turn.spoken).encode()) + bool(turn.spoken)
    with turn.state.lock:
        turn.emit(Sentence, text, source, fact, clip is not None, replacements)
        turn.spoken.append(Spoken(text, source, fact))
        if clip:
            _play(turn, len(turn.spoken) - 1, clip)
    turn.trace.mark("first sentence")
    turn.trace.replacements += [
        replace(made, start=made.start + offset, end=made.end + offset) for made in replacements
    ]


def voice_unspoken(turn: Turn) -> None:
    """Give audio to the sentences that have so far been text only."""
    for at, sentence in enumerate(turn.spoken):
        if not sentence.seconds and (clip := _clip(turn, sentence.text, sentence.source)):
            _play(turn, at, clip)


def _play(turn: Turn, at: int, clip: Clip) -> None:
    with turn.state.lock:
        turn.emit(Audio, clip)
        turn.spoken[at] = replace(turn.spoken[at], seconds=clip.seconds)
    turn.trace.mark("first audio")


def _clip(turn: Turn, text: str, source: Source) -> Clip | None:
    state, voices = turn.state, turn.services.voices
    profile, authored = state.role.voice, source == "authored"
    if not turn.voiced or profile is None:
        return None
    # Synthesis cannot be stopped, so a half-typed line is not worth starting it for.
    if turn.is_draft and (authored or turn.superseded):
        return None
    turn.proceed()
    delivery = (state.mood.name, state.mood.intensity or 1.0, state.language)
    try:
        return turn.once(
            (text, *delivery), lambda: voices.speak(text, profile, *delivery, keep=authored)
        )
    except ModelError as error:
        turn.services.notice(f"{error} Subtitles still work.")
        return None
