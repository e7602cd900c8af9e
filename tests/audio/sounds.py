"""Sounds that are not speech, at 16 kHz."""

import numpy as np

RATE = 16_000


def quiet(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def tone(seconds, hertz=150, rate=RATE):
    """A buzz with a few overtones, like a held vowel."""
    phase = 2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate
    return (sum(np.sin(overtone * phase) / overtone for overtone in (1, 2, 3)) / 8).astype("f4")


def hiss(seconds, rng, lowest=0, highest=RATE // 2):
    spectrum = np.fft.rfft(rng.normal(size=round(seconds * RATE)))
    hertz = np.linspace(0, RATE / 2, len(spectrum))
    noise = np.fft.irfft(spectrum * (hertz >= lowest) / (1 + np.square(hertz / highest)))
    return (noise / noise.std()).astype(np.float32)


def fan(seconds, rng):
    return hiss(seconds, rng, highest=500) * 0.03 + tone(seconds, 100) * 0.1


def knock(rng):
    return np.tile(hiss(0.25, rng, highest=300) * _dying(0.25, 0.02) * 0.3, 3)


def cough(rng):
    """Two bursts of breath, each with a moment of voice at its end."""
    burst = hiss(0.35, rng, lowest=250, highest=1500) * _dying(0.35, 0.08) * 0.25
    burst[2000:2800] += tone(0.05, 240) * np.hanning(800) * 0.5
    return np.tile(burst, 2)


def _dying(seconds, after):
    return np.exp(-np.arange(round(seconds * RATE), dtype=np.float32) / RATE / after)
