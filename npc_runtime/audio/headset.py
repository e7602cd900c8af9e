"""The speaker and the microphone, as a game uses them."""

import time
from collections import deque
from collections.abc import Callable
from typing import Self

import numpy as np

from npc_runtime.audio.capture import Capture
from npc_runtime.audio.devices import Devices, Wish
from npc_runtime.audio.playback import Playback, Sounding, Spoken
from npc_runtime.audio.samples import strength
from npc_runtime.audio.turns import Partner, TurnTaker
from npc_runtime.engines.silero import SileroDetector
from npc_runtime.engines.speech import SpeechDetector

_METER_DECIBELS = (-60, -12)
_METER_FALL = 0.85


class Headset:
    """Plays characters' sentences and passes the player's speech to `partner`.

    Make one for the process, and call it from the game's thread. Only close() blocks.
    """

    def __init__(
        self,
        speaker_on: bool = True,
        microphone_on: bool = True,
        detector: Callable[[], SpeechDetector] = SileroDetector,
    ) -> None:
        self.level = 0.0
        """How loud the microphone is, from 0 to 1."""
        self.sounding: Sounding | None = None
        """The sentence that the player was hearing at the last update()."""
        self._notices: deque[str] = deque()
        self._updated_at = time.monotonic()
        self._playback = Playback()
        self._capture = Capture(detector)
        self._turns = TurnTaker(self._silence, self._playback.hold)
        self._devices = Devices(
            self._playback,
            self._capture,
            {"output": Wish(speaker_on), "input": Wish(microphone_on)},
            is_idle=lambda: not (self.busy or self.listening),
            notify=self._notices.append,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._devices.close()
        self._capture.close()

    def update(self) -> list[str]:
        """Call once a frame. Gives the notices that the player has not yet been shown."""
        now = time.monotonic()
        if self._devices.works("output") is False:
            self._playback.pass_silently(now - self._updated_at, now)
        self._updated_at = now
        self._take_frames()
        if not self.can_hear:
            self.level = 0.0
            self._turns.end()
        self.sounding = self._playback.sounding(now)
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def play(self, audio: Spoken) -> None:
        """Queue an Audio event."""
        self._playback.add(audio)

    def revoice(self, audio: Spoken) -> None:
        """Take a Revoiced event. `sounding` goes on in terms of the clip that was queued."""
        self._playback.revoice(audio)

    def skip(self) -> None:
        """Go on to the next sentence. The skipped one counts as heard."""
        self._playback.skip()

    def interrupt(self) -> None:
        """Fall silent, tell the partner how much of its reply was heard, and drop any line that
        the player has begun to speak."""
        self._turns.abandon()
        self._silence()

    def press(self) -> None:
        """The talk key has gone down."""
        self._take_frames()
        if self.can_hear:
            self._turns.press()
        elif self.microphone_on and self._devices.works("input") is False:
            self.interrupt()
            self.rescan()

    def release(self) -> None:
        """The talk key has been let go."""
        self._take_frames()
        self._turns.release()

    def rescan(self) -> None:
        """Look for devices that have been plugged in. Sound stops for a moment."""
        self._devices.rescan()

    def _silence(self) -> None:
        partner = self.partner
        played = self._playback.stop(partner.id if partner else None)
        self.sounding = None
        if partner:
            partner.cancel(played=played)

    def _take_frames(self) -> None:
        while self._capture.frames:
            frame = self._capture.frames.popleft()
            decibels = 20 * np.log10(strength(frame.samples) + 1e-9)
            level = float(np.interp(decibels, _METER_DECIBELS, (0, 1)))
            self.level = max(level, self.level * _METER_FALL)
            self._turns.take(frame)

    @property
    def busy(self) -> bool:
        """Whether a sentence is sounding or waiting to."""
        return self._playback.busy

    @property
    def listening(self) -> bool:
        """Whether the player's turn is being recorded."""
        return self._turns.listening

    @property
    def can_speak(self) -> bool:
        return bool(self._devices.works("output"))

    @property
    def can_hear(self) -> bool:
        return bool(self._devices.works("input"))

    @property
    def speakers(self) -> list[str]:
        return self._devices.names("output")

    @property
    def microphones(self) -> list[str]:
        return self._devices.names("input")

    @property
    def partner(self) -> Partner | None:
        """Who is spoken to. Changing it drops a line that the player has not finished."""
        return self._turns.partner

    @partner.setter
    def partner(self, partner: Partner | None) -> None:
        self._turns.partner = partner

    @property
    def hands_free(self) -> bool:
        return self._turns.hands_free

    @hands_free.setter
    def hands_free(self, on: bool) -> None:
        self._turns.hands_free = on

    @property
    def volume(self) -> float:
        return self._playback.volume

    @volume.setter
    def volume(self, share: float) -> None:
        self._playback.volume = share

    @property
    def speaker(self) -> str | None:
        """One of `speakers`, or None for the system's choice."""
        return self._devices.wish("output").name

    @speaker.setter
    def speaker(self, name: str | None) -> None:
        self._devices.change("output", name=name)

    @property
    def microphone(self) -> str | None:
        """One of `microphones`, or None for the system's choice."""
        return self._devices.wish("input").name

    @microphone.setter
    def microphone(self, name: str | None) -> None:
        self._devices.change("input", name=name)

    @property
    def microphone_on(self) -> bool:
        """While this is off the microphone is not even opened."""
        return self._devices.wish("input").on

    @microphone_on.setter
    def microphone_on(self, on: bool) -> None:
        self._devices.change("input", on=on)
