from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import get_args

from npc_authoring import Value
from npc_runtime.agent.events import Retrieved
from npc_runtime.agent.turn import Turn
from npc_runtime.errors import NpcError
from npc_runtime.graph.node import Exit, Node
from npc_runtime.knowledge.choice import Choice, Finding, Move


class ChooseFact(Node):
    """Finds the unlocked fact, passage or memory that answers, and decides on a move.

    It sets `move` (answer, correct, unknown or chat), `fact` and `sure`.
    """

    runs_ahead = True

    fact: str = ""
    """The id of a fact to give, with no search. The game can set it at a pause."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        state = turn.state
        subject = state.conversation.subject

        def choose() -> Choice:
            choice = self._given(turn, subject) if self.fact else self._search(turn, subject)
            ids = tuple(finding.id for finding in choice.findings)
            turn.choice, turn.trace.move, turn.trace.facts = choice, choice.move, ids
            turn.values |= {"move": choice.move, "fact": ids[0] if ids else "", "sure": choice.sure}
            turn.change(lambda: state.update(subject=dict(choice.subject)))
            return choice

        choice = choose()
        turn.after_pause["choice"] = choose
        if choice.candidates:
            turn.emit(Retrieved, tuple(choice.ids), choice.move)
        return self.default_exit

    def warm(self, turn: Turn) -> None:
        if turn.encoders.embedder and turn.in_background:
            turn.state.chooser.warm()
        turn.state.memory.warm()

    def labels(self) -> Mapping[str, Iterable[Value]]:
        return {"move": get_args(Move), "sure": (True, False)}

    def values(self) -> Iterable[str]:
        return ("move", "fact", "sure")

    def _given(self, turn: Turn, subject: dict[str, object]) -> Choice:
        state = turn.state
        fact = state.facts.get(self.fact)
        if fact not in state.facts.unlocked(turn.variables):
            raise NpcError(f'The fact "{fact.id}" is locked or replaced, so it cannot be spoken.')
        subject = dict(state.chooser.subject_of(fact.id, subject))
        return Choice("answer", (Finding.of(fact),), sure=True, subject=subject)

    def _search(self, turn: Turn, subject: dict[str, object]) -> Choice:
        state, variables = turn.state, turn.variables
        everything_read = (
            (turn.line, state.chooser, turn.encoders, repr(subject)),
            state.facts.unlocked(variables),
            tuple(memory for memory in state.memory.list() if memory.turn != turn.id),
            # Variables matter only through the facts that they unlock, unless there is lore.
            tuple(variables.items()) if state.lore else (),
        )
        choice = turn.once(
            everything_read, lambda: state.chooser.choose(turn.line, variables, subject or None)
        )
        if choice.findings or state.facts or state.lore:
            return choice
        # With no facts to keep to, the model answers whatever it is asked.
        return replace(choice, move="chat")
