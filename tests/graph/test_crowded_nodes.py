"""Nodes with as many tools and examples as their parameters allow."""

import pytest

from npc_runtime import Error, Escalated, NpcError, Tool, ToolCalled
from npc_runtime.graph import nodes as n

THINGS = "gate well mill barn loft dock kiln forge vault crypt tower".split()


def lines(wording):
    return [f"{wording} {number}." for number in range(100)]


def test_more_examples_than_a_classifier_takes_still_pick_the_tool(stage):
    tools = [Tool(name=f"open_{t}", examples=lines(f"Open the {t}")) for t in THINGS]
    tools.append(Tool(name="sing", examples=["Sing la " * 200]))

    (call,) = stage({"act": n.ToolCall(tools=tools)}).hears("Open the kiln.", ToolCalled)

    assert call.name == "open_kiln"


def test_more_examples_than_a_classifier_takes_still_escalate(stage):
    conditions = {thing: lines(f"I will burn your {thing}") for thing in THINGS}

    events = stage({"watch": n.Escalate(conditions=conditions)}).hears(
        "I will burn your kiln 7.", Escalated
    )

    assert "kiln" in [event.name for event in events]


def test_the_games_tools_count_towards_a_nodes_limit(stage):
    scene = stage({"act": n.ToolCall()})
    for number in range(61):
        scene.agent.tools.add(Tool(name=f"lever_{number}", examples=["Pull it."]))

    with pytest.raises(NpcError, match="60 tools at most"):
        scene.answer("Pull it.")


def test_a_text_argument_past_its_limit_calls_nothing(stage):
    tool = Tool(name="carve", arguments={"words": {"type": "String"}})
    written = f'[{{"name": "carve", "arguments": {{"words": "{"x" * 201}"}}}}]'

    (refusal,) = stage({"act": n.ToolCall(tools=[tool])}, [written]).hears(
        "Carve it.", Error | ToolCalled
    )

    assert "200 characters" in refusal.message
