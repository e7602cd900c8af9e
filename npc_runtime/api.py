"""The names that `npc_runtime` exports."""

from npc_authoring import Condition, ContentError
from npc_runtime.agent.actions import Tool
from npc_runtime.agent.agent import Agent, Reply
from npc_runtime.agent.character import Character
from npc_runtime.agent.dialogue import Dialogue
from npc_runtime.agent.events import (
    Audio,
    Caught,
    Classified,
    Done,
    Error,
    Escalated,
    Event,
    Heard,
    Notes,
    Notice,
    Opened,
    Paused,
    Retrieved,
    Revoiced,
    Sentence,
    Structured,
    ToolCalled,
)
from npc_runtime.agent.services import Engines
from npc_runtime.agent.snapshots import FileStore, InMemoryStore, Store
from npc_runtime.agent.trace import Trace
from npc_runtime.agent.turn import Turn
from npc_runtime.agent.variables import Variable
from npc_runtime.audio.headset import Headset
from npc_runtime.engines.server import ChatServer
from npc_runtime.errors import ModelError, NpcError
from npc_runtime.graph.node import Exit, Node
from npc_runtime.graph.registry import register_node
from npc_runtime.graph.workflow import Workflow
from npc_runtime.knowledge.facts import Fact
from npc_runtime.models import ModelStore
from npc_runtime.reading.dimensions import Dimension
from npc_runtime.runtime import Runtime

__all__ = [
    "Agent",
    "Audio",
    "Caught",
    "Character",
    "ChatServer",
    "Classified",
    "Condition",
    "ContentError",
    "Dialogue",
    "Dimension",
    "Done",
    "Engines",
    "Error",
    "Escalated",
    "Event",
    "Exit",
    "Fact",
    "FileStore",
    "Headset",
    "Heard",
    "InMemoryStore",
    "ModelError",
    "ModelStore",
    "Node",
    "Notes",
    "Notice",
    "NpcError",
    "Opened",
    "Paused",
    "Reply",
    "Retrieved",
    "Revoiced",
    "Runtime",
    "Sentence",
    "Store",
    "Structured",
    "Tool",
    "ToolCalled",
    "Trace",
    "Turn",
    "Variable",
    "Workflow",
    "register_node",
]
