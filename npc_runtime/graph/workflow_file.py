"""Reading a workflow file part by part, so that one mistake hides no other."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from pydantic import Field, ValidationError

from npc_authoring import ContentError, Document, Place, Problem, unknown_name
from npc_runtime.agent.variables import MAX_VARIABLES, Variable, sound_part
from npc_runtime.graph.node import Node, Params
from npc_runtime.graph.registry import node_types
from npc_runtime.graph.scope import Scope

MAX_NODES = 1000


class NodeEntry(Params):
    name: str = Field(min_length=1)
    type: str
    params: dict[str, Any] = Field(default_factory=dict)


class WorkflowFile(Params):
    """The graph of nodes that each turn walks through."""

    version: Literal[1] = 1
    start_node: str = Field(min_length=1)
    variables: tuple[Variable, ...] = Field(default=(), max_length=MAX_VARIABLES)
    nodes: tuple[NodeEntry, ...] = Field(min_length=1, max_length=MAX_NODES)


class WorkflowReader:
    """Holds the file's problems, and as much of the workflow as is sound."""

    def __init__(self, document: Document, outer: Iterable[Variable]) -> None:
        """`outer` are variables that the character declares."""
        self._document = document
        self._data = document.data if isinstance(document.data, Mapping) else {}
        self.problems: list[Problem] = []
        try:
            document.validate(WorkflowFile)
        except ContentError as error:
            self.problems += error.problems
        own = (sound_part(written) for _, written in self._named("variable", MAX_VARIABLES))
        self.variables = tuple({v.name: v for v in (*outer, *own) if v}.values())
        entries = dict(self._named("node", MAX_NODES))
        built = {place: self._node(place, entry) for place, entry in entries.items()}
        self.nodes = {str(entries[at]["name"]): node for at, node in built.items() if node}
        names = [str(entry["name"]) for entry in entries.values()]
        self.scope = Scope.of(self.variables, self.nodes, names)
        start_key = "start_node" if "start_node" in self._data else "startNode"
        self.start = str(self._data.get(start_key) or "")
        self._report((start_key,), self.scope.exit(self.start))
        for place, node in built.items():
            for inside, message in node.mistakes(self.scope) if node else ():
                self._report((*place, "params", *inside), [message])
            if node is None:
                self._check_exits((*place, "params"), entries[place].get("params"))

    def _named(self, kind: str, most: int) -> Iterator[tuple[Place, Mapping[str, Any]]]:
        key = f"{kind}s"
        written, seen = self._data.get(key), set()
        for at, entry in enumerate(written[:most] if isinstance(written, list) else ()):
            if isinstance(entry, Mapping) and "name" in entry:
                if (name := str(entry["name"])) in seen:
                    self._report((key, at, "name"), [f'the {kind} name "{name}" is used twice'])
                seen.add(name)
                yield (key, at), entry

    def _node(self, place: Place, entry: Mapping[str, Any]) -> Node | None:
        types, params = node_types(), entry.get("params") or {}
        if not isinstance(kind := entry.get("type"), str) or not isinstance(params, Mapping):
            return None
        if kind not in types:
            self._report((*place, "type"), [unknown_name("node type", kind, types)])
            return None
        try:
            return types[kind].model_validate(params)
        except ValidationError as invalid:
            self.problems += self._document.problems(invalid, (*place, "params"))
            wrong = {error["loc"][0] for error in invalid.errors() if error["loc"]}
        # Its other parameters may have mistakes too, and later nodes may read what it sets.
        try:
            return types[kind].model_validate({k: v for k, v in params.items() if k not in wrong})
        except ValidationError:
            return None

    def _check_exits(self, place: Place, params: object) -> None:
        for key, target in params.items() if isinstance(params, Mapping) else ():
            if key.endswith("Exit") and isinstance(target, str):
                self._report((*place, key), self.scope.exit(target))

    def _report(self, place: Place, messages: Iterable[str]) -> None:
        self.problems += [self._document.problem(place, message) for message in messages]
