"""The reference for node types, in Markdown, made from the models that check their parameters."""

import inspect
import json
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from npc_authoring import unknown_name
from npc_runtime.errors import NpcError
from npc_runtime.graph.node import Holds, Node, held_by
from npc_runtime.graph.registry import node_types

_NAMES = {
    "string": "text",
    "integer": "whole number",
    "number": "number",
    "boolean": "true or false",
    "object": "table",
}
_TEXTS = {Holds.TEMPLATE: "template", Holds.VARIABLE: "variable"}
_INTRODUCTION = """# Nodes

<!-- Made by `npc nodes --all`. Edit the nodes, and not this page. -->

These are the types that a [workflow](workflows.md) can use. An exit names the next node, and an
empty one ends the turn. In Python, parameters are in snake_case. `npc nodes TYPE` prints one entry.
"""


def describe_nodes() -> str:
    """Every type, with its job and its exits."""
    rows = [
        (name, _job(kind).partition("\n")[0], ", ".join(_exits(kind)))
        for name, kind in sorted(node_types().items())
    ]
    return _table(("Node", "Job", "Exits"), rows)


def describe_node(name: str) -> str:
    """One type's parameters, with their ranges and defaults."""
    types = node_types()
    if name not in types:
        raise NpcError(unknown_name("node type", name, types))
    kind = types[name]
    schema = kind.model_json_schema()
    parts = [f"## {name}", _job(kind), _parameters(kind, schema)]
    for part, inner in schema.get("$defs", {}).items():
        if "properties" in inner:
            parts += [f"Each {part} has:", _parameters(None, inner)]
    return "\n\n".join(parts)


def whole_reference() -> str:
    return "\n\n".join(
        [_INTRODUCTION.strip(), describe_nodes(), *map(describe_node, sorted(node_types()))]
    )


def _job(kind: type[Node]) -> str:
    return inspect.cleandoc(kind.__doc__ or "")


def _exits(kind: type[Node]) -> Iterator[str]:
    fields = kind.model_fields.values()
    return (f"`{field.alias}`" for field in fields if held_by(field) is Holds.EXIT)


def _parameters(model: type[BaseModel] | None, schema: Mapping[str, Any]) -> str:
    holds = {f.alias: held_by(f) for f in model.model_fields.values()} if model else {}
    rows = []
    for name, given in schema["properties"].items():
        kind = "exit" if holds.get(name) is Holds.EXIT else _kind(given, holds.get(name))
        default = given.get("default")
        shown = "" if default in (None, "", []) else f"`{json.dumps(default, ensure_ascii=False)}`"
        required = name in schema.get("required", ())
        meaning = " ".join(given.get("description", "").split())
        rows.append((f"`{name}`", kind, "required" if required else shown, meaning))
    return _table(("Parameter", "Type", "Default", "Meaning"), rows)


def _kind(schema: Mapping[str, Any], holds: Holds | None) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "enum" in schema:
        return " / ".join(f"`{option}`" for option in schema["enum"])
    if "anyOf" in schema:
        options = [_kind(one, holds) for one in schema["anyOf"] if one.get("type") != "null"]
        return " / ".join(options) + _range(schema, "minItems", "maxItems")
    match schema.get("type"), schema.get("additionalProperties"):
        case "array", _:
            return (
                f"list{_range(schema, 'minItems', 'maxItems')} of {_kind(schema['items'], holds)}"
            )
        case "object", dict(values):
            size = _range(schema, "minProperties", "maxProperties")
            return f"table{size} of {_kind(values, holds)}"
        case "string", _ if holds in _TEXTS:
            return _TEXTS[holds]
        case kind, _:
            return _NAMES.get(str(kind), "any") + _range(schema, "minimum", "maximum")


def _range(schema: Mapping[str, Any], least: str, most: str) -> str:
    low, high = schema.get(least), schema.get(most)
    if low is None:
        return "" if high is None else f" (up to {high})"
    return f" ({low} or more)" if high is None else f" ({low} to {high})"


def _table(heading: tuple[str, ...], rows: list[Any]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    cells = ([cell.replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
