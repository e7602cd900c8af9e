"""The runtime: one set of models, serving every agent."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from npc_authoring import Value
from npc_runtime.agent.agent import Agent
from npc_runtime.agent.character import Character
from npc_runtime.agent.chats import DEFAULT, ChatModel
from npc_runtime.agent.dialogue import Dialogue
from npc_runtime.agent.events import Event, Notes
from npc_runtime.agent.notes import write_up
from npc_runtime.agent.role import Role, load_role
from npc_runtime.agent.services import Engines, Services
from npc_runtime.agent.snapshots import read_snapshot
from npc_runtime.agent.state import AgentSnapshot
from npc_runtime.agent.turn import Cancelled, Turn
from npc_runtime.errors import NpcError
from npc_runtime.graph.workflow import Workflow
from npc_runtime.machine import cache_folder
from npc_runtime.models import ModelStore

MAX_AGENTS = 1000
_NOTES_URGENCY = (0.5,)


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
        store = ModelStore(Path(models) if models else None)
        self._services = Services(model, store, Path(cache or cache_folder()), engines or Engines())
        self.variables = self._services.world
        """The world's variables, which every agent can read."""
        self._agents: dict[str, Agent] = {}
        self._absent: dict[str, dict[str, Any]] = {}
        self._note_taking: list[Turn] = []
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def agents(self) -> Mapping[str, Agent]:
        return {id: agent for id, agent in self._agents.items() if not agent._conductor.closed}

    @property
    def has_chat_model(self) -> bool:
        return self._services.chats.shared.engine is not None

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
        if self._closed:
            raise NpcError("The runtime has been closed.")
        if id in self.agents:
            raise NpcError(f'An agent "{id}" is already open. Give this one another id.')
        if len(self.agents) >= MAX_AGENTS:
            raise NpcError(f"A runtime holds {MAX_AGENTS:,} agents at most.")
        if earlier := self._agents.get(id):
            earlier._conductor.join()
        if not isinstance(model, _Unchanged):
            self._services.give_own_model(id, model)
        self._agents[id] = agent = Agent(id, role, self._services, audio)
        if id in self._absent:
            agent.restore(self._absent.pop(id))
        return agent

    def poll(self, timeout: float | None = 0) -> list[Event]:
        """The events since the last call. With a timeout, it waits that long for the first."""
        return self._services.mailbox.take(timeout)

    def reload(self, model: ChatModel | _Unchanged = _Unchanged.MODEL) -> None:
        """Take up models that have been downloaded since, or change the chat model."""
        services = self._services
        loading = services.reload(services.model if isinstance(model, _Unchanged) else model)
        loading.add_done_callback(lambda _: self._warm_all())

    def dialogue(self, first: Agent, second: Agent, opening: str, replies: int = 4) -> Dialogue:
        """`first` says the opening, and the two answer each other at low priority."""
        return Dialogue(first._conductor, second._conductor, opening, replies)

    def write_up(self, agent: Agent, count: int = 3, said: Sequence[str] | None = None) -> None:
        """Have the note-taker pick from the facts that the agent has said. `Notes` follows."""
        if said is None:
            said = [s.text for exchange in agent.history for s in exchange.spoken if s.fact]
        self._note_taking.append(turn := agent._conductor.new_turn("warming"))
        self._services.chores.add(self._take_notes(turn, said, count), lambda: _NOTES_URGENCY)

    def wait_until_idle(self, timeout: float | None = None) -> bool:
        """Block until every agent is warm and all authored audio is made."""
        return self._services.chores.wait_until_done(timeout)

    def snapshot(self) -> dict[str, Any]:
        """The world's variables and every agent, as versioned JSON."""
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
            agent: agent._state.verified(saved.agents[id]) if id in saved.agents else fresh
            for id, agent in self.agents.items()
        }
        self._stop_note_taking()
        for agent, verified in parts.items():
            agent._restore(verified)
        self.variables.restore(saved.variables)
        self._absent = {id: part for id, part in saved.agents.items() if id not in self.agents}

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._stop_note_taking()
        for agent in self._agents.values():
            agent.close()
        for agent in self._agents.values():
            agent._conductor.join()
        self._services.close()

    def _warm_all(self) -> None:
        for agent in self.agents.values():
            agent._preparation.warm()

    def _take_notes(self, turn: Turn, said: Sequence[str], count: int) -> Iterator[None]:
        with suppress(Cancelled):
            notes = Notes(turn.state.id, 0, write_up(turn, said, count))
            with turn.state.lock:
                if not turn.cancelled:
                    self._services.mailbox.put(notes)
        self._note_taking.remove(turn)
        yield

    def _stop_note_taking(self) -> None:
        for turn in list(self._note_taking):
            with turn.state.lock:
                turn.cancel()
        self._services.mailbox.withdraw(lambda event: isinstance(event, Notes))
