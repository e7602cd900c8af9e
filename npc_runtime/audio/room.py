"""Subtracting the part of the echo that the room's acoustics explain."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from npc_runtime.engines.encoders import Floats

_STEADINESS = 0.995
_FIRST_DOUBT, _LEAST_DOUBT = 0.25, 1e-6
_SMOOTHING = 0.5
_BLOCKS_WATCHED = 8
_GOOD_FIT = 0.04
_AUDIBLE_ENERGY = 1e-3


class RoomModel:
    """A Kalman filter in the frequency domain, with one partition for each block of delay.

    It takes nothing away from the player's voice, and learns slowly while they speak.
    """

    def __init__(self, block: int, longest_echo: int) -> None:
        self.fits = False
        """Whether it has learnt the room, and the room has not changed since."""
        self.misses = False
        """Whether the latest echo was not as expected. A faint one proves no change."""
        self.echo_strength = 0.0
        self._energies: deque[NDArray[np.float64]] = deque(maxlen=_BLOCKS_WATCHED)
        shape = (longest_echo // block, block + 1)
        self._block = block
        self._loudest = 0.0
        self._previous = np.zeros(block, np.float32)
        self._played = np.zeros(shape, np.complex128)
        self._response = np.zeros(shape, np.complex128)
        self._doubt = np.full(shape, _FIRST_DOUBT)
        self._unexplained = np.zeros(block + 1)

    def subtract(self, captured: Floats, played: Floats) -> Floats:
        block = self._block
        spectrum = np.fft.rfft(np.concatenate([self._previous, played]))
        self._played, self._previous = np.vstack([spectrum, self._played[:-1]]), played
        if not self._played.any():
            self.echo_strength, self.misses = 0.0, False
            return captured
        echo = np.fft.irfft((self._response * self._played).sum(axis=0))[block:]
        rest = captured - echo
        self._energies.append(np.array([echo @ echo, rest @ rest, rest @ echo]))
        expected, left, misjudged = np.sum(self._energies, axis=0)
        self.echo_strength = float(np.sqrt(expected / block / _BLOCKS_WATCHED))
        self._loudest = max(self._loudest * _STEADINESS, expected)
        # The player's voice also leaves much over, but that is unlike the expected echo.
        self.misses = abs(misjudged) > expected / 2 and misjudged**2 > expected * left / 4
        if expected > max(self._loudest / 10, _AUDIBLE_ENERGY):
            if self.fits and self.misses:
                self._response[:], self._doubt[:] = 0, _FIRST_DOUBT
            self.fits = not self.misses and (self.fits or left < expected * _GOOD_FIT)
        self._learn(np.fft.rfft(np.pad(rest, (block, 0))))
        return np.asarray(rest, np.float32)

    def _learn(self, error: NDArray[np.complex128]) -> None:
        block = self._block
        power = np.square(np.abs(self._played))
        self._unexplained += _SMOOTHING * (np.square(np.abs(error)) - self._unexplained)
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._unexplained + 1e-6)
        correction = np.fft.irfft(gain * self._played.conj() * error)[:, :block]
        self._response += np.fft.rfft(correction, 2 * block)
        drift = (1 - _STEADINESS) * np.square(np.abs(self._response)) + _LEAST_DOUBT
        self._doubt = _STEADINESS * self._doubt * (1 - gain * power / 2) + drift
