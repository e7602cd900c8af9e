from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from game.rules.reading import Intent
from game.talk import Notice, Talk
from npc_runtime import ModelStore
from npc_runtime.engines.loading import load_encoders
from npc_runtime.reading.classifier import Classifier

pytestmark = pytest.mark.real


def test_acts_are_told_from_questions_on_lines_that_are_not_examples(case, roles):
    """The lines and their labels are model-written."""
    encoders = load_encoders(ModelStore())
    assert encoders.embedder
    classify = roles["agnes"].workflow.nodes["classify"]
    classifier = Classifier(encoders, classify.dimensions)
    acts = {*case.script.tones, *get_args(Intent), "request"}
    rows = Path(__file__).with_name("unseen_lines.txt").read_text(encoding="utf-8").splitlines()

    ordinary, meant = [], []
    for label, line in (row.split("\t") for row in rows):
        act = classifier.classify(line)["act"].value
        if label == "ordinary":
            ordinary.append(act not in acts)
        else:
            meant.append(act == label)

    assert sum(ordinary) / len(ordinary) >= 0.9
    assert sum(meant) / len(meant) >= 0.85


def test_the_case_is_solved_in_free_text_alone(case, play):
    with closing(Talk(case, download=False, sound=False)) as talk:
        inn = play(talk)
        inn.until(lambda _: talk.status.chat or inn.all(Notice))
        assert talk.status.chat, inn.all(Notice)
        inn.search("judges_room", "body", "desk", "chalk")

        inn.approach("barnaby")
        inn.say("I've been on the road since noon and I'm soaked")
        inn.say("there's some red grit in his wound, any idea where it's from?")
        talk.leave()
        inn.game.infer("means", {"weapon": "brick"})

        inn.approach("harriet")
        inn.say("who's got the key for that box?")
        assert "removed nothing" in inn.say("there was chalk on his desk but nothing to write on")
        assert "slate" in inn.say("then what was the chalk for?")
        inn.say("why on earth would you hide a slate")
        inn.say("I could write to the court and ask them to pardon you")
        assert "deaf" in inn.say("yes, I will")
        inn.say("so what did he find in those wall accounts?")
        assert inn.knows("has.accounts")

        inn.approach("agnes")
        inn.say("what did he say when you knocked at ten?")
        inn.say("he can't have, he was stone deaf")
        inn.say("please hand me that ball of wool")
        assert inn.knows("has.key")

        talk.leave()
        blanks = {"weapon": "brick", "motive": "wall", "story": "herring", "state": "deaf"}
        inn.game.accuse({"who": "agnes", "place": "wool", **blanks})
        talk.begin("agnes")
        inn.reply()
        assert "He never turned round" in inn.say("he left a letter. you should read it")

        talk.leave()
        inn.game.finish()
        assert inn.game.view.ending().id == "mercy"
