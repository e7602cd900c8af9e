"""The rules read character files without the runtime, so the two must pick the same facts."""

import random

from game.content import load_case
from game.rules import Game
from npc_runtime.knowledge.facts import Fact, Facts


def test_the_rules_and_the_runtime_unlock_and_show_the_same_facts():
    case, rng = load_case("nine_candles"), random.Random(1)
    world = Game(case).world_variables()
    for person in case.people.values():
        ours = person.facts
        theirs = Facts(
            Fact(id=f.id, text=f.text, when=f.when, replaces=f.replaces, shown=f.shown)
            for f in ours.by_id.values()
        )
        for _ in range(10):
            values = {name: rng.random() < 0.5 for name in world}
            values |= {"trust": rng.randrange(6), "line": rng.choice(["", "greet", "quote"])}
            unlocked = {name for name, f in ours.by_id.items() if ours.variant(name, values) is f}
            assert unlocked == {fact.id for fact in theirs.unlocked(values)}
            for thing in case.script.things:
                one, other = ours.shown(thing, values), theirs.shown(thing, values)
                assert (one and one.id) == (other and other.id)
