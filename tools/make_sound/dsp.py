"""Building blocks for sound.

Filters, echoes and mixing all treat a wave as a circle: what runs off the end comes in at the
start. That makes loops seamless. A one-shot leaves enough silence for its tail instead.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
"""Samples along the last axis; a stereo wave has two rows."""
Random = np.random.Generator


def silence(seconds: float) -> Wave:
    return np.zeros(round(seconds * RATE))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def contour(seconds: float, points: Sequence[tuple[float, float]]) -> Wave:
    """Straight lines through (time, value) points."""
    moments, values = zip(*points, strict=True)
    return np.asarray(np.interp(times(seconds), moments, values))


def phase_of(hertz: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def frequencies(wave: Wave) -> Wave:
    return np.asarray(np.fft.rfftfreq(wave.shape[-1], 1 / RATE), dtype=np.float64)


def filtered(wave: Wave, response: Wave | NDArray[np.complex128]) -> Wave:
    return np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1])


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies, falling 12 dB an octave outside them."""
    s = 1j * frequencies(wave)
    high_pass = s**2 / (s**2 + np.sqrt(2) * low * s + low**2)
    low_pass = high**2 / (s**2 + np.sqrt(2) * high * s + high**2)
    return filtered(wave, high_pass * low_pass)


def resonate(wave: Wave, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Pass a wave through a body with (frequency, bandwidth, gain) resonances."""
    s = 1j * frequencies(wave)
    response = np.zeros(len(s), dtype=np.complex128)
    for centre, width, gain in modes:
        response += gain * width * s / (s**2 + width * s + centre**2)
    return filtered(wave, response)


def unit(wave: Wave) -> Wave:
    """The same wave with an RMS of one."""
    return wave / float(np.sqrt(np.mean(wave**2)))


def noise(random: Random, seconds: float, low: float, high: float) -> Wave:
    return unit(band(random.standard_normal(round(seconds * RATE)), low, high))


def drift(random: Random, seconds: float, hertz: float) -> Wave:
    """A smooth random wander about zero that changes about so many times a second."""
    white = random.standard_normal(round(seconds * RATE))
    return unit(filtered(white - white.mean(), 1 / (1 + (frequencies(white) / hertz) ** 4)))


def burst(random: Random, decay: float, low: float, high: float) -> Wave:
    seconds = decay * 8
    return noise(random, seconds, low, high) * np.exp(-times(seconds) / decay)


def ring(modes: Sequence[tuple[float, float, float]]) -> Wave:
    """A struck object with (frequency, decay time, gain) partials."""
    t = times(7 * max(decay for _, decay, _ in modes))
    wave = np.zeros_like(t)
    for hertz, decay, gain in modes:
        wave += gain * np.sin(2 * np.pi * hertz * t) * np.exp(-t / decay)
    return wave


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    seconds = wave.shape[-1] / RATE
    return wave * contour(seconds, [(0, 0), (rise, 1), (seconds - fall, 1), (seconds, 0)]) ** 2


def add(track: Wave, at: float, sound: Wave) -> None:
    np.add.at(track, (round(at * RATE) + np.arange(len(sound))) % len(track), sound)


def room(random: Random, wave: Wave, seconds: float, wet: float) -> Wave:
    """Set a mono wave in a stereo room whose echo dies away by 60 dB in so many seconds."""
    t = times(seconds)
    sides = []
    for _ in range(2):
        echo = noise(random, seconds, 120, 1500) * np.exp(-6.9 * t / seconds)
        echo += 0.8 * noise(random, seconds, 1500, 6000) * np.exp(-13 * t / seconds)
        echo *= np.clip((t - 0.008) / 0.015, 0, 1)
        echo /= np.sqrt(np.sum(echo**2))
        sides.append(wave + wet * filtered(wave, np.fft.rfft(echo, len(wave))))
    return np.stack(sides)
