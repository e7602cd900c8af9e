"""`npc validate`: every problem in authors' files."""

from pathlib import Path
from typing import Annotated

import typer

from npc_authoring import printable
from npc_runtime.tools.own_nodes import OwnNodes, load_own_nodes


def validate(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    kind: Annotated[
        str | None,
        typer.Option(help="character, workflow, facts or voice. By default, the keys tell."),
    ] = None,
    own_nodes: OwnNodes = None,
) -> None:
    """Check characters, workflows, shared facts and voice profiles."""
    from npc_runtime.tools import authoring

    load_own_nodes(own_nodes)
    problems = dict.fromkeys(found for file in files for found in authoring.validate(file, kind))
    for problem in problems:
        print(problem)
    if problems:
        raise typer.Exit(1)
    print(printable(f"No problems in {', '.join(map(str, files))}."))
