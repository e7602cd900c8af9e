import json

import pytest

from npc_runtime.errors import NpcError
from npc_runtime.knowledge.facts import Fact, Facts


def ids(facts):
    return [fact.id for fact in facts]


def test_the_truth_retires_the_lie_once_it_is_unlocked(facts):
    known = Facts(facts)

    assert ids(known.unlocked({"trust": 0}))[-1] == "no_debts"
    assert ids(known.unlocked({"trust": 2}))[-2:] == ["sister", "debt"]


def test_the_whole_truth_retires_the_lie_even_if_the_half_truth_was_never_told():
    known = Facts(
        [
            Fact(id="lie", text="I was in bed."),
            Fact(id="half", text="I was up.", when="pressed", replaces="lie"),
            Fact(id="whole", text="I was out.", when="caught", replaces=["half"]),
        ]
    )

    assert ids(known.unlocked({"caught": True})) == ["whole"]


def test_a_thing_shown_gets_the_answer_that_has_been_earned():
    known = Facts(
        [
            Fact(id="owns_up", text="It is mine.", shown=["cup", "dice"], when="trust > 1"),
            Fact(id="shrugs", text="A cup. So?", shown="cup"),
        ]
    )

    assert known.shown("cup", {}).id == "shrugs"
    assert known.shown("cup", {"trust": 2}).id == "owns_up"
    assert known.shown("dice", {}) is None


def test_new_text_is_never_spoken_in_the_old_words():
    known = Facts([Fact(id="ale", text="Ale is a penny.", say=["A penny, friend."])])

    assert known.change("ale", text="Ale is free.").spoken == ("Ale is free.",)


def test_a_save_keeps_the_changes_and_takes_up_later_edits_to_the_file(facts):
    before = Facts(facts)
    before.add(Fact(id="fire", text="The barn burned.", when="day > 1"))
    before.change("parrot", text="My parrot has flown.")
    before.remove("boot")
    edited = [
        fact.model_copy(update={"asks": ("A new ask?",), "say": ("New words.",)})
        for fact in facts
        if fact.id != "suspect"
    ]

    after = Facts(edited)
    after.restore(json.loads(json.dumps(before.snapshot())))

    assert ids(after) == ["theft", "parrot", "sister", "no_debts", "debt", "fire"]
    assert after.get("parrot").spoken == ("My parrot has flown.",)
    assert after.get("parrot").asks == ("A new ask?",)
    assert "fire" not in ids(after.unlocked({"day": 1}))


@pytest.mark.parametrize(
    "damage", [{"version": 2}, {"added": [{"id": "x"}]}, {"changed": {"boot": {"when": "a ="}}}]
)
def test_a_bad_save_is_refused_and_changes_nothing(facts, damage):
    known = Facts(facts)
    state = known.snapshot() | damage
    known.remove("theft")

    with pytest.raises(NpcError):
        known.restore(state)

    assert ids(known) == ids(facts[1:])


def test_mistakes_name_their_cause(facts):
    known = Facts(facts)

    with pytest.raises(NpcError, match='Did you mean "parrot"'):
        known.remove("parot")
    with pytest.raises(NpcError, match='Did you mean "text"'):
        known.change("parrot", txt="Gone.")
    with pytest.raises(NpcError, match="two facts"):
        Facts([facts[0], facts[0].model_copy()])
