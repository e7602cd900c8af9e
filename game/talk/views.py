"""What the screens see of a conversation. Nothing here needs the runtime."""

from dataclasses import dataclass, field

from game.rules.reading import Happening


@dataclass(frozen=True)
class Asked:
    """The player's line, as it was taken."""

    person: str
    text: str
    spoken: bool = False


@dataclass(frozen=True)
class Subtitle:
    """One sentence, sent as its audio starts."""

    person: str
    text: str
    sealed: bool = False
    seconds: float | None = None
    """None where there is no voice, and the screen sets the pace."""


@dataclass(frozen=True)
class Reacted:
    person: str
    mood: str
    cue: str | None = None


@dataclass(frozen=True)
class Happened:
    happening: Happening


@dataclass(frozen=True)
class Finished:
    person: str
    unsworn: bool = False
    """Testimony was cut short, and so does not count."""


@dataclass(frozen=True)
class Notice:
    text: str


Event = Asked | Subtitle | Reacted | Happened | Finished | Notice


@dataclass(frozen=True)
class Frame:
    events: tuple[Event, ...] = ()
    speaker: str | None = None
    mouth: str | None = None
    thinking: bool = False
    busy: bool = False
    listening: bool = False
    level: float = 0.0


@dataclass(frozen=True)
class Status:
    downloading: str | None = None
    progress: float | None = None
    chat: str | None = None
    can_hear: bool = False
    can_speak: bool = False


@dataclass(frozen=True)
class ModelChoice:
    name: str
    size_mb: int
    installed: bool


@dataclass(frozen=True)
class GraphNode:
    name: str
    kind: str
    exits: tuple[str, ...]
    visited: bool
    active: bool
    ms: float | None


@dataclass(frozen=True)
class Inspection:
    person: str | None = None
    nodes: tuple[GraphNode, ...] = ()
    classification: dict[str, str] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    fact: str | None = None
    move: str | None = None
    candidates: tuple[str, ...] = ()
    rejected: tuple[tuple[str, str], ...] = ()
    timings: dict[str, float] = field(default_factory=dict)
