"""`nine-candles new`: a small whole case to start from, or an empty mod."""

import re
import shutil
from pathlib import Path

from game.content.folders import MAIN_FILE, MOD_FILE
from game.modding.library import Library
from game.modding.schemas import write_schemas
from npc_authoring import ContentError, Problem, unknown_name

TEMPLATE = Path(__file__).with_name("template")
MANIFEST = """\
# yaml-language-server: $schema=.schemas/mod.json
# Each file that you put in this folder replaces the case's file of the same name:
#   lore/PERSON.yaml   voices/VOICE.yaml   art/portraits/PERSON.png   art/clues/PICTURE.png
format: 1
title: "{title}"
changes: {case}
"""


def new_case(folder: Path) -> None:
    _make_empty(folder)
    shutil.copytree(TEMPLATE, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
    main = folder / MAIN_FILE
    text = re.sub(r"(?m)^id: \w+", f'id: "{_id(folder)}"', main.read_text(encoding="utf-8"))
    main.write_text(text, encoding="utf-8")
    write_schemas(folder)


def new_mod(folder: Path, case: str, library: Library) -> None:
    cases = [entry.case for entry in library.entries() if not entry.is_mod]
    if case not in cases:
        raise ContentError([Problem(unknown_name("case", case, cases))])
    _make_empty(folder)
    title = " ".join(re.findall(r"[^\W_]+", folder.resolve().name)).capitalize() or "A mod"
    (folder / MOD_FILE).write_text(MANIFEST.format(title=title, case=case), encoding="utf-8")
    write_schemas(folder)


def _make_empty(folder: Path) -> None:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise ContentError(
            [Problem("something is already here; name a new or empty folder", folder)]
        )
    folder.mkdir(parents=True, exist_ok=True)


def _id(folder: Path) -> str:
    """Saves are kept by id, so each new case gets its own."""
    words = "_".join(re.findall(r"[a-z0-9]+", folder.resolve().name.lower()))
    return (words if words[:1].isalpha() else f"case_{words}")[:40]
