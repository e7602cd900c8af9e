"""A character in conversation. Only `ask`, `answer` and `wait_until_warm` block."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, overload

from pydantic import BaseModel, ValidationError

from npc_runtime.agent import jobs
from npc_runtime.agent.events import Done, Event, Sentence, Structured
from npc_runtime.agent.history import Exchange, Note
from npc_runtime.agent.state import MAX_STOCK
from npc_runtime.agent.trace import Trace
from npc_runtime.agent.turn import Resumption
from npc_runtime.agent.variables import belongs_to_world
from npc_runtime.agent.workings import Workings
from npc_runtime.errors import NpcError
from npc_runtime.graph.nodes import GenerateStructured
from npc_runtime.knowledge.facts import first_reason
from npc_runtime.languages import LANGUAGE_CODE

Form = TypeVar("Form", bound=BaseModel)


@dataclass(frozen=True)
class Reply:
    text: str
    events: tuple[Event, ...]

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(event for event in self.events if isinstance(event, Sentence))

    @property
    def facts(self) -> tuple[str, ...]:
        """The ids of the facts that it states."""
        return tuple(dict.fromkeys(s.fact for s in self.sentences if s.fact))


class Agent:
    """Made by `Runtime.agent`."""

    def __init__(self, workings: Workings) -> None:
        self._workings, self._conductor = workings, workings.conductor
        self._state = state = workings.state
        self.id = state.id
        self.character = state.role.character
        self.workflow = state.role.workflow
        self.variables = state.variables
        self.facts = state.facts
        self.memory = state.memory
        self.mood = state.mood
        self.tools = state.tools

    # The player's side.

    def draft(self, text: str) -> None:
        """What has been typed so far. The turn runs ahead on it, with no effect but speed."""
        self._workings.draft(text)

    def say(self, text: str) -> int:
        """Send a line, which stops any reply in progress. Returns the turn's number."""
        return self._workings.interrupt_with(jobs.answer, text)[0].id

    def ask(self, text: str, on_event: Callable[[Event], object] | None = None) -> Reply:
        """Send a line and wait. Its events go to `on_event`, on this thread, and not to `poll`.

        A pause that `on_event` does not resume goes on by itself.
        """
        events = self._workings.wait_for(jobs.answer, text, on_event)
        return Reply(next(e.reply for e in events if isinstance(e, Done)), tuple(events))

    def hear(self, pcm: bytes, end: bool = False) -> int | None:
        """Speech as it is captured: 16 kHz, mono, 16-bit. Returns the turn's number at the end."""
        return self._workings.hear(pcm, end)

    def cancel(self, played: float | None = None) -> None:
        """Stop the reply. With the seconds that were `played`, history keeps only those."""
        if played is not None and not played >= 0:
            raise NpcError(f"played is a number of seconds, 0 or more, not {played}")
        if played is None:
            self._workings.listening.stop()
        self._conductor.cancel(played)

    # The game's side. These turns wait for the one in progress.

    def tell(self, fact: str, *, line: str = "", remark: bool = True) -> int:
        """Speak an unlocked fact with no search. `line` is the question that it answers."""
        return self._workings.follow_with(partial(jobs.tell, fact, remark), line)

    def show(self, thing: str, *, line: str = "", remark: bool = True) -> int:
        """Present a thing: the answer is the fact that is `shown` it."""
        return self._workings.follow_with(partial(jobs.show, thing, remark), line)

    def speak(self, text: str) -> int:
        """Speak these very words."""
        return self._workings.follow_with(partial(jobs.recite, text))

    def perceive(self, happening: str, *, speak: bool = False) -> int | None:
        """Tell the agent what it sees, or what has happened. With `speak`, it remarks on it."""
        happening = jobs.one_line(happening)
        self.memory.write(happening, source="game")
        self._state.witness(happening)
        return self._workings.follow_with(partial(jobs.notice, happening)) if speak else None

    def resume(
        self,
        node: str | None = None,
        result: object = None,
        params: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        """Go on after a pause or a tool call: along the graph, or at `node` ("" ends the turn).

        `result` tells the character what came of it, best as a sentence. `params` changes
        nodes' parameters for the rest of this turn.
        """
        told = result if isinstance(result, str) else json.dumps(result, default=str)
        happening = "" if result is None else jobs.one_line(told)
        with self._state.lock:
            # The player may have interrupted between the event and the game's answer to it.
            if (turn := self._conductor.answered(happening)) is None:
                return
            if node:
                self.workflow.node(node)
            turn.overrides |= {
                name: self.workflow.changed(name, self._state.params.get(name, {}) | dict(changes))
                for name, changes in (params or {}).items()
            }
            if happening:
                # Recorded here and now, since it has happened even if the reply is cut off.
                turn.news.append(happening)
                self._state.witness(happening)
            turn.resume(Resumption(node))

    def set(self, variables: Mapping[str, Any]) -> None:
        """Set several variables, or none if one is refused. A dotted name is the world's."""
        checked = self.variables.checked(variables, beside=self.variables)
        self._state.world.set({k: v for k, v in checked.items() if belongs_to_world(k)})
        self.variables.set({k: v for k, v in checked.items() if not belongs_to_world(k)})

    def configure(self, node: str, **params: Any) -> None:
        """Change a node's parameters from now on."""
        self._state.configure(node, params)

    @overload
    def answer(self, text: str, form: type[Form]) -> Form: ...
    @overload
    def answer(self, text: str, form: str) -> str: ...
    def answer(self, text: str, form: type[Form] | str) -> Form | str:
        """Answer as an instance of a pydantic model, or within a GBNF grammar. It blocks."""
        shape = {"grammar": form} if isinstance(form, str) else {"schema": form.model_json_schema()}
        node = GenerateStructured.model_validate(shape)
        events = self._workings.wait_for(partial(jobs.structure, node), text)
        value = next((e.value for e in events if isinstance(e, Structured)), None)
        if value is None:
            raise NpcError("The turn was stopped before it had an answer.")
        try:
            return str(value) if isinstance(form, str) else form.model_validate(value)
        except ValidationError as invalid:
            raise NpcError(f"The answer does not fit its form: {first_reason(invalid)}") from None

    def take_back(self) -> None:
        """Undo the latest turn: its place in history, and whatever it wrote to memory."""
        self._workings.preparation.drop_drafts()
        self._conductor.take_back()

    # State.

    @property
    def stock(self) -> Mapping[str, int | float]:
        """Each item for sale, with its price, for the MatchItem node."""
        return dict(self._state.stock)

    @stock.setter
    def stock(self, prices: Mapping[str, int | float]) -> None:
        if len(prices) > MAX_STOCK:
            raise NpcError(f"A stock may have {MAX_STOCK:,} items at most.")
        for item, price in prices.items():
            if type(price) not in (int, float) or not abs(price) < 1e18 or not item.strip():
                raise NpcError(
                    f'"{item}" needs a name and a number as its price, not {price!r:.60}'
                )
        self._state.stock = dict(prices)

    @property
    def language(self) -> str:
        return self._state.language

    @language.setter
    def language(self, code: str) -> None:
        if not re.fullmatch(LANGUAGE_CODE, code):
            raise NpcError(f'"{code}" is not a language code, such as "en" or "pt-BR"')
        self._state.set_language(code)
        self._workings.preparation.warm()

    @property
    def history(self) -> tuple[Exchange, ...]:
        return self._state.conversation.history

    @property
    def summary(self) -> tuple[Note, ...]:
        """Without what was said of a fact that has been locked again."""
        is_open = self._state.openness()
        return tuple(note for note in self._state.conversation.summary if is_open(note.fact))

    @property
    def trace(self) -> Trace:
        """Of the running turn, or else of the latest."""
        return self._conductor.trace

    @property
    def busy(self) -> bool:
        return bool(self._conductor.active)

    @property
    def paused(self) -> bool:
        return any(turn.waiting for turn in self._conductor.active)

    @property
    def heard_so_far(self) -> str:
        """The words so far of a line that is still being spoken."""
        return self._workings.listening.heard_so_far

    def warm(self) -> None:
        """The player is near: prepare this agent before the others."""
        self._workings.preparation.hasten()

    def wait_until_warm(self, timeout: float | None = None) -> bool:
        return self._workings.preparation.wait(timeout)

    def snapshot(self) -> dict[str, Any]:
        """Versioned JSON. It holds text only, so it loads under any model."""
        return self._state.snapshot()

    def restore(self, state: Mapping[str, Any]) -> None:
        """Stop any turn and go back to a snapshot. A bad one changes nothing."""
        self._workings.restore(self._state.verified(state))

    def close(self, *, forget: bool = False) -> None:
        """Stop at once. No further event of this agent is delivered.

        Its state stays in the runtime's snapshots, and an agent opened with the same id carries
        on from it. With `forget`, it goes.
        """
        self._workings.close(forget=forget)
