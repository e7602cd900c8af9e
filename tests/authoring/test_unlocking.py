from dataclasses import dataclass

from hypothesis import given, settings
from hypothesis import strategies as st

from npc_authoring import Condition, Unlocking


@dataclass(frozen=True)
class Fact:
    id: str
    when: Condition | None = None
    replaces: tuple = ()
    shown: tuple = ()


def test_the_truth_retires_the_lie_even_past_a_half_truth_that_is_locked():
    lie = Fact("lie", shown=("knife",))
    half = Fact("half", Condition("caught"), ("lie",))
    truth = Fact("truth", Condition("solved"), ("half",))
    facts = Unlocking({fact.id: fact for fact in (lie, half, truth)})
    solved = {"caught": False, "solved": True}

    assert facts.lineage("truth") == ("truth", "half", "lie")
    assert (facts.variant("lie", solved), facts.shown("knife", solved)) == (truth, None)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.sets(st.sampled_from("012345"))), max_size=5))
def test_one_fact_is_found_exactly_when_it_is_listed_even_among_loops(drawn):
    written = [Fact(str(n), Condition(f"v{n}"), tuple(old)) for n, (_, old) in enumerate(drawn)]
    values = {f"v{n}": value for n, (value, _) in enumerate(drawn)}
    facts = Unlocking({fact.id: fact for fact in written})

    assert facts.unlocked(values) == tuple(f for f in written if facts.variant(f.id, values) is f)
