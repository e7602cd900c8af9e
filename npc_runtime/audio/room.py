"""Subtracting the part of the echo that the room's acoustics explain."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from npc_runtime.audio.alignment import Signal, direct, echo_delay, moved
from npc_runtime.audio.samples import shifted, silence, strength
from npc_runtime.engines.encoders import Floats

AUDIBLE = 0.003

_STEADINESS = 0.998
_LEAST_DOUBT = 1e-7
_SMOOTHING = 0.5
_SKEW_GAIN, _MOST_SKEW = 0.03, 0.1
_DYING_AWAY = 0.6
"""The share of an echo's energy that may linger into the next block."""
_BLOCKS_COMPARED, _BLOCKS_WATCHED = 6, 40
_BETTER, _FAR_BETTER, _VANISHED = 0.7, 0.3, 0.05
_GOOD_FIT, _LEAST_LEFT, _LEAST_UNSURE = 0.1, 0.08, 0.02
_SAME_DELAY = 8


class _Filter:
    """A Kalman filter in the frequency domain, with one partition for each block of delay.

    It takes nothing away from the player's voice, and learns slowly while they speak.
    """

    def __init__(self, response: Signal, block: int, unsure: float, skew: float) -> None:
        self.skew = skew
        """Samples that the echo comes later with each block, since two devices' clocks differ."""
        self.misjudged = 0.0
        """By its own reckoning, the energy of what it got wrong in the latest block."""
        self._block = block
        self._response = np.fft.rfft(response.reshape(-1, block), 2 * block)
        # Nothing comes before the direct sound, and reflections die away after it.
        first = direct(response) // block
        after = np.arange(len(self._response))[:, None] - first
        power = np.square(np.abs(self._response[first, : block // 4])).mean()
        doubt = 4 * unsure * power * _DYING_AWAY ** np.abs(after) * (after >= 0)
        self._doubt = doubt + np.full(block + 1, _LEAST_DOUBT)
        self._unexplained = np.zeros(block + 1)
        self._turning = -1j * np.linspace(0, np.pi, block + 1)
        """What a sample's delay does to the phases."""

    @property
    def response(self) -> Signal:
        return np.fft.irfft(self._response)[:, : self._block].ravel()

    def echo(self, captured: Floats, spectra: NDArray[np.complex128]) -> Signal:
        """What it expected to find in `captured`, which it then learns from."""
        block = self._block
        self._response *= np.exp(self._turning * self.skew)
        if not spectra.any():
            self.misjudged = 0.0
            return np.zeros(block)
        echo = np.fft.irfft((self._response * spectra).sum(axis=0))[block:]
        error = np.fft.rfft(np.concatenate([silence(block), captured - echo]))
        power = np.square(np.abs(spectra))
        self._unexplained += _SMOOTHING * (np.square(np.abs(error)) - self._unexplained)
        doubted = (self._doubt * power).sum(axis=0)
        self.misjudged = float(doubted.sum()) / block / 2
        gain = self._doubt / (doubted + 1.5 * self._unexplained + 1e-6)
        correction = np.fft.irfft(gain * spectra.conj() * error)[:, :block]
        change, slope = np.fft.rfft(correction, 2 * block), self._turning * self._response
        later = np.vdot(slope * power, change).real / (np.vdot(slope * power, slope).real + 1)
        self.skew = min(max(self.skew + _SKEW_GAIN * later, -_MOST_SKEW), _MOST_SKEW)
        self._response += change
        drift = (1 - _STEADINESS) * np.square(np.abs(self._response)) + _LEAST_DOUBT
        self._doubt = _STEADINESS * self._doubt * (1 - gain * power / 4) + drift
        return echo


class RoomModel:
    """Finds the direct sound from the speaker in a fraction of a second, and then learns the
    reflections. When the echo's delay or strength jumps, what it has learnt is moved along."""

    def __init__(self, block: int, longest_echo: int) -> None:
        self.has_changed = False
        """Whether the latest blocks turned out to hold an echo that was not expected."""
        self.leftover = 0.0
        """How strong the echo that remains in the latest block is likely to be."""
        self._block, self._length = block, longest_echo // block * block
        self._filter: _Filter | None = None
        self._captured = self._echo = silence(_BLOCKS_COMPARED * block)
        self._played = silence(self._length + len(self._captured))
        self._spectra = np.zeros((longest_echo // block, block + 1), np.complex128)
        self._fits: deque[tuple[float, float]] = deque(maxlen=_BLOCKS_WATCHED)
        """For each block with an echo: what was left against the filter's reckoning, and the
        echo's strength."""

    @property
    def has_echo(self) -> bool:
        return self._filter is not None

    def subtract(self, captured: Floats, played: Floats) -> Floats:
        self._captured = shifted(self._captured, captured)
        self._played = shifted(self._played, played)
        newest = np.fft.rfft(self._played[-2 * self._block :])
        self._spectra = np.vstack([newest, self._spectra[:-1]])
        is_playing = np.count_nonzero(np.abs(self._played) > AUDIBLE) > self._block
        self.has_changed, self.leftover = False, 0.0
        echo = silence(self._block)
        if self._filter:
            echo = self._filter.echo(captured, self._spectra).astype(np.float32)
            self._reckon(self._filter.misjudged, echo, captured - echo)
        self._echo = shifted(self._echo, echo)
        if is_playing:
            self._look_for_change()
        return captured - echo

    def _reckon(self, misjudged: float, echo: Floats, rest: Floats) -> None:
        """The filter knows when it is unsure, but not that a speaker distorts or a room is noisy.
        A median corrects it, so that neither the player's first word nor a knock counts."""
        ratios, weights = np.transpose(sorted(self._fits))
        usual = ratios[np.searchsorted(weights.cumsum(), weights.sum() / 2)]
        reckoned, loud = np.sqrt(misjudged / self._block), float(strength(echo))
        self.leftover = max(float(usual * reckoned), _LEAST_LEFT * loud)
        if loud > AUDIBLE:
            self._fits.append((float(strength(rest) / reckoned), loud))

    def _look_for_change(self) -> None:
        recent, rest = self._captured, self._captured - self._echo
        heard, left, expected = (float(part @ part) for part in (recent, rest, self._echo))
        if heard < _VANISHED * expected and strength(self._echo) > 3 * AUDIBLE:
            self._filter, self.has_changed, self._echo = None, True, silence(len(recent))
            return
        if left < expected * _GOOD_FIT or strength(rest) < AUDIBLE / 3:
            return
        if (delay := echo_delay(self._played, recent)) is None:
            return
        known = [self._filter.response] if self._filter else []
        has_jumped = not known or abs(delay - direct(known[0])) > _SAME_DELAY
        if not has_jumped and left < heard * _FAR_BETTER:
            return
        no_reflections = np.eye(1, self._length)[0]
        fits = (moved(each, delay, self._played, recent) for each in (*known, no_reflections))
        response, unexplained = min(fits, key=lambda fit: fit[1])
        if unexplained < min(left, heard) * (_BETTER if has_jumped else _FAR_BETTER):
            unsure = max(unexplained / (heard - unexplained), _LEAST_UNSURE)
            skew = self._filter.skew if self._filter else 0.0
            self._filter, self.has_changed = _Filter(response, self._block, unsure, skew), True
            self._echo = recent - rest * np.float32(np.sqrt(unexplained / left))
            self._fits.clear()
            self._fits += _BLOCKS_COMPARED * [(0.7, float(strength(recent)))]
