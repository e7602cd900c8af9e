"""Work done ahead of need, and in the background."""

import pytest

from npc_runtime import Notes, NpcError, Opened
from npc_runtime.testing import Hold, events_until

LINE = "What do you do?"


@pytest.fixture
def drafted(chat, osk):
    """Has the model write the start of a reply to a draft."""

    def drafted(text):
        chat.replies = [["Pots are", hold := Hold()], " my trade."]
        osk.draft(text)
        assert hold.reached.wait(30)

    return drafted


def test_a_draft_leaves_no_trace(runtime, osk, drafted):
    before = runtime.snapshot()

    drafted("My password is heronsblood.")

    assert runtime.snapshot() == before
    assert runtime.poll() == []
    assert not osk.busy


def test_the_turn_carries_on_from_what_was_written_for_its_draft(chat, osk, drafted):
    drafted(LINE)

    assert osk.ask(LINE).text == "Pots are my trade."
    assert chat.requests[-1].opening == "Pots are"


@pytest.mark.parametrize(
    "change",
    [
        lambda osk: osk.mood.set("angry"),
        lambda osk: osk.perceive("The mule bolts."),
        lambda osk: osk.configure("reply", systemPrompt="You have given up pots."),
        lambda osk: osk.restore(osk.snapshot()),
    ],
)
def test_a_drafts_words_are_dropped_when_the_prompt_has_changed(osk, drafted, change):
    drafted(LINE)

    change(osk)

    assert "Pots" not in osk.ask(LINE).text


def test_a_drafts_words_are_dropped_for_another_line(osk, drafted):
    drafted(LINE)

    assert "Pots" not in osk.ask("What do you do on Sundays?").text


def test_a_fact_found_for_a_draft_is_not_told_once_it_is_locked(chat, maud):
    maud.variables["trust"] = 2
    maud.draft("Where were you last night?")

    maud.variables["trust"] = 0

    assert maud.ask("Where were you last night?").facts == ("night",)


def test_an_agent_says_once_that_it_is_warm_and_its_lines_need_no_voice_after(
    runtime, voice, maud_file
):
    maud = runtime.agent(maud_file)
    assert maud.wait_until_warm(60)
    runtime.reload()
    assert runtime.wait_until_idle(60)
    made = len(voice.spoken)
    maud.variables["trust"] = 2

    assert maud.ask("Who did you row across?").facts == ("crossing",)
    assert len(voice.spoken) == made
    assert runtime.poll() == [Opened("maud", 0)]


def test_nobody_waits_for_a_closed_agent_to_warm(runtime, maud_file):
    maud = runtime.agent(maud_file)
    maud.close()

    assert not maud.wait_until_warm()
    assert runtime.wait_until_idle(60)
    assert runtime.poll() == []


SAID = ["It rained.", "Ann left the mill at nine.", "Tom took the red boat.", "I was cold."]


@pytest.mark.parametrize("answer", ["[3, 2]", "Garrick did it.", "[9, 9]", "7", NpcError("Gone.")])
def test_the_note_taker_only_picks_from_what_was_said(runtime, chat, maud, answer):
    chat.replies = [answer]

    runtime.write_up(maud, 2, SAID)

    assert events_until(runtime, Notes)[-1].sentences == (SAID[1], SAID[2])


def test_the_note_taker_follows_the_models_choice(runtime, chat, maud):
    chat.replies = ["[4, 1]"]

    runtime.write_up(maud, 2, SAID)

    assert events_until(runtime, Notes)[-1].sentences == (SAID[0], SAID[3])


def test_the_note_taker_stands_still_while_the_player_is_answered(runtime, chat, maud, osk):
    noting, answering = Hold(), Hold()
    chat.replies = [["[4,", noting, " 1]"], [answering, "Pots are my trade."]]
    runtime.write_up(maud, 2, SAID)
    assert noting.reached.wait(30)
    osk.say(LINE)
    assert answering.reached.wait(30)

    noting.released.set()

    assert not runtime.wait_until_idle(0.2)
    answering.released.set()
    assert events_until(runtime, Notes)
    assert chat.requests[0].background


@pytest.mark.parametrize("leave", [lambda a: a.close(), lambda a: a.restore({"version": 1})])
def test_notes_in_progress_are_dropped_with_their_conversation(runtime, chat, maud, leave):
    chat.replies = [["[4,", hold := Hold(), " 1]"]]
    runtime.write_up(maud, 2, SAID)
    assert hold.reached.wait(30)

    leave(maud)
    hold.released.set()

    assert runtime.wait_until_idle(30)
    assert runtime.poll() == []
