import math
from xml.etree import ElementTree

import pytest

from benchmarks.chart import chart
from npc_runtime.bench.figures import Results, Said, Timed, comparison, p95, summary


def turn(*sentences, by_model=True):
    said = [Said(text=text, at=at, seconds=1, by_model=by_model) for text, at in sentences]
    return Timed(line="Well?", said=said)


@pytest.mark.parametrize("filler", ["Hmm.", "Indeed.", "Ah, well...", "…"])
def test_words_that_only_fill_the_wait_are_not_first_audio(filler):
    assert turn((filler, 0.1), ("It was Friday.", 0.9)).first_audio == 0.9


@pytest.mark.parametrize("answer", ["No.", "Well, it was Friday.", "Somewhere."])
def test_a_short_answer_is_first_audio(answer):
    assert turn((answer, 0.1)).first_audio == 0.1


def test_an_unanswered_turn_is_the_slowest_and_is_reported():
    turns = [turn(("Yes.", 0.2)), turn(("No.", 0.4)), turn()]
    assert p95(turns) == math.inf
    assert "median 400 ms" in summary("Typed", turns)
    assert "1 of 3 unanswered" in summary("Typed", turns)


def test_silence_is_what_a_listener_would_sit_through():
    reply = turn(("One.", 0.0), ("Two.", 0.5), ("Three.", 2.5))
    assert reply.silences == [0, 0.5]


def test_turns_that_the_model_opens_are_compared_on_their_own_lines():
    ours = [turn(("Yes.", 0.1), by_model=False), turn(("Hello.", 0.5))]
    theirs = [turn(("Yes.", 5.0)), turn(("Hello.", 1.0))]
    whole, written = comparison(ours, "the baseline", theirs)
    assert "10.0 times" in whole
    assert "1 of 2 turns" in written
    assert "2.0 times" in written


def test_the_chart_shows_each_run_and_keeps_names_as_text():
    runs = {"typed": [turn(("Yes.", 0.25))], "baseline typed": [turn(("Yes.", 1.5)), turn()]}
    drawn = ElementTree.fromstring(chart(Results(setting="lines to <Ann> & co", runs=runs)))
    assert {"250 ms", "no answer", "lines to <Ann> & co"} <= set(drawn.itertext())
