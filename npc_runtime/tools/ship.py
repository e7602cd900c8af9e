"""`npc ship`: a relocatable, offline folder."""

from pathlib import Path
from typing import Annotated

import typer

from npc_runtime.tools.options import Model


def ship(
    folder: Annotated[Path, typer.Argument(help="The new folder.")],
    characters: Annotated[
        list[Path] | None, typer.Argument(help="Their voices, indexes and audio are included.")
    ] = None,
    model: Model = "default",
    program: Annotated[
        str | None,
        typer.Option(
            help="An installed package or a project folder. By default, the one with npc."
        ),
    ] = None,
    content: Annotated[Path | None, typer.Option(help="A folder to copy in as content/.")] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="PACKAGE", help="A package to leave out.")
    ] = None,
) -> None:
    """Build a folder that runs with no Python and no network."""
    from importlib.metadata import distributions

    from npc_runtime.shipping.folder import ship

    program = program or next(d.name for d in distributions() if "npc" in d.entry_points.names)
    files = dict.fromkeys(characters or ())
    ship(folder, program, files, model=model, content=content, without=without or ())
