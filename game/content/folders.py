"""Where cases are kept."""

from pathlib import Path

from npc_authoring import ContentError, Problem, unknown_name

MAIN_FILE = "case.yaml"
_PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = _PACKAGE / "shipped"


def is_installed() -> bool:
    """A wheel carries the content inside the package; a checkout keeps it alongside."""
    return _SHIPPED.is_dir()


def content_root() -> Path:
    """The folder that holds scenes/, lore/ and voices/."""
    return _SHIPPED if is_installed() else _PACKAGE.parent


def find_case(case: str | Path) -> Path:
    """The folder of a case, given a shipped case's id, a folder, or a file in the folder."""
    shipped = {
        main.parent.name: main.parent for main in content_root().glob(f"scenes/*/{MAIN_FILE}")
    }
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


def lore_folder(case_folder: Path) -> Path:
    """A case under scenes/ has its characters in the lore/ next door. Any other carries its own."""
    own = case_folder / "lore"
    if case_folder.parent.name == "scenes" and not own.is_dir():
        return case_folder.parent.parent / "lore" / case_folder.name
    return own
