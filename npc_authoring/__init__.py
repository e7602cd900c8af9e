"""What authors' files have in common: conditions, and errors that name the file and line.

The game's rules and the runtime both build on this package, so neither needs the other.
"""

from npc_authoring.conditions import Condition, ConditionError, Value, Variables
from npc_authoring.documents import Document, Place, read_text
from npc_authoring.model import Authored
from npc_authoring.problems import ContentError, Problem, printable, unknown_name
from npc_authoring.unlocking import Unlocking

__all__ = [
    "Authored",
    "Condition",
    "ConditionError",
    "ContentError",
    "Document",
    "Place",
    "Problem",
    "Unlocking",
    "Value",
    "Variables",
    "printable",
    "read_text",
    "unknown_name",
]
