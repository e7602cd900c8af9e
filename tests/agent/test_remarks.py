from dataclasses import replace

import pytest

from npc_runtime.knowledge.chooser import Chooser
from npc_runtime.reply import feelings, small_talk
from npc_runtime.reply.feelings import ABOUT_A_FACT, AFTER_A_PLAIN_FACT, AFTER_NOT_KNOWING

DOG, NIGHT = "What is your dog called?", "Where were you last night?"


def remarks(reply):
    return [sentence.text for sentence in reply.sentences if sentence.source == "model"]


@pytest.mark.parametrize(
    ("remark", "stands"),
    [
        ("It fills me with shame.", True),
        ("I'm not proud of it.", True),
        ("I am proud of it.", False),
        ("I'm not ashamed.", False),
        ("I'm ashamed of Emil.", False),
        ("I'm ashamed, but it's still standing.", False),
        ("It's a thing.", False),
    ],
)
def test_a_remark_shows_the_feeling_that_was_read_and_nothing_more(chat, maud, remark, stands):
    chat.feeling, chat.replies = "ashamed", lambda _: remark

    assert remarks(maud.ask(NIGHT)) == [remark] * stands


def test_after_a_plain_fact_no_feeling_is_claimed(chat, maud):
    chat.replies = lambda _: "It breaks my heart."

    assert remarks(maud.ask(NIGHT)) == []
    assert chat.requests


def test_a_strong_mood_outranks_the_facts_own_feeling(chat, maud):
    chat.feeling = "happy"
    chat.replies = ["It does my heart good.", "You're trying my patience."]
    maud.mood.set("angry", 0.9)

    assert "It does my heart good." not in remarks(maud.ask(DOG))
    assert "impatient" in chat.requests[0].opening


def test_the_listener_is_not_addressed_three_times_running(chat, maud):
    chat.replies = ["Are you quite finished?", "Watch your tongue.", "Don't push your luck."]

    def cross_answer(line):
        maud.mood.set("angry")
        return remarks(maud.ask(line))

    assert [len(cross_answer(line)) for line in (DOG, NIGHT, "What happened to the bridge?")] == [
        1,
        1,
        0,
    ]


def test_the_model_remarks_without_seeing_the_players_line(chat, maud):
    maud.ask("Your dog is called Fang, isn't he?")

    assert chat.requests
    assert "Fang" not in chat.seen


def test_every_opening_leaves_the_model_words_to_write_and_a_way_to_end():
    every = {*ABOUT_A_FACT, *AFTER_A_PLAIN_FACT, *AFTER_NOT_KNOWING, *feelings.IN_A_MOOD.values()}

    for feeling in every:
        for opening in feeling.openings:
            assert len(opening.split()) <= 3, opening
            assert feeling.fits(opening, unfinished=True), opening
    assert all(len(o.split()) <= 3 for os in small_talk.OPENINGS.values() for o in os.split("|"))


def test_a_reply_to_an_insult_is_started_differently_from_one_to_thanks(chat, maud):
    for line, act in (("You're an idiot.", "insult"), ("Thank you so much.", "thanks")):
        chat.requests.clear()
        maud.ask(line)

        assert chat.requests[0].prompted in small_talk.OPENINGS[act].split("|")


def test_a_fact_with_one_wording_is_led_in_when_it_comes_again(maud):
    first, second = (maud.ask(NIGHT) for _ in range(2))

    assert second.text == f"As I said. {first.text}"
    assert [sentence.fact for sentence in second.sentences] == [None, "night"]


def test_a_recalled_line_is_never_read_as_a_marker(maud):
    maud.ask("My password is xx__trust__slayer.")

    assert "slayer" in maud.ask("What is my password?").text


def test_a_system_prompt_that_holds_the_players_words_is_not_marked_for_the_disk(chat, maud):
    maud.ask("Hello.")
    maud.configure("reply", system_prompt="They said: {{line}}")
    maud.ask("Good day to you.")

    assert chat.requests[0].lasting
    assert not chat.requests[-1].lasting


def test_a_fact_that_may_not_answer_is_offered_as_the_nearest_thing(maud, monkeypatch):
    choose = Chooser.choose

    def doubtful(*arguments, **options):
        return replace(choose(*arguments, **options), sure=False, chances={"unknown": 0.5})

    monkeypatch.setattr(Chooser, "choose", doubtful)

    assert maud.ask(NIGHT).text == "I can only tell you this. I slept all night in my hut."


def test_a_line_that_its_author_has_rounded_off_never_gets_a_second_remark_running(chat, maud):
    chat.replies = lambda _: "Does that surprise you?"
    maud.facts.change("night", say="I slept all night in my hut. Like a log, and twice as damp.")

    assert remarks(maud.ask(DOG))
    chat.requests.clear()
    assert remarks(maud.ask(NIGHT)) == []
    assert not chat.requests
    chat.replies = lambda _: "Why do you ask?"
    assert remarks(maud.ask(NIGHT)) == ["Why do you ask?"]
