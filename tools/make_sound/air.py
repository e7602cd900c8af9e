"""A slow air in three-time and D minor, for fiddle and plucked strings.

A bar is a chord and its bow strokes. A note is NAME:BEATS, "-" slurs notes into one stroke, "/"
slides up to a note, and "rest" lifts the bow.
"""

import numpy as np

from .dsp import Random, Wave, add, room, silence, unit
from .strings import Note, bow, fiddle_body, key_of, pluck

BEAT = 60 / 84
BEATS_IN_BAR = 3
BARS_IN_PHRASE = 4

CHORDS = {
    "Dm": "D3 A3 F4",
    "C": "C3 G3 E4",
    "Am": "A2 E3 C4",
    "A": "A2 E3 C#4",
    "Bb": "Bb2 F3 D4",
    "Gm": "G2 D3 Bb3",
    "G": "G2 D3 B3",
    "F": "F2 C3 A3",
}
THEME = [
    ("Dm", "A4:1.5 D5:.5-E5:1"),
    ("Dm", "/F5:1.5-E5:.5 D5:1"),
    ("C", "E5:1 C5:.5-A4:.5 G4:1"),
    ("Am", "/A4:2.6 rest:.4"),
]
ORNAMENTED_THEME = [
    ("Dm", "A4:1.5 D5:.5-E5:1"),
    ("Bb", "G5:.12-F5:1.38-E5:.5 D5:1"),
    ("C", "E5:.76-F5:.12-E5:.12 C5:.5-A4:.5 G4:1"),
    ("F", "C5:.12-A4:2.48 rest:.4"),
]
QUESTION = [
    ("Bb", "Bb4:1.5 D5:.5-F5:1"),
    ("Am", "E5:1.5-D5:.5 C5:.5-A4:.5"),
    ("Gm", "G4:1 Bb4:.5-A4:.5 F4:1"),
    ("A", "F4:.12-E4:2.38 rest:.5"),
]
ANSWER = [
    ("Gm", "Bb4:1.5 D5:.5-/G5:1"),
    ("Dm", "F5:1.5-D5:.5 A4:1"),
    ("C", "G4:1 F4:.5-E4:.5 C4:1"),
    ("Dm", "/D4:2.6 rest:.4"),
]
CLIMB = [
    ("F", "F4:.5-A4:.5 C5:1 F5:1"),
    ("F", "/A5:2 G5:.5-F5:.5"),
    ("C", "A5:.12-G5:1.38-E5:.5 C5:1"),
    ("Dm", "D5:2.6 rest:.4"),
]
HEIGHT = [
    ("Bb", "D5:.5-F5:.5 /Bb5:1.5-A5:.5"),
    ("Dm", "A5:1 F5:1-D5:1"),
    ("G", "B4:1.5 D5:.5-G5:1"),
    ("A", "E5:1.5-D5:.5 C#5:.8 rest:.2"),
]
BREATH = [("Dm", "rest:3")]
PHRASES_AND_FORCE = [
    (THEME, 0.72),
    (QUESTION, 0.76),
    (ORNAMENTED_THEME, 0.82),
    (ANSWER, 0.78),
    (CLIMB, 0.9),
    (HEIGHT, 1.0),
    (ORNAMENTED_THEME, 0.74),
    (ANSWER, 0.66),
    (BREATH, 0.6),
]


def perform(random: Random) -> Wave:
    bars = [(*bar, force) for phrase, force in PHRASES_AND_FORCE for bar in phrase]
    seconds = round(_moment(len(bars) * BEATS_IN_BAR))
    melody, harmony = silence(seconds), silence(seconds)
    for number, (chord, strokes, force) in enumerate(bars):
        beat = float(number * BEATS_IN_BAR)
        for step, name in enumerate(CHORDS[chord].split()):
            weight = force * (0.6 if step else 1) * random.uniform(0.85, 1.1)
            at = _moment(beat + step) + random.normal(0, 0.008)
            add(harmony, at, weight * _damped(pluck(random, key_of(name)), BEATS_IN_BAR - step))
        for stroke in strokes.split():
            start = _moment(beat)
            slur, beat = _read_stroke(stroke, beat)
            if slur:
                add(melody, start, bow(random, slur, force * random.uniform(0.92, 1.05)))
    return room(random, unit(fiddle_body(random, melody)) + 0.42 * unit(harmony), 1.5, 0.36)


def _read_stroke(stroke: str, beat: float) -> tuple[list[Note], float]:
    """The notes of one stroke, and the beat on which it ends."""
    slur = []
    for written in stroke.split("-"):
        name, beats = written.split(":")
        end = beat + float(beats)
        if name != "rest":
            seconds = _moment(end) - _moment(beat)
            slur.append(Note(key_of(name.removeprefix("/")), seconds, name.startswith("/")))
        beat = end
    return slur, beat


def _moment(beat: float) -> float:
    """When a beat falls. The player presses on in mid-phrase and lingers at either end."""
    turn = 2 * np.pi * beat / (BEATS_IN_BAR * BARS_IN_PHRASE)
    return BEAT * (beat + 0.14 * float(np.sin(turn))) + 0.1


def _damped(string: Wave, beats: int) -> Wave:
    """Stop a string as its bar ends, so that it does not sour the next chord."""
    progress = np.arange(len(string)) / len(silence((beats + 0.4) * BEAT))
    return string * np.exp(-(progress**6))
