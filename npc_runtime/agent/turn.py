"""One turn, as its nodes see it. Every effect passes through here, so that a draft has none."""

from __future__ import annotations

import queue
import random
import threading
from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from npc_authoring import Value
from npc_runtime.agent.events import Event
from npc_runtime.agent.history import Spoken
from npc_runtime.agent.trace import Trace
from npc_runtime.engines.chat import ChatEngine, Request
from npc_runtime.engines.encoders import Encoders
from npc_runtime.graph import templates
from npc_runtime.knowledge.choice import Choice, Finding

if TYPE_CHECKING:
    from npc_runtime.agent.mailbox import Mailbox
    from npc_runtime.agent.memo import Memo
    from npc_runtime.agent.services import Services
    from npc_runtime.agent.state import State
    from npc_runtime.graph.node import Node
    from npc_runtime.knowledge.memory import Memory

Result = TypeVar("Result")
Origin = Literal["player", "game", "agent", "draft", "warming"]

_RECHECK_SECONDS = 0.02


class Cancelled(BaseException):
    """Unwinds a turn that was stopped. Not an Exception, so that no node catches it by chance."""


@dataclass(frozen=True)
class Resumption:
    node: str | None = None


@dataclass(eq=False)
class Turn:
    state: State
    services: Services
    mailbox: Mailbox
    ahead: Memo
    """Results from this turn's drafts."""
    id: int
    origin: Origin
    line: str = ""
    """What was said to the character."""
    voiced: bool = True
    input: str | None = None
    """What the model is given in place of the line."""
    values: dict[str, Value | None] = field(default_factory=dict)
    """Classifications and other values of this turn. They read as variables."""
    directions: list[str] = field(default_factory=list)
    choice: Choice | None = None
    passages: tuple[Finding, ...] = ()
    memories: tuple[Memory, ...] = ()
    news: list[str] = field(default_factory=list)
    """What has just happened, for the reply to react to."""
    spoken: list[Spoken] = field(default_factory=list)
    calls: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    stand_ins: tuple[str, ...] = ()
    """Set when an action has no known outcome: the reply is checked, and these can replace it."""
    caught: bool = False
    """A caught line stays out of history and memory."""
    after_pause: dict[str, Callable[[], object]] = field(default_factory=dict)
    """Searches to make again, since the game may have locked or unlocked something."""
    overrides: dict[str, Node] = field(default_factory=dict)
    trace: Trace = field(default_factory=Trace)
    cancelled: bool = False
    half_typed: bool = False
    """A draft that stops between two words, so that more is surely coming."""
    superseded: bool = False
    """A newer draft is waiting."""
    waiting: Event | None = None
    """The event that the game has yet to answer."""
    _sets_before_pause: int | None = None
    _resumptions: queue.SimpleQueue[Resumption] = field(default_factory=queue.SimpleQueue)

    def __post_init__(self) -> None:
        self.trace.turn, self.trace.line, self.trace.values = self.id, self.line, self.values

    @property
    def is_draft(self) -> bool:
        return self.origin in {"draft", "warming"}

    @property
    def in_background(self) -> bool:
        return self.origin in {"agent", "warming"}

    @property
    def variables(self) -> dict[str, Value]:
        """The world's, the agent's and this turn's, as they are now."""
        own = {name: value for name, value in self.values.items() if value is not None}
        return self.state.world.copy() | self.state.variables.copy() | own

    @property
    def substitutions(self) -> dict[str, Value]:
        """What markers may stand for. A value that this turn failed to find has no stand-in."""
        declared, values = self.state.variables.declared.values(), self.variables | self.values
        allowed = (variable.name for variable in declared if variable.allow_output_substitution)
        return {name: value for name in allowed if (value := values[name]) is not None}

    @property
    def encoders(self) -> Encoders:
        self._await(self.services.encoders_tried)
        return self.services.encoders

    @property
    def chat(self) -> ChatEngine | None:
        seat = self.services.chats.seat_of(self.state.id)
        self._await(seat.tried)
        return seat.engine

    def node(self, name: str) -> Node:
        return self.overrides.get(name) or self.state.nodes[name]

    def proceed(self) -> None:
        """Call between steps of long work: it stops a cancelled turn, and yields to a player."""
        if self.in_background:
            self.services.floor.wait_until_free(lambda: self.cancelled)
        if self.cancelled:
            raise Cancelled

    def change(self, effect: Callable[[], object]) -> None:
        """Apply an effect on the agent, unless this is a draft or the turn has been stopped."""
        with self.state.lock:
            if self.cancelled:
                raise Cancelled
            if not self.is_draft:
                effect()

    def emit(self, kind: Callable[..., Event], *fields: Any) -> None:
        self.change(lambda: self.mailbox.put(kind(self.state.id, self.id, *fields)))

    def wait_for_game(self, kind: Callable[..., Event], *fields: Any) -> Resumption:
        """Emit an event, and wait until the game resumes. A draft goes straight on."""
        if self.is_draft:
            return Resumption()
        event = kind(self.state.id, self.id, *fields)
        if self._sets_before_pause is None:
            self._sets_before_pause = self.state.variables.sets
        with self.state.lock:
            self.emit(lambda *_: event)
            self.waiting = event
        with nullcontext() if self.in_background else self.services.floor.held(-1):
            resumption = self._resumptions.get()
        self.proceed()
        for search in self.after_pause.values():
            self._defer_to_game()
            search()
        self._defer_to_game()
        return resumption

    def resume(self, resumption: Resumption) -> None:
        self.waiting = None
        self._resumptions.put(resumption)

    def cancel(self) -> None:
        self.cancelled = True
        self.resume(Resumption())

    def once(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """The result of pure work, from a draft if one has done it. The key holds all it reads."""
        return self.ahead.get(key, work)

    def direct(self, template: str) -> None:
        if direction := self.render(template).strip():
            self.directions.append(direction)

    def render(self, template: str) -> str:
        data = {
            "line": self.line,
            "input": self.line if self.input is None else self.input,
            "name": self.state.role.character.name,
            "mood": self.state.mood.name,
            "var": _nested(self.variables),
            "passages": [{"id": found.id, "text": found.text} for found in self.findings],
            "memories": [{"id": memory.id, "text": memory.retold} for memory in self.memories],
        }
        return templates.render(template, data)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """What the reply may state."""
        chosen = self.choice.findings if self.choice else ()
        return (*chosen, *(p for p in self.passages if p.id not in {c.id for c in chosen}))

    def vary(self, lines: Sequence[str]) -> str:
        """The line that has gone unsaid the longest."""
        used = self.state.conversation.used
        line = min(lines, key=lambda line: used.get(line, -1))
        if len(lines) > 1:
            self.change(
                lambda: self.state.update(used=self.state.conversation.used | {line: self.id})
            )
        return line

    def dice(self, purpose: str) -> random.Random:
        """Chance that falls the same way on a draft and on the turn that follows it."""
        seed = self.state.role.character.sampling.seed
        return random.Random(f"{self.state.id} {seed} {self.id} {purpose}")

    def paced(self, request: Request) -> Request:
        """The request, stopping and giving way as this turn does."""
        return replace(request, proceed=self.proceed, background=self.in_background)

    def write(self, request: Request) -> Generator[str, None, None]:
        """The model's reply, starting with whatever a draft has already had it write."""
        if (chat := self.chat) is None:
            return
        self.trace.prompted(request)
        request = self.paced(request)
        kept: list[str] = self.once((id(chat), repr(request)), list)
        if self.is_draft:
            request = replace(request, proceed=self._proceed_if_newest)
        # A grammar cannot be entered part of the way through.
        if request.grammar or request.schema:
            kept = []
        written = list(kept)
        yield from written
        if written and written[-1].endswith("\n"):
            return
        if written:
            request = replace(request, opening=request.opening + "".join(written), prompted="")
        with closing(chat.write(request)) as on:
            for piece in on:
                if self.is_draft and not self.cancelled:
                    kept.append(piece)
                yield piece

    def _defer_to_game(self) -> None:
        """A variable that the game has set at a pause outranks the turn's value of that name."""
        given = self.state.variables.set_since(self._sets_before_pause or 0)
        self.values |= {name: given[name] for name in given.keys() & self.values.keys()}

    def _proceed_if_newest(self) -> None:
        if self.superseded:
            raise Cancelled
        self.proceed()

    def _await(self, ready: threading.Event) -> None:
        while not ready.wait(_RECHECK_SECONDS):
            if self.cancelled:
                raise Cancelled


def _nested(variables: Mapping[str, Value]) -> dict[str, Any]:
    """Mustache reads `case.open` as `open` inside `case`."""
    root: dict[str, Any] = {}
    for name in sorted(variables, key=len):
        *outer, last = name.split(".")
        table = root
        for key in outer:
            if not isinstance(table.get(key), dict):
                table[key] = {}
            table = table[key]
        table[last] = variables[name]
    return root
