"""Loops of weather, water, fire and knitting."""

import numpy as np

from .dsp import (
    Random,
    Wave,
    add,
    band,
    burst,
    drift,
    fade,
    noise,
    phase_of,
    ring,
    room,
    silence,
    times,
    unit,
)


def rain(random: Random) -> Wave:
    """A storm from indoors: wash on the roof, drops on the glass, wind in the eaves."""
    seconds = 30
    gusts = np.exp(0.22 * drift(random, seconds, 0.2))
    sides = []
    for _ in range(2):
        drops = silence(seconds)
        for at in random.uniform(0, seconds, 90 * seconds):
            pitch = random.uniform(900, 4200)
            drop = burst(random, random.uniform(0.001, 0.004), pitch, pitch * 1.5)
            add(drops, at, drop * min(random.lognormal(0, 0.7), 4))
        wash = noise(random, seconds, 450, 3200) + 0.55 * noise(random, seconds, 70, 350)
        sides.append(
            (wash + 4 * np.tanh(unit(drops) / 5)) * gusts + 0.4 * _wind(random, seconds) * gusts**2
        )
    return np.stack(sides)


def hearth(random: Random) -> Wave:
    seconds = 24
    crackle = silence(seconds)
    for at in random.uniform(0, seconds, 3 * seconds):
        strength = min(random.lognormal(0, 0.7), 2.5)
        for delay in np.cumsum(random.exponential(0.03, random.integers(1, 7))):
            snap = burst(random, random.uniform(0.0005, 0.003), random.uniform(500, 2500), 7000)
            add(crackle, at + delay, snap * strength * random.uniform(0.2, 1))
    for at in random.uniform(0, seconds, 60 * seconds):
        add(crackle, at, burst(random, 0.0005, 1500, 6000) * random.uniform(0.03, 0.25))
    flutter = noise(random, seconds, 60, 260) * np.exp(0.3 * drift(random, seconds, 5))
    hiss = noise(random, seconds, 1200, 5000) * np.exp(0.5 * drift(random, seconds, 1))
    # The loudest snaps are rounded off, or they would startle.
    crackle = 9 * np.tanh(unit(crackle) / 9)
    return room(random, crackle + 0.9 * flutter + 0.06 * hiss, 0.4, 0.4)


def needles(random: Random) -> Wave:
    """Two rows of stitches, each a tick, a slide and a lighter tick, with a rest to turn."""
    track = silence(16)
    for row in (0, 8):
        for stitch in range(11):
            at = row + 0.3 + stitch * 0.63 + random.normal(0, 0.025)
            for delay, gain in ((0, 1), (random.uniform(0.19, 0.25), 0.55)):
                pitch = random.normal(2900, 130)
                tick = ring(
                    [(pitch, 0.007, 1), (pitch * 1.63, 0.009, 0.6), (pitch * 2.4, 0.004, 1)]
                )
                add(tick, 0, 0.5 * burst(random, 0.001, 1500, 8000))
                add(track, at + delay, tick * gain * random.uniform(0.6, 1))
            add(track, at + 0.04, 0.035 * fade(noise(random, 0.15, 3500, 7000), 0.08, 0.06))
        add(track, row + 7.1, 0.02 * fade(noise(random, 0.7, 700, 3000), 0.3, 0.35))
    return room(random, track, 0.35, 0.25)


def river(random: Random) -> Wave:
    """Swell slapping at timber, with the bubbles that follow each slap."""
    seconds = 28
    sides = []
    for _ in range(2):
        water = 0.3 * noise(random, seconds, 70, 500) + 0.06 * noise(random, seconds, 900, 4000)
        for beat in np.arange(0, seconds, 2.0):
            at, strength = beat + random.uniform(0, 1.3), random.uniform(0.4, 1)
            lap = noise(random, 2.4, 130, random.uniform(600, 1300))
            lap *= np.exp(0.35 * drift(random, 2.4, 14))
            add(water, at, strength * fade(lap, 0.6, 1.7))
            for delay in random.gamma(3, 0.25, 45):
                add(water, at + 0.3 + delay, _bubble(random) * strength * random.uniform(0.1, 1.3))
        sides.append(band(water, 60, 4500))
    left, right = sides
    return np.stack([left + 0.45 * right, right + 0.45 * left])


def _wind(random: Random, seconds: float) -> Wave:
    wind = silence(seconds)
    for at in np.arange(0, seconds, 5.0):
        moan = random.uniform(260, 420) * (1 + 0.35 * np.sin(np.pi * times(8) / 8))
        gust = np.sin(phase_of(moan)) * drift(random, 8, 35) * random.uniform(0.3, 1)
        add(wind, at + random.uniform(0, 3), fade(gust, 3.5, 4))
    return unit(wind)


def _bubble(random: Random) -> Wave:
    hertz = 300 * 2 ** random.uniform(0, 2.6)
    decay = 10 / hertz
    t = times(6 * decay)
    # A bubble's note rises as it nears the surface.
    return np.sin(phase_of(hertz * (1 + 0.1 * t / decay))) * np.exp(-t / decay)
