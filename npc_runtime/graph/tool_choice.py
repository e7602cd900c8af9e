"""Proposing tool calls. The encoders and code do what they can, since a small model is slow."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from npc_runtime.agent.actions import Tool
from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import Message, Request, Sampling
from npc_runtime.errors import NpcError
from npc_runtime.graph import judging, schemas, tool_cues
from npc_runtime.knowledge.english import NEGATIONS
from npc_runtime.knowledge.words import Language, language_of
from npc_runtime.reading.amounts import read_amounts
from npc_runtime.reading.dimensions import MAX_EXAMPLES, Dimension
from npc_runtime.reading.stock import match_item

_TOKENS_A_CALL = 96
_MOST_REQUESTS = 16
_LONGEST_EXAMPLE = 1000
_NO_TOOL = "no tool"
_BRIEF = (
    "Turn the line into calls of these tools, as a JSON list. "
    "If it asks for none of them, answer []."
)
_BETWEEN_REQUESTS = re.compile(r"[,;.!?] (?:and |then |also )*| (?:and |then |plus )+", re.I)


@dataclass(frozen=True)
class ToolChoice:
    turn: Turn
    tools: Sequence[Tool]
    ordinary: Sequence[str]

    def propose(self, most: int) -> list[Any]:
        """Calls as {"name", "arguments"}, not yet validated."""
        if not self._menu:
            return self._ask_model(self.tools, 0, most)
        if most > 1 and len(calls := list(self._several())) > 1:
            return calls
        if (tool := self._pick(self.turn.line)) is None:
            return []
        call = self._read(tool, self.turn.line)
        return [call] if call else self._ask_model([tool], 1, most)

    def is_cued(self, tool: Tool, arguments: Mapping[str, Any]) -> bool:
        """Whether the line has a word of the call. A small model calls tools on any line."""
        if self._menu or not self._words.is_english:
            return True
        return tool_cues.shares_a_word(self.turn.line, tool, self._words, arguments.values())

    def warm(self) -> None:
        if self._menu:
            judging.warm(self.turn, self._menu)
        elif chat := self.turn.chat:
            chat.read(self.turn.paced(self._request({}, 1)), unfinished=True)

    @cached_property
    def _menu(self) -> list[Dimension]:
        if not all(tool.examples for tool in self.tools):
            return []
        idle = (*self.ordinary, *tool_cues.mere_mentions(self.tools, self._words))
        share = (MAX_EXAMPLES - len(idle)) // len(self.tools)
        examples = {tool.name: tool.examples[:share] for tool in self.tools} | {_NO_TOOL: idle}
        fitting = {
            label: tuple(line[:_LONGEST_EXAMPLE] for line in lines)
            for label, lines in examples.items()
            if lines
        }
        return [Dimension(name="tool", examples=fitting)]

    @property
    def _words(self) -> Language:
        return language_of(self.turn.state.language)

    def _pick(self, text: str) -> Tool | None:
        picked, words = judging.judge(self.turn, self._menu, line=text)[0]["tool"], self._words
        tool = next((tool for tool in self.tools if tool.name == picked), None)
        if tool is None or tool_cues.asks_otherwise(text, tool, words):
            return None
        if tool_cues.shares_a_word(text, tool, words):
            return tool
        embedder = self.turn.encoders.embedder
        return tool if tool_cues.is_like_an_example(text, tool, words, embedder) else None

    def _several(self) -> Iterator[dict[str, Any]]:
        """A call for each part of a line such as "sell me two apples and a rope"."""
        tool = None
        for part in self._parts():
            # A part that is only "a rope" goes on with the request before it.
            goes_on = tool and tool.form.model_fields and _is_only_arguments(part, tool, self.turn)
            tool = tool if goes_on else self._pick(part)
            if tool and (call := self._read(tool, part, strictly=False)):
                yield call

    def _parts(self) -> list[str]:
        line, start, parts = self.turn.line, 0, []
        amounts = read_amounts(line, self.turn.state.language)
        for gap in _BETWEEN_REQUESTS.finditer(line):
            if not any(amount.start < gap.start() < amount.end for amount in amounts):
                parts.append(line[start : gap.start()])
                start = gap.end()
        return [*parts, line[start:]][:_MOST_REQUESTS] if parts else []

    def _read(self, tool: Tool, text: str, *, strictly: bool = True) -> dict[str, Any] | None:
        """The call, if its arguments are options and one number at most, and leave no doubt."""
        language, fields = self.turn.state.language, tool.form.model_fields
        amounts = read_amounts(text, language)
        numbers = [name for name in fields if tool.takes_number(name)]
        arguments: dict[str, Any] = {}
        for name, field in fields.items():
            if options := tool.options(name):
                if found := match_item(text, options, None, language, tool.own_words):
                    arguments[name] = found
                elif not strictly:
                    return None
                elif field.is_required() or _mentions(text, options, language):
                    raise NpcError(f"the line names no single {name} that {tool.name} takes")
            elif name in numbers and len(numbers) == len(amounts) == 1:
                arguments[name] = amounts[0].value
            elif name not in numbers or amounts or field.is_required():
                return None
        return {"name": tool.name, "arguments": arguments}

    def _ask_model(self, tools: Sequence[Tool], fewest: int, most: int) -> list[Any]:
        if self.turn.chat is None:
            if not fewest:
                self.turn.services.notice("Tools without examples need a chat model.")
                return []
            raise NpcError("the line does not spell the call out, and there is no chat model")
        answer = "".join(self.turn.write(self._request(_schema(tools, fewest, most), most)))
        try:
            calls = json.loads(answer)
        except (ValueError, RecursionError):
            raise NpcError(f"the model's answer {answer.strip()!r:.80} is not JSON") from None
        return calls if isinstance(calls, list) else [calls]

    def _request(self, schema: dict[str, Any], most: int) -> Request:
        brief = "\n".join([_BRIEF, *map(_signature, self.tools)])
        shown = (Message("system", brief), Message("user", "Nice day."), Message("assistant", "[]"))
        tokens = min(_TOKENS_A_CALL * most, 1024)
        return Request(
            judging.sequence_for("tools", brief),
            (*shown, Message("user", self.turn.line)),
            lasting=len(shown),
            sampling=Sampling(temperature=0, repeat_penalty=1, max_tokens=tokens),
            schema=schema,
        )


def _mentions(text: str, options: Sequence[str], language: str) -> bool:
    terms = language_of(language).terms
    return not set(terms(text)).isdisjoint(terms(" ".join(options)))


def _is_only_arguments(text: str, tool: Tool, turn: Turn) -> bool:
    language = turn.state.language
    terms = language_of(language).terms
    options = [option for name in tool.form.model_fields for option in tool.options(name)]
    amounts = [amount.text for amount in read_amounts(text, language)]
    negated = not NEGATIONS.isdisjoint(language_of(language).split(text))
    return not negated and set(terms(text)) <= set(terms(" ".join(options + amounts)))


def _signature(tool: Tool) -> str:
    options = {name: "|".join(tool.options(name)) for name in tool.form.model_fields}
    arguments = (f"{name}: {menu}" if menu else name for name, menu in options.items())
    return f"{tool.name}({', '.join(arguments)}): {tool.description}"


def _schema(tools: Sequence[Tool], fewest: int, most: int) -> dict[str, Any]:
    """Bounds are left to validation: held to 10, a model asked for 50 would quietly write 5."""
    calls = []
    shared: dict[str, Any] = {}
    for tool in tools:
        arguments = schemas.for_grammar(tool.json_form, bounds=False)
        shared |= arguments.pop("$defs", {})
        properties = {"name": {"const": tool.name}, "arguments": arguments}
        calls.append({"type": "object", "properties": properties, "required": list(properties)})
    items = {"anyOf": calls}
    return {"type": "array", "items": items, "minItems": fewest, "maxItems": most, "$defs": shared}
