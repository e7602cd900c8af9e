"""Cut paper: the panels, parchment and wax that the interface is made of.

Each piece is drawn from vectors at the window's real size, once.
"""

import io
import math
import random
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import BLEND_RGB_MULT, BLEND_RGBA_MULT, SRCALPHA, Surface, transform

from game.ui.canvas import Size
from game.ui.theme import NIGHT, Colour

SHADOW_MARGIN = 28


class Stock(NamedTuple):
    """A kind of paper, and how it is cut."""

    top: str
    bottom: str
    edge: str
    cut: Literal["notched", "round", "torn"]
    corner: float
    opacity: float = 1
    ruled: str = ""
    """The colour of a fine line inside the edge."""
    shadow: float = 0


PANEL = Stock("#17213c", "#0b1122", "#4a3f38", "notched", 12, 0.985, "#8a6a3c", shadow=0.8)
TRAY = Stock("#131c35", "#0b1122", "#6b5638", "notched", 8, 0.97, shadow=0.5)
TAG = Stock("#141d36", "#0b1122", "#8a6a3c", "notched", 6, 0.94, shadow=0.5)
BUTTON = Stock("#26345a", "#18223f", "#7d6440", "notched", 6)
BUTTON_LIT = Stock("#f8cd7c", "#dd9b3f", "#ffe6b0", "notched", 6)
PRIMARY = Stock("#a5322d", "#711c1e", "#d89a58", "notched", 6)
CHIP = Stock("#212d4f", "#182240", "#46557e", "round", 8, 0.95)
CHIP_LIT = BUTTON_LIT._replace(cut="round", corner=8)
WELL = Stock("#060a15", "#0d1426", "#3d4a70", "round", 7)
WELL_LIT = WELL._replace(edge="#e0a654")
PAGE = Stock("#f0e1bd", "#e2cb9c", "#b79c6a", "torn", 0, shadow=0.8)
SLIP = Stock("#f6ead0", "#ead7ad", "#b39764", "notched", 4)
SLIP_LIT = Stock("#fbdc98", "#f0be68", "#962624", "notched", 4)
OUTLINE = Stock("#eeb052", "#eeb052", "#f8cd7c", "round", 7, 0.06)
BEAD = Stock("#f48c70", "#b3362e", "#f48c70", "round", 8)
DOT = Stock("#6c5034", "#34221a", "#34221a", "round", 8)
LEATHER = Stock("#55241f", "#311312", "#1c0a0a", "round", 14, ruled="#a87843", shadow=1)


def vector(body: str, width: float, height: float, scale: float) -> Surface:
    size = max(1, round(width * scale)), max(1, round(height * scale))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / width} {size[1] / height})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "piece.svg").convert_alpha()


@lru_cache(maxsize=192)
def sheet(stock: Stock, width: int, height: int, scale: float) -> Surface:
    body = (
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{stock.top}" stop-opacity="{stock.opacity}"/>'
        f'<stop offset="1" stop-color="{stock.bottom}" stop-opacity="{stock.opacity}"/>'
        "</linearGradient>"
        f'<path d="{_outline(stock, width, height, 0.6)}" fill="url(#g)" '
        f'stroke="{stock.edge}" stroke-width="1.1"/>'
    )
    if stock.ruled:
        body += (
            f'<path d="{_outline(stock, width, height, 6.5)}" fill="none" '
            f'stroke="{stock.ruled}" stroke-opacity=".7"/>'
        )
    surface = vector(body, width, height, scale)
    if stock.cut == "torn":
        _age(surface)
    return surface


@lru_cache(maxsize=48)
def shadow(width: int, height: int, scale: float) -> Surface:
    """A soft shadow, SHADOW_MARGIN larger all round than what casts it."""
    coarse, margin = 4, SHADOW_MARGIN
    whole = width + 2 * margin, height + 2 * margin
    small = Surface((whole[0] // coarse, whole[1] // coarse), SRCALPHA)
    small.fill((0, 0, 0, 190), small.get_rect().inflate(-2 * margin / coarse, -2 * margin / coarse))
    soft = transform.box_blur(transform.box_blur(small, 2), 2)
    return transform.smoothscale(soft, (whole[0] * scale, whole[1] * scale))


@lru_cache(maxsize=16)
def pool(width: int, scale: float) -> Surface:
    """The shadow that someone stands in."""
    blot = vector('<circle cx="16" cy="16" r="11" opacity=".6"/>', 32, 32, 1)
    return transform.smoothscale(transform.box_blur(blot, 3), (width * scale, width * scale / 5))


@lru_cache(maxsize=64)
def solid(size: Size, colour: Colour) -> Surface:
    surface = Surface(size)
    surface.fill(colour)
    return surface


@lru_cache(maxsize=32)
def shade(size: Size, stops: tuple[int, ...], across: bool, colour: Colour = NIGHT) -> Surface:
    """A wash whose opacity passes through the stops, downwards or across."""
    strip = Surface((len(stops), 1) if across else (1, len(stops)), SRCALPHA)
    for index, alpha in enumerate(stops):
        strip.set_at((index, 0) if across else (0, index), (*colour, alpha))
    return transform.smoothscale(strip, size)


@lru_cache(maxsize=16)
def flourish(width: int, colour: Colour, scale: float) -> Surface:
    """A tapering rule with a lozenge in the middle."""
    mid = width / 2
    body = (
        f'<path fill="rgb{colour}" d="M0 6L{mid - 18} 5v2zM{width} 6L{mid + 18} 5v2z'
        f"M{mid} 1l5 5l-5 5l-5-5zM{mid - 11} 4l2 2l-2 2l-2-2z"
        f'M{mid + 11} 4l2 2l-2 2l-2-2z"/>'
    )
    return vector(body, width, 12, scale)


@lru_cache(maxsize=32)
def seal(size: int, scale: float) -> Surface:
    """A blob of red wax, stamped with a candle."""
    turns = [step * math.tau / 72 for step in range(72)]
    radii = [45 + 1.8 * math.sin(7 * turn) + 1.6 * math.sin(4 * turn + 1) for turn in turns]
    rim = " ".join(
        f"{50 + radius * math.cos(turn):.1f},{49 + radius * math.sin(turn):.1f}"
        for turn, radius in zip(turns, radii, strict=True)
    )
    candle = "M50 25c7 8 8 17 0 20c-8-3-6-11 0-20zM44 48h12v17h-12zM35 66h30l-5 6h-20z"
    body = (
        f'<g transform="scale({size / 100})">'
        '<linearGradient id="w" gradientUnits="userSpaceOnUse" x1="20" y1="5" x2="75" y2="95">'
        '<stop offset="0" stop-color="#d04a3c"/><stop offset="1" stop-color="#74171b"/>'
        f'</linearGradient><polygon points="{rim}" opacity=".4" transform="translate(1 3)"/>'
        f'<polygon points="{rim}" fill="url(#w)"/>'
        '<circle cx="51" cy="50.5" r="33" fill="#dd6650"/>'
        '<circle cx="49.5" cy="48.5" r="33" fill="#5f1215"/>'
        '<circle cx="50.5" cy="50" r="31.5" fill="#962624"/>'
        f'<path d="{candle}" fill="#5f1215" transform="translate(1.5 2)"/>'
        f'<path d="{candle}" fill="#ec8a68"/></g>'
    )
    return vector(body, size, size, scale)


@lru_cache(maxsize=8)
def jotting(size: int, scale: float) -> Surface:
    """A leaf of handwriting with a quill, for whatever has no picture of its own."""
    chance = random.Random(3)
    writing = ""
    for row in range(7):
        x, end = 27.0, chance.uniform(60, 72)
        while x < end - 4:
            letters = min(chance.randint(3, 7), int((end - x) / 1.8))
            heights = (chance.choice((2, 2, 2.4, 6, -3)) for _ in range(letters))
            strokes = "".join(f"c2.2 {-rise} -.4 {-rise} 1.8 0" for rise in heights)
            writing += f"M{x:.1f} {27 + row * 7}{strokes}"
            x += letters * 1.8 + 2.6
    leaf = "M20 13L78 11L80 48L78 87L50 88L21 86L22 50z"
    body = (
        f'<g transform="scale({size / 100}) rotate(-5 50 50)">'
        f'<path d="{leaf}" opacity=".35" transform="translate(1.5 2.5)"/>'
        f'<path d="{leaf}" fill="#c9ae7a" transform="rotate(6 50 50)"/>'
        f'<path d="{leaf}" fill="#f1e2be" stroke="#b39764" stroke-width=".4"/>'
        f'<path d="{writing}" fill="none" stroke="#4a3322" stroke-width=".45"/>'
        '<path d="M29 77q14-3 30-1" fill="none" stroke="#962624" stroke-width=".9"/>'
        '<path d="M66 72C68 52 82 36 98 30C97 48 86 66 66 72z" fill="#2c3c68"/>'
        '<path d="M66 72C76 58 86 44 98 30C97 48 86 66 66 72z" fill="#1b2645"/>'
        '<path d="M60 80Q76 56 96 33" fill="none" stroke="#eeb052" stroke-width=".9"/></g>'
    )
    return vector(body, size * 1.04, size, scale)


@lru_cache(maxsize=4)
def marker(fresh: bool, scale: float) -> Surface:
    star = (
        '<circle cx="14" cy="14" r="11.5" fill="#0b1122" opacity=".72" stroke="#eeb052"/>'
        '<path fill="#ffe2a0" d="M14 5Q15 13 23 14Q15 15 14 23Q13 15 5 14Q13 13 14 5z"/>'
    )
    ring = (
        '<circle cx="14" cy="14" r="4.5" fill="#0b1122" stroke="#f4e8cf" stroke-width="1.3" '
        'opacity=".55"/>'
    )
    return vector(star if fresh else ring, 28, 28, scale)


def cut_round(picture: Surface) -> Surface:
    side = picture.width
    disc = f'<circle cx="{side / 2}" cy="{side / 2}" r="{side / 2}" fill="#fff"/>'
    medallion = vector(disc, side, side, 1)
    medallion.blit(picture, (0, 0), special_flags=BLEND_RGBA_MULT)
    return medallion


def _outline(stock: Stock, width: int, height: int, inset: float) -> str:
    left, top, right, bottom = inset, inset, width - inset, height - inset
    if stock.cut == "torn":
        return _torn(width, height)
    r = min(stock.corner, height / 2 - inset)
    arc = f"A{r} {r} 0 0 {int(stock.cut == 'round')}"
    return (
        f"M{left + r} {top}H{right - r}{arc} {right} {top + r}V{bottom - r}{arc} {right - r} "
        f"{bottom}H{left + r}{arc} {left} {bottom - r}V{top + r}{arc} {left + r} {top}z"
    )


def _torn(width: int, height: int) -> str:
    ragged = random.Random(width * height).uniform
    across, down = range(3, width - 3, 11), range(3, height - 3, 11)
    points: list[tuple[float, float]] = [(x, ragged(0.6, 2.8)) for x in across]
    points += [(width - ragged(0.6, 2.8), y) for y in down]
    points += [(width - x, height - ragged(0.6, 2.8)) for x in across]
    points += [(ragged(0.6, 2.8), height - y) for y in down]
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"


def _age(page: Surface) -> None:
    """Mottle a page, and brown it towards the edges."""
    chance = random.Random(page.width)
    for grain, depth in ((48, 10), (2, 7)):
        size = page.width // grain + 2, page.height // grain + 2
        tones = bytes(255 - byte * depth // 255 for byte in range(256))
        greys = chance.randbytes(size[0] * size[1]).translate(tones)
        noise = pygame.image.frombytes(greys, size, "P")
        noise.set_palette([(grey, grey, grey) for grey in range(256)])
        page.blit(transform.smoothscale(noise.convert(), page.size), special_flags=BLEND_RGB_MULT)
    browning = Surface((24, 24))
    browning.fill((226, 206, 176))
    browning.fill("white", (1, 1, 22, 22))
    soft = transform.smoothscale(transform.box_blur(browning, 1), page.size)
    page.blit(soft, special_flags=BLEND_RGB_MULT)
