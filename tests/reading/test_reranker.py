import itertools

import numpy as np
import pytest

from npc_runtime.engines.encoders import Lineup

pytestmark = pytest.mark.real

RAIN, THEFT = "It rained for a week.", "Tom stole the purse on Monday."
AUNT, COUSIN = "My aunt lives in Tarn.", "My cousin lives in Yarrow."


def best(verdict, replies):
    logits = [verdict.unknown, verdict.chat, *verdict.replies]
    return ["unknown", "chat", *replies][np.argmax(logits)]


@pytest.mark.parametrize("replies", list(itertools.permutations([RAIN, THEFT, AUNT])))
def test_the_reply_that_answers_wins_wherever_it_stands(loaded, replies):
    verdict = loaded.reranker.weigh(Lineup("Who is the thief?", replies))

    assert [relevance > 0 for relevance in verdict.relevance] == [r == THEFT for r in replies]


@pytest.mark.parametrize(
    ("line", "wanted", "is_mistaken"),
    [
        ("How much was in the purse?", "unknown", False),
        ("What a rotten thing for him to do.", "chat", False),
        ("Fancy Alice stealing that purse.", THEFT, True),
    ],
)
def test_lines_on_one_subject_are_told_apart(loaded, line, wanted, is_mistaken):
    verdict = loaded.reranker.weigh(Lineup(line, (THEFT, RAIN), said_before=THEFT))

    assert best(verdict, (THEFT, RAIN)) == wanted
    assert (verdict.mistaken > 0) == is_mistaken


@pytest.mark.parametrize("said", [AUNT, COUSIN])
def test_a_follow_up_is_about_what_was_said_before(loaded, said):
    verdict = loaded.reranker.weigh(Lineup("Where?", (AUNT, COUSIN), said_before=said))

    assert best(verdict, (AUNT, COUSIN)) == said


def test_two_replies_with_one_text_are_weighed_alike(loaded):
    first, _, again = loaded.reranker.weigh(Lineup("Who stole it?", (THEFT, RAIN, THEFT))).replies

    assert first == again


def test_a_reply_that_there_was_no_room_to_read_cannot_win(loaded):
    padding = tuple(f"{number} {RAIN * 20}" for number in range(12))

    verdict = loaded.reranker.weigh(Lineup("Who stole it?", (THEFT, *padding)))

    assert verdict.replies.argmax() == 0
    assert verdict.replies[-1] < verdict.replies[1] - 50
