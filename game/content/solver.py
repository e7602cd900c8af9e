"""Proves things about every state of a case, without listing the states.

A variable is *possible* if some move makes it true under some values of the variables that the
move reads. It is *assured* if nothing ever clears it, and one move makes it true under all values
of the variables that are not yet assured. So the player can reach all that is assured from any
state at all, whatever has become of trust, money and tempers.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from game.content import moves
from game.content.moves import Move
from game.rules.manner import STAGES
from game.rules.night import MOST, first_values
from game.rules.schema import effects
from game.rules.schema.case import Case
from npc_authoring import Value, Variables

T = TypeVar("T")
Domains = dict[str, Sequence[Value]]

MAX_BRANCHES = 500_000
_EITHER = (False, True)


class TooTangled(Exception):
    """The conditions branch more than the solver will follow."""


class _Undecided(Exception):
    """A move has read a variable that has several values still to try."""


class _Supposing(Mapping[str, Value]):
    def __init__(self, domains: Domains, chosen: dict[str, Value]) -> None:
        self._domains, self._chosen = domains, chosen

    def __getitem__(self, name: str) -> Value:
        if name in self._chosen:
            return self._chosen[name]
        if len(self._domains[name]) > 1:
            raise _Undecided(name)
        return self._domains[name][0]

    def __iter__(self) -> Iterator[str]:
        return iter(self._domains)

    def __len__(self) -> int:
        return len(self._domains)


class Solver:
    def __init__(self, case: Case) -> None:
        self._case, self._branches = case, 0
        self._lists = list(moves.effect_lists(case))
        script = case.script
        self._prologue, inquiry = list(moves.prologue_moves(case)), list(moves.inquiry_moves(case))
        self._supplies = moves.outcome_moves(script.watch.supplies)
        stalls = [person.part.stall for person in case.people.values() if person.part.stall]
        got_alone = [*script.start.things, *(ware for stall in stalls for ware in stall.sells)]
        self._together = [*map(moves.gained, self._lists), *({f"has.{t}"} for t in got_alone)]
        self._fleeting = {name for do in self._lists for effect in do for name in effect.losses}
        self._fleeting |= {f"has.{thing}" for stall in stalls for thing in stall.buys}

        start = self._starting_domains()
        self._in_time = self._widen(start, self._prologue + inquiry)
        over: Domains = {"night.solved": _EITHER, "night.watch": _EITHER}
        over["night.named"] = ("", *case.people)
        finale = inquiry + self._supplies + moves.outcome_moves(script.accusation.solved)
        self._ever = self._widen(self._in_time | over, finale)
        self._opening = self._narrow(self._in_time, self._prologue, once=True)
        self._assured = self._narrow(self._opening, inquiry)

    def is_possible(self, variable: str) -> bool:
        """At any time, the last conversation included."""
        return True in self._ever.get(variable, ())

    def can_hold(self, test: Callable[[Variables], bool]) -> bool:
        """Before the case is solved or the watch comes."""
        return any(self._results(test, self._in_time))

    def is_assured(self, test: Callable[[Variables], bool]) -> bool:
        """From any state of the inquiry, given time."""
        return all(self._results(test, self._assured))

    def is_assured_by_watch(self, test: Callable[[Variables], bool]) -> bool:
        """From any state in which the clock runs out."""
        domains = self._opening | {"night.watch": (True,)}
        domains = self._narrow(domains, self._supplies, once=True)
        return all(self._results(test, self._narrow(domains, moves.desk_moves(self._case))))

    def _starting_domains(self) -> Domains:
        case = self._case
        domains: Domains = {name: (value,) for name, value in first_values(case).items()}
        domains |= {name: _EITHER for name in self._fleeting if domains[name] == (True,)}
        every_effect = [effect for do in self._lists for effect in do]
        purse = case.script.start.coins
        purse += sum(max(0, e.coins) for e in every_effect if isinstance(e, effects.Coins))
        for name, person in case.people.items():
            walks = [e.to for e in every_effect if isinstance(e, effects.Move) and e.move == name]
            domains[f"where.{name}"] = tuple(dict.fromkeys([person.part.room, *walks]))
            domains[f"trust.{name}"] = domains[f"suspicion.{name}"] = range(MOST + 1)
            domains[f"stage.{name}"] = range(len(STAGES) if person.part.favours else 1)
            domains[f"blamed.{name}"] = domains[f"promised.{name}"] = _EITHER
            purse += sum(person.part.stall.buys.values()) if person.part.stall else 0
        domains["night.coins"] = range(purse + 1)
        domains["night.minutes"] = range(case.script.clock.minutes + 1)
        return domains

    def _results(self, ask: Callable[[Variables], T], domains: Domains) -> Iterator[T]:
        """The answer under each combination of the values that the question really reads."""
        waiting: list[dict[str, Value]] = [{}]
        while waiting:
            self._branches += 1
            if self._branches > MAX_BRANCHES:
                raise TooTangled
            chosen = waiting.pop()
            try:
                yield ask(_Supposing(domains, chosen))
            except _Undecided as undecided:
                name = undecided.args[0]
                waiting += [chosen | {name: value} for value in domains[name]]

    def _gains(self, move: Move, domains: Domains) -> set[str]:
        return {name for gains in self._results(move.gains, domains) for name in gains}

    def _widen(self, domains: Domains, open_moves: Sequence[Move]) -> Domains:
        while True:
            found = {name for move in open_moves for name in self._gains(move, domains)}
            if not (new := [name for name in found if True not in domains.get(name, ())]):
                return domains
            domains = domains | dict.fromkeys(new, _EITHER)

    def _narrow(self, domains: Domains, open_moves: Iterable[Move], once: bool = False) -> Domains:
        """Fix at true whatever is assured. With `once`, the moves happen in order and no more."""
        dependable = [move for move in open_moves if move.dependable]
        domains, grown = dict(domains), True
        while grown:
            grown = False
            for move in dependable:
                for name in sorted(self._gains(move, domains) - self._fleeting):
                    if False in domains.get(name, _EITHER) and self._forces(move, name, domains):
                        domains |= dict.fromkeys(self._entailed(name), (True,))
                        grown = not once
        return domains

    def _forces(self, move: Move, name: str, domains: Domains) -> bool:
        """Either the variable is true already, or the move makes it so."""
        lacking: Domains = dict.fromkeys(self._companions(name, domains), (False,))
        return all(name in gains for gains in self._results(move.gains, domains | lacking))

    def _companions(self, name: str, domains: Domains) -> set[str]:
        """The variable, and those that only ever become true together with it."""
        together = {other for gains in self._together if name in gains for other in gains}
        apart = {other for gains in self._together if name not in gains for other in gains}
        return {name} | {other for other in together - apart if False in domains[other]}

    def _entailed(self, name: str) -> set[str]:
        """The variable, and the lasting ones that become true whenever it does."""
        groups = [gains for gains in self._together if name in gains] or [{name}]
        return set.intersection(*groups) - self._fleeting
