"""Which of a character's facts may be spoken: the meaning of `when`, `replaces` and `shown`."""

from collections.abc import Iterable, Mapping
from typing import Generic, Protocol, TypeVar

from npc_authoring.conditions import Condition, Variables


class Lockable(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def when(self) -> Condition | None: ...
    @property
    def replaces(self) -> tuple[str, ...]: ...
    @property
    def shown(self) -> tuple[str, ...]: ...


F = TypeVar("F", bound=Lockable)


class Unlocking(Generic[F]):
    """A fact is unlocked while its condition holds and that of no fact which replaces it does.

    Where several would answer, one with a condition wins, and then the last. `variant` and
    `shown` read only the variables that bear on their answer, which a solver relies on.
    """

    def __init__(self, by_id: Mapping[str, F]) -> None:
        self.by_id = by_id
        self._lineage = {name: self._trace(name) for name in by_id}
        self._variants: dict[str, list[F]] = {}
        self._shown: dict[str, list[F]] = {}
        for fact in sorted(by_id.values(), key=lambda fact: fact.when is not None)[::-1]:
            for name in self._lineage[fact.id]:
                self._variants.setdefault(name, []).append(fact)
            for thing in fact.shown:
                self._shown.setdefault(thing, []).append(fact)

    def lineage(self, name: str) -> tuple[str, ...]:
        """A fact and all that it replaces, nearest first: the truth, the half-truth, the lie."""
        return self._lineage.get(name, ())

    def unlocked(self, variables: Variables) -> tuple[F, ...]:
        holding = [fact for fact in self.by_id.values() if holds(fact, variables)]
        retired = {name for fact in holding for name in self._lineage[fact.id][1:]}
        return tuple(fact for fact in holding if fact.id not in retired)

    def variant(self, name: str, variables: Variables) -> F | None:
        """The fact itself, or the unlocked one that has replaced it."""
        return self._first_unlocked(self._variants.get(name, ()), variables)

    def shown(self, thing: str, variables: Variables) -> F | None:
        return self._first_unlocked(self._shown.get(thing, ()), variables)

    def _first_unlocked(self, facts: Iterable[F], variables: Variables) -> F | None:
        for fact in facts:
            rivals = (other for other in self._variants[fact.id] if other is not fact)
            if holds(fact, variables) and not any(holds(rival, variables) for rival in rivals):
                return fact
        return None

    def _trace(self, name: str) -> tuple[str, ...]:
        line, seen = [name], {name}
        for known in line:
            for older in self.by_id[known].replaces:
                if older in self.by_id and older not in seen:
                    line.append(older)
                    seen.add(older)
        return tuple(line)


def holds(fact: Lockable, variables: Variables) -> bool:
    return fact.when is None or fact.when.holds(variables)
