"""The only part of the game that touches npc_runtime. Start reading at interview.py."""

from game.talk.talk import Talk
from game.talk.views import (
    Asked,
    Event,
    Finished,
    Frame,
    GraphNode,
    Happened,
    Inspection,
    ModelChoice,
    Notice,
    Reacted,
    Status,
    Subtitle,
)

__all__ = [
    "Asked",
    "Event",
    "Finished",
    "Frame",
    "GraphNode",
    "Happened",
    "Inspection",
    "ModelChoice",
    "Notice",
    "Reacted",
    "Status",
    "Subtitle",
    "Talk",
]
