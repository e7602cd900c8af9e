"""What screens are given to draw. Nothing here tells more than the player has earned."""

from dataclasses import dataclass
from typing import Literal

from game.rules.reading import Reading

ChipKind = Literal["topic", "person", "action", "tone", "term", "confirm"]


@dataclass(frozen=True)
class Status:
    time: str
    minutes_left: int
    coins: int
    place: str
    goal: str


@dataclass(frozen=True)
class Beat:
    text: str
    speaker: str
    mood: str
    picture: str
    room: str
    people: tuple[str, ...]
    sound: str
    tip: str
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    role: str
    text: str
    trust: int
    suspicion: int
    stage: str
    mood: str
    fresh: bool
    """There is something to ask that has not been asked."""


@dataclass(frozen=True)
class Spot:
    id: str
    label: str
    fresh: bool
    way_out: bool


@dataclass(frozen=True)
class Room:
    id: str
    name: str
    text: str
    ambience: tuple[str, ...]
    spots: tuple[Spot, ...]
    people: tuple[Person, ...]


@dataclass(frozen=True)
class Place:
    id: str
    name: str
    open: bool
    here: bool
    people: tuple[Person, ...]
    fresh: bool


@dataclass(frozen=True)
class Chip:
    label: str
    kind: ChipKind
    reading: Reading
    fresh: bool = False


@dataclass(frozen=True)
class Thing:
    id: str
    name: str
    kind: str
    text: str
    picture: str
    reading: Reading


@dataclass(frozen=True)
class Ware:
    id: str
    name: str
    text: str
    picture: str
    price: int
    selling: bool
    """It is the player's, to sell."""
    reading: Reading

    def offer(self, amount: int) -> Reading:
        return Reading(f"Call it {amount}.", intent="offer", things=(self.id,), amount=amount)


@dataclass(frozen=True)
class Trade:
    coins: int
    closed: str
    wares: tuple[Ware, ...]
    haggling: bool
    """A price has just been named, so a bare number is an offer."""


@dataclass(frozen=True)
class Terms:
    demand: str
    options: tuple[Chip, ...]


@dataclass(frozen=True)
class Testimony:
    person: str
    fact: str
    text: str
    time: str
    withdrawn: bool


@dataclass(frozen=True)
class Moment:
    time: str
    text: str
    doubted: bool


@dataclass(frozen=True)
class Note:
    kind: str
    text: str
    time: str


@dataclass(frozen=True)
class Word:
    id: str
    text: str


@dataclass(frozen=True)
class Blank:
    id: str
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Puzzle:
    id: str
    title: str
    parts: tuple[str | Blank, ...]
    solved: bool
    text: str
    """Once solved: the whole sentence, and what follows from it."""


@dataclass(frozen=True)
class Accusation:
    parts: tuple[str | Blank, ...]
    complete: bool
    final: bool
    warning: str


@dataclass(frozen=True)
class Hints:
    given: tuple[str, ...]
    more: bool
    cost: int


@dataclass(frozen=True)
class Ending:
    id: str
    title: str
    picture: str
    paragraphs: tuple[str, ...]
    epilogues: tuple[str, ...]
    won: bool
    can_retry: bool


@dataclass(frozen=True)
class Line:
    person: str
    speaker: str
    text: str
    time: str
    sealed: bool
    by_player: bool
