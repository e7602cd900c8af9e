"""`npc bench`: the speed of a model on this machine."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from npc_runtime.errors import NpcError


class Way(StrEnum):
    TYPED = "typed"
    PASTED = "pasted"
    SPOKEN = "spoken"


def bench(
    character: Annotated[Path | None, typer.Argument(help="By default, a built-in one.")] = None,
    interview: Annotated[Path | None, typer.Argument(help='Lines, as for "npc eval".')] = None,
    model: Annotated[str, typer.Option(metavar="NAME|PATH", help="The chat model.")] = "default",
    lines: Annotated[int | None, typer.Option(min=1, help="Play only the first so many.")] = None,
    only: Annotated[list[Way] | None, typer.Option(help="Only this way of asking.")] = None,
    json: Annotated[Path | None, typer.Option(help="Write every turn to this file.")] = None,
) -> None:
    """Time the first audio of each reply, beside an ordinary integration of the same models."""
    from npc_runtime.bench.interview import CHARACTER, LINES, Interview
    from npc_runtime.bench.race import race

    if character and not interview:
        raise NpcError("A character of your own needs a file of lines to put to it.")
    asked = Interview.read(character or CHARACTER, interview or LINES, model, lines)
    race(asked, [way.value for way in Way if way in (only or Way)], json)
