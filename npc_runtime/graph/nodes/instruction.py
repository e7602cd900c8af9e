from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node, Template


class Instruction(Node):
    """Adds a direction to this turn's reply."""

    runs_ahead = True

    text: Template = ""
    """Such as "Refuse, politely." The game can set it at a pause. Empty adds nothing."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        turn.direct(self.text)
        return self.default_exit
