"""A character's lines as the rules see them: enough to choose one, and to play with no runtime."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from npc_authoring import Condition, Value, Variables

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

    def holds(self, values: Variables) -> bool:
        return self.when is None or self.when.holds(values)


class Facts:
    """Locking, replacing and showing work here as they do in the runtime."""

    def __init__(self, facts: Iterable[Fact], variables: Variables) -> None:
        self.by_id = {fact.id: fact for fact in facts}
        self.variables = variables
        self._lineage = {name: self._trace(name) for name in self.by_id}
        self._variants: dict[str, list[Fact]] = {}
        self._shown: dict[str, list[Fact]] = {}
        # One with a condition wins, and then the last.
        for fact in sorted(self.by_id.values(), key=lambda fact: fact.when is not None)[::-1]:
            for name in self._lineage[fact.id]:
                self._variants.setdefault(name, []).append(fact)
            for thing in fact.shown:
                self._shown.setdefault(thing, []).append(fact)

    def lineage(self, name: str) -> tuple[str, ...]:
        """A fact and all that it replaces, nearest first."""
        return self._lineage.get(name, ())

    def variant(self, name: str, values: Variables) -> Fact | None:
        """The fact itself, or the unlocked one that has replaced it."""
        return self._first_unlocked(self._variants.get(name, ()), values)

    def shown(self, thing: str, values: Variables) -> Fact | None:
        return self._first_unlocked(self._shown.get(thing, ()), values)

    def _first_unlocked(self, facts: Iterable[Fact], values: Variables) -> Fact | None:
        for fact in facts:
            rivals = (other for other in self._variants[fact.id] if other is not fact)
            if fact.holds(values) and not any(rival.holds(values) for rival in rivals):
                return fact
        return None

    def _trace(self, name: str) -> tuple[str, ...]:
        line, seen = [name], {name}
        for known in line:
            older = dict.fromkeys(self.by_id[known].replaces)
            line += [other for other in older if other in self.by_id and other not in seen]
            seen.update(older)
        return tuple(line)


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
