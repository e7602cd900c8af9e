"""The node types that workflow files can name."""

from collections.abc import Mapping
from typing import TypeVar

from npc_runtime.errors import NpcError
from npc_runtime.graph import nodes
from npc_runtime.graph.node import Node

NodeType = TypeVar("NodeType", bound=type[Node])

_registered: dict[str, type[Node]] = {}


def register_node(node_type: NodeType) -> NodeType:
    """A class decorator: files may now use the class's name as a node's `type`."""
    if node_type.__name__ in _built_in():
        raise NpcError(f'"{node_type.__name__}" is a built-in node; give yours another name')
    _registered[node_type.__name__] = node_type
    return node_type


def node_types() -> Mapping[str, type[Node]]:
    return _built_in() | _registered


def _built_in() -> dict[str, type[Node]]:
    exported = {name: getattr(nodes, name) for name in nodes.__all__}
    return {name: kind for name, kind in exported.items() if issubclass(kind, Node)}
