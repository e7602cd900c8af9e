"""Exact values: `__PRICE__` and its like, replaced by code and never written by the model."""

import re
from dataclasses import dataclass
from decimal import Decimal

from npc_authoring import Value, Variables, unknown_name
from npc_runtime.errors import NpcError

_MARKER = re.compile(r"__([^\W_][\w.]*?)__")


class MarkerError(NpcError):
    """A marker that is cut short, or names no variable that may be substituted."""


@dataclass(frozen=True)
class Replacement:
    variable: str
    value: str
    start: int
    end: int
    """`start` and `end` are the value's UTF-8 byte offsets in the finished sentence."""


def marker(variable: str) -> str:
    return f"__{variable.upper()}__"


def named_in(text: str) -> list[str]:
    """The variables that the text's markers name, in lower case."""
    return [name.lower() for name in _MARKER.findall(text)]


def without_markers(text: str) -> str:
    return _MARKER.sub("", text)


def as_text(text: str) -> str:
    """Words that no author wrote, with nothing left in them that could be read as a marker."""
    return re.sub("__+", "_", text)


def has_half(text: str) -> bool:
    return "__" in _MARKER.sub(" ", text)


def written(value: Value) -> str:
    """A value as a reader expects it: 12 for 12.0, 0.3 for 0.1 + 0.2, and true for True."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{Decimal(f'{value:.15g}'):f}"
    return str(value)


def substitute(sentence: str, values: Variables) -> tuple[str, tuple[Replacement, ...]]:
    """Fill every marker, in one pass, so that a value is never read as a marker itself."""
    if has_half(sentence):
        raise MarkerError(f'half a marker in "{sentence}"')
    names = {name.lower(): name for name in values}
    filled, *rest = _MARKER.split(sentence)
    replacements = []
    for wanted, after in zip(rest[::2], rest[1::2], strict=True):
        if (name := names.get(wanted.lower())) is None:
            raise MarkerError(unknown_name("variable with allowOutputSubstitution", wanted, values))
        value, start = written(values[name]), len(filled.encode())
        replacements.append(Replacement(name, value, start, start + len(value.encode())))
        filled += value + after
    return filled, tuple(replacements)
