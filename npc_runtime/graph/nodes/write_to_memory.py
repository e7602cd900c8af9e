from typing import Literal

from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node, Template


class WriteToMemory(Node):
    """Remembers the line, or a text made from it. It goes if the turn is taken back."""

    runs_ahead = True

    text: Template = "{{line}}"
    source: Literal["player", "self", "game"] = "player"
    """What comes from the player is remembered as their claim, never as a fact."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        overheard = turn.origin == "agent" and self.source == "player"
        if (text := turn.render(self.text).strip()) and not turn.caught and not overheard:
            turn.change(lambda: turn.state.memory.write(text, self.source, turn.id))
        return self.default_exit
