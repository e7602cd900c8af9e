"""Colours and type: amber on ink blue, and brown ink on parchment."""

from typing import Literal, NamedTuple, Self

Colour = tuple[int, int, int]
Face = Literal["body", "italic", "bold", "display", "flourish"]

NIGHT = (7, 10, 20)
SLATE = (32, 44, 74)
MIST = (158, 171, 198)
CREAM = (244, 232, 207)
AMBER = (238, 176, 82)
BRASS = (150, 112, 62)
WAX = (150, 38, 36)
EMBER = (244, 140, 112)
SEPIA = (52, 34, 22)
FADED = (108, 80, 52)


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour
    capitals: bool = False
    """Widely spaced capitals, for labels."""

    def tinted(self, colour: Colour) -> Self:
        return self._replace(colour=colour)

    def sized(self, size: float) -> Self:
        return self._replace(size=size)


TITLE = Style("display", 64, AMBER)
HEADING = Style("display", 30, AMBER)
SPEECH = Style("body", 24, CREAM)
BODY = Style("body", 19, CREAM)
ASIDE = Style("italic", 18, MIST)
SMALL = Style("body", 16, MIST)
LABEL = Style("bold", 13, AMBER, capitals=True)

PAGE_HEADING = Style("display", 34, SEPIA)
PAGE_BODY = Style("body", 19, SEPIA)
PAGE_ASIDE = Style("italic", 17, FADED)
PAGE_LABEL = Style("bold", 13, WAX, capitals=True)
