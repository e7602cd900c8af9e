"""Tools: actions that a character may ask the game to take. The runtime never takes one."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_type_hints

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PrivateAttr,
    PydanticUserError,
    TypeAdapter,
    ValidationError,
    create_model,
    model_validator,
)

from npc_authoring import Authored, Value
from npc_runtime.errors import NpcError
from npc_runtime.knowledge.facts import Lines, Names, first_reason

_STRICT = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)
_TYPES = {"Int": int, "Float": float, "Bool": bool, "String": str}
_LONGEST_TEXT = 200


class Argument(Authored):
    """An argument of a tool that is declared as data."""

    type: Literal["Int", "Float", "Bool", "String"] = "String"
    options: Names = ()
    """The only texts that it may be."""
    min: int | float | None = None
    max: int | float | None = None
    default: Value | None = None
    """With one, the line need not give the argument."""

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.options and self.type != "String":
            raise ValueError("only a String has options")
        if (self.min, self.max) != (None, None) and self.type not in {"Int", "Float"}:
            raise ValueError("only an Int or a Float has a min or a max")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is greater than max")
        try:
            if self.default is not None:
                TypeAdapter(self.annotation()).validate_python(self.default, strict=True)
        except ValidationError as invalid:
            raise ValueError(f"the default does not fit: {first_reason(invalid)}") from None
        return self

    def annotation(self) -> Any:
        if self.options:
            return Literal[self.options]
        if self.type == "String":
            return Annotated[str, Field(max_length=_LONGEST_TEXT)]
        return Annotated[_TYPES[self.type], Field(ge=self.min, le=self.max)]


class Tool(Authored):
    """An action that the character may ask for."""

    name: str = Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]{0,63}$")
    description: str = ""
    arguments: dict[Annotated[str, Field(pattern=r"^[A-Za-z]\w*$")], Argument] = Field(
        default_factory=dict
    )
    examples: Lines = ()
    """Lines that call for it. Where every tool has some, the encoders pick the tool."""
    wait: bool = False
    """Whether the turn waits for the game's result, so that the reply can tell of it."""
    _typed: dict[str, Any] = PrivateAttr(default_factory=dict)

    @model_validator(mode="after")
    def _arguments_can_be_checked(self) -> Self:
        if taken := next(filter(_is_reserved, self.arguments), None):
            raise ValueError(f'"{taken}" cannot name an argument')
        return self

    @classmethod
    def of(
        cls, function: Callable[..., object], *, examples: Iterable[str] = (), wait: bool = False
    ) -> Self:
        """Declare a tool from a function's name, docstring and annotations. It is never called."""
        hints = get_type_hints(function, include_extras=True)
        description = (inspect.getdoc(function) or "").partition("\n\n")[0]
        tool = cls(
            name=function.__name__, description=description, examples=tuple(examples), wait=wait
        )
        for name, parameter in inspect.signature(function).parameters.items():
            if name not in hints:
                raise NpcError(f'the argument "{name}" of {tool.name} needs a type annotation')
            if _is_reserved(name) or parameter.kind.name.startswith("VAR_"):
                raise NpcError(f'"{parameter}" cannot be an argument of a tool')
            required = parameter.default is inspect.Parameter.empty
            tool._typed[name] = (hints[name], ... if required else parameter.default)
        try:
            tool.form.model_json_schema()
        except PydanticUserError:
            raise NpcError(f"the arguments of {tool.name} need types that JSON can hold") from None
        return tool

    @cached_property
    def form(self) -> type[BaseModel]:
        """The model that its arguments have to pass."""
        declared = {
            name: (given.annotation(), ... if given.default is None else given.default)
            for name, given in self.arguments.items()
        }
        fields: dict[str, Any] = declared | self._typed
        return create_model(self.name, __config__=_STRICT, **fields)

    @cached_property
    def json_form(self) -> Mapping[str, Any]:
        return self.form.model_json_schema()

    @property
    def own_words(self) -> str:
        return " ".join([self.name.replace("_", " "), self.description, *self.examples])

    def options(self, argument: str) -> list[str]:
        """The texts that an argument may be, if it has a menu."""
        shapes = self._shapes(argument)
        listed = (text for shape in shapes for text in shape.get("enum", [shape.get("const")]))
        return [text for text in listed if isinstance(text, str)]

    def takes_number(self, argument: str) -> bool:
        return any(shape.get("type") in {"integer", "number"} for shape in self._shapes(argument))

    def _shapes(self, argument: str) -> Iterator[Mapping[str, Any]]:
        schema = self.json_form["properties"][argument]
        for shape in schema.get("anyOf", [schema]):
            name = shape.get("$ref", "").rpartition("/")[2]
            yield self.json_form["$defs"][name] if name else shape


def _is_reserved(name: str) -> bool:
    return name.startswith("_") or hasattr(BaseModel, name)


class Tools:
    """The tools that game code gives an agent, beside those in its workflow."""

    def __init__(self) -> None:
        self._by_name: Mapping[str, Tool] = {}

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._by_name.values())

    def add(
        self,
        tool: Tool | Callable[..., object],
        *,
        examples: Iterable[str] = (),
        wait: bool = False,
    ) -> None:
        """Add a tool, or a typed function as one, in place of any of the same name."""
        if not isinstance(tool, Tool):
            tool = Tool.of(tool, examples=examples, wait=wait)
        self._by_name = {**self._by_name, tool.name: tool}

    def remove(self, name: str) -> None:
        self._by_name = {key: tool for key, tool in self._by_name.items() if key != name}
