from pydantic import Field

from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node
from npc_runtime.reply.summary import rolled


class Summarize(Node):
    """Keeps a rolling summary of older turns, at a fixed cost, out of words that were said."""

    runs_ahead = True

    tokens: int = Field(default=96, ge=16, le=1024)
    """The size of the summary."""
    every: int = Field(default=4, ge=1, le=50)
    """How many turns are folded in at a time."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        turn.change(lambda: self._fold(turn))
        return self.default_exit

    def _fold(self, turn: Turn) -> None:
        state, talk = turn.state, turn.state.conversation
        waiting = [exchange for exchange in talk.history if exchange.turn > talk.summarized]
        if len(waiting) >= self.every:
            summary = rolled(talk.summary, waiting, self.tokens, state.language)
            state.update(summary=summary, summarized=waiting[-1].turn)
