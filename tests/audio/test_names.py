import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_runtime.audio.names import resolve_names

NAMES = ["Barnaby", "Duncan", "Felix", "Harriet", "Agnes", "Judge Crabtree", "brick", "lodestone"]


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Was dunking upstairs?", "Was Duncan upstairs?"),
        ("Where is Dunkin's boat?", "Where is Duncan's boat?"),
        ("Who killed judge crab tree?", "Who killed judge Crabtree?"),
        ("Harriette, ask Agnus and Barna Bee.", "Harriet, ask Agnes and Barnaby."),
        ("Did Harry take it?", "Did Harriet take it?"),
        ("Is it yours, agnus?", "Is it yours, Agnes?"),
        ("How much is the load stone?", "How much is the lodestone?"),
    ],
)
def test_a_near_miss_becomes_the_name(heard, meant):
    assert resolve_names(heard, NAMES) == meant


@pytest.mark.parametrize(
    "heard",
    [
        "Did you see her at ten?",
        "He said, Herring.",
        "I hurried to the barn. A bee stung me.",
        "Was it a trick, or did it break?",
        "Who are Judy and Phoenix?",
        "Is Barnaby a liar?",
    ],
)
def test_everyday_words_are_left_alone(heard):
    assert resolve_names(heard, NAMES) == heard


def test_one_name_never_turns_into_a_similar_one():
    assert (
        resolve_names("Ask Marian, not Marion.", ["Marion", "Marian"]) == "Ask Marian, not Marion."
    )


@given(st.text(max_size=60))
def test_resolving_twice_changes_nothing_more(heard):
    once = resolve_names(heard, NAMES)
    assert resolve_names(once, NAMES) == once
