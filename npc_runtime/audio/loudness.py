"""Making every voice equally loud to the ear, and cutting off the silence round a line."""

import numpy as np

from npc_runtime.audio.samples import blocks, strength
from npc_runtime.engines.encoders import Floats

EVERYDAY_DECIBELS = -21.0

_BLOCK_SECONDS = 0.05
_KNEE = 0.75
_SILENCE_DECIBELS = -38


def loudness(samples: Floats, rate: int) -> float:
    """Decibels below full scale, weighted as broadcasters do, and with the pauses left out."""
    size = round(rate * _BLOCK_SECONDS)
    hertz = np.square(np.fft.rfftfreq(size, 1 / rate))
    weights = np.square(hertz / (hertz + 38**2)) * (1 + 1.5 * hertz / (hertz + 1700**2))
    powers = np.square(np.abs(np.fft.rfft(blocks(samples, size)))) @ weights * 2 / size**2
    return float(10 * np.log10(powers[powers >= powers.mean() / 10].mean() + 1e-12))


def levelled(samples: Floats, rate: int, decibels: float) -> Floats:
    """The speech at `decibels` above everyday loudness. Peaks are rounded off, not clipped."""
    scaled = samples * 10 ** ((EVERYDAY_DECIBELS + decibels - loudness(samples, rate)) / 20)
    over = np.maximum(np.abs(scaled) - _KNEE, 0)
    rounded = (1 - _KNEE) * np.tanh(over / (1 - _KNEE))
    return np.asarray(scaled + np.sign(scaled) * (rounded - over), np.float32)


def audible_span(samples: Floats, rate: int) -> tuple[int, int]:
    """The first and last sample worth playing, with a little room for soft consonants."""
    size = rate // 100
    levels = strength(blocks(samples, size))
    audible = np.flatnonzero(levels >= levels.max() * 10 ** (_SILENCE_DECIBELS / 20))
    return max(int(audible[0]) - 2, 0) * size, min((int(audible[-1]) + 4) * size, len(samples))
