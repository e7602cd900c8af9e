"""`npc graph`: a workflow as a diagram."""

from pathlib import Path

from npc_runtime.tools.own_nodes import OwnNodes, load_own_nodes


def graph(file: Path, own_nodes: OwnNodes = None) -> None:
    """Print a workflow, or a character's workflow, as a Mermaid flowchart."""
    from npc_runtime.tools.authoring import mermaid

    load_own_nodes(own_nodes)
    print(mermaid(file))
