"""`nine-candles check`: the rules' proof, the runtime's problems, and warnings, in one report."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from game.content import Report
from game.content.check import prove
from game.content.loader import Sources, build_case
from game.modding.artwork import artwork_problems, missing_artwork
from game.modding.chain import unused_clues
from game.modding.leaks import leaks
from game.modding.library import Edition
from game.talk.roles import read_roles
from npc_authoring import ContentError, Problem

T = TypeVar("T")


def review(edition: Edition) -> Report:
    problems: list[Problem] = []

    def attempt(read: Callable[[], T]) -> T | None:
        try:
            return read()
        except ContentError as error:
            # The rules and the runtime both read facts, and word the same mistake differently.
            told = {(problem.file, problem.line) for problem in problems}
            problems.extend(p for p in error.problems if (p.file, p.line) not in told)
            return None

    if (sources := attempt(lambda: Sources(edition.case, edition.mods))) is None:
        return Report(tuple(problems))
    case = attempt(lambda: build_case(sources))
    whole = {name: file for name, file in sources.characters.items() if file.is_whole}
    roles = attempt(lambda: read_roles(whole, sources.files, case.script.examples if case else {}))
    problems += artwork_problems(sources, case)
    if case is None or roles is None:
        return Report(ContentError(problems).problems)

    proof = prove(case, sources)
    warnings = [
        *leaks(case, roles, sources),
        *unused_clues(case, sources),
        *missing_artwork(case, sources, edition.mods),
    ]
    found = ContentError([*problems, *proof.problems]).problems
    return replace(proof, problems=found, warnings=ContentError(warnings).problems)
