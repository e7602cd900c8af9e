"""A character in conversation. Only `ask`, `answer` and `wait_until_warm` block."""

import json
import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, overload

from pydantic import BaseModel, ValidationError

from npc_runtime.agent import jobs
from npc_runtime.agent.conductor import Conductor, Job
from npc_runtime.agent.events import Done, Event, Sentence, Structured
from npc_runtime.agent.history import Exchange, Note
from npc_runtime.agent.mailbox import Mailbox
from npc_runtime.agent.preparation import Preparation
from npc_runtime.agent.role import Role
from npc_runtime.agent.services import Services
from npc_runtime.agent.state import AgentSnapshot, State
from npc_runtime.agent.trace import Trace
from npc_runtime.agent.turn import Origin, Resumption
from npc_runtime.agent.variables import belongs_to_world
from npc_runtime.audio.listener import Listener
from npc_runtime.errors import NpcError
from npc_runtime.graph.nodes import GenerateStructured
from npc_runtime.knowledge.facts import first_reason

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

    def __init__(self, id: str, role: Role, services: Services, audio: bool) -> None:
        self._state = state = State(id, role, services.world, services.library)
        self.id = id
        self.character = role.character
        self.workflow = role.workflow
        self.variables = state.variables
        self.facts = state.facts
        self.memory = state.memory
        self.mood = state.mood
        self.tools = state.tools
        self._services = services
        self._conductor = Conductor(state, services, audio)
        self._preparation = Preparation(state, services, self._conductor)
        self._conductor.on_rest = partial(self._preparation.draft, "")
        self._listener: Listener | NpcError | None = None
        self._preparation.warm()

    # The player's side.

    def draft(self, text: str) -> None:
        """What has been typed so far. The turn runs ahead on it, with no effect but speed."""
        if text.strip() and len(text) <= jobs.MAX_LINE:
            self._player_is_here()
            self._preparation.draft(jobs.one_line(text) + text[-1:] * text[-1].isspace())

    def say(self, text: str) -> int:
        """Send a line, which stops any reply in progress. Returns the turn's number."""
        return self._interrupt_with(jobs.answer, text)[0]

    def ask(self, text: str, on_event: Callable[[Event], object] | None = None) -> Reply:
        """Send a line and wait. Its events go to `on_event`, on this thread, and not to `poll`.

        A pause that `on_event` does not resume goes on by itself.
        """
        return self._blocking(jobs.answer, text, on_event)

    def hear(self, pcm: bytes, end: bool = False) -> int | None:
        """Speech as it is captured: 16 kHz, mono, 16-bit. Returns the turn's number at the end."""
        self._player_is_here()
        try:
            if self._listener is None:
                self._conductor.cancel()
                self._listener = self._new_listener()
            if isinstance(self._listener, Listener):
                self._listener.feed(pcm)
        except NpcError as error:
            self._stop_listening()
            self._listener = error
        if not end:
            return None
        listener, self._listener = self._listener, None
        return self._interrupt_with(partial(jobs.answer_speech, listener), "")[0]

    def cancel(self, played: float | None = None) -> None:
        """Stop the reply. With the seconds that were `played`, history keeps only those."""
        if played is not None and not played >= 0:
            raise NpcError(f"played is a number of seconds, 0 or more, not {played}")
        if played is None:
            self._stop_listening()
        self._conductor.cancel(played)

    # The game's side. These turns wait for the one in progress.

    def tell(self, fact: str, *, line: str = "", remark: bool = True) -> int:
        """Speak an unlocked fact with no search. `line` is the question that it answers."""
        return self._start(partial(jobs.tell, fact, remark), "game", jobs.one_line(line))

    def show(self, thing: str, *, line: str = "", remark: bool = True) -> int:
        """Present a thing: the answer is the fact that is `shown` it."""
        return self._start(partial(jobs.show, thing, remark), "game", jobs.one_line(line))

    def speak(self, text: str) -> int:
        """Speak these very words."""
        return self._start(partial(jobs.recite, text), "game")

    def perceive(self, happening: str, *, speak: bool = False) -> int | None:
        """Tell the agent what it sees, or what has happened. With `speak`, it remarks on it."""
        happening = jobs.one_line(happening)
        self._state.witness(happening)
        self.memory.write(happening, source="game")
        return self._start(partial(jobs.notice, happening), "game") if speak else None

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
            turn = next((turn for turn in self._conductor.active if turn.waiting), None)
            if turn is None:
                # The player may have interrupted between the event and the game's answer to it.
                if self._conductor.waited_in_vain:
                    self._conductor.waited_in_vain = False
                    if happening:
                        self._state.witness(happening)
                    return
                raise NpcError(f'The agent "{self.id}" is not paused.')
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
        checked = self.variables.checked(variables)
        self._services.world.set({k: v for k, v in checked.items() if belongs_to_world(k)})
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
        reply = self._blocking(partial(jobs.structure, node), text, None)
        value = next((e.value for e in reply.events if isinstance(e, Structured)), None)
        if value is None:
            raise NpcError("The turn was stopped before it had an answer.")
        try:
            return str(value) if isinstance(form, str) else form.model_validate(value)
        except ValidationError as invalid:
            raise NpcError(f"The answer does not fit its form: {first_reason(invalid)}") from None

    def take_back(self) -> None:
        """Undo the latest turn: its place in history, and whatever it wrote to memory."""
        self._preparation.drop_drafts()
        self._conductor.take_back()

    # State.

    @property
    def stock(self) -> Mapping[str, int | float]:
        """Each item for sale, with its price, for the MatchItem node."""
        return dict(self._state.stock)

    @stock.setter
    def stock(self, prices: Mapping[str, int | float]) -> None:
        for item, price in prices.items():
            if type(price) not in (int, float) or not math.isfinite(price) or not item.strip():
                raise NpcError(f'"{item}" needs a name and a number as its price, not {price!r}')
        self._state.stock = dict(prices)

    @property
    def language(self) -> str:
        return self._state.language

    @language.setter
    def language(self, code: str) -> None:
        try:
            type(self.character).model_validate({"name": "?", "persona": "?", "language": code})
        except ValidationError:
            raise NpcError(f'"{code}" is not a language code, such as "en" or "pt-BR"') from None
        self._state.set_language(code)
        self._preparation.warm()

    @property
    def history(self) -> tuple[Exchange, ...]:
        return self._state.conversation.history

    @property
    def summary(self) -> tuple[Note, ...]:
        return self._state.conversation.summary

    @property
    def trace(self) -> Trace:
        """Of the running turn, or else of the latest."""
        return self._conductor.trace

    @property
    def busy(self) -> bool:
        return bool(self._conductor.active)

    @property
    def paused(self) -> bool:
        return any(turn.waiting for turn in list(self._conductor.active))

    @property
    def heard_so_far(self) -> str:
        """The words so far of a line that is still being spoken."""
        listener = self._listener
        return listener.heard_so_far if isinstance(listener, Listener) else ""

    def warm(self) -> None:
        """The player is near: prepare this agent before the others."""
        self._preparation.wanted_at = time.monotonic()
        if self._preparation.is_warm.is_set():
            self._preparation.draft("")

    def wait_until_warm(self, timeout: float | None = None) -> bool:
        return self._preparation.is_warm.wait(timeout)

    def snapshot(self) -> dict[str, Any]:
        """Versioned JSON. It holds text only, so it loads under any model."""
        return self._state.snapshot()

    def restore(self, state: Mapping[str, Any]) -> None:
        """Stop any turn and go back to a snapshot. A bad one changes nothing."""
        self._restore(self._state.verified(state))

    def close(self) -> None:
        """Stop at once. No further event of this agent is delivered."""
        self._stop_listening()
        self._preparation.stop_warming()
        self._preparation.drop_drafts()
        was_open = not self._conductor.closed
        self._conductor.close()
        if was_open:
            self._services.free_own_model(self.id)

    def _restore(self, saved: AgentSnapshot) -> None:
        self._stop_listening()
        with self._state.lock:
            self._preparation.drop_drafts()
            self._conductor.discard()
            self._state.restore(saved)

    def _player_is_here(self) -> None:
        self._services.floor.typing()
        self._preparation.wanted_at = time.monotonic()

    def _start(self, job: Job, origin: Origin, line: str = "") -> int:
        with self._state.lock:
            self._preparation.drop_drafts()
            return self._conductor.start(job, origin, line)[0].id

    def _interrupt_with(
        self, job: Job, text: str, mailbox: Mailbox | None = None
    ) -> tuple[int, Callable[[], Exception | None]]:
        self._stop_listening()
        self._preparation.wanted_at = time.monotonic()
        with self._state.lock:
            self._preparation.drop_drafts()
            self._conductor.cancel()
            turn, ending = self._conductor.start(job, "player", text, mailbox)
        return turn.id, ending.result

    def _blocking(self, job: Job, text: str, on_event: Callable[[Event], object] | None) -> Reply:
        mailbox = Mailbox()
        events: list[Event] = []
        _, failure = self._interrupt_with(job, text, mailbox)
        try:
            while not (events and isinstance(done := events[-1], Done)):
                for event in mailbox.take(None):
                    events.append(event)
                    if on_event:
                        on_event(event)
                    if any(turn.waiting is event for turn in list(self._conductor.active)):
                        self.resume()
        except BaseException:
            self._conductor.cancel()
            raise
        if error := failure():
            raise error
        return Reply(done.reply, tuple(events))

    def _new_listener(self) -> Listener:
        if (hearing := self._services.hearing) is None:
            raise NpcError('The speech recogniser is not downloaded. Run "npc models pull".')
        names = [self.character.name, *self.character.names]
        return Listener(hearing, self.language, names, on_provisional=self._draft_whole)

    def _draft_whole(self, text: str) -> None:
        self.draft(f"{text} ")

    def _stop_listening(self) -> None:
        listener, self._listener = self._listener, None
        if isinstance(listener, Listener):
            listener.abandon()
