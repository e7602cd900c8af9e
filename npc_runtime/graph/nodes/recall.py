from pydantic import Field

from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node, Template


class Recall(Node):
    """Puts the memories that bear on the line before the model."""

    runs_ahead = True

    query: Template = "{{line}}"
    limit: int = Field(default=2, ge=1, le=20)
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        if turn.encoders:
            found = turn.state.memory.recall(turn.render(self.query), self.limit + 1)
            earlier = tuple(memory for memory in found if memory.turn != turn.id)
            turn.memories = earlier[: self.limit]
        return self.default_exit
