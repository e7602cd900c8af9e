"""Mood, perception, and two agents talking."""

import threading
import time

import pytest

from npc_runtime import Character, Done, NpcError, ToolCalled, Variable
from npc_runtime.graph import nodes as n
from npc_runtime.testing import Hold, events_until

ANGRY = "Get out of my house this minute."


def test_the_moods_example_is_in_the_prompt_and_is_never_recited(stage):
    scene = stage(
        None, [ANGRY, "Watch yourself."], moods={"angry": ANGRY, "warm": "Come in, dear."}
    )
    scene.agent.mood.set("angry")
    assert scene.answer("Nice inn.") == "Watch yourself."
    assert ANGRY in scene.prompt
    assert "Come in, dear." not in scene.prompt


def test_a_mood_fades_by_the_turn(stage):
    scene = stage(None, None, mood_half_life=1)
    scene.agent.mood.set("angry", 0.8)
    scene.answer("Hello.")
    assert scene.agent.mood.blend == {"angry": 0.4}
    scene.answer("Hello.")
    scene.answer("Hello.")
    assert scene.agent.mood.name == "neutral"


def test_moods_blend_and_the_strongest_leads(stage):
    mood = stage(None).agent.mood
    mood.set("angry")
    mood.add("afraid", 0.75)
    assert (mood.name, mood.blend) == ("afraid", {"angry": 0.25, "afraid": 0.75})
    with pytest.raises(NpcError, match="from 0 to 1"):
        mood.add("sad", 2)


def test_an_agent_remarks_on_what_it_sees_only_if_asked_to(stage):
    scene = stage(None, ["Mind my floor!"])
    assert scene.agent.perceive("It is raining.") is None
    scene.agent.perceive("A muddy dog runs in.", speak=True)
    assert events_until(scene.runtime)[-1].reply == "Mind my floor!"
    assert "It is raining. A muddy dog runs in." in scene.prompt


def test_nothing_that_changes_by_the_turn_touches_the_cached_prefix(stage):
    nodes = {"direct": n.Instruction(text="Day {{var.day}}.", default_exit="reply")}
    scene = stage(
        nodes | {"reply": n.Generate()}, ["Aye.", "Hush."], [Variable(name="day", value=1)]
    )
    scene.answer("Hello.")
    scene.agent.perceive("A bell rings.")
    scene.agent.mood.set("afraid")
    scene.agent.variables["day"] = 2
    scene.answer("What was that?")

    first, second = scene.chat.requests
    assert first.sequence == second.sequence
    assert first.messages[: first.lasting] == second.messages[: second.lasting] != ()
    for context in ("A bell rings.", "afraid", "Day 2."):
        assert context in second.messages[-1].text


def neighbours(stage, replies, nodes=None):
    scene = stage(nodes, replies)
    return scene, scene.runtime.agent(Character(name="Nan", persona="You bake."), audio=False)


def overheard(runtime, dialogue):
    events = []
    while not dialogue.finished:
        events += runtime.poll(0.01)
    return events + runtime.poll()


def test_two_agents_take_turns_at_low_priority(stage):
    scene, nan = neighbours(stage, ["Bitter, for May.", "Wrap up warm."])
    dialogue = scene.runtime.dialogue(scene.agent, nan, "Cold morning.", replies=2)
    said = [(e.agent, e.reply) for e in overheard(scene.runtime, dialogue) if isinstance(e, Done)]
    assert said == [("Hob", "Cold morning."), ("Nan", "Bitter, for May."), ("Hob", "Wrap up warm.")]
    assert all(request.background for request in scene.chat.requests)


def test_the_player_breaks_a_dialogue_off(stage):
    hold = Hold()
    scene, nan = neighbours(stage, [["Bitter", hold], "Hello, dear."])
    dialogue = scene.runtime.dialogue(scene.agent, nan, "Cold morning.", replies=50)
    assert hold.reached.wait(30)
    assert nan.ask("Good day.").text == "Hello, dear."
    assert dialogue.finished


def test_the_game_stops_a_dialogue_after_the_line_in_progress(stage):
    hold = Hold()
    scene, nan = neighbours(stage, [[hold, "Bitter, for May.", "\n"]])
    dialogue = scene.runtime.dialogue(scene.agent, nan, "Cold morning.", replies=50)
    assert hold.reached.wait(30)
    dialogue.stop()
    hold.released.set()
    said = [e.reply for e in overheard(scene.runtime, dialogue) if isinstance(e, Done)]
    assert said == ["Cold morning.", "Bitter, for May."]


def test_a_dialogue_does_not_break_in_on_a_player(stage):
    hold = Hold()
    scene, nan = neighbours(stage, [["Hello, dear.", hold, "\n"], "Bitter, for May."])
    nan.say("Good day.")
    assert hold.reached.wait(30)
    dialogue = scene.runtime.dialogue(scene.agent, nan, "Cold morning.")
    time.sleep(0.05)
    assert not scene.agent.history
    hold.released.set()
    said = [e.reply for e in overheard(scene.runtime, dialogue) if isinstance(e, Done)]
    assert "Hello, dear." in said


def test_another_characters_words_call_no_tool(stage):
    act = n.ToolCall(tools=[{"name": "open_till", "examples": "open the till"}])
    scene, nan = neighbours(stage, None, {"act": act})
    dialogue = scene.runtime.dialogue(nan, scene.agent, "Open the till.")
    assert not any(isinstance(e, ToolCalled) for e in overheard(scene.runtime, dialogue))
    assert scene.hears("Open the till.", ToolCalled)


def test_a_dialogue_needs_two(stage):
    scene = stage(None)
    with pytest.raises(NpcError, match="two agents"):
        scene.runtime.dialogue(scene.agent, scene.agent, "Hello, me.")


def test_the_model_stops_writing_for_a_character_that_is_closed(stage):
    scene = stage({"reply": n.Generate()}, [["Sit down. ", hold := Hold(), "It is late."]])
    scene.agent.say("Good evening.")
    assert hold.reached.wait(30)
    (worker,) = (thread for thread in threading.enumerate() if thread.name == "npc-Hob")

    scene.agent.close()

    worker.join(30)
    assert not worker.is_alive()
