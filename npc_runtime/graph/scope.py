"""The names that a character or workflow may use, for catching misspelt ones before play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from npc_authoring import Condition, Value, unknown_name
from npc_runtime.agent.variables import Variable, belongs_to_world
from npc_runtime.graph import templates
from npc_runtime.reply import markers

if TYPE_CHECKING:
    from npc_runtime.graph.node import Node

_TEMPLATE_NAMES = ("line", "input", "name", "mood", "passages", "memories", "id", "text", ".")


@dataclass(frozen=True)
class Scope:
    variables: frozenset[str]
    substitutable: frozenset[str]
    nodes: frozenset[str]
    labels: Mapping[str, frozenset[str]]
    """For a variable that has a few possible values, all of them, as they are written."""
    initial: Mapping[str, Value]
    """The declared values, of variables that no node sets."""
    partial: bool
    """A node could not be read, so there is no telling which values the workflow sets."""

    @classmethod
    def of(
        cls, declared: Iterable[Variable], nodes: Mapping[str, Node], names: Iterable[str] = ()
    ) -> Self:
        """`names` include those of nodes that could not be read."""
        declared, names = list(declared), frozenset([*nodes, *names])
        labels = {v.name: {"true", "false"} for v in declared if isinstance(v.initial, bool)}
        for node in nodes.values():
            for name, values in node.labels().items():
                labels.setdefault(name, set()).update(map(markers.written, values))
        # The game can give any value to a variable that is declared.
        free = {variable.name for variable in declared if not isinstance(variable.initial, bool)}
        values = {value for node in nodes.values() for value in node.values()}
        return cls(
            frozenset([*(variable.name for variable in declared), *values]),
            frozenset(v.name.lower() for v in declared if v.allow_output_substitution),
            names,
            {name: frozenset(found) for name, found in labels.items() if name not in free},
            {v.name: v.value for v in declared if v.value is not None and v.name not in values},
            len(nodes) < len(names),
        )

    def exit(self, target: str) -> Iterator[str]:
        if target and target not in self.nodes:
            yield unknown_name("node", target, self.nodes)

    def variable(self, name: str) -> Iterator[str]:
        if name and name not in self.variables and not belongs_to_world(name):
            advice = "Declare it under variables"
            advice += ", unless a node that has a mistake sets it." if self.partial else "."
            yield f"{unknown_name('variable', name, self.variables)} {advice}"

    def label(self, variable: str, value: Value) -> Iterator[str]:
        """Finds a value that the variable can never have."""
        known = self.labels.get(variable)
        if known and markers.written(value) not in known:
            yield unknown_name(f"value of {variable}", markers.written(value), known)

    def condition(self, condition: Condition | None) -> Iterator[str]:
        if condition is None:
            return
        for name in sorted(condition.names):
            yield from self.variable(name)
        for name, text in condition.texts:
            yield from self.label(name, text)
            if type(self.initial.get(name)) in (int, float):
                yield f'{name} is a number, and "{text}" is text. Drop the quotation marks.'
        for name in sorted(condition.counted):
            if isinstance(value := self.initial.get(name), str):
                yield f'{name} is declared as the text "{value}", and compared with a number.'

    def lines(self, lines: Iterable[str]) -> Iterator[str]:
        for line in lines:
            if markers.has_half(line):
                yield f'"{line}" has half a marker. A whole one looks like __PRICE__.'
            for name in sorted(set(markers.named_in(line)) - self.substitutable):
                yield (
                    f"{unknown_name('marker', name, self.substitutable)} "
                    "A marker names a variable that has allowOutputSubstitution: true."
                )

    def template(self, template: str) -> Iterator[str]:
        try:
            names = set(templates.names_in(template))
        except ValueError as error:
            yield str(error)
            return
        for name in sorted(names):
            if name.startswith("var."):
                yield from self.variable(name.removeprefix("var."))
            elif name not in _TEMPLATE_NAMES:
                known = [*_TEMPLATE_NAMES[:-1], *(f"var.{known}" for known in self.variables)]
                yield unknown_name("template name", name, known)
