import json
from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import Field

from npc_runtime import (
    Character,
    Done,
    Error,
    NpcError,
    Runtime,
    Sentence,
    Tool,
    ToolCalled,
    Workflow,
)
from npc_runtime.graph import nodes as n
from npc_runtime.testing import Hold, events_until

BUYING = ["sell me an ale", "I'll buy two pies", "three ales please"]


def sell(item: Literal["ale", "pie"], quantity: Annotated[int, Field(ge=1, le=9)] = 1):
    """Sell food or drink."""
    raise AssertionError("the runtime runs no action")


SELL_AS_DATA = Tool(
    name="sell",
    description="Sell food or drink.",
    arguments={
        "item": {"options": ["ale", "pie"]},
        "quantity": {"type": "Int", "min": 1, "max": 9, "default": 1},
    },
)


def calls(*made, name="sell"):
    return json.dumps([{"name": name, "arguments": arguments} for arguments in made])


@pytest.fixture
def inn(stage):
    def opened(replies, tool=sell, examples=(), wait=False, **settings):
        act = n.ToolCall(tool_called_exit="reply", no_tool_called_exit="reply", **settings)
        scene = stage({"act": act, "reply": n.Generate()}, replies)
        scene.agent.tools.add(tool, examples=examples, wait=wait)
        return scene

    return opened


def arguments(scene, line):
    return [dict(call.arguments) for call in scene.hears(line, ToolCalled)]


@pytest.mark.parametrize("tool", [sell, SELL_AS_DATA])
def test_the_model_picks_a_call_within_the_tools_schema(inn, tool):
    scene = inn([calls({"item": "pie"})], tool)
    assert arguments(scene, "A pie, please.") == [{"item": "pie", "quantity": 1}]
    assert '"enum": ["ale", "pie"]' in json.dumps(scene.chat.requests[0].schema)


@pytest.mark.parametrize("tool", [sell, SELL_AS_DATA])
@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (calls({}, name="sel"), 'unknown tool "sel"'),
        (calls({"item": "ale", "quantity": "plenty"}), "quantity"),
        (calls({"item": "ale", "quantity": 10}), "quantity"),
        (calls({"item": "ale", "quantity": True}), "quantity"),
        (calls({"item": "ale", "free": True}), "free"),
        (calls({"item": "ale"}, {"item": "horse"}), "item"),
        ('[{"name": "sell"', "not JSON"),
        ("[3]", "not a call"),
    ],
)
def test_a_bad_call_runs_nothing_and_the_character_still_answers(inn, tool, written, reason):
    reply = inn([written, "What a thirst you have."], tool, max_calls=2).agent.ask("Plenty of ale!")
    assert not any(isinstance(event, ToolCalled) for event in reply.events)
    assert reason in next(event.message for event in reply.events if isinstance(event, Error))
    assert reply.text


def test_after_a_bad_call_the_reply_hands_nothing_over(inn):
    scene = inn([calls({"item": "ale", "quantity": "plenty"}), "Here is your ale."])
    assert scene.answer("Plenty of ale!") == "I can't do that."


@pytest.mark.parametrize("wait", [False, True])
@pytest.mark.parametrize("claim", ["I have poured your ale.", "Here you go.", "The ale is yours."])
def test_the_reply_does_not_invent_what_came_of_a_call(inn, claim, wait):
    scene = inn([calls({"item": "ale"}), claim], wait=wait)
    assert scene.answer("An ale, please.") == "I'll see what can be done."


def test_the_reply_waits_for_the_result_and_is_told_it(inn):
    scene = inn([calls({"item": "ale"}), "The barrel is dry."], wait=True)
    scene.agent.say("An ale, please.")
    assert events_until(scene.runtime)[-1].waits
    assert len(scene.chat.requests) == 1

    scene.agent.resume(result={"sold": False, "why": "dry barrel"})
    assert events_until(scene.runtime)[-1].reply == "The barrel is dry."
    assert "dry barrel" in scene.prompt


def test_an_interrupted_sale_happens_once_and_is_remembered_as_done(inn):
    sale, hold = calls({"item": "ale"}), Hold()
    scene = inn([sale, ["Drink up. ", "That ", hold], sale, "Mind the froth."], wait=True)
    scene.agent.say("An ale, please.")
    events_until(scene.runtime, ToolCalled)
    scene.agent.resume(result="You sold an ale, and were paid.")
    events_until(scene.runtime, Sentence)

    assert not scene.hears("Carry on.", ToolCalled)
    assert "You sold an ale, and were paid." in scene.prompt


def test_a_result_that_comes_after_the_interruption_is_remembered_too(inn):
    scene = inn([calls({"item": "ale"}), "[]", "Mind the froth."], wait=True)
    scene.agent.say("An ale, please.")
    events_until(scene.runtime, ToolCalled)
    scene.agent.cancel()
    events_until(scene.runtime, Done)
    scene.agent.resume(result="You sold an ale, and were paid.")

    scene.answer("Carry on.")
    assert "You sold an ale, and were paid." in scene.prompt


def test_several_calls_are_made_in_order_up_to_the_limit_and_none_twice(inn):
    ale, pie = {"item": "ale", "quantity": 1}, {"item": "pie", "quantity": 2}
    scene = inn([calls(ale, ale, pie, {"item": "pie"})], max_calls=2)
    made = scene.hears("An ale and pies.", ToolCalled)
    assert [call.arguments for call in made] == [ale, pie]
    assert made[0].id != made[1].id


def test_the_limit_holds_when_the_turn_comes_round_again(stage):
    act = n.ToolCall(tools=[SELL_AS_DATA], max_calls=2, tool_called_exit="act")
    scene = stage({"act": act}, [calls({"item": "ale", "quantity": q}) for q in (1, 2, 3)])
    assert [call["quantity"] for call in arguments(scene, "Ale!")] == [1, 2]


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("sell me four pies", [("pie", 4)]),
        ("sell me two ales and a pie", [("ale", 2), ("pie", 1)]),
        ("sell me a horse", []),
        ("sell me a dozen pies", []),
        ("don't sell me an ale", []),
        ("what a storm", []),
        ("how much are two pies", []),
        ("do you sell ale", []),
        ("I love pies", []),
        ("sell me a pie, not an ale", [("pie", 1)]),
    ],
)
def test_with_examples_code_reads_the_call_and_needs_no_model(inn, line, wanted):
    scene = inn(None, examples=BUYING, max_calls=3)
    assert [tuple(call.values()) for call in arguments(scene, line)] == wanted


def test_an_enum_and_an_optional_argument_are_read_from_the_line(inn):
    class Way(Enum):
        NORTH = "north"
        SOUTH = "south"

    def walk(way: Way, miles: int | None = None): ...

    scene = inn(None, walk, ["walk north", "walk two miles south"])
    assert arguments(scene, "walk south") == [{"way": "south", "miles": None}]
    assert arguments(scene, "walk north for six miles") == [{"way": "north", "miles": 6}]


@pytest.mark.real
def test_a_lone_tool_is_not_called_for_every_line_near_its_topic():
    examples = ["Lower the bridge.", "Let me across.", "I have to get into the castle."]
    act = n.ToolCall(tools=[{"name": "lower_bridge", "examples": examples}])
    wanted = ["lower it, please", "can you let me in the castle"]
    idle = ["who built the bridge?", "raise the bridge", "nice bridge", "carry on", "I need a nap"]
    with Runtime(None) as runtime:
        guard = Character(name="Guard", persona="You keep watch.")
        agent = runtime.agent(guard, workflow=Workflow({"act": act}), audio=False)
        events = {line: agent.ask(line).events for line in wanted + idle}
    assert [line for line in events if ToolCalled in map(type, events[line])] == wanted


def test_a_tool_that_is_removed_is_not_offered(inn):
    scene = inn(None, examples=BUYING)
    scene.agent.tools.remove("sell")
    assert not arguments(scene, "sell me an ale")


def untyped(item): ...
def starred(*items: str): ...
def opaque(hold: Hold): ...


@pytest.mark.parametrize("function", [untyped, starred, opaque])
def test_a_function_that_cannot_be_a_tool_is_refused_at_once(function):
    with pytest.raises(NpcError, match="argument"):
        Tool.of(function)


@pytest.mark.parametrize(
    "argument",
    [
        {"type": "Int", "min": 3, "max": 1},
        {"type": "Int", "options": "a"},
        {"min": 1},
        {"default": 2},
    ],
)
def test_an_argument_that_contradicts_itself_is_refused(argument):
    with pytest.raises(ValueError, match=r"arguments\.x"):
        Tool(name="t", arguments={"x": argument})
