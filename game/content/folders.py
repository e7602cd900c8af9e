"""Where cases are kept."""

from pathlib import Path

import platformdirs

from npc_authoring import ContentError, Problem, unknown_name

FIRST_CASE = "nine_candles"
"""The one that the game opens with."""
MAIN_FILE = "case.yaml"
MOD_FILE = "mod.yaml"
_PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = _PACKAGE / "shipped"
STOCK = _PACKAGE / "content" / "stock"
"""Files that every case has, unless it brings its own of the same name."""


def is_installed() -> bool:
    """A wheel carries the content inside the package; a checkout keeps it alongside."""
    return _SHIPPED.is_dir()


def content_root() -> Path:
    """The folder that holds scenes/, lore/ and voices/."""
    return _SHIPPED if is_installed() else _PACKAGE.parent


def player_root() -> Path:
    """The folder that holds saves/ and mods/."""
    if is_installed():
        return platformdirs.user_data_path("nine-candles", appauthor=False)
    return content_root()


def mods_folder() -> Path:
    return player_root() / "mods"


def shipped_cases() -> dict[str, Path]:
    mains = sorted(content_root().glob(f"scenes/*/{MAIN_FILE}"))
    mains.sort(key=lambda main: main.parent.name != FIRST_CASE)
    return {main.parent.name: main.parent for main in mains}


def find_case(case: str | Path) -> Path:
    """The folder of a case, given a shipped case's id, a folder, or a file in the folder."""
    shipped = shipped_cases()
    if isinstance(case, str) and case in shipped:
        return shipped[case]
    try:
        path = Path(case).resolve(strict=True)
    except (OSError, ValueError):
        message = f"{unknown_name('case', case, shipped)} A case's folder will also do."
        raise ContentError([Problem(message)]) from None
    folder = path if path.is_dir() else path.parent
    if not (folder / MAIN_FILE).is_file():
        raise ContentError([Problem(f"a case's folder holds {MAIN_FILE}; this does not", folder)])
    return folder


def parts_of(case: Path) -> dict[str, Path]:
    """A case's folders, by how the names of their files begin.

    A shipped case has its characters and voices beside scenes/. Any other carries its own.
    """
    root = content_root()
    if case.parent == root / "scenes":
        return {"": case, "lore/": root / "lore" / case.name, "voices/": root / "voices"}
    return {"": case}
