"""Sets type at the window's real resolution: wraps it, and makes it fit its box."""

import re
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
SPACE = 0.24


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
    for paragraph in _curled(text).splitlines():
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


@lru_cache(maxsize=16384)
def _word_width(word: str, style: Style, look: Look) -> int:
    # Measured between two bars, so that a letter's overhang does not count.
    font = _font(style, look)
    return font.size(f"|{word}|")[0] - font.size("||")[0]


def _pieces(line: str, style: Style, look: Look) -> list[tuple[str, float]]:
    """What is rendered in one go, and how far each moves the pen, in pixels.

    Words are set one by one, because the fonts kern their spaces almost shut at small sizes.
    """
    em = style.size * look.scale
    if style.capitals:
        gap = 0 if look.dyslexia else em * TRACKING
        return [(letter, _word_width(letter, style, look) + gap) for letter in line.upper()]
    space = round(em * SPACE * (1.5 if look.dyslexia else 1))
    *words, last = line.split(" ")
    pieces = [(word, float(_word_width(word, style, look) + space)) for word in words]
    return [*pieces, (last, _word_width(last, style, look))]


@lru_cache(maxsize=8192)
def _span(line: str, style: Style, look: Look) -> float:
    return sum(advance for _, advance in _pieces(line, style, look)) / look.scale


@lru_cache(maxsize=512)
def _rendered(line: str, style: Style, look: Look) -> Surface:
    font = _font(style, look)
    width = _span(line, style, look) * look.scale + font.get_height() / 4
    surface = Surface((width, font.get_height() + 2), SRCALPHA)
    x = 0.0
    for piece, advance in _pieces(line, style, look):
        if font.size(piece)[0]:
            overhang = max(0, -(font.metrics(piece[0])[0] or (0,))[0])
            surface.blit(font.render(piece, True, style.colour), (max(0, round(x) - overhang), 0))
        x += advance
    return surface


def _curled(text: str) -> str:
    """With a printer's quotation marks."""
    opened = re.sub(r"""(?<![^\s(“])["']""", lambda mark: "“" if mark[0] == '"' else "‘", text)
    return opened.replace('"', "”").replace("'", "’")
