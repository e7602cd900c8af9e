from typing import Annotated

from pydantic import Field

from npc_runtime.agent.speaking import say_authored
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Holds, Node
from npc_runtime.knowledge.facts import Lines


class CannedResponse(Node):
    """Gives one of several written lines, and goes through them all before it repeats one."""

    runs_ahead = True

    responses: Annotated[Lines, Holds.LINES] = Field(min_length=1)
    """They may hold markers such as __PRICE__."""
    speak: bool = True
    """Whether the line is voiced."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        say_authored(turn, turn.vary(self.responses), aloud=self.speak)
        return self.default_exit
