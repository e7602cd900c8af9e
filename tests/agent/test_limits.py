import pytest

from npc_runtime import Error, FileStore, NpcError
from npc_runtime.agent.conductor import MAX_WAITING_TURNS
from npc_runtime.agent.state import MAX_EXCHANGES
from npc_runtime.runtime import MAX_AGENTS
from npc_runtime.testing import Hold, events_until, tone

BOOK = "word " * 2_000_000


@pytest.mark.parametrize(
    "send",
    [
        lambda agent: agent.ask(BOOK),
        lambda agent: agent.perceive(BOOK),
        lambda agent: agent.tell("dog", line=BOOK),
        lambda agent: agent.resume(result=BOOK),
    ],
)
def test_a_pasted_book_is_refused_and_kept_nowhere(chat, maud, send):
    maud.draft(BOOK)
    with pytest.raises(NpcError, match="2,000 characters; this one has 10,000,000"):
        send(maud)

    assert "word word" not in repr([maud.snapshot(), chat.seen])
    assert maud.ask("What is your dog called?").facts == ("dog",)


def test_a_recording_over_thirty_seconds_is_refused_at_its_end(runtime, maud):
    maud.hear(tone(31))
    maud.hear(tone(1), end=True)

    error, _ = events_until(runtime)
    assert isinstance(error, Error)
    assert "30 seconds" in error.message


def test_the_agent_after_the_last_is_refused_until_one_is_closed(runtime, tinker):
    crowd = [runtime.agent(tinker, id=str(number), audio=False) for number in range(MAX_AGENTS)]

    with pytest.raises(NpcError, match="1,000 agents at most"):
        runtime.agent(tinker)

    crowd[0].close()
    assert runtime.agent(tinker).ask("Good day.").text


def test_the_game_cannot_queue_turns_without_end(chat, osk):
    chat.replies = [[Hold()]]
    osk.say("Good day.")
    for _ in range(MAX_WAITING_TURNS - 1):
        osk.speak("Mind the mule.")

    with pytest.raises(NpcError, match="64 turns waiting at most"):
        osk.speak("Mind the mule.")

    assert osk.say("Never mind all that.")


def test_history_keeps_the_latest_exchanges(runtime, osk):
    for number in range(MAX_EXCHANGES + 1):
        osk.speak(f"Line {number}.")
        events_until(runtime)

    assert (len(osk.history), osk.history[0].reply) == (MAX_EXCHANGES, "Line 1.")


@pytest.mark.parametrize(
    ("overstep", "limit"),
    [
        (lambda _, a: a.set({f"v{number}": 0 for number in range(10_001)}), "10,000 variables"),
        (lambda _, a: a.set({"gossip": "é" * 1025}), "2048 UTF-8 bytes"),
        (lambda _, a: a.memory.write("x" * 4001), "4000 characters"),
        (lambda _, a: a.facts.change("dog", text="x" * 2001), "2000 characters"),
        (lambda _, a: a.facts.change("dog", say=["Bilge."] * 101), "100 items"),
        (lambda runtime, a: runtime.write_up(a, 0), "one sentence at least"),
        (lambda _, a: a.cancel(played=float("nan")), "0 or more"),
    ],
)
def test_a_limit_is_named_and_nothing_changes(runtime, maud, overstep, limit):
    before = runtime.snapshot()

    with pytest.raises(NpcError, match=limit):
        overstep(runtime, maud)

    assert runtime.snapshot() == before


def test_a_dialogue_has_a_hundred_replies_at_most(runtime, maud, osk):
    with pytest.raises(NpcError, match="100 replies at most"):
        runtime.dialogue(maud, osk, "Good day.", replies=101)


def test_the_longest_key_fits_in_a_file_name_and_a_longer_one_is_refused(tmp_path):
    FileStore(tmp_path).put("A" * 64, {})

    with pytest.raises(NpcError, match="64 UTF-8 bytes"):
        FileStore(tmp_path).put("A" * 65, {})


def test_a_stock_past_its_limit_is_refused_and_the_old_one_stays(maud):
    maud.stock = {"oar": 3}

    for wrong in ({f"item {n}": 1 for n in range(10_001)}, {"oar": 10**400}):
        with pytest.raises(NpcError, match=r"10,000 items|a number as its price"):
            maud.stock = wrong

    assert maud.stock == {"oar": 3}


def test_a_restore_counts_only_the_snapshots_variables(maud):
    empty = maud.snapshot()
    maud.set({f"a{n}": n for n in range(6000)})
    full = maud.snapshot()
    maud.restore(empty)
    maud.set({f"b{n}": n for n in range(6000)})

    maud.restore(full)

    assert (maud.variables["a7"], "b7" in maud.variables) == (7, False)
