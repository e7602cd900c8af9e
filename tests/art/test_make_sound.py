from pathlib import Path

import numpy as np
import pytest

from tools.make_sound import air
from tools.make_sound.__main__ import main
from tools.make_sound.catalogue import SOUNDS, render
from tools.make_sound.dsp import RATE, add, frequencies, silence
from tools.make_sound.strings import Note, bow, key_of

SHIPPED = Path(__file__).parents[2] / "scenes"


def test_every_recipe_has_been_shipped():
    assert {path.stem for path in SHIPPED.glob("*/sound/*.ogg")} == set(SOUNDS)


def test_a_sound_comes_out_the_same_every_time():
    assert np.array_equal(render("coins"), render("coins"))


@pytest.mark.parametrize("name", [name for name, sound in SOUNDS.items() if not sound.loops])
def test_a_one_shot_is_audible_never_clips_and_ends_in_silence(name):
    wave = np.abs(render(name))

    assert 0.05 < wave.max() < 0.75
    assert wave[..., -20:].max() < 0.001


def test_what_runs_off_the_end_of_a_loop_comes_in_at_its_start():
    track = silence(1)

    add(track, 0.75, np.ones(RATE // 2))

    assert track[0] == track[-1] == 1
    assert track[RATE // 2] == 0


def test_the_fiddle_plays_in_tune():
    wave = bow(np.random.default_rng(1), [Note(key_of("A4"), 2)], 0.8)

    assert frequencies(wave)[np.abs(np.fft.rfft(wave)).argmax()] == pytest.approx(440, abs=3)


def test_every_bar_of_the_air_is_full():
    for phrase, _ in air.PHRASES_AND_FORCE:
        for _, strokes in phrase:
            beats = [float(note.split(":")[1]) for note in strokes.replace("-", " ").split()]
            assert sum(beats) == pytest.approx(air.BEATS_IN_BAR), strokes


def test_an_unknown_sound_is_refused_before_anything_is_written(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), "click", "trumpet"])

    assert "no sound is named 'trumpet'" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
