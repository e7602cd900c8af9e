import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from npc_runtime import FileStore, InMemoryStore, NpcError, Paused, Sentence
from npc_runtime.reply.summary import tokens_in
from npc_runtime.testing import Hold, events_until, scripted_runtime

PASSWORD, DOG = "My password is heronsblood.", "What is your dog called?"


def test_a_password_told_after_a_save_is_gone_though_its_turn_was_still_running(runtime, chat, osk):
    saved = runtime.snapshot()
    chat.replies = [["I will keep heronsblood safe.", hold := Hold(), " Trust me."]]
    osk.say(PASSWORD)
    assert hold.reached.wait(30)

    runtime.restore(saved)
    hold.released.set()
    reply = osk.ask("What is my password?")

    assert "heronsblood" not in repr([runtime.snapshot(), reply, chat.requests[1:], runtime.poll()])


def test_speech_left_uncollected_is_not_delivered_into_a_loaded_game(runtime, maud):
    saved = runtime.snapshot()
    maud.say(DOG)
    while maud.busy:
        runtime.wait_until_idle(0.01)

    runtime.restore(saved)

    assert not any(isinstance(event, Sentence) for event in runtime.poll())


def test_a_result_that_comes_after_a_load_is_not_remembered(runtime, pausing):
    saved = pausing.snapshot()
    pausing.say(DOG)
    events_until(runtime, Paused)

    pausing.restore(saved)
    pausing.resume(result="The player paid.")

    assert "paid" not in repr(pausing.snapshot())


def test_stopping_the_speaker_after_a_load_does_not_cut_the_loaded_history(maud):
    reply = maud.ask(DOG)

    maud.restore(maud.snapshot())
    maud.cancel(played=0)

    assert maud.history[-1].reply == reply.text


def test_what_the_game_writes_into_an_empty_memory_is_recalled(maud):
    maud.memory.write("The player is afraid of dogs")

    assert "afraid of dogs" in maud.ask("What am I afraid of?").text


def test_what_the_player_said_comes_back_as_their_claim_across_a_save(runtime, maud, maud_file):
    maud.ask("My horse is called Thistledown.")
    for number in range(100):
        maud.ask(f"It has rained for {number} days.")

    with scripted_runtime(None) as later:
        later.restore(json.loads(json.dumps(runtime.snapshot())))
        reply = later.agent(maud_file).ask("What is my horse called?")

    assert "Thistledown" in reply.text
    assert reply.text.startswith("You")


def test_a_turn_that_is_taken_back_takes_its_memory_with_it(maud):
    maud.ask(DOG)
    maud.ask(PASSWORD)
    maud.perceive("A heron lands.")

    maud.take_back()

    assert "heronsblood" not in repr([maud.snapshot(), maud.ask("What is my password?")])
    assert maud.history[0].line == DOG
    assert "A heron lands." in [memory.text for memory in maud.memory.list()]


def test_taking_back_a_turn_that_has_not_begun_spares_the_one_before(runtime, chat, osk):
    chat.replies = [[hold := Hold(), "Pots are my trade."]]
    osk.say("What do you do?")
    assert hold.reached.wait(30)
    osk.speak("Mind the mule.")

    osk.take_back()
    hold.released.set()
    while osk.busy:
        runtime.poll(0.01)

    assert [exchange.reply for exchange in osk.history] == ["Pots are my trade."]
    with pytest.raises(NpcError, match="no turn to take back"):
        osk.take_back()


def test_the_summary_keeps_to_its_size_and_to_words_that_were_said(chat, osk):
    chat.replies = lambda _: f"Garrick owes me {len(chat.requests)} kettles."
    lines = [f"My cousin Number{number} keeps {number} geese at Fenwick." for number in range(60)]

    for line in lines:
        osk.ask(line)
        assert sum(map(tokens_in, osk.summary)) <= 96

    assert osk.summary
    assert all(note.by_player and note.text in lines for note in osk.summary)
    assert f'They claimed: "{osk.summary[0].text}"' in chat.seen


@pytest.fixture
def lived_in(runtime, maud):
    runtime.variables["river.high"] = True
    maud.variables["trust"] = 2
    maud.mood.set("wary", 0.8)
    maud.stock = {"eel": 2}
    maud.facts.change("dog", text="My dog is called Skiff.")
    maud.configure("reply", remarks=0)
    maud.perceive("A heron lands.")
    for line in (PASSWORD, DOG, "Who did you row across?", "Good day.", "When does the tide turn?"):
        maud.ask(line)
    return json.loads(json.dumps(runtime.snapshot()))


def test_a_snapshot_comes_back_whole_in_a_runtime_with_another_model(lived_in, maud_file):
    with scripted_runtime(None) as later:
        later.restore(lived_in)
        assert later.snapshot() == lived_in
        maud = later.agent(maud_file)

        assert later.snapshot() == lived_in
        assert maud.ask(DOG).text == "My dog is called Skiff."


def test_an_agent_that_a_snapshot_does_not_name_starts_afresh(runtime, lived_in, osk):
    osk.ask(PASSWORD)

    runtime.restore(lived_in)

    assert not osk.history
    assert not osk.memory.list()


def test_a_closed_agent_stays_in_snapshots_until_it_is_forgotten(runtime, lived_in, maud_file):
    runtime.agents["maud"].close()
    assert runtime.snapshot() == lived_in

    again = runtime.agent(maud_file)
    assert again.variables["trust"] == 2

    again.close(forget=True)
    assert runtime.snapshot()["agents"] == {}
    assert runtime.agent(maud_file).variables["trust"] == 0


def test_a_snapshot_can_still_be_taken_after_the_runtime_has_closed(runtime, lived_in):
    runtime.close()

    assert runtime.snapshot() == lived_in


def test_a_saved_part_that_does_not_fit_opens_no_agent_and_is_kept(lived_in, maud_file):
    lived_in["agents"]["maud"]["variables"]["trust"] = "plenty"
    with scripted_runtime() as later:
        later.restore(lived_in)

        with pytest.raises(NpcError, match="trust"):
            later.agent(maud_file)

        assert not later.agents
        assert later.snapshot() == lived_in


def test_a_newer_snapshot_is_refused_as_such(runtime, maud):
    for restore in (runtime.restore, maud.restore):
        with pytest.raises(NpcError, match="needs a newer"):
            restore({"version": 2})


def test_an_empty_slot_is_refused_as_such(runtime):
    with pytest.raises(NpcError, match="no snapshot"):
        runtime.restore(None)


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


ODD = [None, True, -1, 1e30, float("nan"), "", "x" * 5000, "\ud83d", [], [[]], [1], {}, {"a": 1}]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_damaged_snapshot_is_refused_whole_or_else_plays(runtime, maud, lived_in, data):
    runtime.restore(lived_in)
    before, damaged = runtime.snapshot(), json.loads(json.dumps(lived_in))
    places = list(places_in(damaged))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(st.sampled_from(ODD))

    try:
        runtime.restore(damaged)
    except NpcError:
        assert runtime.snapshot() == before
    else:
        assert maud.ask("And why is that?").text
        assert maud.ask("Good day.").text
        json.dumps(runtime.snapshot(), allow_nan=False)


@pytest.fixture(params=["memory", "files"])
def store(request, tmp_path):
    return InMemoryStore() if request.param == "memory" else FileStore(tmp_path / "Игры é 酒場")


def test_a_store_keeps_snapshots_apart_under_any_names(store, tmp_path):
    keys = ["slot", "Slot", "../up", "con", "酒場", "", "a.json"]
    for key in keys:
        store.put(key, {"key": key})
    store.delete("con")
    store.delete("never")

    assert store.keys() == sorted(set(keys) - {"con"})
    assert [store.get(key) for key in keys if key != "con"] == [
        {"key": key} for key in keys if key != "con"
    ]
    assert store.get("con") is None
    assert len(list(tmp_path.iterdir())) <= 1


@pytest.mark.parametrize("damage", [b'{"vers', b"[1]", b"\xff\xfe\xfd", b"[" * 100_000], ids=len)
def test_a_damaged_file_is_named(tmp_path, damage):
    FileStore(tmp_path).put("slot", {})
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage)

    with pytest.raises(NpcError, match=f"{file.name} is damaged"):
        FileStore(tmp_path).get("slot")


def test_a_full_disk_is_named_and_leaves_the_earlier_snapshot(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    store = FileStore(tmp_path)
    store.put("slot", {"kept": True})
    monkeypatch.setattr("os.fsync", full)

    with pytest.raises(NpcError, match="No space left"):
        store.put("slot", {"kept": False})

    assert store.get("slot") == {"kept": True}
    assert len(list(tmp_path.iterdir())) == 1


def test_half_an_emoji_in_a_restored_history_does_not_break_the_summary(maud):
    maud.configure("summarize", every=1)
    saved = maud.snapshot()
    line = "My sister keeps bees \ud83d beyond the ford."
    saved["conversation"]["history"] = [{"turn": 1, "line": line, "spoken": []}]
    maud.restore(saved | {"turns": 1})

    assert all(maud.ask(asked).facts for asked in ("What is your dog called?",) * 3)
