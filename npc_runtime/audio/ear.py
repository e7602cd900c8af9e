"""What the microphone picks up, with the character's own voice taken out."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from pywebrtc_audio import EchoCanceller

from npc_runtime.audio.prosody import pitch_track
from npc_runtime.audio.room import RoomModel
from npc_runtime.audio.samples import Framer, silence, strength
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.speech import (
    DETECTOR_FRAME,
    HEARING_RATE,
    SILENCE_BELOW,
    SpeechDetector,
)

FRAME_SECONDS = DETECTOR_FRAME / HEARING_RATE
ECHO_ABOVE = 0.17

_CANCELLER_FRAME = HEARING_RATE // 100
_RECENT = 5 * DETECTOR_FRAME
_LONGEST_ECHO = 12_000
_TRANSFORM = 2**14
_FADE = np.hanning(DETECTOR_FRAME)[: DETECTOR_FRAME // 2].astype(np.float32)
_AUDIBLE = 0.003
# Shares of the played sound's strength, and of its expected echo's.
_FAINT, _TRACE, _PLAINLY_MORE = 0.1, 0.2, 0.5
# In frames: how long the character must speak without an echo before none is assumed, at first
# and once there has been one; and how long an echo that got past the canceller is distrusted.
_FIRST_TRIAL, _LATER_TRIAL, _LEAK_FRAMES = 22, 300, 8
_FRAMES_TO_RELEARN = 300
_ECHO_TAIL = HEARING_RATE // 2


@dataclass(frozen=True)
class Frame:
    samples: Floats
    speech: float
    """The chance that someone is speaking."""
    voiced: bool = False
    """Whether it has a pitch, which coughs and clatter lack."""
    echo: bool = False
    """Whether that someone is the character."""
    suspect: bool = False
    """Whether it may be, so that only speech which outlasts the echo proves anything."""


class _Canceller:
    """WebRTC's canceller, which takes 10 ms at a time, for frames of any longer size."""

    def __init__(self) -> None:
        self._canceller = EchoCanceller(HEARING_RATE)
        self._steps = [Framer(_CANCELLER_FRAME) for _ in ("captured", "played")]
        self._cleaned = silence(_CANCELLER_FRAME)

    def cancel(self, captured: Floats, played: Floats) -> Floats:
        near, far = map(np.ravel, map(Framer.frames, self._steps, (captured, played)))
        cleaned = np.concatenate([self._cleaned, self._canceller.process(near, far)])
        self._cleaned = cleaned[len(captured) :]
        return cleaned[: len(captured)]


class Ear:
    """WebRTC's echo canceller, with help on each side of it.

    The canceller mutes a player who is no louder than the echo, so a model of the room, once
    it fits, weakens the echo first. The canceller also mutes them until it has found an echo, so
    it is passed by where the microphone does not hear the speaker, as with headphones. And after
    the sound system has stumbled it lets echo through for a moment, so its output is compared with
    what was played.
    """

    def __init__(self, detector: SpeechDetector) -> None:
        self._detector = detector
        self._room = RoomModel(DETECTOR_FRAME, _LONGEST_ECHO)
        self._helped, self._unhelped = _Canceller(), _Canceller()
        self._input = [Framer(DETECTOR_FRAME) for _ in ("captured", "played")]
        self._captured, self._heard = silence(_RECENT), silence(_RECENT)
        self._played = silence(_LONGEST_ECHO)
        self._trial = _FIRST_TRIAL
        self._leak = self._relearning = 0

    def stumbled(self) -> None:
        """Audio has been lost, so the echo no longer comes when it is expected."""
        self._relearning = _FRAMES_TO_RELEARN

    def hear(self, captured: Floats, played: Floats) -> list[Frame]:
        """`played` is as long as `captured`, and is what went to the speaker meanwhile."""
        frames = map(Framer.frames, self._input, (captured, played))
        return [self._judged(*pair) for pair in zip(*frames, strict=True)]

    def _judged(self, captured: Floats, played: Floats) -> Frame:
        fitted = self._room.fits
        weakened = self._room.subtract(captured, played)
        helped = self._helped.cancel(weakened, played)
        # So much left over is the player, whose first syllable the canceller would still clip.
        if strength(weakened) > _PLAINLY_MORE * self._room.echo_strength > 0:
            helped = weakened
        unhelped = self._unhelped.cancel(captured, played)
        self._watch_for_echo(captured, played)
        samples = helped if self._room.fits else unhelped if self._trial else captured
        self._heard = _shifted(self._heard, samples)

        speech = self._detector(samples)
        if self._room.fits and strength(samples) < _TRACE * self._room.echo_strength:
            speech = 0.0
        is_speech = speech >= SILENCE_BELOW
        if not self._room.fits and (fitted or (is_speech and self._resembles_played(self._heard))):
            self._leak = _LEAK_FRAMES
            self.stumbled()
        else:
            self._leak = max(self._leak - 1, 0)
        latest = self._heard[-3 * DETECTOR_FRAME :]
        voiced = is_speech and bool(pitch_track(latest, HEARING_RATE)[3:].any())
        return Frame(samples, speech, voiced, echo=self._leak > 0, suspect=self._is_suspect())

    def _is_suspect(self) -> bool:
        if self._room.fits:
            return self._room.misses
        if not (self._relearning and np.abs(self._played[-_ECHO_TAIL:]).max() > _AUDIBLE):
            return False
        self._relearning -= 1
        return self._trial > 0

    def _watch_for_echo(self, captured: Floats, played: Floats) -> None:
        self._played = _shifted(self._played, played)
        self._captured = _shifted(self._captured, captured)
        if self._room.fits or self._resembles_played(self._captured):
            self._trial = _LATER_TRIAL
        elif self._trial and strength(played) > _AUDIBLE:
            is_quiet = strength(self._captured) < _FAINT * strength(self._played)
            self._trial = min(self._trial + (-1 if is_quiet else 1), _LATER_TRIAL)

    def _resembles_played(self, recent: Floats) -> bool:
        # A sound that has hardly begun resembles anything.
        if np.count_nonzero(np.abs(self._played) > _AUDIBLE) < DETECTOR_FRAME:
            return False
        cross = _spectrum(self._played) * _spectrum(recent).conj()
        # Only the phases count, so that two voices of one pitch do not look alike.
        return bool(np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-12))).max() > ECHO_ABOVE)


def _spectrum(samples: Floats) -> NDArray[np.complex128]:
    """Up to 4 kHz. The ends are faded, since two sharp ends would resemble each other."""
    faded = samples.copy()
    faded[: len(_FADE)] *= _FADE
    faded[-len(_FADE) :] *= _FADE[::-1]
    return np.fft.rfft(faded, _TRANSFORM)[: _TRANSFORM // 4 + 1]


def _shifted(window: Floats, newest: Floats) -> Floats:
    return np.concatenate([window[len(newest) :], newest])
