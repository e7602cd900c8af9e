"""Everything that changes during play. A save holds exactly this."""

import copy
from dataclasses import dataclass, field
from typing import Literal, Self

from npc_authoring import Value

Phase = Literal["prologue", "inquiry", "watch", "last_word", "ended"]
NoteKind = Literal["hunch", "promise", "bluff"]


@dataclass(frozen=True)
class Said:
    person: str
    text: str
    minutes: int | None
    """None before the clock has started."""
    by_player: bool = False
    sealed: bool = False


@dataclass(frozen=True)
class Sealed:
    person: str
    fact: str
    minutes: int


@dataclass(frozen=True)
class Jotting:
    kind: NoteKind
    text: str
    minutes: int


@dataclass(frozen=True)
class Bluff:
    listener: str
    witness: str
    exposed: bool = False


@dataclass(frozen=True)
class Pending:
    """A question that the next line may answer. Any other line withdraws it."""

    question: str
    about: Literal["reaction", "purchase", "sale"]
    subject: str
    """The thing traded, or the fact that the reaction says."""
    price: int = 0


@dataclass
class State:
    """Its lists and dictionaries hold only immutable values, which keeps `copy` cheap."""

    room: str
    values: dict[str, Value]
    """All that conditions can read."""
    phase: Phase = "prologue"
    beat: int = 0
    talking: str = ""
    pending: Pending | None = None
    ware: str = ""
    """The thing last haggled over."""
    line: tuple[str, str] = ("", "")
    """The person and fact that the rules last called for."""
    mood: str = "neutral"
    watch_called: bool = False
    ending: str = ""
    counts: dict[str, int] = field(default_factory=dict)
    """Each mechanic's own numbers, such as "hint.GOAL" or "asking.PERSON.WARE"."""
    timers: dict[str, int] = field(default_factory=dict)
    rumours: list[str] = field(default_factory=list)
    bluffs: list[Bluff] = field(default_factory=list)
    testimony: list[Sealed] = field(default_factory=list)
    notes: list[Jotting] = field(default_factory=list)
    log: list[Said] = field(default_factory=list)

    def copy(self) -> Self:
        return type(self)(**{name: copy.copy(value) for name, value in vars(self).items()})
