from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from npc_authoring import Condition, Place, Value, Variables
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node, Params, VariableName
from npc_runtime.graph.scope import Scope


class Case(Params):
    equals: Value | None = None
    """Taken when the branch's variable has this value."""
    when: Condition | None = None
    """Taken when this condition holds."""
    exit: Exit = ""

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if (self.equals is None) == (self.when is None):
            raise ValueError('a case has either "equals" or "when"')
        return self

    def holds(self, variable: str, variables: Variables) -> bool:
        return self.when.holds(variables) if self.when else variables.get(variable) == self.equals


class Branch(Node):
    """Picks a path by a variable, a classification or a condition."""

    runs_ahead = True

    variable: VariableName = ""
    """The variable or classification that `equals` looks at."""
    cases: tuple[Case, ...] = ()
    """The first that holds is taken."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        variables = turn.variables
        taken = (case.exit for case in self.cases if case.holds(self.variable, variables))
        return next(taken, self.default_exit)

    def mistakes(self, scope: Scope) -> Iterator[tuple[Place, str]]:
        yield from super().mistakes(scope)
        if not self.variable and any(case.when is None for case in self.cases):
            yield ("cases",), 'a case with "equals" needs the branch to name its "variable"'
