"""Proposing tool calls. The encoders and code do what they can, since a small model does worse."""

import json
from collections.abc import Sequence
from typing import Any

from npc_runtime.agent.actions import Tool
from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import Message, Request, Sampling
from npc_runtime.errors import NpcError
from npc_runtime.graph import judging
from npc_runtime.reading.amounts import read_amounts
from npc_runtime.reading.dimensions import Dimension
from npc_runtime.reading.stock import match_item

_TOKENS_A_CALL = 96
_BRIEF = (
    "Turn the line into calls of these tools, as a JSON list. "
    "If it asks for none of them, answer []."
)


def propose(turn: Turn, tools: Sequence[Tool], most: int) -> list[Any]:
    """Calls as {"name", "arguments"}, not yet validated."""
    fewest = 0
    if menu := _menu(tools):
        (picked,) = judging.judge(turn, menu)[0].values()
        if picked is None:
            return []
        chosen = [tool for tool in tools if tool.name == picked]
        if (arguments := _read_arguments(turn, chosen[0])) is not None:
            return [{"name": picked, "arguments": arguments}]
        fewest = 1
    else:
        chosen = list(tools)
    if turn.chat is None:
        raise NpcError("the line does not spell the call out, and there is no chat model to ask")
    answer = "".join(turn.write(_request(turn, tools, _schema(chosen, fewest, most), most)))
    try:
        calls = json.loads(answer)
    except (ValueError, RecursionError):
        raise NpcError(f"the model's answer {answer.strip()!r:.80} is not JSON") from None
    return calls if isinstance(calls, list) else [calls]


def warm(turn: Turn, tools: Sequence[Tool]) -> None:
    if menu := _menu(tools):
        judging.warm(turn, menu)
    elif chat := turn.chat:
        chat.read(turn.paced(_request(turn, tools, {}, 1)), unfinished=True)


def _menu(tools: Sequence[Tool]) -> list[Dimension]:
    if not all(tool.examples for tool in tools):
        return []
    return [Dimension(name="tool", examples={tool.name: tool.examples for tool in tools})]


def _read_arguments(turn: Turn, tool: Tool) -> dict[str, Any] | None:
    """The arguments, if they are options and at most one number, and the line leaves no doubt."""
    schema, language = tool.form.model_json_schema(), turn.state.language
    amounts = read_amounts(turn.line, language)
    arguments: dict[str, Any] = {}
    for name, wanted in schema["properties"].items():
        options = wanted.get("enum") or ([wanted["const"]] if "const" in wanted else [])
        if wanted.get("type") == "string" and options:
            arguments[name] = match_item(turn.line, options, None, language)
            if arguments[name] is None:
                raise NpcError(f"the line names no single {name} that {tool.name} takes")
        elif wanted.get("type") in {"integer", "number"} and len(amounts) == 1:
            arguments[name] = amounts.pop().value
        elif name in schema.get("required", ()) or amounts or wanted.get("type") == "string":
            return None
    return arguments


def _schema(tools: Sequence[Tool], fewest: int, most: int) -> dict[str, Any]:
    calls = []
    shared: dict[str, Any] = {}
    for tool in tools:
        arguments = tool.form.model_json_schema()
        shared |= arguments.pop("$defs", {})
        properties = {"name": {"const": tool.name}, "arguments": arguments}
        calls.append({"type": "object", "properties": properties, "required": list(properties)})
    items = {"anyOf": calls}
    return {"type": "array", "items": items, "minItems": fewest, "maxItems": most, "$defs": shared}


def _request(turn: Turn, tools: Sequence[Tool], schema: dict[str, Any], most: int) -> Request:
    described = (f"{t.name}({', '.join(t.form.model_fields)}): {t.description}" for t in tools)
    brief = "\n".join([_BRIEF, *described])
    lasting = (Message("system", brief), Message("user", "Nice day."), Message("assistant", "[]"))
    return Request(
        f"tools/{hash(brief)}",
        (*lasting, Message("user", turn.line)),
        lasting=len(lasting),
        sampling=Sampling(
            temperature=0, repeat_penalty=1, max_tokens=min(_TOKENS_A_CALL * most, 1024)
        ),
        schema=schema,
    )
