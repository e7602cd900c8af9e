from pydantic import Field

from npc_runtime.agent.events import Caught
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node
from npc_runtime.patterns import Pattern, matches


class RegexGuardrail(Node):
    """Matches the line against patterns."""

    runs_ahead = True

    patterns: tuple[Pattern, ...] = Field(min_length=1, max_length=200)
    """Regular expressions, each searched for anywhere in the line."""
    case_sensitive: bool = False
    keep_in_history: bool = False
    """Whether a line that matches stays in history and memory."""
    triggered_exit: Exit = ""
    not_triggered_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        if not any(
            matches(p, turn.line, case_sensitive=self.case_sensitive) for p in self.patterns
        ):
            return self.not_triggered_exit
        if not self.keep_in_history:
            turn.caught = True
            turn.emit(Caught, "pattern")
        return self.triggered_exit
