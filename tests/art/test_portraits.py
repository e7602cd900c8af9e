from pathlib import Path

import pygame
import pytest

ART = Path(__file__).parents[2] / "scenes/nine_candles/art"
PEOPLE = ["barnaby", "duncan", "felix", "harriet", "agnes"]
MOODS = ["neutral", "warm", "amused", "wary", "angry", "afraid", "sad", "ashamed"]
SHAPES = ["closed", "small", "open", "wide", "round", "teeth"]
FACE_LAYERS = [f"{part}_{mood}" for part in ("eyes", "blink", "mouth") for mood in MOODS] + [
    f"talk_{shape}" for shape in SHAPES
]


@pytest.mark.parametrize("person", PEOPLE)
def test_every_expression_is_its_own_drawing_and_stays_above_the_dialogue_panel(person):
    folder = ART / "portraits" / person
    base = pygame.image.load(folder / "base.png")
    above_the_panel = pygame.Rect(0, 0, 780, 780)

    for name in FACE_LAYERS:
        layer = pygame.image.load(folder / f"{name}.png")
        drawn = layer.get_bounding_rect()
        assert layer.get_size() == base.get_size() == (780, 1080), name
        assert drawn.width and above_the_panel.contains(drawn), name

    assert len({(folder / f"{name}.png").read_bytes() for name in FACE_LAYERS}) == len(FACE_LAYERS)


@pytest.mark.parametrize("person", PEOPLE)
def test_a_figure_stands_on_the_bottom_of_its_picture(person):
    figure = pygame.image.load(ART / "figures" / f"{person}.png")

    assert figure.get_size() == (300, 630)
    assert figure.get_bounding_rect(min_alpha=255).bottom > 615
