"""The runtime: one set of models, serving every agent."""

import atexit
import threading
import time
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self
from weakref import WeakSet

from pydantic import BaseModel

from npc_authoring import Value
from npc_runtime.agent.agent import Agent
from npc_runtime.agent.character import Character
from npc_runtime.agent.chats import DEFAULT, ChatModel
from npc_runtime.agent.conductor import Conductor
from npc_runtime.agent.dialogue import Dialogue
from npc_runtime.agent.events import Event
from npc_runtime.agent.role import Role, load_role
from npc_runtime.agent.services import Engines, Services
from npc_runtime.agent.snapshots import read_snapshot
from npc_runtime.agent.state import AgentSnapshot, State
from npc_runtime.agent.workings import Workings
from npc_runtime.errors import NpcError
from npc_runtime.graph.workflow import Workflow
from npc_runtime.machine import cache_folder, share_freed_memory
from npc_runtime.models import ModelStore

MAX_AGENTS = 1000


class _Unchanged(Enum):
    MODEL = "model"


class RuntimeSnapshot(BaseModel):
    version: Literal[1]
    variables: dict[str, Value]
    agents: dict[str, dict[str, Any]]


class Runtime:
    """It returns at once and loads in the background. It never downloads anything."""

    def __init__(
        self,
        model: ChatModel = DEFAULT,
        *,
        models: str | Path | None = None,
        cache: str | Path | None = None,
        engines: Engines | None = None,
    ) -> None:
        """`model`: a catalogue name, a GGUF file, a server's URL, a chat engine, or None.

        `models` and `cache` are folders, by default the user's own.
        """
        share_freed_memory()
        store = ModelStore(Path(models) if models else None)
        self._services = Services(model, store, Path(cache or cache_folder()), engines or Engines())
        self.variables = self._services.world
        """The world's variables, which every agent can read."""
        self._open: dict[str, tuple[Agent, Workings]] = {}
        self._absent: dict[str, dict[str, Any]] = {}
        """The snapshots of agents that have been closed, or are not open yet."""
        self._conductors: WeakSet[Conductor] = WeakSet()
        """Those of closed agents too, for as long as a stopped turn is unwinding."""
        self._reloaded = threading.Event()
        self._reloaded.set()
        self._closed = False
        # A worker that is still inside a native library when Python ends would crash the process.
        atexit.register(self.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def agents(self) -> Mapping[str, Agent]:
        return {id: agent for id, (agent, _) in self._open.copy().items()}

    @property
    def has_chat_model(self) -> bool:
        return self._services.chats.shared.engine is not None

    @property
    def chat_model(self) -> str | None:
        """The name of the chat model that is in use, if any has loaded."""
        return self._services.chats.shared.name

    def agent(
        self,
        character: str | Path | Character | Role,
        *,
        id: str | None = None,
        workflow: str | Path | Workflow | None = None,
        audio: bool = True,
        model: ChatModel | _Unchanged = _Unchanged.MODEL,
    ) -> Agent:
        """Open a character, whose id is by default its file's name. `Opened` follows once warm.

        With `model`, it speaks through that and not through the runtime's.
        """
        if isinstance(character, Role):
            role, name = character, character.character.name
        else:
            source = character if isinstance(character, Character) else Path(character)
            role = load_role(source, Path(workflow) if isinstance(workflow, str) else workflow)
            name = source.stem if isinstance(source, Path) else source.name
        id = id or name
        self._refuse_if_closed()
        if id in self._open:
            raise NpcError(f'An agent "{id}" is already open. Give this one another id.')
        if len(self._open) >= MAX_AGENTS:
            raise NpcError(f"A runtime holds {MAX_AGENTS:,} agents at most.")
        services = self._services
        state = State(id, role, services.world, services.library)
        if id in self._absent:
            state.restore(read_snapshot(AgentSnapshot, self._absent[id]))
            del self._absent[id]
        if not isinstance(model, _Unchanged):
            services.give_own_model(id, model)
        workings = Workings(state, services, audio, partial(self._let_go, state))
        self._conductors.add(workings.conductor)
        self._open[id] = (agent := Agent(workings), workings)
        workings.preparation.warm()
        return agent

    def poll(self, timeout: float | None = 0) -> list[Event]:
        """The events since the last call. With a timeout, it waits that long for the first."""
        return self._services.mailbox.take(timeout)

    def reload(self, model: ChatModel | _Unchanged = _Unchanged.MODEL) -> None:
        """Take up models that have been downloaded since, or change the chat model."""
        self._refuse_if_closed()
        services = self._services
        self._reloaded = reloaded = threading.Event()
        loading = services.reload(services.model if isinstance(model, _Unchanged) else model)
        loading.add_done_callback(lambda _: self._warm_all(reloaded))

    def dialogue(self, first: Agent, second: Agent, opening: str, replies: int = 4) -> Dialogue:
        """`first` says the opening, and the two answer each other at low priority."""
        return Dialogue(self._of(first).conductor, self._of(second).conductor, opening, replies)

    def write_up(self, agent: Agent, count: int = 3, said: Sequence[str] | None = None) -> None:
        """Have the note-taker pick from the facts that the agent has said. `Notes` follows."""
        self._of(agent).note_taker.write_up(count, said)

    def wait_until_idle(self, timeout: float | None = None) -> bool:
        """Block until every agent is warm and all authored audio is made."""
        started = time.monotonic()
        if not self._reloaded.wait(timeout):
            return False
        left = timeout and max(0, started + timeout - time.monotonic())
        return self._services.chores.wait_until_done(left)

    def snapshot(self) -> dict[str, Any]:
        """The world's variables and every agent, closed ones included, as versioned JSON."""
        agents = self._absent | {id: agent.snapshot() for id, agent in self.agents.items()}
        saved = RuntimeSnapshot(version=1, variables=self.variables.copy(), agents=agents)
        return saved.model_dump(mode="json")

    def restore(self, state: Mapping[str, Any]) -> None:
        """Go back to a snapshot, all of it or none. An agent opened later gets its part then."""
        saved = read_snapshot(RuntimeSnapshot, state)
        self.variables.checked(saved.variables)
        for part in saved.agents.values():
            read_snapshot(AgentSnapshot, part)
        fresh = AgentSnapshot(version=1)
        parts = {
            workings: workings.state.verified(saved.agents[id]) if id in saved.agents else fresh
            for id, (_, workings) in self._open.items()
        }
        for workings, verified in parts.items():
            workings.restore(verified)
        self.variables.restore(saved.variables)
        self._absent = {id: part for id, part in saved.agents.items() if id not in self._open}

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        atexit.unregister(self.close)
        for agent in self.agents.values():
            agent.close()
        for conductor in list(self._conductors):
            conductor.join()
        self._services.close()

    def _of(self, agent: Agent) -> Workings:
        known, workings = self._open.get(agent.id, (None, None))
        if workings is None or known is not agent:
            raise NpcError(f'The agent "{agent.id}" is not open in this runtime.')
        return workings

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise NpcError("The runtime has been closed.")

    def _let_go(self, state: State, forget: bool) -> None:
        if not forget:
            self._absent[state.id] = state.snapshot()
        del self._open[state.id]
        if not self._closed:
            self._services.free_own_model(state.id)

    def _warm_all(self, done: threading.Event) -> None:
        for _, workings in self._open.copy().values():
            workings.preparation.warm()
        done.set()
