import re
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_runtime.reply.sentences import split
from npc_runtime.reply.stream import MAX_SENTENCE, sentences


def heard(pieces, language="en"):
    return list(sentences(pieces, "Old Maud", language))


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Sit down. *wipes the bar* What will it be?", ["Sit down.", "What will it be?"]),
        ("(She nods (slowly) twice.) Come in. [door creaks]", ["Come in."]),
        ("_leans on the gate_ Well then.", ["Well then."]),
        ("I *never* said so. It was **his** idea.", ["I never said so.", "It was his idea."]),
        ("That is _mine_, friend.", ["That is mine, friend."]),
        ("Come in *sighs* and sit.", ["Come in and sit."]),
        ("Come in. *she never closes this", ["Come in."]),
        ("Good day! 😀👍🏽 Mind the step.", ["Good day!", "Mind the step."]),
        ("# Welcome, friend.", ["Welcome, friend."]),
        ("Old Maud: Good day.", ["Good day."]),
        ("**Maud:** Good day.", ["Good day."]),
        ("assistant\nGood day.", ["Good day."]),
        ("Old men talk. Maud knows.", ["Old men talk.", "Maud knows."]),
        ("Maud.", ["Maud."]),
        ("Good day.\nPerrin: And to you.", ["Good day."]),
        ("Good day.\nPerrin And to you.", ["Good day."]),
        ("Good day. Player: And to you.", ["Good day."]),
        ("<think>I must hide the key. Really.</think>\n\nGood day.", ["Good day."]),
        ("<THINK>I must hide the key.\nIt is here.", []),
        ("*hums <think> so* the key is here.</think>", []),
        ("Good day.<|im_end|>", ["Good day."]),
        ('"Sit down," she said. "It is late."', ["Sit down, It is late."]),
        ('He said "Go home. Now." and left.', ['He said "Go home.', 'Now." and left.']),
        ("It is __PRICE__ marks.", ["It is __PRICE__ marks."]),
        ("It weighs 3.5 stone, and 2 < 3.", ["It weighs 3.5 stone, and 2 < 3."]),
        ("Mind the step", ["Mind the step."]),
        ("Here is the thing:", []),
        ("   ", []),
        ("...", []),
        ("座ってください。何にしますか？", ["座ってください。", "何にしますか？"]),
        (
            "Dr. Hale left with Mrs. J. Crane at 9 p.m. sharp. I saw them.",
            ["Dr. Hale left with Mrs. J. Crane at 9 p.m. sharp.", "I saw them."],
        ),
    ],
)
def test_only_speech_comes_out_whether_whole_or_a_character_at_a_time(written, said):
    assert heard([written + "\n"]) == said
    assert heard(written + "\n") == said


def test_a_reply_that_runs_out_of_tokens_loses_its_half_sentence():
    assert heard(["Sit down.", " I was about to", " say that __PRI"]) == ["Sit down."]


def test_a_sentence_is_given_before_the_next_piece_is_asked_for():
    pieces = iter(["Sit", " down", ".", " What", " now?"])

    assert next(sentences(pieces, "Maud")) == "Sit down."
    assert next(pieces) == " What"


def test_a_pause_that_comes_as_one_piece_ends_no_sentence():
    assert heard(["Well, maybe", "...", " maybe not", "."]) == ["Well, maybe... maybe not."]


def test_a_sentence_that_never_ends_is_given_up_on():
    pieces = iter(["Sit down. ", *["and on "] * MAX_SENTENCE])

    assert heard(pieces) == ["Sit down."]
    assert next(pieces)


@pytest.mark.parametrize(
    ("text", "language", "count"),
    [
        ("Mr. Reed is out. Ask Mrs. Reed.", "en-GB", 2),
        ("Hr. Ried ist fort. Frag Fr. Ried.", "de", 2),
        ("So did I. Ask Ann B. Reed.", "en", 2),
        ("Bring rope, nails, etc. Then wait.", "en", 2),
        ("1) Find the boat 2) Bail it out 3) Row", "en", 3),
        ("1. Find the boat. It leaks. 2. Bail it out.", "en", 3),
        ('"The river gives." (So my aunt says.)', "en", 1),
    ],
)
def test_an_authored_line_is_split_where_a_reader_would(text, language, count):
    assert len(split(text, language)) == count


SPEECH = ["Sit", "down", "Zoë", "Mr.", "J.", "3.5", "so,", "now.", "why?", "ha!", "__PRICE__", "I"]
ASIDES = ["<think>hidden.\nhidden</think>", "*hidden hidden hidden*", "(hidden.)", "[hidden]", "🙂"]
SCRAPS = [*"*_()[]<>\"“”.!?…:\n #-'。a1é", "<think>", "</think>", "Maud", "Player", "go on", "__"]
replies = st.lists(st.sampled_from(SPEECH + ASIDES), max_size=30).map(" ".join)
rubbish = st.lists(st.sampled_from(SCRAPS) | st.characters(), max_size=40).map("".join)


def cut(data, text, may_cut=lambda at: True):
    places = data.draw(st.sets(st.integers(0, len(text))))
    return [text[a:b] for a, b in pairwise(sorted({0, len(text), *filter(may_cut, places)}))]


@given(replies | rubbish, st.data())
def test_where_the_pieces_are_cut_changes_nothing_unless_it_is_just_after_a_stop(text, data):
    # There, a sentence may go at once, before a second stop or a quotation mark can join it.
    doubtful = {at for run in re.finditer(r"[.!?]\S", text) for at in range(run.start(), len(text))}

    assert heard(cut(data, text, lambda at: at not in doubtful)) == heard([text])


@given(replies, st.data())
def test_any_cutting_of_ordinary_speech_gives_the_same_sentences(text, data):
    assert heard(cut(data, text)) == heard([text])


@given(replies, st.data())
def test_a_reply_cut_off_anywhere_shows_no_aside_and_no_half_of_anything(text, data):
    for sentence in heard(cut(data, text[: data.draw(st.integers(0, len(text)))])):
        assert not re.search(r"hid|[<>*(\[🙂]", sentence)
        assert "_" not in sentence.replace("__PRICE__", "")
        assert sentence.endswith((".", "?", "!"))


@given(rubbish, st.data())
def test_any_text_gives_tidy_sentences_on_one_line(text, data):
    for sentence in heard(cut(data, text)):
        assert sentence == sentence.strip()
        assert not re.search(r"[\n*\x00-\x08]|<think>", sentence)
        assert sentence.encode()


@given(rubbish)
def test_splitting_loses_nothing(text):
    assert "".join("".join(split(text)).split()) == "".join(text.split())


@pytest.mark.parametrize("unit", ["Go home. ", "*nods* ", "<think>no</think>", "(a) Go on! "])
def test_ten_times_the_text_takes_ten_times_the_work(unit):
    def characters_handled(times):
        total = 0

        def count(frame, event, _):
            nonlocal total
            if event == "c_call":
                total += sum(len(v) for v in frame.f_locals.values() if isinstance(v, str))

        sys.setprofile(count)
        try:
            heard(unit * times)
        finally:
            sys.setprofile(None)
        return total

    assert characters_handled(200) < 12 * characters_handled(20)
