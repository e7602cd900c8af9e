from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Self

from pydantic import Field, model_validator

from npc_authoring import Value
from npc_runtime.agent.events import Escalated
from npc_runtime.agent.turn import Turn
from npc_runtime.graph import judging
from npc_runtime.graph.node import Exit, Node
from npc_runtime.knowledge.facts import Lines
from npc_runtime.reading.dimensions import MAX_DIMENSIONS, MAX_EXAMPLES, Dimension


class Escalate(Node):
    """Raises an Escalated event for a line that the game must know of, and sets `escalation`."""

    runs_ahead = True

    conditions: dict[str, Lines] = Field(min_length=1, max_length=MAX_DIMENSIONS)
    """Each condition, such as a threat or a demand for a refund, with lines that meet it."""
    ordinary: Lines = ()
    """Lines that come close, and meet none."""
    triggered_exit: Exit = ""
    not_triggered_exit: Exit = ""

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        self._dimensions()
        return self

    def run(self, turn: Turn) -> str:
        verdicts, _ = judging.judge(turn, self._dimensions())
        met = [name for name, is_met in verdicts.items() if is_met]
        turn.values["escalation"] = met[0] if met else None
        for name in met:
            turn.emit(Escalated, name)
        return self.triggered_exit if met else self.not_triggered_exit

    def warm(self, turn: Turn) -> None:
        judging.warm(turn, self._dimensions())

    def labels(self) -> Mapping[str, Iterable[Value]]:
        return {"escalation": self.conditions}

    def values(self) -> Iterable[str]:
        return ("escalation",)

    def _dimensions(self) -> list[Dimension]:
        dimensions = []
        for name, lines in self.conditions.items():
            share = (MAX_EXAMPLES - len(lines) - len(self.ordinary)) // len(self.conditions)
            others = (more[:share] for key, more in self.conditions.items() if key != name)
            examples = {"yes": lines, "no": tuple(chain(self.ordinary, *others))}
            given = {answer: found for answer, found in examples.items() if found}
            dimensions.append(Dimension(name=name, type="yes_no", examples=given))
        return dimensions
