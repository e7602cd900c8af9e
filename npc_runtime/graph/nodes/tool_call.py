import json
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import Field, ValidationError

from npc_authoring import unknown_name
from npc_runtime.agent.actions import Tool
from npc_runtime.agent.events import Error, ToolCalled
from npc_runtime.agent.turn import Turn
from npc_runtime.errors import NpcError
from npc_runtime.graph.node import Exit, Holds, Node
from npc_runtime.graph.tool_choice import ToolChoice
from npc_runtime.knowledge.facts import Lines, first_reason

Call = tuple[Tool, dict[str, Any]]

MAX_TOOLS = 60


class ToolCall(Node):
    """Lets the character ask for an action, and sets `tool`. Only the game can take it."""

    tools: tuple[Tool, ...] = Field(default=(), max_length=MAX_TOOLS)
    """Declared as data. Those that the game adds to `agent.tools` are offered too."""
    ordinary: Lines = ()
    """Lines that come close to the tools' examples, and call for none."""
    max_calls: int = Field(default=1, ge=1, le=16)
    """The most actions in one turn, however often the turn comes here."""
    needs_cue: bool = True
    """Whether a call that the chat model picks has to share a word with the line."""
    pending_lines: Annotated[Lines, Holds.LINES] = ("I'll see what can be done.",)
    """For a call that has no result, when none of the model's sentences passes the check."""
    refused_lines: Annotated[Lines, Holds.LINES] = ("I can't do that.",)
    """The same, for a bad call."""
    tool_called_exit: Exit = ""
    no_tool_called_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        choice, made_before = self._choice(turn), len(turn.calls)
        # What another character says asks nothing of the game.
        unheeded = turn.caught or turn.origin == "agent"
        if not choice.tools or unheeded or made_before >= self.max_calls:
            return self.no_tool_called_exit
        try:
            proposed = choice.propose(self.max_calls - made_before)
            calls = [_validated(call, choice.tools) for call in proposed]
        except NpcError as error:
            turn.emit(Error, f"No tool was called: {error}")
            turn.stand_ins = self.refused_lines
            return self.no_tool_called_exit
        for tool, arguments in calls:
            if (tool.name, arguments) in turn.calls or len(turn.calls) >= self.max_calls:
                continue
            if self.needs_cue and not choice.is_cued(tool, arguments):
                continue
            if (named := self._call(turn, tool, arguments)) is not None:
                return named
        return self.tool_called_exit if len(turn.calls) > made_before else self.no_tool_called_exit

    def warm(self, turn: Turn) -> None:
        if (choice := self._choice(turn)).tools:
            choice.warm()

    def values(self) -> Iterable[str]:
        return ("tool",)

    def _choice(self, turn: Turn) -> ToolChoice:
        by_name = {tool.name: tool for tool in (*self.tools, *turn.state.tools)}
        if len(by_name) > MAX_TOOLS:
            raise NpcError(f"A node can offer {MAX_TOOLS} tools at most, the game's included.")
        return ToolChoice(turn, list(by_name.values()), self.ordinary)

    def _call(self, turn: Turn, tool: Tool, arguments: dict[str, Any]) -> str | None:
        """Returns the node that the game names when it resumes, if it names one."""
        turn.calls.append((tool.name, arguments))
        turn.values["tool"] = tool.name
        call = (f"{turn.id}.{len(turn.calls)}", tool.name, arguments, tool.wait)
        named, known = None, len(turn.news)
        if tool.wait:
            named = turn.wait_for_game(ToolCalled, *call).node
        else:
            turn.emit(ToolCalled, *call)
        if len(turn.news) == known:
            turn.stand_ins = self.pending_lines
        return named


def _validated(call: object, tools: Sequence[Tool]) -> Call:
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
