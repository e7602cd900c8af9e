"""The only part of the game that touches npc_runtime.

To copy it, read these three in order, beside the workflow that the character files name:

- interview.py: a line goes to the runtime, pauses for the rules, and comes back as a reply.
- reading.py: what the classifier and the search found becomes the rules' `Reading`.
- reply.py: subtitles follow the audio, and only what was heard reaches the notebook.

The rest is housekeeping. docs/game-integration.md follows one line through all of it.
"""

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
