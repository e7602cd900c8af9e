import numpy as np
import pytest
import soxr

from npc_runtime.audio.ear import Ear
from npc_runtime.audio.room import RoomModel
from npc_runtime.audio.samples import blocks, strength
from tests.audio.sounds import RATE, hiss, quiet, tone

PLAYED = hiss(6, np.random.default_rng(0), highest=1000) / 10


def echo(delay, gain=0.5, played=PLAYED):
    direct, reflected = (np.concatenate([quiet(delay + late), played]) for late in (0, 0.05))
    return gain * (direct[: len(PLAYED)] + reflected[: len(PLAYED)] / 4)


def left_of(captured):
    room = RoomModel(512, 12_000)
    pairs = zip(blocks(captured, 512), blocks(PLAYED, 512), strict=True)
    return np.concatenate([room.subtract(*pair) for pair in pairs])[: len(captured)]


def during(samples, start, end):
    return samples[round(start * RATE) : round(end * RATE)]


@pytest.mark.parametrize("delay", [0, 0.15, 0.6])
def test_most_of_an_echo_is_gone_within_a_second(delay):
    left = during(left_of(echo(delay)), delay + 0.8, delay + 1)
    assert strength(left) < strength(echo(delay)) / 8


@pytest.mark.parametrize("then", [echo(0.21), echo(0.09), echo(0.15, gain=1.5), 0 * PLAYED])
def test_a_slip_or_a_turn_of_the_volume_knob_is_followed(then):
    captured = np.concatenate([during(echo(0.15), 0, 3), during(then, 3, 6)])
    assert strength(during(left_of(captured), 3.5, 4)) < strength(echo(0.15)) / 6


def test_two_clocks_that_differ_are_followed():
    captured = echo(0.15, played=soxr.resample(PLAYED, RATE, RATE * 1.00005))
    assert strength(during(left_of(captured), 5, 6)) < strength(captured) / 15


def test_the_player_is_left_whole():
    player = np.concatenate([quiet(3), tone(1), quiet(2)])
    damage = left_of(echo(0.15) + player) - player
    assert strength(during(damage, 3, 4)) < strength(tone(1)) / 10


def test_a_held_note_is_musical_and_a_gliding_one_is_not():
    def judged(hertz):
        phase = 2 * np.pi * np.cumsum(hertz) / RATE
        sound = sum(np.sin(overtone * phase) for overtone in range(1, 9)).astype("f4") / 50
        return [frame.musical for frame in Ear(lambda _: 1.0).hear(sound, 0 * sound)[4:]]

    assert all(judged(np.full(RATE // 2, 200)))
    assert not any(judged(np.linspace(240, 160, RATE // 2)))
