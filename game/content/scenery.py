"""What the YAML files in a case's `art` folder hold. Lengths are in pixels of a 1280x720 screen."""

from typing import Annotated

from pydantic import Field

from game.rules.schema.names import Id, When
from npc_authoring import Authored

PRESENTATION = "presentation"
MOST_OF_A_KIND = 64

Coordinate = Annotated[float, Field(ge=-1280, le=2560)]
Length = Annotated[float, Field(ge=0, le=1280)]
Box = tuple[Coordinate, Coordinate, Length, Length]
Words = Annotated[str, Field(max_length=200)]
Sounds = Annotated[tuple[Words, ...], Field(max_length=8)]


class Flame(Authored):
    x: Coordinate
    y: Coordinate
    size: float = Field(gt=0, le=200)
    """Its height above the foot, which is at x and y."""


class Stand(Authored):
    """Where a person's feet go."""

    x: Coordinate
    y: Coordinate
    scale: float = Field(1, gt=0, le=2)


class Layout(Authored):
    """What lies where in one picture. A box is [left, top, width, height]."""

    flames: tuple[Flame, ...] = Field((), max_length=MOST_OF_A_KIND)
    rain: tuple[Box, ...] = Field((), max_length=MOST_OF_A_KIND)
    spots: dict[str, Box] = Field(default_factory=dict)
    """In a room: where each of its spots can be clicked."""
    layers: dict[Id, When] = Field(default_factory=dict, max_length=8)
    """In a room: further pictures in its folder, each drawn while its condition holds."""
    stands: tuple[Stand, ...] = ()
    rooms: dict[str, Box] = Field(default_factory=dict)
    """On the map: where each room is."""


class Presentation(Authored):
    """How the case is presented, apart from its rules."""

    tagline: Words = ""
    """Shown under the title, and on the Cases screen."""
    occasion: str = Field("night", min_length=1, max_length=12)
    """What the menus call one playing of the case, as in "New night"."""
    title_loops: Sounds = ()
    story_loops: Sounds = ()
    ending_loops: Sounds = ()
    music: Sounds = ()
    """The loops that follow the music volume."""
    click: Words = "click"
    page: Words = "page"
    captions: dict[str, Words] = Field(default_factory=dict)
    """What to show when each sound starts."""

    @property
    def sounds(self) -> tuple[str, ...]:
        return (*self.title_loops, *self.story_loops, *self.ending_loops, self.click, self.page)
