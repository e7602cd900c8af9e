import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from npc_runtime import ModelStore

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
NEEDED, FOR_DEVELOPERS = PROJECT["project"]["dependencies"], PROJECT["dependency-groups"]["dev"]


def names(pins):
    return {canonicalize_name(Requirement(pin).name) for pin in pins}


def imported_by(*folders):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    modules = set()
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import):
            modules |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module.partition(".")[0])
    ours = {path.stem for path in (*ROOT.iterdir(), *files)}
    owners = packages_distributions()
    outside = modules - sys.stdlib_module_names - (ours - owners.keys())
    return {canonicalize_name(owners.get(name, [name])[0]) for name in outside} - {"nine-candles"}


def test_the_dependencies_are_exactly_what_the_product_imports():
    assert imported_by("game", "npc_authoring", "npc_runtime") == names(NEEDED)


def test_what_tests_examples_and_scripts_import_is_declared():
    declared = names([*NEEDED, *FOR_DEVELOPERS])

    assert imported_by("tests", "examples", "tools") - declared == set()


def test_every_dependency_is_pinned():
    assert [pin for pin in (*NEEDED, *FOR_DEVELOPERS) if "==" not in pin] == []


def test_the_library_leaves_out_just_what_only_the_game_imports():
    library = tomllib.loads((ROOT / "library" / "pyproject.toml").read_text(encoding="utf-8"))
    left_out = library["tool"]["hatch"]["metadata"]["hooks"]["custom"]["game-only"]

    assert set(left_out) == names(NEEDED) - imported_by("npc_authoring", "npc_runtime")


@pytest.mark.parametrize("kind", ["dependency", "model", "font"])
def test_the_licence_page_leaves_nothing_out(kind):
    page = (ROOT / "docs" / "licences.md").read_text(encoding="utf-8").lower().replace(" ", "")
    wanted = {
        "dependency": names(NEEDED),
        "model": {entry.name for entry in ModelStore().entries},
        "font": {file.name.partition("-")[0] for file in ROOT.glob("game/ui/fonts/*-OFL.txt")},
    }

    assert [name for name in wanted[kind] if name.lower() not in page] == []
