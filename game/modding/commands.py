"""The modders' commands. Each imports what it needs, so that the game starts at once."""

from pathlib import Path
from typing import Annotated

import typer

ModsFolder = Annotated[
    Path | None, typer.Option("--mods", file_okay=False, help="The folder of cases and mods.")
]
CaseName = Annotated[str, typer.Argument(help="A case's id, or the folder of a case or mod.")]


def new(
    folder: Path,
    changes: Annotated[str, typer.Option(help="Start a mod for the case with this id.")] = "",
    mods: ModsFolder = None,
) -> None:
    """Write a small, whole case to start from."""
    from game.modding.library import Library
    from game.modding.new import new_case, new_mod

    if changes:
        new_mod(folder, changes, Library(mods))
    else:
        new_case(folder)
    typer.echo(f'Wrote {folder}. Edit it while you play:\n  nine-candles play "{folder}"')
    typer.echo(f'  nine-candles check "{folder}"')


def check(
    case: CaseName,
    graph: Annotated[
        bool, typer.Option("--graph", help="Print the clue chain as Mermaid.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
    mods: ModsFolder = None,
) -> None:
    """Find every mistake in a case or mod, and prove that it can be solved."""
    from game.content import load_case
    from game.modding.chain import mermaid
    from game.modding.library import Library
    from game.modding.review import review

    edition = Library(mods).alone(case)
    if graph:
        typer.echo(mermaid(load_case(edition.case, edition.mods)))
        return
    report = review(edition)
    typer.echo(report)
    raise typer.Exit(int(not report.ok or (strict and bool(report.warnings))))


def schemas(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)]) -> None:
    """Write JSON Schemas into a case's folder, for completion in editors."""
    from game.modding.schemas import write_schemas

    for path in write_schemas(folder):
        typer.echo(path)
