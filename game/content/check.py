"""`nine-candles check`: every mistake in a case, and whether it can be played to each ending."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.folders import find_case
from game.content.loader import Sources, build_case
from game.content.player import endings_reached
from game.content.solver import MAX_BRANCHES, Solver, TooTangled
from game.rules import Case
from npc_authoring import ContentError, Place, Problem

Finding = tuple[Place, str]


@dataclass(frozen=True)
class Report:
    problems: tuple[Problem, ...]
    summary: str = ""
    warnings: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.problems

    def __str__(self) -> str:
        count = len(self.problems)
        verdict = f"{count} problem{'s' * (count != 1)}." if count else self.summary
        warnings = (replace(w, message=f"warning: {w.message}") for w in self.warnings)
        return "\n".join([*map(str, (*self.problems, *warnings)), verdict])


def check_case(case: str | Path, mods: Sequence[Path] = ()) -> Report:
    """Takes a shipped case's id or a folder. A case is solved only once it has no mistakes."""
    try:
        sources = Sources(find_case(case), mods)
        return prove(build_case(sources), sources)
    except ContentError as error:
        return Report(error.problems)


def prove(case: Case, sources: Sources) -> Report:
    if findings := list(_findings(case)):
        return Report(ContentError(sources.problem(*finding) for finding in findings).problems)
    return Report((), _summary(case))


def _findings(case: Case) -> Iterator[Finding]:
    try:
        solver = Solver(case)
        yield from _out_of_reach(case, solver)
        yield from _dead_ends(case, solver)
    except TooTangled:
        yield (), f"the conditions branch over {MAX_BRANCHES:,} ways; make the longest ones simpler"
    reached = endings_reached(case)
    for ending in case.script.endings.keys() - reached:
        yield ("endings", ending), f'a thorough player found no way to the ending "{ending}"'


def _out_of_reach(case: Case, solver: Solver) -> Iterator[Finding]:
    script = case.script
    why = "nothing leads to it, or whatever does is locked behind it"
    sections: list[tuple[str, Iterable[str], str, str]] = [
        ("things", script.things, "has", "had"),
        ("flags", script.flags, "case", "set"),
        ("inferences", script.inferences, "inferred", "drawn"),
    ]
    for section, names, family, verb in sections:
        for name in names:
            if not solver.is_possible(f"{family}.{name}"):
                yield (section, name), f'"{name}" can never be {verb}: {why}'
    for name, room in script.rooms.items():
        if not solver.can_hold(room.open.holds):
            yield ("rooms", name, "open"), f'"{name}" can never be entered'
    for name, person in case.people.items():
        for at, fact in enumerate(person.part.sealed):
            if not solver.is_possible(f"heard.{name}.{fact}"):
                yield ("people", name, "sealed", at), f'"{fact}" can never be heard: {why}'


def _dead_ends(case: Case, solver: Solver) -> Iterator[Finding]:
    accusation = case.script.accusation
    needs = {
        ("accusation", "clauses", at): clause for at, clause in enumerate(accusation.clauses)
    } | {
        ("accusation", "blanks", name, "words", blank.answer): blank.words[blank.answer]
        for name, blank in accusation.blanks.items()
    }
    for place, need in needs.items():
        what = f'the solution needs "{need.when}"'
        if not solver.can_hold(need.when.holds):
            yield place, f"{what}, which cannot be had before the case is solved"
        elif not solver.is_assured(need.when.holds):
            advice = "give it one route by chips that needs no trust, money or timing"
            yield place, f"{what}, which a player could lose or miss for good; {advice}"
        if not solver.is_assured_by_watch(need.when.holds):
            yield ("watch", "supplies"), f"{what}, which the watch does not supply when time is up"


def _summary(case: Case) -> str:
    script = case.script
    facts = sum(len(person.facts.by_id) for person in case.people.values())
    return (
        f"{case.title}: no problems. Rooms: {len(script.rooms)}, things: {len(script.things)}, "
        f"people: {len(case.people)}, facts: {facts}.\n"
        "Every thing, flag and sealed testimony can be had.\n"
        "The solution stays within reach, whatever the player does.\n"
        f"Every ending was played: {len(script.endings)} in all."
    )
