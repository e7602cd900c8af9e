"""Talking characters for games: offline, in process, and true to the author's facts."""

import importlib
import os
from typing import TYPE_CHECKING

# Both are read once, when the libraries are first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("OMP_WAIT_POLICY", "passive")

if TYPE_CHECKING:
    from npc_runtime.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    """The public names load on first use, so that a command which needs none starts at once."""
    if name == "__all__" or name[:1].isupper() or name == "register_node":
        return getattr(importlib.import_module("npc_runtime.api"), name)
    raise AttributeError(f"module 'npc_runtime' has no attribute {name!r}")
