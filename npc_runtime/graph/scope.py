"""The names that a character or workflow may use, for catching misspelt ones before play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from npc_authoring import Condition, unknown_name
from npc_runtime.agent.variables import Variable, belongs_to_world
from npc_runtime.graph import templates
from npc_runtime.reply import markers

_TEMPLATE_NAMES = ("line", "input", "name", "mood", "passages", "memories", "id", "text", ".")


@dataclass(frozen=True)
class Scope:
    variables: frozenset[str]
    substitutable: frozenset[str]
    nodes: frozenset[str] = frozenset()

    @classmethod
    def of(
        cls, declared: Iterable[Variable], values: Iterable[str] = (), nodes: Iterable[str] = ()
    ) -> Self:
        """`values` are the names that classifying nodes set."""
        declared = list(declared)
        return cls(
            frozenset([*(variable.name for variable in declared), *values]),
            frozenset(v.name.lower() for v in declared if v.allow_output_substitution),
            frozenset(nodes),
        )

    def exit(self, target: str) -> Iterator[str]:
        if target and target not in self.nodes:
            yield unknown_name("node", target, self.nodes)

    def variable(self, name: str) -> Iterator[str]:
        if name and name not in self.variables and not belongs_to_world(name):
            yield f"{unknown_name('variable', name, self.variables)} Declare it under variables."

    def condition(self, condition: Condition | None) -> Iterator[str]:
        for name in sorted(condition.names if condition else ()):
            yield from self.variable(name)

    def lines(self, lines: Iterable[str]) -> Iterator[str]:
        for name in sorted({name for line in lines for name in markers.named_in(line)}):
            if name not in self.substitutable:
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
