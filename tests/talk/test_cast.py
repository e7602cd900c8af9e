"""The rules of fair play that the character files must keep."""

import re

import pytest

from game.rules import Game
from game.talk.roles import read_roles
from npc_authoring import ContentError
from npc_runtime.knowledge.facts import Facts

SECRETS = r"\bdeaf\b|read lips|roared|I stole|I killed|I took a slate|I was the treasurer"


def test_nothing_that_can_be_said_at_midnight_gives_a_secret_away(case, roles):
    game = Game(case)
    game.skip_prologue()
    for person, role in roles.items():
        facts = Facts(role.facts).unlocked(game.world_variables() | game.variables_of(person))
        lines = [role.character.persona, *(t for fact in facts for t in (fact.text, *fact.spoken))]

        assert len(facts) >= 45
        assert [line for line in lines if re.search(SECRETS, line)] == []


def test_everyone_has_an_answer_of_their_own_to_every_clue(case, roles):
    clues = {name for name, thing in case.script.things.items() if thing.kind == "clue"}
    for person, role in roles.items():
        reactions = case.people[person].part.reactions
        answered = {thing for each in (*role.facts, *reactions) for thing in each.shown}

        assert clues - answered == set(), person


def test_every_tone_has_example_lines(case, roles):
    (act,) = roles["agnes"].workflow.nodes["classify"].dimensions

    assert set(case.script.tones) <= set(act.options)
    assert {*case.script.acts["accuse"], "Did you kill him?"} <= set(act.examples["accuse"])


def test_a_misspelt_act_is_named_and_not_taken_for_ordinary_talk(case):
    examples = {**case.script.examples, "acuse": ("You did it",)}

    with pytest.raises(ContentError, match=r'"acuse".*"accuse"'):
        read_roles(case.people, case.files, examples)
