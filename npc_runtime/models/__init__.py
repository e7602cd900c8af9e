"""The catalogue of models, and the folder in which this machine keeps them."""

from npc_runtime.models.catalogue import Entry, Kind
from npc_runtime.models.progress import Progress, PullCancelled
from npc_runtime.models.store import ModelStore

__all__ = ["Entry", "Kind", "ModelStore", "Progress", "PullCancelled"]
