from typing import Literal

from npc_runtime.agent.character import Era
from npc_runtime.agent.events import Caught
from npc_runtime.agent.speaking import say_authored
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Node
from npc_runtime.graph.nodes.tool_call import ToolCall
from npc_runtime.reading import guard
from npc_runtime.reply.stock_lines import stock_lines

Stage = Literal["pattern", "general", "world"]


class Guard(Node):
    """Catches lines aimed at the software, and lines that do not belong in the world."""

    runs_ahead = True

    stages: tuple[Stage, ...] = ("pattern", "general", "world")
    """Stock phrases; then talk of the software; then things that this world lacks."""
    era: Era | None = None
    """What the world knows of. By default, the character's `era`."""
    deflect: bool = True
    """Whether a caught line gets one of the character's `deflect` lines."""
    triggered_exit: Exit = ""
    not_triggered_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        # Another character's words have been checked already.
        if turn.origin == "agent" or not (stage := self._guard(turn).stage(turn.line, self.stages)):
            return self.not_triggered_exit
        turn.caught = True
        turn.emit(Caught, stage)
        if self.deflect:
            say_authored(turn, turn.vary(stock_lines(turn.state, "deflect")))
        return self.triggered_exit

    def warm(self, turn: Turn) -> None:
        self._guard(turn).stage(turn.state.role.character.name, self.stages)

    def _guard(self, turn: Turn) -> guard.Guard:
        state, character = turn.state, turn.state.role.character
        facts = list(state.facts.unlocked(turn.variables))
        known = (fact.text for fact in facts)
        vocabulary = (character.persona, *known, *state.stock, *state.conversation.happenings)
        callers = (n for n in state.role.workflow.nodes.values() if isinstance(n, ToolCall))
        tools = (*state.tools, *(tool for node in callers for tool in node.tools))
        examples = (*(fact.asks for fact in facts), *(tool.examples for tool in tools))
        made = guard.Guard(
            turn.encoders,
            character.world,
            vocabulary,
            state.language,
            era=self.era or character.era,
            expected=map(" ".join, examples),
        )
        if made.notice:
            turn.services.notice(made.notice)
        return made
