from npc_runtime.agent.events import Paused
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node


class Pause(Node):
    """Waits for the game, which may set variables and parameters, and name the next node."""

    runs_ahead = True

    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        name = turn.trace.steps[-1].node
        resumption = turn.wait_for_game(Paused, name, turn.line, dict(turn.values))
        return self.default_exit if resumption.node is None else resumption.node
