"""A workflow: named nodes, wired by their exits. YAML, JSON and Python all end up here."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError

from npc_authoring import ContentError, Document, Place, Problem, unknown_name
from npc_runtime.agent.variables import Variable
from npc_runtime.errors import NpcError
from npc_runtime.graph.node import Node, Params
from npc_runtime.graph.registry import node_types
from npc_runtime.graph.scope import Scope

MAX_NODES = 1000


class NodeEntry(Params):
    name: str = Field(min_length=1)
    type: str
    params: dict[str, Any] = Field(default_factory=dict)


class WorkflowFile(Params):
    version: Literal[1] = 1
    start_node: str = Field(min_length=1)
    variables: tuple[Variable, ...] = ()
    nodes: tuple[NodeEntry, ...] = Field(min_length=1, max_length=MAX_NODES)


class Workflow:
    """Checked when it is built: a ContentError lists every problem."""

    def __init__(
        self,
        nodes: Mapping[str, Node],
        *,
        start: str | None = None,
        variables: Iterable[Variable] = (),
    ) -> None:
        """It starts at the first node unless `start` names another."""
        self.nodes = dict(nodes)
        self.start = start or next(iter(nodes), "start")
        self.variables = tuple(variables)
        scope = self._scope()
        mistakes = [f"start: {message}" for message in scope.exit(self.start)]
        for name, node in self.nodes.items():
            mistakes += [f'node "{name}": {message}' for _, message in node.mistakes(scope)]
        if mistakes:
            raise ContentError(map(Problem, mistakes))

    @classmethod
    def load(cls, path: str | Path, outer: Iterable[Variable] = ()) -> Self:
        """`outer` are variables that the character declares."""
        return cls.of(Document.read(Path(path)), outer)

    @classmethod
    def of(cls, document: Document, outer: Iterable[Variable] = ()) -> Self:
        reader = _Reader(document, outer)
        if reader.problems:
            raise ContentError(reader.problems)
        return cls(reader.nodes, start=reader.start, variables=reader.variables.values())

    def as_data(self) -> dict[str, Any]:
        """What a YAML or JSON file of this workflow holds."""
        entries = tuple(
            NodeEntry(name=name, type=type(node).__name__, params=_written(node))
            for name, node in self.nodes.items()
        )
        return _written(
            WorkflowFile(start_node=self.start, variables=self.variables, nodes=entries)
        )

    def node(self, name: str) -> Node:
        if name not in self.nodes:
            raise NpcError(unknown_name("node", name, self.nodes))
        return self.nodes[name]

    def changed(self, name: str, params: Mapping[str, Any]) -> Node:
        """One of its nodes with other parameters, checked as a file's would be."""
        try:
            node = self.node(name).changed(params)
            mistakes = [message for _, message in node.mistakes(self._scope())]
        except ValidationError as invalid:
            mistakes = [problem.message for problem in Document(params).problems(invalid)]
        if mistakes:
            raise NpcError(f'node "{name}": {" ".join(mistakes)}')
        return node

    def with_variables(self, variables: Iterable[Variable]) -> Self:
        return type(self)(self.nodes, start=self.start, variables=variables)

    def _scope(self) -> Scope:
        values = (value for node in self.nodes.values() for value in node.values())
        return Scope.of(self.variables, values, self.nodes)


def _written(model: Params) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True)


class _Reader:
    """Reads each part of a file by itself, so that one mistake hides no other."""

    def __init__(self, document: Document, outer: Iterable[Variable]) -> None:
        self._document = document
        self.problems: list[Problem] = []
        self.nodes: dict[str, Node] = {}
        self.variables = {variable.name: variable for variable in outer}
        self.start = ""
        try:
            self.start = document.validate(WorkflowFile).start_node
        except ContentError as error:
            self.problems += error.problems
        if isinstance(document.data, Mapping):
            self._read(document.data)

    def _read(self, data: Mapping[str, Any]) -> None:
        variable_names = []
        for _, written in self._named("variables", "variable"):
            variable_names.append(str(written["name"]))
            try:
                self.variables[variable_names[-1]] = Variable.model_validate(written)
            except ValidationError:
                continue  # Reported with the whole file.
        entries = dict(self._named("nodes", "node"))
        built = {place: self._node(place, entry) for place, entry in entries.items()}
        self.nodes = {str(entries[at]["name"]): node for at, node in built.items() if node}
        values = [value for node in self.nodes.values() for value in node.values()]
        names = [str(entry["name"]) for entry in entries.values()]
        scope = Scope.of(self.variables.values(), [*values, *variable_names], names)
        self._report(("startNode",), scope.exit(str(data.get("startNode") or "")))
        for place, node in built.items():
            for inside, message in node.mistakes(scope) if node else _exits(entries[place], scope):
                self._report((*place, "params", *inside), [message])

    def _named(self, key: str, kind: str) -> Iterator[tuple[Place, Mapping[str, Any]]]:
        written, seen = self._document.data.get(key), set()
        for at, entry in enumerate(written if isinstance(written, list) else ()):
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
            return None

    def _report(self, place: Place, messages: Iterable[str]) -> None:
        self.problems += [self._document.problem(place, message) for message in messages]


def _exits(entry: Mapping[str, Any], scope: Scope) -> Iterator[tuple[Place, str]]:
    """The wrong exits of a node that could not be built."""
    params = entry.get("params")
    for key, target in params.items() if isinstance(params, Mapping) else ():
        if key.endswith("Exit") and isinstance(target, str):
            yield from (((key,), message) for message in scope.exit(target))
