"""What the microphone picks up, with the character's own voice taken out."""

from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from npc_runtime.audio.prosody import pitch_track
from npc_runtime.audio.room import AUDIBLE, RoomModel
from npc_runtime.audio.samples import Framer, shifted, silence, strength
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.speech import (
    DETECTOR_FRAME,
    HEARING_RATE,
    SILENCE_BELOW,
    SpeechDetector,
)

FRAME_SECONDS = DETECTOR_FRAME / HEARING_RATE

_CANCELLER_FRAME = HEARING_RATE // 100
_LONGEST_ECHO = 12_000
# Against the strength of the played sound, and of the echo that the room's model leaves.
_FAINT, _PLAINLY_MORE = 0.1, 3.0
# In frames: how long the character must speak without an echo before none is assumed, at first and
# at most; and the gap between two peaks of the player's voice.
_TRIAL, _LONGEST_TRIAL, _SYLLABLE = 16, 60, 4
_NOISE_RISE = 1.05
_STEADY_ABOVE = 0.85
_PURE_BINS, _IMPURITY = 24, 0.01
# In bins of 16 Hz, up to 4 kHz. Notes start above the hum of a fan.
_VOICE, _NOTES = slice(4, 256), slice(16, 256)


@dataclass(frozen=True)
class Frame:
    samples: Floats
    speech: float
    """The chance that someone is speaking."""
    voiced: bool = False
    """Whether it has a pitch, which coughs and clatter lack."""
    musical: bool = False
    """Whether it is a few pure notes, or the same notes as a moment ago. Speech is neither."""
    echo: bool = False
    """Whether what has just been heard turns out to be the character."""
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
    """WebRTC's echo canceller, which is passed by where it would only do harm.

    It mutes a player who is no louder than the echo. So a model of the room subtracts the echo as
    well, and where that leaves plainly more than usual, the rest is the player. The canceller also
    mutes them until it has found an echo, so it is not used where the microphone does not hear the
    speaker, as with headphones.
    """

    def __init__(self, detector: SpeechDetector) -> None:
        self._detector = detector
        self._room = RoomModel(DETECTOR_FRAME, _LONGEST_ECHO)
        self._canceller = _Canceller()
        self._input = [Framer(DETECTOR_FRAME) for _ in ("captured", "played")]
        self._heard = silence(4 * DETECTOR_FRAME)
        self._played = silence(_LONGEST_ECHO)
        self._trial, self._open = _TRIAL, 0
        self._noise = 0.0

    def hear(self, captured: Floats, played: Floats) -> list[Frame]:
        """`played` is as long as `captured`, and is what went to the speaker meanwhile."""
        frames = map(Framer.frames, self._input, (captured, played))
        return [self._judged(*pair) for pair in zip(*frames, strict=True)]

    def _judged(self, captured: Floats, played: Floats) -> Frame:
        room = self._room
        rest = room.subtract(captured, played)
        cancelled = self._canceller.cancel(captured, played)
        self._played = shifted(self._played, played)
        if room.has_changed:
            is_plain, self._open = False, 0
        elif room.has_echo:
            is_plain = bool(strength(rest) >= _PLAINLY_MORE * room.leftover)
        else:
            is_plain = self._is_free_of_echo(captured, played)
        is_open = is_plain or (self._open > 0 and strength(rest) > room.leftover)
        self._open = _SYLLABLE if is_plain and room.has_echo else max(self._open - 1, 0)
        samples = rest if is_open else min(cancelled, rest, key=lambda each: each @ each)
        self._heard = shifted(self._heard, samples)

        speech = self._detector(samples)
        if room.has_echo and not is_open:
            speech = 0.0
        is_speech = speech >= SILENCE_BELOW
        voiced = is_speech and bool(pitch_track(self._heard, HEARING_RATE)[6:].any())
        musical = is_speech and _is_musical(self._heard)
        return Frame(samples, speech, voiced, musical, room.has_changed, suspect=not is_plain)

    def _is_free_of_echo(self, captured: Floats, played: Floats) -> bool:
        """The room's model cannot find an echo that is all reflections, so it takes more proof."""
        heard = float(strength(captured))
        if np.abs(self._played).max() < AUDIBLE:
            self._noise = min(heard, max(self._noise, AUDIBLE) * _NOISE_RISE)
            return True
        if self._trial and strength(played) > AUDIBLE:
            is_quiet = heard < max(_FAINT * float(strength(self._played)), 2 * self._noise)
            self._trial = min(self._trial + (-1 if is_quiet else 1), _LONGEST_TRIAL)
        return not self._trial


def _is_musical(recent: Floats) -> bool:
    halves = recent.reshape(2, -1)
    before, now = np.abs(np.fft.rfft(halves * np.hanning(halves.shape[1])))
    powers = np.sort(np.square(now[_VOICE]))
    if powers[:-_PURE_BINS].sum() < _IMPURITY * powers.sum():
        return True
    before, now = before[_NOTES], now[_NOTES]
    return bool(before @ now > _STEADY_ABOVE * np.linalg.norm(before) * np.linalg.norm(now))
