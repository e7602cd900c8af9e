"""Typed variables: what the game tells conditions, templates and markers."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from npc_authoring import Authored, Value
from npc_runtime.errors import NpcError

MAX_STRING_BYTES = 2048
MAX_VARIABLES = 10_000

Type = Literal["Int", "Float", "Bool", "String"]

_NAME = re.compile(r"[^\W\d]\w{0,99}(?:\.\w{1,100}){0,9}")
_BLANK: dict[Type, Value] = {"Int": 0, "Float": 0, "Bool": False, "String": ""}
_WORDS_FOR_TRUTH = {"yes", "no", "on", "off"}
_WANTED = {"Int": "a whole number", "Float": "a number", "Bool": "true or false", "String": "text"}


def belongs_to_world(name: str) -> bool:
    """A dotted name, such as `case.door_open`, is shared by every agent."""
    return "." in name


def _type_of(value: object) -> Type | None:
    if isinstance(value, bool):
        return "Bool"
    if isinstance(value, int | float):
        return "Float"
    return "String" if isinstance(value, str) else None


def _checked(name: str, value: Any, wanted: Type | None) -> Value:
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise ValueError(f'"{name}" cannot name a variable: use letters, digits and underscores')
    found = _type_of(value)
    if found == "Float" and not (abs(value) < 1e18 and math.isfinite(value)):
        raise ValueError(f'the variable "{name}" needs a number of ordinary size')
    if wanted == "Int" and found == "Float" and value == int(value):
        return int(value)
    if found is None or wanted not in (found, None):
        needs = _WANTED[wanted] if wanted else "a number, text, true or false"
        raise ValueError(f'the variable "{name}" needs {needs}, not {value!r:.60}')
    if found == "String" and len(value.encode()) > MAX_STRING_BYTES:
        raise ValueError(f'the variable "{name}" may hold {MAX_STRING_BYTES} UTF-8 bytes at most')
    checked: Value = value
    return checked


class Variable(Authored):
    """A declared variable."""

    name: str
    type: Type | None = None
    """Without it, the type follows from the value."""
    value: Any = None
    allow_output_substitution: bool = Field(default=False, alias="allowOutputSubstitution")
    """Whether `__NAME__` in a reply is replaced by the value."""

    @field_validator("type", mode="before")
    @classmethod
    def _any_letter_case(cls, written: object) -> object:
        return written.capitalize() if isinstance(written, str) else written

    @model_validator(mode="after")
    def _value_fits(self) -> Self:
        if self.type is None and self.value is None:
            raise ValueError(f'the variable "{self.name}" needs a type or a value')
        if self.type is None and str(self.value).lower() in _WORDS_FOR_TRUTH:
            raise ValueError(
                f'the variable "{self.name}" would be the text "{self.value}", which counts as '
                "true. Write true or false, or give it type: String"
            )
        if belongs_to_world(self.name):
            raise ValueError(f'"{self.name}" has a dot, so it is the world\'s, and is not declared')
        _checked(self.name, self.initial, self.type)
        return self

    @property
    def initial(self) -> Any:
        return _BLANK[self.type] if self.type and self.value is None else self.value


def sound_part(written: Any) -> Variable | None:
    """A declaration, or a stand-in for one with a mistake, so that its uses are not reported."""
    with suppress(ValidationError):
        return Variable.model_validate(written)
    with suppress(ValidationError, TypeError, KeyError):
        return Variable(name=written["name"], type="String", allowOutputSubstitution=True)
    return None


class VariableSet(MutableMapping[str, Value]):
    """A dictionary in which a declared variable keeps its type."""

    def __init__(self, declared: Iterable[Variable] = ()) -> None:
        self.declared = {variable.name: variable for variable in declared}
        # Replaced whole on each change, so that a turn never sees half an update.
        self._values: dict[str, Value] = {}
        self.sets = 0
        """How many times something has been set."""
        self._set_at: dict[str, int] = {}
        self.restore({})

    def __getitem__(self, name: str) -> Value:
        return self._values[name]

    def __setitem__(self, name: str, value: Value) -> None:
        self.set({name: value})

    def __delitem__(self, name: str) -> None:
        values = self.copy()
        del values[name]
        self.restore(values)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"VariableSet({self._values})"

    def copy(self) -> dict[str, Value]:
        return dict(self._values)

    def set(self, values: Mapping[str, Any]) -> None:
        """Set all of them, or none if one is refused."""
        self._values = self._values | self.checked(values, beside=self._values)
        self.sets += 1
        self._set_at |= dict.fromkeys(values, self.sets)

    def set_since(self, sets: int) -> dict[str, Value]:
        """The variables that were set after `self.sets` had this count, changed or not."""
        return {k: value for k, value in self._values.items() if self._set_at.get(k, 0) > sets}

    def restore(self, values: Mapping[str, Any]) -> None:
        initial = {name: variable.initial for name, variable in self.declared.items()}
        self._values = self.checked(initial | dict(values))

    def checked(self, values: Mapping[str, Any], beside: Iterable[str] = ()) -> dict[str, Value]:
        """`beside` are the names that would be kept along with these."""
        if len({*beside, *values}) > MAX_VARIABLES:
            raise NpcError(f"there may be {MAX_VARIABLES:,} variables at most")
        try:
            return {name: _checked(name, value, self._type(name)) for name, value in values.items()}
        except ValueError as error:
            raise NpcError(str(error)) from None

    def _type(self, name: str) -> Type | None:
        variable = self.declared.get(name)
        return (variable.type or _type_of(variable.value)) if variable else None
