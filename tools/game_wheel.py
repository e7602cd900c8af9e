"""Hatch's hook for the game's wheel: the content goes inside the package."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ShipContent(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout's own folders.
        if version == "editable":
            return
        root, included = Path(self.root), build_data["force_include"]
        included[str(root / "AGENTS.md")] = "npc_runtime/AGENTS.md"
        for folder in ("scenes", "lore", "voices"):
            for file in filter(Path.is_file, (root / folder).rglob("*")):
                if file.suffix != ".svg":
                    included[str(file)] = f"game/shipped/{file.relative_to(root).as_posix()}"
