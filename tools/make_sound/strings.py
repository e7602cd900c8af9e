"""A bowed fiddle and a plucked gut string."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .dsp import (
    RATE,
    Random,
    Wave,
    add,
    band,
    burst,
    contour,
    drift,
    fade,
    filtered,
    frequencies,
    noise,
    phase_of,
    resonate,
    ring,
    silence,
    times,
    unit,
)

SEMITONES = {"C": 0, "C#": 1, "D": 2, "Eb": 3, "E": 4, "F": 5, "F#": 6, "G": 7, "G#": 8}
SEMITONES |= {"A": 9, "Bb": 10, "B": 11}
HIGHEST_PARTIAL = 11000
BOW_RELEASE = 0.09


@dataclass(frozen=True)
class Note:
    key: int
    seconds: float
    slide: bool = False


def key_of(name: str) -> int:
    """The MIDI number of a note such as "Bb4"."""
    return SEMITONES[name[:-1]] + 12 * (int(name[-1]) + 1)


def pluck(random: Random, key: int) -> Wave:
    hertz = 440 * 2 ** ((key - 69) / 12)
    place = random.uniform(0.19, 0.25)
    decay = 0.8 * (220 / hertz) ** 0.35
    partials = [
        (hertz * k * (1 + 4e-5 * k**2), decay / k**0.75, np.sin(np.pi * k * place) / k**1.4)
        for k in range(1, min(18, int(HIGHEST_PARTIAL / hertz)))
    ]
    string = ring(partials)
    add(string, 0, 0.05 * burst(random, 0.008, 150, 1500))
    return fade(string, 0.003, 0.3)


def bow(random: Random, slur: Sequence[Note], force: float) -> Wave:
    """The bare string for one stroke of the bow. Pass the whole part through `fiddle_body`."""
    held = sum(note.seconds for note in slur)
    seconds = held + BOW_RELEASE
    t = times(seconds)
    keys = _fingering(random, slur, seconds)
    hertz = 440 * 2 ** ((keys - 69) / 12)
    phase = phase_of(hertz)

    attack = min(0.07, held / 4)
    swell = [(0, 0), (attack, 0.68), (held * 0.45, 1), (held - attack, 0.6), (seconds, 0)]
    pressure = force * contour(seconds, swell) * (1 + 0.04 * drift(random, seconds, 9))
    # A bowed string moves as a sawtooth whose corner sharpens as the bow bears down.
    corner = 1800 + 4500 * pressure
    string = np.zeros_like(t)
    for k in range(1, int(HIGHEST_PARTIAL / hertz.max())):
        string += np.sin(k * phase) / k / (1 + (k * hertz / corner) ** 2)

    # The hair hisses once a cycle, as the string slips, and most when the stroke begins.
    slips = 0.35 + (0.5 + 0.5 * np.cos(phase)) ** 3
    hair = noise(random, seconds, 500, 6000) * slips * (0.03 + 0.12 * np.exp(-t / 0.05))
    return (string + hair) * pressure


def fiddle_body(random: Random, string: Wave) -> Wave:
    """Air and plate resonances. Vibrato sweeps partials across them, which makes it shimmer."""
    signature = [(278, 28, 1.2), (410, 35, 0.5), (470, 42, -1.2), (550, 48, 1.3)]
    plates = [
        (hertz * random.uniform(0.98, 1.02), hertz / 32, random.normal(0, 0.75))
        for hertz in np.geomspace(640, 7000, 46)
    ]
    wood = resonate(string, signature + plates)
    # Some direct sound keeps a note that falls between resonances from vanishing.
    body = unit(wood) + 0.55 * unit(band(string, 220, 5000))
    hertz = frequencies(body)
    bridge_hill = 1 + 0.7 * np.exp(-(((hertz - 2500) / 700) ** 2))
    nasal_dip = 1 - 0.4 * np.exp(-(((hertz - 1400) / 300) ** 2))
    body = band(filtered(body, bridge_hill * nasal_dip), 170, 5200)
    # A player eases off on the notes that the wood favours.
    correction = (_slow_power(string) / _slow_power(body)) ** 0.4
    return np.asarray(body * correction)


def _slow_power(wave: Wave) -> Wave:
    return filtered(unit(wave) ** 2, np.exp(-((frequencies(wave) / 3) ** 2))) + 0.01


def _fingering(random: Random, slur: Sequence[Note], seconds: float) -> Wave:
    """The pitch through a stroke, in MIDI numbers, with slides and late-blooming vibrato."""
    points: list[tuple[float, float]] = []
    depth = silence(seconds)
    start = 0.0
    for note in slur:
        key = note.key + random.normal(0, 0.03)
        travel = min(0.15 if note.slide else 0.018, note.seconds / 2)
        if not points:
            points.append((0, key - (0.9 if note.slide else 0.12)))
        points += [(start + travel, key), (start + note.seconds, key)]
        t = times(note.seconds)
        first = int(start * RATE)
        bloom = np.clip((t - 0.1) / 0.45, 0, 1) * np.clip((note.seconds - t) / 0.04, 0, 1)
        depth[first : first + len(t)] = bloom * random.uniform(0.16, 0.24)
        start += note.seconds
    vibrato = depth * np.sin(phase_of(5.6 + 0.25 * drift(random, seconds, 2)))
    return contour(seconds, points) + vibrato + 0.018 * drift(random, seconds, 22)
