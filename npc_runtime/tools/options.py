"""What several commands share."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from npc_runtime.errors import NpcError

if TYPE_CHECKING:
    from npc_runtime.runtime import Runtime

Model = Annotated[
    str,
    typer.Option(
        metavar="NAME|PATH|URL|none",
        help="The chat model: a name, a GGUF file, an OpenAI-compatible server, or none.",
    ),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Set a variable.")
]


def runtime_for(model: str) -> "Runtime":
    from npc_runtime.runtime import Runtime

    return Runtime(model)


def variables_in(settings: list[str] | None) -> dict[str, Any]:
    """Numbers, true and false are read as JSON, and anything else as text."""
    variables = {}
    for setting in settings or ():
        name, equals, written = setting.partition("=")
        if not equals:
            raise NpcError(f'--set takes NAME=VALUE, not "{setting}"')
        try:
            variables[name.strip()] = json.loads(written)
        except ValueError:
            variables[name.strip()] = written
    return variables
