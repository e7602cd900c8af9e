"""Finding the played sound in what the microphone has picked up."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from npc_runtime.engines.encoders import Floats

Signal = NDArray[np.floating]

ALIKE_ABOVE = 0.17

_SIZE = 2**14
_FADE = np.hanning(512)[:256].astype(np.float32)
_TAPS = 33


def echo_delay(played: Floats, recent: Floats) -> int | None:
    """By how many samples `recent` repeats `played`, if it does. Both end at the same moment."""
    cross = _spectrum(played) * _spectrum(recent).conj()
    # Only the phases count, so that two voices of one pitch do not look alike.
    phases = cross / (np.abs(cross) + 1e-12)
    if np.abs(np.fft.irfft(phases[: _SIZE // 4 + 1])).max() < ALIKE_ABOVE:
        return None
    latest = len(played) - len(recent)
    return latest - int(np.abs(np.fft.irfft(phases)[: latest + 1]).argmax())


def direct(response: Signal) -> int:
    """The delay of the direct sound, in an impulse response."""
    return int(np.abs(response).argmax())


def moved(response: Signal, delay: int, played: Floats, recent: Floats) -> tuple[Signal, float]:
    """An impulse response moved to this delay, and filtered so that it best explains `recent`. Also
    gives the energy that it leaves unexplained."""
    length = len(response)
    start = length + direct(response) - max(delay - _TAPS // 2, 0)
    early = np.pad(response, length)[start : start + length]
    echo = np.fft.irfft(np.fft.rfft(early, 2 * _SIZE) * np.fft.rfft(played, 2 * _SIZE))
    copies = sliding_window_view(echo[: len(played)], _TAPS)[-len(recent) :, ::-1].copy()
    overlaps = copies.T @ copies
    # Pitches that have not been played yet get no gain at all, sooner than a wild one.
    overlaps += np.eye(_TAPS) * (overlaps[0, 0] * 1e-4 + 1e-9)
    taps = np.linalg.solve(overlaps, copies.T @ recent)
    rest = recent - copies @ taps
    return np.convolve(early, taps)[:length], float(rest @ rest)


def _spectrum(samples: Floats) -> NDArray[np.complex128]:
    """The ends are faded, since two sharp ends would resemble each other."""
    faded = samples.copy()
    faded[: len(_FADE)] *= _FADE
    faded[-len(_FADE) :] *= _FADE[::-1]
    return np.fft.rfft(faded, _SIZE)
