"""Loops for a space station."""

import numpy as np

from .dsp import Random, Wave, add, drift, noise, ring, room, silence, times

PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)


def hum(random: Random) -> Wave:
    """Fans and pumps. Every tone is a whole number of hertz, so that the loop has no seam."""
    seconds = 8
    t = times(seconds)
    tones = sum(gain * np.sin(2 * np.pi * hertz * t) for hertz, gain in ((82, 1), (165, 0.4)))
    swell = np.exp(0.08 * drift(random, seconds, 0.4))
    return (tones + noise(random, seconds, 120, 900)) * swell


def chimes(random: Random) -> Wave:
    """A music box that wanders by steps over four slow bass notes."""
    seconds, beat, step = 24, 0.75, 3
    track = silence(seconds)
    for count in range(round(seconds / beat)):
        if count % 8 == 0:
            add(track, count * beat, _bell((-12, -15, -19, -17)[count // 8], 1.6))
        step = int(np.clip(step + random.choice((-2, -1, 1, 2)), 0, len(PENTATONIC) - 1))
        if count % 8 not in (3, 7):
            add(track, count * beat, _bell(PENTATONIC[step], 0.6) * random.uniform(0.4, 0.7))
    return room(random, track, 2.5, 0.6)


def _bell(semitones: int, decay: float) -> Wave:
    hertz = 392 * 2 ** (semitones / 12)
    return ring([(hertz, decay, 1), (hertz * 2, decay / 2, 0.2), (hertz * 4, decay / 6, 0.08)])
