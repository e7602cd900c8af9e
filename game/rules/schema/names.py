"""Field types that refer to other parts of a case.

The loader passes the defined names as pydantic's context (kind -> names), so a field with one of
these types is checked, with a line and the nearest name, in the same pass as everything else.
"""

from collections.abc import Collection
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, ValidationInfo

from npc_authoring import Authored, Condition, Variables, unknown_name

T = TypeVar("T")
ALWAYS = Condition("true")
ID_PATTERN = r"^[a-z][a-z0-9_]{0,39}$"


def _defined(kind: str) -> AfterValidator:
    def check(name: str, info: ValidationInfo) -> str:
        valid = (info.context or {}).get(kind)
        if valid is not None and name not in valid:
            raise ValueError(unknown_name(kind, name, valid))
        return name

    return AfterValidator(check)


def unknown_variable(name: str, valid: Collection[str]) -> str:
    """There are hundreds of variables, so only those of the same family are offered."""
    family = name.rpartition(".")[0]
    kin = [other for other in valid if other.rpartition(".")[0] == family]
    return unknown_name("variable", name, kin or valid)


def _reads_defined_variables(condition: Condition, info: ValidationInfo) -> Condition:
    valid = (info.context or {}).get("variable")
    if valid is not None and (unknown := sorted(condition.names.difference(valid))):
        raise ValueError(" ".join(unknown_variable(name, valid) for name in unknown))
    return condition


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _as_passage(value: object) -> object:
    return {"text": value} if isinstance(value, str) else value


Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Id = Annotated[str, StringConstraints(pattern=ID_PATTERN)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Minutes = Annotated[int, Field(strict=True, ge=0, le=24 * 60)]
Money = Annotated[int, Field(strict=True, ge=0, le=10_000)]
Change = Annotated[int, Field(strict=True, ge=-5, le=5)]
Mood = Literal["neutral", "warm", "amused", "wary", "angry", "afraid", "sad", "ashamed"]

When = Annotated[Condition, AfterValidator(_reads_defined_variables)]
FactId = Annotated[str, _defined("fact")]
FlagId = Annotated[str, _defined("flag")]
PersonId = Annotated[str, _defined("person")]
RoomId = Annotated[str, _defined("room")]
ThingId = Annotated[str, _defined("thing")]
ToneId = Annotated[str, _defined("tone")]


class Passage(Authored):
    text: Text
    when: When = ALWAYS


Words = Annotated[Passage, BeforeValidator(_as_passage)]
Prose = Many[Words]
"""Plain text, or a list of passages of which some have conditions."""


def paragraphs(prose: tuple[Passage, ...], values: Variables) -> tuple[str, ...]:
    return tuple(passage.text for passage in prose if passage.when.holds(values))
