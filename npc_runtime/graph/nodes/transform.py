from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node, Template


class Transform(Node):
    """Composes what the model is given in place of the player's line. History keeps the line."""

    runs_ahead = True

    template: Template
    """Mustache, reading line, input, name, mood, var.NAME, passages (id, text) and memories."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        turn.input = turn.render(self.template)
        return self.default_exit
