from collections.abc import Iterator
from typing import Annotated

from npc_authoring import Place
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Holds, Node, Template, VariableName
from npc_runtime.graph.scope import Scope
from npc_runtime.reply.markers import written


class IntentToInstruction(Node):
    """Turns a label into a direction, from a table."""

    runs_ahead = True

    instructions: Annotated[dict[str, str], Holds.TEMPLATE]
    """The direction for each label."""
    variable: VariableName = "intent"
    """The classification or variable that holds the label."""
    fallback: Template = ""
    """The direction for any other label, or for none."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        label = written(turn.variables.get(self.variable, ""))
        turn.direct(self.instructions.get(label, self.fallback))
        return self.default_exit

    def mistakes(self, scope: Scope) -> Iterator[tuple[Place, str]]:
        yield from super().mistakes(scope)
        for label in self.instructions:
            yield from ((("instructions", label), m) for m in scope.label(self.variable, label))
