"""The option by which a command learns of a studio's own nodes."""

import runpy
from pathlib import Path
from typing import Annotated

import typer

OwnNodes = Annotated[
    Path | None,
    typer.Option(
        "--nodes", exists=True, dir_okay=False, help="Run this Python file, which registers nodes."
    ),
]


def load_own_nodes(file: Path | None) -> None:
    if file:
        runpy.run_path(str(file))
