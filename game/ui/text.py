"""Sets type at the window's real resolution: wraps it, and makes it fit its box."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pygame import SRCALPHA, Surface
from pygame.font import Font

from game.ui.theme import Face, Style

FONTS = Path(__file__).parent / "fonts"
FILES: dict[Face, str] = {
    "body": "Vollkorn-Regular.ttf",
    "italic": "Vollkorn-Italic.ttf",
    "bold": "Vollkorn-SemiBold.ttf",
    "display": "EBGaramond12-Regular.otf",
    "flourish": "EBGaramond12-Italic.otf",
}
DYSLEXIA_FILE = "OpenDyslexic-Regular.woff"
# Its letters are so large that at this size they stand as tall as the other faces' do.
DYSLEXIA_SIZE = 0.76
LEADING = 1.3
BASELINE = 0.95
SMALLEST = 11
TRACKING = 0.14


class Look(NamedTuple):
    """Everything besides a style that decides how text comes out."""

    scale: float
    zoom: float = 1
    dyslexia: bool = False


@dataclass(frozen=True)
class Block:
    """Wrapped text. Lengths are logical."""

    lines: tuple[str, ...]
    style: Style
    look: Look

    @property
    def leading(self) -> float:
        return self.style.size * LEADING

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading

    @property
    def width(self) -> float:
        return max(map(self.span, self.lines), default=0)

    @property
    def drop(self) -> float:
        """From the top of a line to the top of its surface, so that all faces share a baseline."""
        ascent = _font(self.style, self.look).get_ascent() / self.look.scale
        return self.style.size * BASELINE - ascent

    def span(self, line: str) -> float:
        return _span(line, self.style, self.look)

    def surface(self, line: str) -> Surface:
        return _rendered(line, self.style, self.look)


@lru_cache(maxsize=4096)
def wrap(text: str, width: float, style: Style, look: Look) -> Block:
    return _wrapped(text, width, style.sized(style.size * look.zoom), look)


@lru_cache(maxsize=1024)
def fit(text: str, width: float, height: float, style: Style, look: Look) -> Block:
    """Wrap, shrinking the type until it fits; at the smallest legible size, cut it short."""
    size = style.size * look.zoom
    while True:
        block = _wrapped(text, width, style.sized(size), look)
        whole_words = all(block.span(word) <= width + 1 for word in text.split()[:12])
        if block.height <= height + 2 and (whole_words or size <= SMALLEST):
            return block
        if size <= SMALLEST:
            return _cut_short(block, width, max(1, int(height / block.leading)))
        size = max(SMALLEST, size - max(1, size // 16))


def _cut_short(block: Block, width: float, rows: int) -> Block:
    if len(block.lines) <= rows:
        return block
    last = block.lines[rows - 1]
    while last and block.span(last + "…") > width:
        last = last[:-1]
    return Block((*block.lines[: rows - 1], last + "…"), block.style, block.look)


def _wrapped(text: str, width: float, style: Style, look: Look) -> Block:
    # One spare unit, so that text fits a box that was made to its measure.
    room = width + 1
    lines: list[str] = []
    for paragraph in text.splitlines():
        line = ""
        for word in "".join(c if c.isprintable() else " " for c in paragraph).split():
            longer = f"{line} {word}" if line else word
            if _span(longer, style, look) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for letter in word:
                if line and _span(line + letter, style, look) > room:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return Block(tuple(lines), style, look)


@lru_cache(maxsize=96)
def _opened(file: str, pixels: int) -> Font:
    return Font(FONTS / file, pixels)


def _font(style: Style, look: Look) -> Font:
    if look.dyslexia:
        return _opened(DYSLEXIA_FILE, max(4, round(style.size * look.scale * DYSLEXIA_SIZE)))
    return _opened(FILES[style.face], max(4, round(style.size * look.scale)))


def _advances(line: str, style: Style, look: Look) -> list[float]:
    gap = 0 if look.dyslexia else style.size * look.scale * TRACKING
    return [_font(style, look).size(letter)[0] + gap for letter in line.upper()]


@lru_cache(maxsize=8192)
def _span(line: str, style: Style, look: Look) -> float:
    if style.capitals:
        return sum(_advances(line, style, look)) / look.scale
    return _font(style, look).size(line)[0] / look.scale


@lru_cache(maxsize=512)
def _rendered(line: str, style: Style, look: Look) -> Surface:
    font = _font(style, look)
    if not _span(line, style, look):
        return Surface((1, 1), SRCALPHA)
    if not style.capitals:
        return font.render(line, True, style.colour)
    advances = _advances(line, style, look)
    surface = Surface((sum(advances) + 2, font.get_height()), SRCALPHA)
    x = 0.0
    for letter, advance in zip(line.upper(), advances, strict=True):
        if font.size(letter)[0]:
            surface.blit(font.render(letter, True, style.colour), (round(x), 0))
        x += advance
    return surface
