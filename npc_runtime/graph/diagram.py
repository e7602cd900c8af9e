"""A workflow as a Mermaid flowchart."""

import re

from npc_runtime.graph.workflow import Workflow

_SYNTAX = re.compile(r"[^\w ,.]|__")


def flowchart(workflow: Workflow) -> str:
    """Authors' names are only ever labels, and escaped, so that none is read as syntax."""
    ids = {name: f"n{at}" for at, name in enumerate(workflow.nodes)}
    lines = [f"start([line]) --> {ids[workflow.start]}"]
    for name, node in workflow.nodes.items():
        lines.append(f'{ids[name]}["{_escaped(name)}<br>{_escaped(type(node).__name__)}"]')
        exits = node.exits()
        for place, target in exits.items():
            label = f'|"{_escaped(node.exit_label(place))}"|' if len(exits) > 1 else ""
            lines.append(f"{ids[name]} -->{label} {ids[target] if target else 'done([done])'}")
    return "\n    ".join(["flowchart TD", *lines])


def _escaped(text: str) -> str:
    return _SYNTAX.sub(lambda found: "".join(f"#{ord(c)};" for c in found[0]), text)
