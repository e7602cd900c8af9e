from collections.abc import Iterable, Mapping
from typing import ClassVar, Self

from pydantic import Field, model_validator

from npc_authoring import Value
from npc_runtime.agent.turn import Turn
from npc_runtime.graph import judging
from npc_runtime.graph.node import Exit, Node
from npc_runtime.knowledge.facts import Lines
from npc_runtime.reading.dimensions import Dimension


class ClassifyIntent(Node):
    """Picks one label from a menu, by example lines."""

    runs_ahead = True
    judge: ClassVar[judging.Judge] = "encoders"

    intents: dict[str, Lines] = Field(min_length=1)
    """Each label, with lines that mean it."""
    descriptions: dict[str, str] = Field(default_factory=dict)
    """What a label means, such as "The speaker threatens me." """
    variable: str = "intent"
    """The name by which later nodes and the game read the label."""
    threshold: float | None = Field(default=None, ge=0, le=1)
    """The least confidence that counts as found."""
    found_exit: Exit = ""
    not_found_exit: Exit = ""

    @model_validator(mode="after")
    def _is_a_dimension(self) -> Self:
        self._menu()
        return self

    def run(self, turn: Turn) -> str:
        values, confidence = judging.judge(turn, self._menu(), self.judge)
        judging.report(turn, values, confidence)
        return self.not_found_exit if values[self.variable] is None else self.found_exit

    def warm(self, turn: Turn) -> None:
        judging.warm(turn, self._menu(), self.judge)

    def labels(self) -> Mapping[str, Iterable[Value]]:
        return {self.variable: self.intents}

    def values(self) -> Iterable[str]:
        return (self.variable,)

    def _menu(self) -> list[Dimension]:
        given = {
            "name": self.variable,
            "labels": list(self.intents),
            "examples": {label: lines for label, lines in self.intents.items() if lines},
            "descriptions": self.descriptions,
            "threshold": self.threshold,
        }
        return [Dimension.model_validate(given)]


class ClassifyIntentLLM(ClassifyIntent):
    """Picks one label from a menu, by the chat model. With none loaded, by the encoders."""

    judge = "model"
