"""Sounds that play once."""

import numpy as np

from .dsp import (
    Random,
    Wave,
    add,
    band,
    burst,
    contour,
    drift,
    fade,
    noise,
    phase_of,
    resonate,
    ring,
    room,
    silence,
    times,
    unit,
)
from .strings import Note, bow, fiddle_body, key_of, pluck


def thunder(random: Random) -> Wave:
    """A crack, then claps from ever farther up the bolt, each duller than the last."""
    track = silence(9)
    for at in [0.02, *random.uniform(0.05, 0.5, 14)]:
        add(track, at, 0.5 * burst(random, random.uniform(0.02, 0.09), 150, 2600))
    for at in np.minimum(random.exponential(1.6, 45), random.uniform(4, 5.5, 45)):
        clap = burst(random, random.uniform(0.15, 0.4), 40, 130 + 700 * np.exp(-at))
        add(track, 0.1 + at, fade(clap, 0.04, 0.2) * random.uniform(0.3, 1.2) * np.exp(-at / 4))
    return room(random, track, 2.5, 0.7)


def knock(random: Random) -> Wave:
    """Something small, heavy and padded drops on boards and bounces."""
    track = silence(1.1)
    for at, gain in ((0.01, 1), (0.21, 0.3), (0.33, 0.1)):
        add(track, at, gain * _wood(random, 175, 0.035))
    return room(random, track, 0.5, 0.25)


def scream(random: Random) -> Wave:
    """A high, rough "ah" heard through a ceiling."""
    seconds = 2.6
    pitch = contour(seconds, [(0, 480), (0.13, 900), (0.4, 1010), (1, 950), (1.45, 560)])
    pitch *= 1 + 0.014 * drift(random, seconds, 9) + 0.016 * drift(random, seconds, 110)
    phase = phase_of(pitch)
    voice = np.sum([np.sin(k * phase) / k for k in range(1, 9)], axis=0)
    rasp = contour(seconds, [(0, 0.1), (0.5, 0.35), (1.4, 0.2)])
    voice *= 1 + rasp * (drift(random, seconds, 80) + 0.5 * np.sin(phase / 2))
    voice += 0.25 * noise(random, seconds, 600, 5000)
    voice *= contour(seconds, [(0, 0), (0.1, 0.8), (0.35, 1), (1, 0.8), (1.5, 0)])
    mouth = resonate(voice, [(1000, 260, 0.7), (1650, 300, 1), (3000, 400, 1), (4000, 500, 0.4)])
    return room(random, band(mouth, 300, 2600), 1.1, 0.8)


def door(random: Random) -> Wave:
    """The latch lifts, the hinge creaks, the door meets its frame."""
    track = silence(1.8)
    rate = contour(0.7, [(0, 45), (0.25, 150), (0.45, 210), (0.7, 90)])
    rate *= 1 + 0.07 * drift(random, 0.7, 25)
    slips = np.diff(np.floor(phase_of(rate) / (2 * np.pi)), prepend=0)
    creak = resonate(slips, [(430, 40, 1), (790, 60, 1), (1260, 70, 0.8), (2150, 140, 0.4)])
    add(track, 0.14, 0.13 * fade(unit(creak), 0.15, 0.2))
    add(track, 0.92, _wood(random, 95, 0.05))
    for at in (0.01, 0.07, 0.99):
        add(track, at, 0.25 * _metal(random, 1250, 0.014))
    return room(random, track, 0.6, 0.3)


def steps(random: Random) -> Wave:
    track = silence(2.5)
    for step, gain in enumerate((1, 0.85, 0.75, 0.55)):
        at, pitch = 0.02 + 0.48 * step + random.uniform(0, 0.03), random.uniform(105, 135)
        add(track, at, gain * _wood(random, pitch, 0.03))
        add(track, at + 0.085, 0.35 * gain * _wood(random, pitch * 1.5, 0.018))
        add(track, at + 0.06, 0.035 * gain * fade(noise(random, 0.15, 700, 3500), 0.04, 0.1))
    return room(random, track, 0.5, 0.3)


def coins(random: Random) -> Wave:
    track = silence(1.2)
    for at in (0.01, 0.12, 0.2, 0.36):
        coin = _metal(random, random.uniform(2500, 3600), 0.06)
        add(track, at, 0.3 * _wood(random, 320, 0.012))
        for delay, gain in ((0, 1), (0.065, 0.45), (0.105, 0.25), (0.13, 0.1)):
            add(track, at + delay, gain * coin)
    return room(random, track, 0.4, 0.2)


def page(random: Random) -> Wave:
    seconds = 0.65
    rustle = noise(random, seconds, 1200, 6000) * np.exp(0.55 * drift(random, seconds, 70))
    rustle *= contour(seconds, [(0, 0), (0.05, 0.5), (0.12, 0.25), (0.26, 1), (0.4, 0)])
    add(rustle, 0.35, 1.6 * burst(random, 0.02, 250, 2200))
    return rustle


def seal(random: Random) -> Wave:
    """A stamp pressed into wax and peeled away."""
    track = silence(0.8)
    add(track, 0.01, band(_wood(random, 120, 0.035), 60, 900))
    add(track, 0.03, 0.08 * burst(random, 0.05, 500, 2000))
    for at in random.uniform(0.24, 0.32, 9):
        add(track, at, 0.06 * burst(random, 0.002, 1200, 4500))
    return room(random, track, 0.35, 0.2)


def click(random: Random) -> Wave:
    track = silence(0.1)
    add(track, 0.002, _wood(random, 620, 0.008))
    return track


def clock(random: Random) -> Wave:
    """Tick, tock, and one stroke of a long-case clock's bell."""
    track = silence(4.5)
    add(track, 0.01, 0.6 * _wood(random, 760, 0.008))
    add(track, 0.36, 0.6 * _wood(random, 590, 0.009))
    partials = [(0.5, 0.5, 0.3), (1, 0.52, 1), (1.004, 0.52, 0.4), (1.19, 0.35, 0.35)]
    partials += [(2, 0.3, 0.5), (2.74, 0.16, 0.3), (4.07, 0.08, 0.2), (5.4, 0.04, 0.15)]
    add(track, 0.72, 0.4 * ring([(587.3 * ratio, life, gain) for ratio, life, gain in partials]))
    return room(random, track, 0.8, 0.3)


def clue(random: Random) -> Wave:
    return room(random, _arpeggio(random, "A4 D5 E5 A5", 0.1, 2.8), 1.3, 0.4)


def solved(random: Random) -> Wave:
    """The air's opening figure, turned to the major."""
    track = 0.6 * _arpeggio(random, "D3 A3 D4 F#4 A4 D5", 0.12, 5.5)
    line = [Note(key_of(name), 0.3) for name in ("A4", "D5", "E5")]
    fiddle = silence(5.5)
    add(fiddle, 0.15, bow(random, line, 0.8))
    add(fiddle, 1.05, fade(bow(random, [Note(key_of("F#5"), 2.4, slide=True)], 0.9), 0.01, 0.9))
    add(fiddle, 1.05, fade(bow(random, [Note(key_of("A4"), 2.4)], 0.5), 0.01, 0.9))
    return room(random, unit(track) + 1.3 * unit(fiddle_body(random, fiddle)), 1.5, 0.4)


def wrong(random: Random) -> Wave:
    """A low tritone, and a bow that sinks by a semitone."""
    fiddle = silence(3.4)
    sigh = [Note(key_of("Eb4"), 0.55), Note(key_of("D4"), 1.2, slide=True)]
    add(fiddle, 0.05, fade(bow(random, sigh, 0.7), 0.01, 0.6))
    track = unit(_arpeggio(random, "D2 D3 G#3", 0.04, 3.4)) + unit(fiddle_body(random, fiddle))
    return room(random, track, 1.2, 0.35)


def _arpeggio(random: Random, names: str, gap: float, seconds: float) -> Wave:
    track = silence(seconds)
    for step, name in enumerate(names.split()):
        at = 0.01 + step * gap
        string = pluck(random, key_of(name))[: len(times(seconds - at))]
        add(track, at, fade(string, 0.001, seconds / 2))
    return track


def _wood(random: Random, hertz: float, decay: float) -> Wave:
    ratios = np.array([1, 1.58, 2.31, 3.4, 4.7, 6.3]) * random.uniform(0.96, 1.04, 6)
    board = ring([(hertz * ratio, decay / ratio**0.6, ratio**-0.6) for ratio in ratios])
    add(board, 0, 0.45 * burst(random, decay / 5, hertz, min(hertz * 12, 8000)))
    return board


def _metal(random: Random, hertz: float, decay: float) -> Wave:
    ratios = (1, 1.013, 1.73, 2.33, 3.1)
    return ring([(hertz * ratio, decay / ratio, random.uniform(0.3, 0.7)) for ratio in ratios])
