"""`npc say`: speak a line, or write it to a WAV file."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from npc_authoring import unknown_name
from npc_runtime.audio.clip import Clip
from npc_runtime.errors import NpcError

_FRAME_SECONDS = 0.02


def say(
    text: Annotated[str, typer.Argument(help="The line.")],
    voice: Annotated[
        str | None, typer.Option(help="A profile in voices/, a file, or a catalogue voice.")
    ] = None,
    mood: Annotated[str, typer.Option(help="Such as warm, angry or sad.")] = "neutral",
    intensity: Annotated[float, typer.Option(min=0, max=1, help="How much of the mood.")] = 1.0,
    language: Annotated[str, typer.Option(help="A language code.")] = "en",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a WAV file, and play nothing.")
    ] = None,
) -> None:
    """Speak a line, or write it to a WAV file."""
    from npc_runtime.audio.profile import MOODS, find_profile
    from npc_runtime.audio.samples import to_wav
    from npc_runtime.audio.voices import Voices
    from npc_runtime.engines.espeak import EspeakEngine
    from npc_runtime.engines.piper import PiperEngine
    from npc_runtime.models import ModelStore

    store = ModelStore()
    profile = find_profile(voice or store.default("voice").name, Path.cwd())
    if mood not in (moods := {"neutral", *MOODS, *profile.moods}):
        raise NpcError(unknown_name("mood", mood, moods))
    voices = Voices({"piper": PiperEngine(store), "espeak": EspeakEngine()})
    if (clip := voices.speak(text, profile, mood, intensity, language)) is None:
        raise NpcError("The line has no words to speak.")
    if output:
        output.write_bytes(to_wav(clip.pcm, clip.rate))
    else:
        _play(_Line(clip))


@dataclass(frozen=True)
class _Line:
    clip: Clip
    agent: str = ""
    turn: int = 0


def _play(line: _Line) -> None:
    from npc_runtime.audio.headset import Headset

    with Headset(microphone_on=False) as headset:
        headset.play(line)
        while headset.busy:
            if headset.update():
                raise NpcError("No speaker can be used. Write the line to a file with --output.")
            time.sleep(_FRAME_SECONDS)
