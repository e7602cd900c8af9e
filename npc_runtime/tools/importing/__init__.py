"""`npc import`: Character Cards and SillyTavern lorebooks, turned into character files."""

from pathlib import Path
from typing import Annotated

import typer

from npc_authoring import printable


def import_character(
    file: Annotated[Path, typer.Argument(help="A card (PNG or JSON) or a lorebook (JSON).")],
    to: Annotated[Path, typer.Option(file_okay=False, help="The folder to write in.")] = Path(),
    lorebook: Annotated[
        list[Path] | None, typer.Option(help="A further lorebook for the character to know.")
    ] = None,
    name: Annotated[str, typer.Option(help="A name other than the file's own.")] = "",
) -> None:
    """Turn a Character Card or a lorebook into a character, and list what was left behind."""
    from npc_runtime.tools.importing.character import convert
    from npc_runtime.tools.importing.writing import write

    imported = convert(file, lorebook or (), name)
    paths = write(imported, to)
    lines = [f"Wrote {path}" for path in paths]
    if imported.creator_notes:
        lines += ["", "From its creator:", imported.creator_notes]
    if imported.losses:
        lines += ["", "Not carried over:", *(f"- {loss}" for loss in imported.losses)]
    print(printable("\n".join([*lines, "", f'Try it: npc chat "{paths[0]}"'])))
