"""The base of every node, and the kinds of parameter that are checked before play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel, to_snake
from pydantic.fields import FieldInfo

from npc_authoring import Authored, Condition, Place, Value

if TYPE_CHECKING:
    from npc_runtime.agent.turn import Turn
    from npc_runtime.graph.scope import Scope


class Holds(Enum):
    """Marks a parameter whose text, or list or table of texts, refers to other things."""

    EXIT = "exit"
    TEMPLATE = "template"
    VARIABLE = "variable"
    LINES = "lines"


Exit = Annotated[str, Holds.EXIT]
"""The name of the next node. Empty ends the turn."""
Template = Annotated[str, Holds.TEMPLATE, Field(max_length=20_000)]
VariableName = Annotated[str, Holds.VARIABLE]


class Params(Authored):
    """Written in camelCase in files, and in snake_case in Python."""

    model_config = ConfigDict(alias_generator=to_camel)


class Node(Params):
    """One step of a turn: frozen parameters and a `run`. Whatever changes lives in the turn."""

    runs_ahead: ClassVar[bool] = False
    """Whether it may run on a draft, because it acts only through the turn's own methods."""

    def run(self, turn: Turn) -> str:
        """Do the work, and return the exit to take."""
        raise NotImplementedError

    def warm(self, turn: Turn) -> None:
        """Prepare, in the background, whatever would slow `run`."""

    def values(self) -> Iterable[str]:
        """The names that it sets in `turn.values`, for later nodes to read."""
        return ()

    def labels(self) -> Mapping[str, Iterable[Value]]:
        """For each of its values that comes from a menu, the menu."""
        return {}

    def authored_lines(self) -> Iterable[str]:
        """Lines that it may say, so that their audio is made ahead."""
        return (text for holds, _, text in _references(self, ()) if holds is Holds.LINES)

    def exits(self) -> dict[Place, str]:
        return {at: text for holds, at, text in _references(self, ()) if holds is Holds.EXIT}

    def exit_label(self, place: Place) -> str:
        """What a diagram writes beside one of the `exits`."""
        return to_snake(str(place[-1])).removesuffix("_exit").replace("_", " ")

    def mistakes(self, scope: Scope) -> Iterator[tuple[Place, str]]:
        for holds, place, value in _references(self, ()):
            match holds:
                case Holds.EXIT:
                    found = scope.exit(value)
                case Holds.TEMPLATE:
                    found = scope.template(value)
                case Holds.VARIABLE:
                    found = scope.variable(value)
                case Holds.LINES:
                    found = scope.lines([value])
                case None:
                    found = scope.condition(value)
            yield from ((place, message) for message in found)

    def changed(self, params: Mapping[str, Any]) -> Self:
        """A validated copy with some parameters, in either spelling, replaced."""
        fields = type(self).model_fields
        names = {field.alias: name for name, field in fields.items()}
        own = {name: getattr(self, name) for name in self.model_fields_set}
        return self.model_validate(own | {names.get(k, k): v for k, v in params.items()})


def held_by(field: FieldInfo) -> Holds | None:
    return next((mark for mark in field.metadata if isinstance(mark, Holds)), None)


def _references(
    value: object, place: Place, holds: Holds | None = None
) -> Iterator[tuple[Holds | None, Place, Any]]:
    """Every marked text and every condition inside a value, with its place in the file."""
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            inside = (*place, field.alias or name)
            yield from _references(getattr(value, name), inside, held_by(field))
    elif isinstance(value, Mapping | tuple | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _references(item, (*place, key), holds)
    elif isinstance(value, Condition):
        yield None, place, value
    elif holds and isinstance(value, str):
        yield holds, place, value
