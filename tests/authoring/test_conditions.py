from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_authoring import Condition, ConditionError

WORLD = {"trust": 2, "name": "Zoë", "open": True, "case.shut": False, "debt": -1.5}


@pytest.mark.parametrize(
    ("source", "holds"),
    [
        ("trust >= 2 and not case.shut", True),
        ("open or open and case.shut", True),
        ("(open or open) and case.shut", False),
        ("not trust == 3", True),
        ("debt<-1", True),
        ("name == “Zoë” AND open == True", True),
        ("name > 3", False),
        ("name != 3", True),
        ("unset", False),
        ("unset == 0 and unset == '' and unset == false", True),
    ],
)
def test_what_a_condition_means(source, holds):
    assert Condition(source).holds(WORLD) is holds


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("trust = 2", 'write "=="'),
        ("a && b", 'write "and"'),
        ("!open", 'write "not"'),
        ("1 < trust < 3", 'expected "and" or "or"'),
        ("(open", r'expected "\)"'),
        ("", "expected a name"),
        ("__import__('os')", "expected"),
        ("(" * 900 + "a" + ")" * 900, "32 levels"),
        ("not " * 400 + "a", "32 levels"),
        ("a or " * 1000 + "a", "2000 characters"),
    ],
)
def test_a_mistake_is_explained(source, advice):
    with pytest.raises(ConditionError, match=advice):
        Condition(source)


def test_a_condition_lists_what_it_reads():
    condition = Condition("mood == 'sad' or case.open and trust > 1")
    assert condition.names == {"mood", "case.open", "trust"}
    assert condition.texts == (("mood", "sad"),)


NUMBERS = {"a": 0, "b": 1, "c": -3}
OPERANDS = st.sampled_from(list(NUMBERS)) | st.integers(-4, 4).map(str)
COMPARISONS = st.tuples(OPERANDS, st.sampled_from(["==", "!=", "<", "<=", ">", ">="]), OPERANDS)
SOURCES = st.recursive(
    OPERANDS | COMPARISONS.map(" ".join),
    lambda inner: (
        inner.map("not {}".format)
        | inner.map("({})".format)
        | st.tuples(inner, st.sampled_from(["and", "or"]), inner).map(" ".join)
    ),
    max_leaves=8,
)


@given(SOURCES)
def test_it_agrees_with_python(source):
    assert Condition(source).holds(NUMBERS) == bool(eval(source, {}, NUMBERS))


@given(st.text() | st.text("ab1.-<>=!()'\" "))
def test_any_text_is_a_condition_or_a_clear_error(source):
    with suppress(ConditionError):
        assert Condition(source).holds(WORLD) in (True, False)
