"""A person's likeness: the living portrait, and the medallion cut from it."""

import math
import zlib
from functools import lru_cache

from pygame import FRect, Surface

from game.ui.art import Art, Sprite
from game.ui.canvas import Point
from game.ui.gui import Gui
from game.ui.paper import vector
from game.ui.theme import BRASS

SIZE = (520, 720)
HEAD = FRect(90 / 520, 50 / 720, 340 / 520, 340 / 720)
MOODS = ("neutral", "warm", "amused", "wary", "angry", "afraid", "sad", "ashamed")
SHAPES = ("closed", "small", "open", "wide", "round", "teeth")
RESTING = ("base", "mouth_neutral", "eyes_neutral")
MOUTHING = ("small", "open", "teeth", "small", "round", "closed", "wide", "small", "open", "closed")
BLINK_SECONDS = 0.13


def mouthing(now: float) -> str:
    """A mouth for words that appear with no voice."""
    return MOUTHING[int(now * 10) % len(MOUTHING)]


def fetch_portrait(art: Art, person: str, resting: bool = False) -> None:
    """Load layers ahead, so that no change of face costs a frame."""
    layers = list(RESTING)
    if not resting:
        layers += [f"talk_{shape}" for shape in SHAPES]
        layers += [f"{part}_{mood}" for mood in MOODS for part in ("eyes", "mouth", "blink")]
    for layer in layers:
        art.sprite(f"portraits/{person}/{layer}", SIZE, wait=False)


def portrait(art: Art, person: str, at: Point, mood: str, mouth: str | None, now: float) -> None:
    def layer(name: str, wait: bool = False) -> Sprite | None:
        return art.sprite(f"portraits/{person}/{name}", SIZE, wait)

    own_time = now + zlib.crc32(person.encode()) % 97
    at = at[0], at[1] + 2 + 2 * math.sin(own_time * 1.35)
    base = layer("base", wait=True)
    if base is None:
        art.canvas.stamp(silhouette(*SIZE, art.canvas.scale), at)
        return
    # Two periods that seldom meet keep the blinking from looking timed.
    blinking = any(own_time % period < BLINK_SECONDS for period in (4.7, 11.3))
    lips = layer(f"talk_{mouth}") if mouth else None
    lids = layer(f"blink_{mood}") if blinking else None
    lips = lips or layer(f"mouth_{mood}", wait=True) or layer("mouth_neutral", wait=True)
    lids = lids or layer(f"eyes_{mood}", wait=True) or layer("eyes_neutral", wait=True)
    for sprite in filter(None, (base, lips, lids)):
        sprite.draw(art.canvas, at)


def medallion(gui: Gui, art: Art, person: str, centre: Point, side: int) -> None:
    layers = tuple(f"portraits/{person}/{n}" for n in RESTING)
    if sprite := art.medallion(layers, HEAD, side):
        sprite.draw(gui.canvas, (centre[0] - side / 2, centre[1] - side / 2))
    gui.canvas.centred(_ring(side, gui.canvas.scale), centre)


@lru_cache(maxsize=8)
def silhouette(width: int, height: int, scale: float) -> Surface:
    """Stands in for someone who has no picture."""
    shape = (
        f'<path transform="scale({width / 100})" fill="#1b2645" stroke="rgb{BRASS}" '
        'stroke-width=".4" d="M43 58C26 48 29 18 50 18S74 48 57 58v7C72 70 86 72 88 92L92 300H8'
        'L12 92C14 72 28 70 43 65z"/>'
    )
    return vector(shape, width, height, scale)


@lru_cache(maxsize=8)
def _ring(side: int, scale: float) -> Surface:
    middle = side / 2 + 2
    ring = (
        f'<circle cx="{middle}" cy="{middle}" r="{side / 2}" fill="none" stroke="#c9974e" '
        'stroke-width="2.2"/>'
    )
    return vector(ring, side + 4, side + 4, scale)
