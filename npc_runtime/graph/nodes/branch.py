from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from npc_authoring import Condition, Place, Value, Variables
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node, Params, VariableName
from npc_runtime.graph.scope import Scope
from npc_runtime.reply.markers import written


class Case(Params):
    equals: Value | None = None
    """Taken when the branch's variable has this value."""
    when: Condition | None = None
    """Taken when this condition holds."""
    exit: Exit = ""
    """The node to go to."""

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if (self.equals is None) == (self.when is None):
            raise ValueError('a case has either "equals" or "when"')
        return self

    def holds(self, variable: str, variables: Variables) -> bool:
        if self.when:
            return self.when.holds(variables)
        # A label such as "2" is text, and YAML reads `equals: 2` as a number.
        value, wanted = variables.get(variable), self.equals
        return value is not None and wanted is not None and written(value) == written(wanted)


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
        for at, case in enumerate(self.cases):
            for message in () if case.equals is None else scope.label(self.variable, case.equals):
                yield ("cases", at, "equals"), message

    def exit_label(self, place: Place) -> str:
        if place[0] != "cases":
            return "otherwise"
        case = self.cases[int(place[1])]
        return str(case.when) if case.equals is None else written(case.equals)
