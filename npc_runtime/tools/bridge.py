"""The bridge's requests: one method an `op`, each a thin layer over the Python interface."""

import base64
import binascii
import inspect
import json
import logging
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import ConfigDict, Field, ValidationError, validate_call

from npc_authoring import ContentError, unknown_name
from npc_runtime.agent.actions import Tool
from npc_runtime.agent.agent import Agent
from npc_runtime.engines.server import ChatServer
from npc_runtime.errors import NpcError
from npc_runtime.knowledge.facts import Fact, first_reason
from npc_runtime.runtime import Runtime

if TYPE_CHECKING:
    from npc_runtime.audio.open_microphone import OpenMicrophone

MAX_ITEMS = 10_000

Message = dict[str, Any]
Item = TypeVar("Item")
# Only the first mistake is reported, and listing a million would fill the memory.
Many = Annotated[tuple[Item, ...], Field(max_length=MAX_ITEMS, fail_fast=True)]

_log = logging.getLogger(__name__)
_OPS: dict[str, Callable[..., None]] = {}


def _op(method: Callable[..., None]) -> Callable[..., None]:
    config = ConfigDict(allow_inf_nan=False, defer_build=True)
    _OPS[method.__name__.rstrip("_")] = validate_call(config=config)(method)
    return method


class Bridge:
    def __init__(self, runtime: Runtime, send: Callable[[Message], None]) -> None:
        self.finished = False
        self._runtime, self._send = runtime, send
        self._microphones: dict[Agent, OpenMicrophone] = {}

    def handle(self, line: bytes) -> None:
        """Whatever the line holds, the bridge carries on."""
        request: Any = {}
        try:
            request = json.loads(line, parse_float=_number)
            if not isinstance(request, dict):
                raise NpcError('A request is a JSON object, such as {"op": "say", "text": "Hi"}.')
            fields = {key: value for key, value in request.items() if key not in {"op", "token"}}
            if (op := str(request.get("op"))) not in _OPS:
                raise NpcError(unknown_name("op", op[:100], _OPS))
            _, *known = inspect.signature(_OPS[op]).parameters
            if unknown := [name for name in fields if name not in known]:
                raise NpcError(f"{op}: {unknown_name('field', unknown[0][:100], known)}")
            _OPS[op](self, **fields)
            return
        except ValidationError as invalid:
            message = f"{request['op']}: {first_reason(invalid)}"
        except (NpcError, ContentError) as error:
            message = str(error)
        except (ValueError, RecursionError) as error:
            message = f"The request cannot be read: {error}"
        except Exception as error:
            _log.exception("A request failed")
            message = repr(error)
        agent = request.get("agent") if isinstance(request, dict) else None
        self._answer("error", agent if isinstance(agent, str) else None, message=message)

    def _agent(self, id: str | None) -> Agent:
        agents = self._runtime.agents
        if id is None and len(agents) == 1:
            (id,) = agents
        if not agents:
            raise NpcError('No agent is open. Send "open" first.')
        if id is None:
            raise NpcError('Several agents are open, so the request has to name its "agent".')
        if id not in agents:
            raise NpcError(unknown_name("agent", id[:100], agents))
        return agents[id]

    @_op
    def open(
        self,
        character: str,
        agent: str | None = None,
        audio: bool = True,
        workflow: str | None = None,
        model: str | None = None,
        key: str | None = None,
    ) -> None:
        opening = partial(self._runtime.agent, character, id=agent, audio=audio, workflow=workflow)
        if model is None:
            opening()
        else:
            opening(model=model if key is None else ChatServer(model, key=key))

    @_op
    def close(self, agent: str | None = None, forget: bool = False) -> None:
        if agent is None:
            self.finished = True
        else:
            self._microphones.pop(closing := self._agent(agent), None)
            closing.close(forget=forget)

    @_op
    def set_(self, variables: dict[str, Any], agent: str | None = None) -> None:
        if agent is None and len(self._runtime.agents) != 1:
            self._runtime.variables.set(variables)
        else:
            self._agent(agent).set(variables)

    @_op
    def draft(self, text: str, agent: str | None = None) -> None:
        self._agent(agent).draft(text)

    @_op
    def say(self, text: str, agent: str | None = None) -> None:
        self._agent(agent).say(text)

    @_op
    def hear(
        self,
        pcm: str = "",
        end: bool = False,
        agent: str | None = None,
        hands_free: bool = False,
        echo: str = "",
        played: float | None = None,
    ) -> None:
        listener = self._agent(agent)
        if hands_free:
            self._microphone(listener).feed(_bytes(pcm), echo=_bytes(echo), played=played, end=end)
        else:
            listener.hear(_bytes(pcm), end)

    @_op
    def resume(
        self,
        node: str | None = None,
        result: Any = None,
        params: dict[str, dict[str, Any]] | None = None,
        agent: str | None = None,
    ) -> None:
        self._agent(agent).resume(node, result, params)

    @_op
    def cancel(self, played: float | None = None, agent: str | None = None) -> None:
        self._agent(agent).cancel(played)

    @_op
    def snapshot(self, agent: str | None = None) -> None:
        state = self._agent(agent).snapshot() if agent else self._runtime.snapshot()
        self._answer("snapshot", agent, state=state)

    @_op
    def restore(self, state: dict[str, Any], agent: str | None = None) -> None:
        (self._agent(agent) if agent else self._runtime).restore(state)
        self._answer("restored", agent)

    @_op
    def tell(
        self, fact: str, line: str = "", remark: bool = True, agent: str | None = None
    ) -> None:
        self._agent(agent).tell(fact, line=line, remark=remark)

    @_op
    def show(
        self, thing: str, line: str = "", remark: bool = True, agent: str | None = None
    ) -> None:
        self._agent(agent).show(thing, line=line, remark=remark)

    @_op
    def speak(self, text: str, agent: str | None = None) -> None:
        self._agent(agent).speak(text)

    @_op
    def perceive(self, text: str, speak: bool = False, agent: str | None = None) -> None:
        self._agent(agent).perceive(text, speak=speak)

    @_op
    def mood(
        self, name: str, intensity: float = 1.0, blend: bool = False, agent: str | None = None
    ) -> None:
        mood = self._agent(agent).mood
        (mood.add if blend else mood.set)(name, intensity)

    @_op
    def language(self, code: str, agent: str | None = None) -> None:
        self._agent(agent).language = code

    @_op
    def configure(self, node: str, params: dict[str, Any], agent: str | None = None) -> None:
        self._agent(agent).configure(node, **params)

    @_op
    def stock(
        self,
        prices: Annotated[dict[str, Any], Field(max_length=MAX_ITEMS)],
        agent: str | None = None,
    ) -> None:
        self._agent(agent).stock = prices

    @_op
    def facts(self, add: Many[Fact] = (), remove: Many[str] = (), agent: str | None = None) -> None:
        facts = self._agent(agent).facts
        for gone in [facts.get(id) for id in dict.fromkeys(remove)]:
            facts.remove(gone.id)
        for fact in add:
            facts.add(fact)

    @_op
    def tools(self, add: Many[Tool] = (), remove: Many[str] = (), agent: str | None = None) -> None:
        tools = self._agent(agent).tools
        for name in remove:
            tools.remove(name)
        for tool in add:
            tools.add(tool)

    @_op
    def remember(self, text: str, agent: str | None = None) -> None:
        self._agent(agent).memory.write(text)

    @_op
    def take_back(self, agent: str | None = None) -> None:
        self._agent(agent).take_back()

    @_op
    def warm(self, agent: str | None = None) -> None:
        self._agent(agent).warm()

    @_op
    def dialogue(self, agent: str, other: str, text: str, replies: int = 4) -> None:
        self._runtime.dialogue(self._agent(agent), self._agent(other), text, replies)

    @_op
    def write_up(self, count: int = 3, agent: str | None = None) -> None:
        self._runtime.write_up(self._agent(agent), count)

    @_op
    def trace(self, agent: str | None = None) -> None:
        traced = self._agent(agent)
        self._answer("trace", traced.id, turn=traced.trace.turn, text=str(traced.trace))

    def _answer(self, event: str, agent: str | None, **fields: object) -> None:
        self._send({"event": event} | ({"agent": agent} if agent else {}) | fields)

    def _microphone(self, agent: Agent) -> "OpenMicrophone":
        from npc_runtime.audio.open_microphone import OpenMicrophone

        if agent not in self._microphones:
            self._microphones[agent] = OpenMicrophone(
                agent, on_cue=lambda cue: self._answer("voice", agent.id, cue=cue)
            )
        return self._microphones[agent]


def _number(written: str) -> int | float:
    """Some engines keep every number as a float, and send back 1.0 where they were given 1."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _bytes(encoded: str) -> bytes:
    try:
        return base64.b64decode(encoded, validate=True)
    except binascii.Error as error:
        raise NpcError(f"Audio is sent as base64, and this is not: {error}") from None
