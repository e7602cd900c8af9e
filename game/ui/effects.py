"""Flames, their glow, and rain."""

import math
import random
from functools import lru_cache

from pygame import BLEND_RGB_ADD, FRect, Surface, transform

from game.ui.canvas import Canvas, Point
from game.ui.paper import vector

# Weather moves at a cut-out film's pace, which leaves most frames with nothing to repaint.
STEPS_A_SECOND = 20
RAIN_TILE = 240
RAIN_SLANT = 0.25


def stepped(now: float) -> float:
    return int(now * STEPS_A_SECOND) / STEPS_A_SECOND


def flame(canvas: Canvas, foot: Point, height: float, now: float) -> None:
    time = stepped(now) + foot[0] * 0.37 + foot[1] * 0.11
    flicker = 0.6 * math.sin(time * 7.1) + 0.4 * math.sin(time * 12.7 + 1)
    lean = round(1.4 * math.sin(time * 3.3) + 0.9 * math.sin(time * 8.9))
    radius = round(min(26 + height * 2.4, 170))
    middle = foot[0], foot[1] - height * 0.45
    glow(canvas, middle, radius, 0.4 + 0.025 * round(flicker * 2))
    tongue = _tongue(round(height), lean, round(flicker * 2), canvas.scale)
    canvas.centred(tongue, (foot[0], foot[1] - height * 0.6))


def glow(canvas: Canvas, at: Point, radius: int, strength: float) -> None:
    canvas.centred(_halo(round(radius * canvas.scale), round(strength, 3)), at, 1, BLEND_RGB_ADD)


def rain(canvas: Canvas, pane: FRect, now: float) -> None:
    fallen = stepped(now) * 520
    tile = _streaks(canvas.scale)
    left = pane.x - (fallen * RAIN_SLANT) % RAIN_TILE
    top = pane.y + fallen % RAIN_TILE - RAIN_TILE
    with canvas.clipped(pane):
        for x in range(int(left), int(pane.right), RAIN_TILE):
            for y in range(int(top), int(pane.bottom), RAIN_TILE):
                canvas.stamp(tile, (x, y))


@lru_cache(maxsize=512)
def _tongue(height: int, lean: int, stretch: int, scale: float) -> Surface:
    tip = 20 - stretch * 5

    def layer(girth: float, top: float, colour: str) -> str:
        sway = lean * (120 - top) / 28
        return (
            f'<path fill="{colour}" d="M40 119C{40 - girth * 1.5} 116 {40 - girth * 1.1} '
            f"{top + 42} {40 + sway} {top}C{42 + girth * 0.7} {top + 36} {40 + girth * 1.7} "
            '114 40 119z"/>'
        )

    layers = layer(24, tip, "#ee8a2e") + layer(18, tip + 22, "#ffc75a")
    layers += layer(10, tip + 52, "#fff4d2")
    return vector(layers, 80, 120, scale * max(height, 2) / 100)


@lru_cache(maxsize=96)
def _halo(radius: int, strength: float) -> Surface:
    small = Surface((32, 32))
    for x in range(32):
        for y in range(32):
            level = strength * max(0, 1 - math.hypot(x - 15.5, y - 15.5) / 15) ** 2.4
            small.set_at((x, y), (int(200 * level), int(118 * level), int(38 * level)))
    return transform.smoothscale(small, (2 * radius, 2 * radius))


@lru_cache(maxsize=2)
def _streaks(scale: float) -> Surface:
    chance = random.Random(9)
    drops = ""
    for _ in range(70):
        length = chance.uniform(10, 28)
        x, y = chance.uniform(length * RAIN_SLANT, RAIN_TILE), chance.uniform(0, RAIN_TILE - length)
        drops += (
            f'<path d="M{x:.1f} {y:.1f}l{-length * RAIN_SLANT:.1f} {length:.1f}" stroke="#b4c8ee" '
            f'stroke-opacity="{chance.uniform(0.12, 0.42):.2f}" stroke-width="1.1"/>'
        )
    return vector(drops, RAIN_TILE, RAIN_TILE, scale)
