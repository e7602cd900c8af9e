"""Everything about one agent that changes in play, and its snapshot."""

import threading
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, FiniteFloat

from npc_authoring import Value
from npc_runtime.agent.actions import Tools
from npc_runtime.agent.history import Exchange, Note
from npc_runtime.agent.mood import Mood
from npc_runtime.agent.revoicing import Revoicer
from npc_runtime.agent.role import Role
from npc_runtime.agent.snapshots import read_snapshot
from npc_runtime.agent.variables import VariableSet
from npc_runtime.graph.node import Node
from npc_runtime.knowledge.facts import Facts
from npc_runtime.knowledge.library import Library
from npc_runtime.knowledge.words import language_of
from npc_runtime.languages import LANGUAGE_CODE

MAX_EXCHANGES = 200
MAX_HAPPENINGS = 3
MAX_NOTES = MAX_STOCK = 10_000


class Conversation(BaseModel):
    """The part that turns change. A turn can be taken back by going back to an earlier copy."""

    history: tuple[Exchange, ...] = Field(default=(), max_length=MAX_EXCHANGES)
    summary: tuple[Note, ...] = Field(default=(), max_length=MAX_NOTES)
    summarized: int = 0
    """The latest turn that the summary covers."""
    subject: dict[str, Any] = {}
    item: str | None = None
    """The item of the stock that the talk is about."""
    happenings: tuple[str, ...] = Field(default=(), max_length=MAX_HAPPENINGS)
    """What the agent has lately seen or done, newest last."""
    used: dict[str, int] = {}
    """For each authored line, the turn in which it was last said."""

    def said_in_last(self, replies: int) -> str:
        return " ".join(exchange.reply for exchange in self.history[-replies:])


class AgentSnapshot(BaseModel):
    version: Literal[1]
    turns: int = Field(default=0, ge=0, lt=2**53)
    language: str | None = Field(default=None, pattern=LANGUAGE_CODE)
    variables: dict[str, Value] = {}
    mood: dict[str, Annotated[float, Field(ge=0, le=1)]] = {}
    stock: dict[str, int | FiniteFloat] = Field(default={}, max_length=MAX_STOCK)
    params: dict[str, dict[str, Any]] = {}
    conversation: Conversation = Conversation()
    facts: dict[str, Any] | None = None
    memory: dict[str, Any] | None = None


class State:
    def __init__(self, id: str, role: Role, world: VariableSet, library: Library) -> None:
        self.id = id
        self.role = role
        self.world = world
        self.lock = threading.RLock()
        self.turns = 0
        self.variables = VariableSet(role.variables)
        self.facts = Facts(role.facts)
        self.mood = Mood(role.character.mood_half_life)
        self.revoicer = Revoicer(self.mood)
        self.tools = Tools()
        self.stock: dict[str, int | float] = {}
        self.conversation = Conversation()
        self.params: dict[str, dict[str, Any]] = {}
        self.nodes: dict[str, Node] = dict(role.workflow.nodes)
        self._library = library
        self.memory = library.memory()
        self.set_language(role.character.language)

    def set_language(self, language: str) -> None:
        character, library = self.role.character, self._library
        self.language, self.memory.language = language, language_of(language)
        self.lore = library.lore(self.role.lore, language=language) if self.role.lore else None
        self.chooser = library.chooser(
            self.facts,
            name=character.name,
            world=character.world,
            lore=self.lore,
            memory=self.memory,
            language=language,
            names=character.names,
        )

    def openness(
        self, variables: Mapping[str, Value] | None = None
    ) -> Callable[[str | None], bool]:
        """Tells whether what was said under a fact's or a passage's id is still unlocked."""
        now = self.world.copy() | self.variables.copy() if variables is None else variables
        unlocked = {fact.id for fact in self.facts.unlocked(now)}

        def is_open(id: str | None) -> bool:
            if id is None or id in unlocked or id.startswith(("self.", "memory.")):
                return True
            return self.lore is not None and self.lore.is_unlocked(id, now)

        return is_open

    def update(self, **changes: object) -> None:
        with self.lock:
            self.conversation = self.conversation.model_copy(update=changes)

    def record(self, exchange: Exchange) -> None:
        self.update(history=(*self.conversation.history, exchange)[-MAX_EXCHANGES:])

    def witness(self, happening: str) -> None:
        with self.lock:
            earlier = (seen for seen in self.conversation.happenings if seen != happening)
            self.update(happenings=(*earlier, happening)[-MAX_HAPPENINGS:])

    def configure(self, name: str, params: Mapping[str, Any]) -> None:
        node = self.role.workflow.changed(name, self.params.get(name, {}) | dict(params))
        written = node.model_dump(mode="json")
        original = self.role.workflow.nodes[name].model_dump(mode="json")
        with self.lock:
            self.nodes[name] = node
            self.params[name] = {k: v for k, v in written.items() if v != original[k]}

    def snapshot(self) -> dict[str, Any]:
        with self.lock:
            return AgentSnapshot(
                version=1,
                turns=self.turns,
                language=None if self.language == self.role.character.language else self.language,
                variables=self.variables.copy(),
                mood=dict(self.mood.blend),
                stock=self.stock,
                params=self.params,
                conversation=self.conversation,
                facts=self.facts.snapshot(),
                memory=self.memory.snapshot(),
            ).model_dump(mode="json")

    def verified(self, state: Mapping[str, Any]) -> AgentSnapshot:
        """The snapshot, once it is sure that `restore` will take all of it."""
        saved = read_snapshot(AgentSnapshot, state)
        State(self.id, self.role, self.world, self._library).restore(saved)
        return saved

    def restore(self, saved: AgentSnapshot) -> None:
        with self.lock:
            self.facts.restore(saved.facts or Facts().snapshot())
            self.memory.restore(saved.memory or self._library.memory().snapshot())
            self.variables.restore(saved.variables)
            self.params, self.nodes = {}, dict(self.role.workflow.nodes)
            # The workflow may have lost a node since the save.
            for name in saved.params.keys() & self.nodes.keys():
                self.configure(name, saved.params[name])
            # Turn numbers never go back, so that a late event cannot pass for a new turn's.
            self.turns = max(self.turns, saved.turns)
            self.mood.blend, self.stock = saved.mood, dict(saved.stock)
            self.conversation = saved.conversation
            if (language := saved.language or self.role.character.language) != self.language:
                self.set_language(language)
