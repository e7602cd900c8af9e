"""Answering a question about the price with the marker, by constrained decoding."""

import json
from collections.abc import Sequence

from npc_authoring import Variables
from npc_runtime.agent.variables import VariableSet
from npc_runtime.reply.markers import marker

_PRICE_WORDS = ("price", "cost", "fee", "fare")


def has_exact_amounts(variables: VariableSet) -> bool:
    """Whether a marker can stand for a number, so that the model may write none of its own."""
    marked = (v for v in variables.declared.values() if v.allow_output_substitution)
    return any(type(v.initial) in (int, float) or _is_price(v.name) for v in marked)


def _is_price(name: str) -> bool:
    return any(word in name.lower() for word in _PRICE_WORDS)


def price_variable(values: Variables, named: str) -> str | None:
    """The variable that a question about the price is answered with."""
    if named:
        return named if named in values else None
    return min(filter(_is_price, values), key=len, default=None)


def quote_grammar(variable: str, openings: Sequence[str]) -> str:
    """One sentence: an opening, the marker, and a few words with no digit in them."""
    choices = " | ".join(json.dumps(f"{opening} ", ensure_ascii=False) for opening in openings)
    value = json.dumps(marker(variable), ensure_ascii=False)
    return f'root ::= ({choices}) {value} (","? " " [a-z\']{{1,12}}){{0,8}} [.!]'
