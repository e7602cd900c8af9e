"""A character's lines as the rules see them: enough to choose one, and to play with no runtime."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from npc_authoring import Condition, Unlocking, Value, Variables

MEASURES = ("trust", "suspicion", "stage")
MARKERS = ("price", "item", "witness", "player")
OWN_VARIABLES = (*MEASURES, *MARKERS, "line")


@dataclass(frozen=True)
class Fact:
    id: str
    text: str
    spoken: tuple[str, ...]
    when: Condition | None = None
    replaces: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()


class Facts(Unlocking[Fact]):
    def __init__(self, facts: Iterable[Fact], variables: Variables) -> None:
        super().__init__({fact.id: fact for fact in facts})
        self.variables = variables


class Outlook(Mapping[str, Value]):
    """The world's variables as one character's facts read them: `trust` is their own trust."""

    def __init__(self, world: Variables, person: str, facts: Facts, line: str = "") -> None:
        self._world, self._person, self._facts, self._line = world, person, facts, line

    def __getitem__(self, name: str) -> Value:
        if name == "line":
            return self._line
        if name in MEASURES:
            return self._world[f"{name}.{self._person}"]
        if name in MARKERS:
            return self._world[f"marker.{name}"]
        return self._world[name] if "." in name else self._facts.variables[name]

    def __iter__(self) -> Iterator[str]:
        return iter(OWN_VARIABLES)

    def __len__(self) -> int:
        return len(OWN_VARIABLES)
