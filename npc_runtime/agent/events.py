"""What an agent tells the game. Every turn ends in exactly one `Done`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from npc_authoring import Value
from npc_runtime.audio.clip import Clip
from npc_runtime.reply.markers import Replacement

Source = Literal["model", "authored"]


@dataclass(frozen=True)
class Event:
    agent: str
    """The agent's id. Empty in a notice about the whole runtime."""
    turn: int
    """Counts up for each agent. 0 outside a turn."""


@dataclass(frozen=True)
class Opened(Event):
    """The agent is warm: it will answer at full speed."""


@dataclass(frozen=True)
class Notice(Event):
    """Something is missing, and play goes on without it. Fit to show a player; sent once."""

    message: str


@dataclass(frozen=True)
class Error(Event):
    message: str


@dataclass(frozen=True)
class Heard(Event):
    text: str


@dataclass(frozen=True)
class Caught(Event):
    stage: str


@dataclass(frozen=True)
class Retrieved(Event):
    ids: tuple[str, ...]
    """The candidates, best first."""
    move: str | None = None


@dataclass(frozen=True)
class Classified(Event):
    values: Mapping[str, Value | None]
    confidence: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Escalated(Event):
    name: str


@dataclass(frozen=True)
class Paused(Event):
    """The turn waits for `Agent.resume`."""

    node: str
    line: str
    values: Mapping[str, Value | None]
    """Everything that the turn has classified so far."""


@dataclass(frozen=True)
class ToolCalled(Event):
    id: str
    name: str
    arguments: Mapping[str, Any]
    waits: bool
    """Whether the turn waits for `Agent.resume(result=...)`."""


@dataclass(frozen=True)
class Structured(Event):
    value: Any


@dataclass(frozen=True)
class Sentence(Event):
    text: str
    source: Source
    fact: str | None = None
    voiced: bool = False
    """Whether this sentence's `Audio` comes next."""
    replacements: tuple[Replacement, ...] = ()


@dataclass(frozen=True)
class Audio(Event):
    clip: Clip


@dataclass(frozen=True)
class Revoiced(Event):
    """The mood has changed. If this turn's `Audio` of the same text has not begun, play this clip
    in its place. It may come after the `Done`."""

    clip: Clip


@dataclass(frozen=True)
class Done(Event):
    reply: str
    """What the player heard. Empty where nothing was said."""
    cancelled: bool = False


@dataclass(frozen=True)
class Notes(Event):
    """The note-taker's write-up: some of the sentences that were said, in their order."""

    sentences: tuple[str, ...]
