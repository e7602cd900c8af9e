"""What goes into the rules, and what comes out."""

from dataclasses import dataclass
from typing import Literal

Intent = Literal[
    "",
    "show",
    "accuse",
    "theory",
    "claim",
    "promise",
    "introduce",
    "bribe",
    "buy",
    "sell",
    "offer",
    "agree",
    "refuse",
    "repeat",
    "farewell",
]
Kind = Literal[
    "narration", "speech", "thing", "note", "testimony", "coins", "time", "hint", "verdict", "phase"
]


class RuleError(ValueError):
    """An action that the rules do not allow now. Nothing has changed."""


@dataclass(frozen=True)
class Reading:
    """What a line means. A chip is a ready-made reading, so free text can do all that it does."""

    text: str = ""
    tone: str = ""
    intent: Intent = ""
    fact: str = ""
    """The listener's fact that the line asks for."""
    person: str = ""
    things: tuple[str, ...] = ()
    amount: int | None = None
    name: str = ""


@dataclass(frozen=True)
class Happening:
    kind: Kind
    text: str
    id: str = ""
    sound: str = ""


@dataclass(frozen=True)
class Decision:
    person: str
    fact: str | None
    """The fact to speak, or None where the reply is free."""
    text: str
    sealed: bool
    mood: str
    cue: str
    confirm: str
    """A question that awaits the player's yes or no."""
    happenings: tuple[Happening, ...]
    remember: tuple[str, ...]


@dataclass(frozen=True)
class Reply:
    """What one mechanic makes of a line, before the fact is looked up."""

    say: str
    mood: str | None = None
    cue: str = ""
    remember: str = ""
