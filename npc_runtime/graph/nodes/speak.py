from npc_runtime.agent.speaking import voice_unspoken
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node


class Speak(Node):
    """Voices the sentences that Generate has given as text."""

    runs_ahead = True

    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        voice_unspoken(turn)
        return self.default_exit
