"""A case as the solver sees it: moves that make variables true, with the clock left out.

A move asks the questions that the rules ask, through the same methods, of whatever variables it
is given.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.rules.conversation import stock_lines
from game.rules.facts import Fact, Outlook
from game.rules.schema.case import Case, Room, Spot
from game.rules.schema.cast import Person, Reaction, Topic, Trigger
from game.rules.schema.effects import Effect, Outcome
from game.rules.schema.puzzles import Inference
from npc_authoring import Condition, Variables


@dataclass(frozen=True)
class Move:
    gains: Callable[[Variables], set[str]]
    """The variables that it makes true in a given state."""
    dependable: bool = True
    """False where it needs something that the solver does not track, such as money."""


def gained(effects: Iterable[Effect]) -> set[str]:
    return {name for effect in effects for name in effect.gains}


def effect_lists(case: Case) -> Iterator[tuple[Effect, ...]]:
    """Every list of effects that happen together."""
    script = case.script
    for beat in script.prologue:
        yield from (beat.do, *(choice.do for choice in beat.choices))
    for room in script.rooms.values():
        yield from (look.do for spot in room.spots.values() for look in spot.looks)
    for person in case.people.values():
        yield from (reaction.do for reaction in person.part.reactions)
    outcomes = (*script.rules.values(), *script.watch.supplies, *script.accusation.solved)
    yield from (outcome.do for outcome in outcomes)
    yield from (inference.do for inference in script.inferences.values())


def prologue_moves(case: Case) -> Iterator[Move]:
    for beat in case.script.prologue:
        yield Move(partial(_provided, beat.when, beat.do))
        for choice in beat.choices:
            yield Move(partial(_provided, beat.when, choice.do), dependable=False)


def outcome_moves(outcomes: Iterable[Outcome]) -> list[Move]:
    return [Move(partial(_provided, outcome.when, outcome.do)) for outcome in outcomes]


def desk_moves(case: Case) -> Iterator[Move]:
    """What needs no more than the notebook."""
    yield from outcome_moves(case.script.rules.values())
    for name, inference in case.script.inferences.items():
        yield Move(partial(_infer, name, inference))


def inquiry_moves(case: Case) -> Iterator[Move]:
    yield from desk_moves(case)
    for room in case.script.rooms.values():
        yield from (Move(partial(_examine, room, spot)) for spot in room.spots.values())
    for person in case.people.values():
        for talk, dependable in _talks(case, person):
            yield Move(partial(_visit, case, person, talk), dependable)


def _talks(case: Case, person: Person) -> Iterator[tuple[Callable[[Variables], set[str]], bool]]:
    """Only what a chip can do is dependable, since the game has to be playable by chips alone."""
    for topic in case.topics(person):
        yield partial(_raise_topic, person, topic), True
    for thing in case.script.things:
        yield partial(_show, person, thing), True
    for fact in person.facts.by_id:
        yield partial(_ask, person, fact), False
    reacted = [line for reaction in person.part.reactions for line in (reaction.say, reaction.then)]
    for line in dict.fromkeys([*stock_lines(person.part), *case.tones, *reacted]):
        yield partial(_call_for, person, line), False
    for trigger in person.triggers:
        if trigger[0] not in ("shown", "asked"):
            yield partial(_trigger, person, trigger), trigger[0] != "intent"
    if stall := person.part.stall:
        yield lambda _: {f"has.{ware}" for ware in stall.sells}, False


def _provided(when: Condition, effects: Iterable[Effect], values: Variables) -> set[str]:
    return gained(effects) if when.holds(values) else set()


def _infer(name: str, inference: Inference, values: Variables) -> set[str]:
    return {f"inferred.{name}", *gained(inference.do)} if inference.can_be_solved(values) else set()


def _examine(room: Room, spot: Spot, values: Variables) -> set[str]:
    return gained(spot.looks[spot.look(values)].do) if room.open.holds(values) else set()


def _visit(
    case: Case, person: Person, talk: Callable[[Variables], set[str]], values: Variables
) -> set[str]:
    room = case.script.rooms[str(values[f"where.{person.id}"])]
    return talk(values) if room.open.holds(values) else set()


def _heard(person: Person, fact: Fact | None) -> set[str]:
    return {f"heard.{person.id}.{fact.id}"} if fact else set()


def _call_for(person: Person, line: str, values: Variables) -> set[str]:
    return _heard(
        person, person.facts.variant(line, Outlook(values, person.id, person.facts, line))
    )


def _react(person: Person, reaction: Reaction | None, values: Variables) -> set[str]:
    if reaction is None:
        return set()
    # Effects may change which line is spoken, so then the line is not relied on.
    return gained(reaction.do) if reaction.do else _call_for(person, reaction.say, values)


def _trigger(person: Person, trigger: Trigger, values: Variables) -> set[str]:
    return _react(person, person.reaction(trigger, values), values)


def _ask(person: Person, name: str, values: Variables) -> set[str]:
    fact = person.facts.variant(name, Outlook(values, person.id, person.facts))
    reaction = fact and person.reaction_to_asking(fact.id, values)
    return _react(person, reaction, values) if reaction else _heard(person, fact)


def _raise_topic(person: Person, topic: Topic, values: Variables) -> set[str]:
    if not topic.when.holds(values):
        return set()
    if topic.intent:
        return _trigger(person, ("intent", topic.intent), values)
    return _ask(person, topic.fact, values)


def _show(person: Person, thing: str, values: Variables) -> set[str]:
    if not values[f"has.{thing}"]:
        return set()
    reaction = person.reaction(("shown", thing), values)
    if reaction := reaction or person.reaction(("intent", "show"), values):
        return _react(person, reaction, values)
    return _heard(person, person.facts.shown(thing, Outlook(values, person.id, person.facts)))
