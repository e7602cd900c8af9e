import random

import pygame
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from pygame import FRect, Surface

from game.content import find_case
from game.ui import effects, paper, text, widgets
from game.ui.canvas import Canvas
from game.ui.flow import scrolling
from game.ui.mixer import DUCKED, Mixer
from game.ui.theme import BODY, LABEL


def scene(gui, step):
    chance = random.Random(step // 3)
    gui.begin(gui.look)
    gui.sheet(paper.PAGE, FRect(100, 100, 600, 400))
    effects.rain(gui.canvas, FRect(50, 50, 300, 300), step / 20)
    effects.flame(gui.canvas, (320, 300), 30, step / 20)
    for _ in range(chance.randrange(4)):
        widgets.tag(gui, "A label", (chance.uniform(0, 900), chance.uniform(0, 600)), alpha=0.6)
    return gui.canvas.paint()


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(gui):
    for step in range(20):
        scene(gui, step)
    patched = pygame.image.tobytes(gui.canvas.target, "RGB")

    gui.canvas.resize(Surface((1280, 720)))
    scene(gui, 19)

    assert pygame.image.tobytes(gui.canvas.target, "RGB") == patched


def test_a_frame_like_the_last_repaints_nothing(gui):
    assert scene(gui, 4)
    assert scene(gui, 4) == []


def test_a_window_of_another_shape_is_letterboxed_and_the_pointer_follows(window):
    canvas = Canvas(Surface((2560, 2000)))
    assert canvas.view == (0, 280, 2560, 1440)
    assert canvas.to_logical((1280, 1000)) == (640, 360)


def test_text_is_set_afresh_at_the_real_size(window):
    small, large = (text.wrap("Candle", 400, BODY, text.Look(scale)) for scale in (1, 3))
    assert large.surface("Candle").width == pytest.approx(3 * small.surface("Candle").width, 0.06)


@seed(9)
@settings(max_examples=120, deadline=None, database=None)
@given(
    words=st.text(max_size=300),
    width=st.integers(80, 600),
    height=st.integers(16, 200),
    style=st.sampled_from([BODY, LABEL]),
    look=st.builds(text.Look, st.sampled_from([0.5, 1, 2]), st.just(1.3), st.booleans()),
)
def test_any_text_stays_in_its_box(window, words, width, height, style, look):
    block = text.fit(words, width, height, style, look)

    assert block.height <= height + 2
    assert block.width <= width + 1
    assert all(block.surface(line) for line in block.lines)


def test_the_keyboard_scrolls_a_long_list_to_its_focus(gui):
    pressed = []

    def draw():
        gui.begin(gui.look)
        with scrolling(gui, "list", FRect(0, 0, 300, 200)) as flow:
            for number in range(30):
                flow.button(str(number), lambda number=number: pressed.append(number))
        gui.keep_focus()

    for key in [pygame.K_DOWN] * 20 + [pygame.K_RETURN]:
        draw()
        gui.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0))

    assert pressed == [20]
    assert FRect(0, 0, 300, 200).contains(gui.controls["20"].rect)


def test_a_held_key_repeats_only_where_that_helps(window):
    for key in (pygame.K_RETURN, pygame.K_BACKSPACE):
        for _ in range(3):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))

    keys = [event.key for event in window.events() if event.type == pygame.KEYDOWN]

    assert keys == [pygame.K_RETURN] + [pygame.K_BACKSPACE] * 3


def test_ambience_ducks_under_speech_and_comes_back(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer = Mixer({"rain.ogg": find_case("nine_candles") / "sound" / "rain.ogg"})
    mixer.open(None)
    while not pygame.mixer.get_busy():
        mixer.update({"rain": 1, "no_such_sound": 1}, speech=False, elapsed=5)
    rain = pygame.mixer.Channel(0).get_sound()

    volumes = []
    for speech in (False, True, False):
        mixer.update({"rain": 1}, speech, elapsed=5)
        volumes.append(rain.get_volume())
    mixer.close()

    assert volumes == pytest.approx([1, DUCKED, 1], abs=0.02)
