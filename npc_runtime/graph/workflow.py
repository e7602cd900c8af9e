"""A workflow: named nodes, wired by their exits. YAML, JSON and Python all end up here."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from npc_authoring import ContentError, Document, Problem, unknown_name
from npc_runtime.agent.variables import Variable
from npc_runtime.errors import NpcError
from npc_runtime.graph.node import Node, Params
from npc_runtime.graph.scope import Scope
from npc_runtime.graph.workflow_file import NodeEntry, WorkflowFile, WorkflowReader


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
        self._scope = scope = Scope.of(self.variables, self.nodes)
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
        reader = WorkflowReader(document, outer)
        if reader.problems:
            raise ContentError(reader.problems)
        return cls(reader.nodes, start=reader.start, variables=reader.variables)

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
            mistakes = [message for _, message in node.mistakes(self._scope)]
        except ValidationError as invalid:
            mistakes = [problem.message for problem in Document(params).problems(invalid)]
        if mistakes:
            raise NpcError(f'node "{name}": {" ".join(mistakes)}')
        return node


def _written(model: Params) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True)
