import json
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import Field, ValidationError

from npc_authoring import unknown_name
from npc_runtime.agent.actions import Tool
from npc_runtime.agent.events import Error, ToolCalled
from npc_runtime.agent.turn import Turn
from npc_runtime.errors import NpcError
from npc_runtime.graph import tool_choice
from npc_runtime.graph.node import Exit, Node
from npc_runtime.knowledge.facts import first_reason


class ToolCall(Node):
    """Lets the character ask for an action, and sets `tool`. The game decides whether it happens."""

    tools: tuple[Tool, ...] = ()
    """Declared as data. Those that the game adds to `agent.tools` are offered too."""
    max_calls: int = Field(default=1, ge=1, le=16)
    """The most actions in one turn, however often the turn comes here."""
    tool_called_exit: Exit = ""
    no_tool_called_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        tools = self._offered(turn)
        if not tools or turn.caught or len(turn.calls) >= self.max_calls:
            return self.no_tool_called_exit
        made_before = len(turn.calls)
        try:
            proposed = tool_choice.propose(turn, tools, self.max_calls - made_before)
            calls = [_validated(call, tools) for call in proposed]
        except NpcError as error:
            turn.emit(Error, f"No tool was called: {error}")
            return self.no_tool_called_exit
        for tool, arguments in calls:
            allowed = (tool.name, arguments) not in turn.calls and len(turn.calls) < self.max_calls
            if allowed and (chosen := self._call(turn, tool, arguments)) is not None:
                return chosen
        return self.tool_called_exit if len(turn.calls) > made_before else self.no_tool_called_exit

    def warm(self, turn: Turn) -> None:
        if tools := self._offered(turn):
            tool_choice.warm(turn, tools)

    def values(self) -> Iterable[str]:
        return ("tool",)

    def _offered(self, turn: Turn) -> list[Tool]:
        return list({tool.name: tool for tool in (*self.tools, *turn.state.tools)}.values())

    def _call(self, turn: Turn, tool: Tool, arguments: dict[str, Any]) -> str | None:
        """Returns the node that the game names when it resumes, if it names one."""
        turn.calls.append((tool.name, arguments))
        turn.values["tool"] = tool.name
        call = (f"{turn.id}.{len(turn.calls)}", tool.name, arguments, tool.wait)
        if not tool.wait:
            turn.emit(ToolCalled, *call)
            return None
        return turn.wait_for_game(ToolCalled, *call).node


def _validated(call: object, tools: Sequence[Tool]) -> tuple[Tool, dict[str, Any]]:
    by_name = {tool.name: tool for tool in tools}
    if not isinstance(call, dict):
        raise NpcError(f"{call!r:.80} is not a call")
    if (tool := by_name.get(str(call.get("name")))) is None:
        raise NpcError(unknown_name("tool", call.get("name"), by_name))
    try:
        arguments = tool.form.model_validate_json(json.dumps(call.get("arguments", {})))
    except ValidationError as invalid:
        raise NpcError(f"{tool.name} got a bad argument: {first_reason(invalid)}") from None
    return tool, arguments.model_dump(mode="json")
