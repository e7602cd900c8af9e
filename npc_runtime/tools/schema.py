"""`npc schema`: JSON Schemas for editors."""

import json
from typing import Annotated

import typer

from npc_runtime.tools.own_nodes import OwnNodes, load_own_nodes


def schema(
    kind: Annotated[str, typer.Argument(help="character, workflow, facts or voice.")],
    own_nodes: OwnNodes = None,
) -> None:
    """Print the JSON Schema of a kind of file, for an editor."""
    from npc_runtime.tools.authoring import json_schema

    load_own_nodes(own_nodes)
    print(json.dumps(json_schema(kind), indent=2))
