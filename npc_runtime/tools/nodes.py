"""`npc nodes`: the node types, or the parameters of one."""

from typing import Annotated

import typer

from npc_runtime.tools.own_nodes import OwnNodes, load_own_nodes


def nodes(
    kind: Annotated[str | None, typer.Argument(metavar="[TYPE]")] = None,
    every: Annotated[bool, typer.Option("--all", help="Describe every type in full.")] = False,
    own_nodes: OwnNodes = None,
) -> None:
    """List the node types, or describe one: its parameters, ranges and exits."""
    from npc_runtime.graph import reference

    load_own_nodes(own_nodes)
    if kind:
        print(reference.describe_node(kind))
    else:
        print(reference.whole_reference() if every else reference.describe_nodes())
