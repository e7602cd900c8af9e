"""Hatch's hooks for the library's wheel, which is cut out of the project one folder up."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.requirements import Requirement

PROJECT = Path(__file__).resolve().parent.parent


class SharedPins(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        whole = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        pins = {Requirement(pin).name: pin for pin in whole["dependencies"]}
        for name in self.config["game-only"]:
            del pins[name]
        extras = {
            extra: [pins.pop(name) for name in names]
            for extra, names in self.config["extras"].items()
        }
        metadata |= {key: whole[key] for key in ("version", "requires-python")}
        metadata |= {"dependencies": list(pins.values()), "optional-dependencies": extras}


class SharedCode(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatch leaves __pycache__ out of a folder that is included this way.
        for package in ("npc_authoring", "npc_runtime"):
            build_data["force_include"][str(PROJECT / package)] = package
        build_data["force_include"][str(PROJECT / "AGENTS.md")] = "npc_runtime/AGENTS.md"
        build_data["extra_metadata"][str(PROJECT / "LICENSE")] = "LICENSE"
