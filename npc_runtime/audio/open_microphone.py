"""Hands-free for a program that has its own sound devices, such as a client of the bridge."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from npc_runtime.audio.ear import Ear
from npc_runtime.audio.listener import LONGEST_SECONDS
from npc_runtime.audio.samples import from_pcm
from npc_runtime.audio.turns import Partner, TurnTaker
from npc_runtime.engines.silero import SileroDetector
from npc_runtime.engines.speech import HEARING_RATE, SpeechDetector
from npc_runtime.errors import NpcError

Cue = Literal["hush", "resume", "start", "end"]


class OpenMicrophone:
    """Finds the player's turns in a stream that never stops, and passes them to an agent.

    `on_cue` is called inside feed(). At "hush" pause the character's audio, and at "resume" play
    on. At "start" the player has the floor, so drop the audio; at "end" the agent has the line.
    """

    def __init__(
        self,
        agent: Partner,
        on_cue: Callable[[Cue], None],
        detector: Callable[[], SpeechDetector] = SileroDetector,
    ) -> None:
        self._agent, self._on_cue = agent, on_cue
        self._hushed = False
        self._played: float | None = None
        self._ear = Ear(detector())
        self._turns = TurnTaker(self._interrupt, self._hush)
        self._turns.partner, self._turns.hands_free = agent, True

    def feed(
        self, pcm: bytes, echo: bytes = b"", played: float | None = None, end: bool = False
    ) -> None:
        """`pcm` is the microphone and `echo` what went to the speaker meanwhile, both 16 kHz mono
        16-bit. `played` is the seconds of the reply heard so far. `end` closes an open turn."""
        if len(pcm) % 2 or len(echo) not in (0, len(pcm)):
            raise NpcError("pcm holds 16-bit samples, and echo is empty or just as long as pcm.")
        if len(pcm) > 2 * HEARING_RATE * LONGEST_SECONDS:
            raise NpcError(f"Send {LONGEST_SECONDS} seconds of audio at a time at most.")
        if played is not None and not played >= 0:
            raise NpcError(f"played is a number of seconds, 0 or more, not {played}")
        self._played = played
        captured = from_pcm(pcm)
        for frame in self._ear.hear(captured, from_pcm(echo) if echo else np.zeros_like(captured)):
            was_listening = self._turns.listening
            self._turns.take(frame)
            if was_listening and not self._turns.listening:
                self._on_cue("end")
        if end and self._turns.listening:
            self._turns.end()
            self._on_cue("end")

    def _interrupt(self) -> None:
        self._hushed = False
        self._on_cue("start")
        self._agent.cancel(played=self._played)

    def _hush(self, hushed: bool) -> None:
        if hushed != self._hushed:
            self._hushed = hushed
            self._on_cue("hush" if hushed else "resume")
