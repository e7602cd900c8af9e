from collections.abc import Iterable, Iterator, Mapping

from pydantic import Field, field_validator

from npc_authoring import Place, Value, unknown_name
from npc_runtime.agent.turn import Turn
from npc_runtime.graph import judging
from npc_runtime.graph.node import Exit, Node
from npc_runtime.graph.scope import Scope
from npc_runtime.reading.dimensions import MAX_DIMENSIONS, Dimension


class ClassifyAttributesLLM(Node):
    """Judges the line on several dimensions. Each value reads as a variable of that name."""

    runs_ahead = True

    dimensions: tuple[Dimension, ...] = Field(min_length=1, max_length=MAX_DIMENSIONS)
    """Each is a choice, a yes_no, or a score from 0 to 1."""
    judge: judging.Judge = "encoders"
    """The encoders judge about as well as a small chat model, and far sooner."""
    by_model: tuple[str, ...] = ()
    """Dimensions for the chat model to judge, while the encoders judge the rest."""
    default_exit: Exit = ""

    @field_validator("dimensions")
    @classmethod
    def _names_differ(cls, dimensions: tuple[Dimension, ...]) -> tuple[Dimension, ...]:
        names = [dimension.name for dimension in dimensions]
        if twice := {name for name in names if names.count(name) > 1}:
            raise ValueError(f'two dimensions are named "{min(twice)}"')
        return dimensions

    def run(self, turn: Turn) -> str:
        values: dict[str, Value | None] = {}
        confidence: dict[str, float] = {}
        for by, dimensions in self._by_judge().items():
            judged, sureness = judging.judge(turn, dimensions, by)
            values |= judged
            confidence |= sureness
        judging.report(turn, values, confidence)
        return self.default_exit

    def warm(self, turn: Turn) -> None:
        for by, dimensions in self._by_judge().items():
            judging.warm(turn, dimensions, by)

    def labels(self) -> Mapping[str, Iterable[Value]]:
        menus = (dimension for dimension in self.dimensions if dimension.type != "score")
        return {d.name: d.options if d.type == "choice" else (True, False) for d in menus}

    def values(self) -> Iterable[str]:
        return [dimension.name for dimension in self.dimensions]

    def mistakes(self, scope: Scope) -> Iterator[tuple[Place, str]]:
        yield from super().mistakes(scope)
        for name in set(self.by_model) - set(self.values()):
            yield ("byModel",), unknown_name("dimension", name, self.values())

    def _by_judge(self) -> dict[judging.Judge, list[Dimension]]:
        groups: dict[judging.Judge, list[Dimension]] = {}
        for dimension in self.dimensions:
            by = "model" if dimension.name in self.by_model else self.judge
            groups.setdefault(by, []).append(dimension)
        return groups
