"""Every sound by name, with its place in the mix."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from . import air, ambience, effects, station
from .dsp import RATE, Random, Wave, band, fade

PEAK_CEILING_DB = -3.0
LOUDNESS_WINDOW = RATE * 3 // 10


@dataclass(frozen=True)
class Sound:
    recipe: Callable[[Random], Wave]
    level_db: float
    """The RMS level of its loudest 0.3 seconds, unless the peak ceiling is met first."""
    loops: bool = False


SOUNDS = {
    "rain": Sound(ambience.rain, -28, loops=True),
    "hearth": Sound(ambience.hearth, -32, loops=True),
    "needles": Sound(ambience.needles, -37, loops=True),
    "river": Sound(ambience.river, -25, loops=True),
    "fiddle": Sound(air.perform, -19, loops=True),
    "hum": Sound(station.hum, -34, loops=True),
    "chimes": Sound(station.chimes, -25, loops=True),
    "thunder": Sound(effects.thunder, -15),
    "knock": Sound(effects.knock, -20),
    "scream": Sound(effects.scream, -17),
    "door": Sound(effects.door, -23),
    "steps": Sound(effects.steps, -26),
    "coins": Sound(effects.coins, -27),
    "page": Sound(effects.page, -29),
    "seal": Sound(effects.seal, -25),
    "clue": Sound(effects.clue, -22),
    "click": Sound(effects.click, -36),
    "clock": Sound(effects.clock, -23),
    "solved": Sound(effects.solved, -18),
    "wrong": Sound(effects.wrong, -20),
}


def render(name: str) -> Wave:
    """One finished sound. The name is the seed, so editing one recipe changes no other."""
    sound = SOUNDS[name]
    wave = band(sound.recipe(np.random.default_rng(zlib.crc32(name.encode()))), 30, 15000)
    if not sound.loops:
        wave = fade(wave, 0.001, wave.shape[-1] / RATE / 5)
    to_level = 10 ** (sound.level_db / 20) / _loudness(wave)
    to_ceiling = 10 ** (PEAK_CEILING_DB / 20) / float(np.abs(wave).max())
    return wave * float(min(to_level, to_ceiling))


def _loudness(wave: Wave) -> float:
    power = np.mean(np.atleast_2d(wave) ** 2, axis=0)
    energy = np.cumsum(np.pad(power, (LOUDNESS_WINDOW, 0)))
    loudest = np.max(energy[LOUDNESS_WINDOW:] - energy[:-LOUDNESS_WINDOW])
    return float(np.sqrt(loudest / LOUDNESS_WINDOW))
