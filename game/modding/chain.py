"""What leads to what in a case: its chain of clues, and the clues that lead nowhere."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from game.content.loader import Sources
from game.content.moves import gained
from game.modding.walking import everything, within
from game.rules import Case
from game.rules.schema.case import Beat
from game.rules.schema.cast import Person, Reaction
from game.rules.schema.effects import Outcome
from game.rules.schema.puzzles import Accusation, Inference
from npc_authoring import Condition, Place, Problem

SOLVED = "night.solved"
MOST_VARIABLES_TRIED = 10


@dataclass(frozen=True)
class _Step:
    label: str
    needs: frozenset[str]
    gains: frozenset[str]


def mermaid(case: Case) -> str:
    """Boxes are what the player can gain, and rounded ones what they do to gain it."""
    steps = list(_steps(case))
    wanted = {name for step in steps for name in step.needs}
    steps += [step for step in _tellings(case) if step.gains & wanted]
    lines, boxes = ["flowchart LR"], dict[str, str]()

    def box(name: str) -> str:
        if name not in boxes:
            boxes[name] = f"v{len(boxes)}"
            lines.append(f'  {boxes[name]}["{_escaped(_title(case, name))}"]')
        return boxes[name]

    for number, step in enumerate(dict.fromkeys(steps)):
        lines.append(f'  s{number}(["{_escaped(step.label)}"])')
        lines += [f"  {box(name)} --> s{number}" for name in sorted(step.needs - step.gains)]
        lines += [f"  s{number} --> {box(name)}" for name in sorted(step.gains)]
    return "\n".join(lines)


def unused_clues(case: Case, sources: Sources) -> Iterator[Problem]:
    used = {name for step in _steps(case) for name in step.needs - step.gains}
    for place, value in everything(case):
        # Looks, supplies and hints ask after a clue only to hand it over or to point to it.
        handing_over = "looks" in place or place[:1] in (("watch",), ("hints",))
        if isinstance(value, Condition) and not handing_over:
            used |= value.names
        elif isinstance(value, Reaction):
            used |= {f"has.{thing}" for thing in value.shown}
    for person in case.people.values():
        used |= {f"has.{thing}" for thing in (person.part.stall.buys if person.part.stall else ())}
        for fact in person.facts.by_id.values():
            used |= {*(f"has.{thing}" for thing in fact.shown), *_helped_by(fact.when)}
    for name, thing in case.script.things.items():
        if thing.kind != "item" and f"has.{name}" not in used:
            message = f'nothing uses "{name}": no condition needs it, and nobody answers to it'
            yield sources.problem(("things", name), message)


def _steps(case: Case) -> Iterator[_Step]:
    for place, value in everything(case):
        if isinstance(value, Accusation):
            yield _step("The accusation", _proof(value.clauses, value), [SOLVED])
        elif isinstance(value, Inference):
            yield _step(f"Infer: {value.title}", _proof([value], value), gained(value.do))
        elif isinstance(value, Reaction) and gained(value.do):
            yield from _reactions(case.people[str(place[1])], value)
        elif isinstance(value, Outcome | Beat) and gained(value.do) and place[0] != "watch":
            yield _outcome(case, place, value)
    for person in case.people.values():
        for ware in person.part.stall.sells if person.part.stall else ():
            yield _step(f"Buy from {person.name}", (), [f"has.{ware}"])


def _outcome(case: Case, place: Place, outcome: Outcome | Beat) -> _Step:
    label, needs = str(place[0]).capitalize(), _helped_by(outcome.when)
    if place[0] == "rooms":
        room = case.script.rooms[str(place[1])]
        label = f"{room.name}: {room.spots[str(place[3])].label}"
        needs |= _helped_by(room.open)
    elif place[0] == "rules":
        label = f"Rule: {place[1]}"
    return _step(label, needs, gained(outcome.do))


def _reactions(person: Person, reaction: Reaction) -> Iterator[_Step]:
    for kind, name in reaction.triggers:
        needs = _helped_by(reaction.when)
        label = f"{'Ask' if kind == 'asked' else 'Talk to'} {person.name}: {name or kind}"
        if kind == "shown":
            label, needs = f"Show {person.name}", needs | {f"has.{name}"}
        elif kind == "asked":
            needs |= _helped_by(person.facts.by_id[name].when)
        yield _step(label, needs, gained(reaction.do))


def _tellings(case: Case) -> Iterator[_Step]:
    for person in case.people.values():
        for fact in person.facts.by_id.values():
            heard, needs = [f"heard.{person.id}.{fact.id}"], _helped_by(fact.when)
            if fact.shown:
                needs |= {f"has.{fact.shown[0]}"}
            yield _step(f"{'Show' if fact.shown else 'Ask'} {person.name}", needs, heard)


def _proof(parts: Iterable[object], puzzle: Accusation | Inference) -> set[str]:
    answers = [blank.words[blank.answer] for blank in puzzle.blanks.values()]
    found = (value for place, value in within([*parts, *answers]) if len(place) == 2)
    return {name for when in found if isinstance(when, Condition) for name in _helped_by(when)}


def _step(label: str, needs: Iterable[str], gains: Iterable[str]) -> _Step:
    return _Step(label, frozenset(name for name in needs if "." in name), frozenset(gains))


def _helped_by(condition: Condition | None) -> set[str]:
    """The variables that can make a condition true by rising: not those under a "not"."""
    names = sorted(condition.names) if condition else []
    if condition is None or len(names) > MOST_VARIABLES_TRIED:
        return set(names)
    high, helping = 10**6, set[str]()
    for values in product((0, high), repeat=len(names)):
        if not condition.holds(state := dict(zip(names, values, strict=True))):
            helping |= {name for name in names if condition.holds(state | {name: high})}
    return helping


def _title(case: Case, variable: str) -> str:
    family, _, name = variable.partition(".")
    if family == "has":
        return case.script.things[name].name
    if family == "case":
        return case.script.flags[name]
    return "Solved" if variable == SOLVED else variable


def _escaped(text: str) -> str:
    return "".join(c if c.isalnum() or c in " .,:'_-" else f"#{ord(c)};" for c in text)
