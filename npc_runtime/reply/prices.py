"""Answering a question about the price with the marker, by constrained decoding."""

import json
import re
from collections.abc import Iterable, Sequence

from npc_authoring import Variables
from npc_runtime.agent.variables import VariableSet
from npc_runtime.knowledge.words import language_of
from npc_runtime.reply.markers import marker, named_in, without_markers

_PRICE_WORDS = {"price", "cost", "fee", "fare", "toll", "rent", "charge", "asking", "quote"}
# Words of the model's own could make the price another thing's, or add "each" or "off" to it.
_ENDINGS = (
    ".",
    ", friend.",
    ", and worth it.",
    ", and that's fair.",
    ", and cheap at that.",
    ", if you please.",
)


def has_exact_amounts(variables: VariableSet) -> bool:
    """Whether a marker can stand for a number, so that the model may write none of its own."""
    marked = (v for v in variables.declared.values() if v.allow_output_substitution)
    return any(type(v.initial) in (int, float) or _is_price(v.name) for v in marked)


def _is_price(name: str) -> bool:
    words = re.split(r"[\d_]+|(?<=[a-z])(?=[A-Z])", name)
    return "price" in name.lower() or not _PRICE_WORDS.isdisjoint(map(str.lower, words))


def price_variable(values: Variables, named: str) -> str | None:
    """The variable that a question about the price is answered with."""
    if named:
        return named if named in values else None
    prices = (name for name in values if _is_price(name) and not isinstance(values[name], bool))
    return min(prices, key=lambda name: ("price" not in name.lower(), len(name)), default=None)


def quote_grammar(variable: str, openings: Sequence[str]) -> str:
    """One sentence: an opening, the marker and an ending."""
    parts = ([f"{opening} " for opening in openings], [marker(variable)], _ENDINGS)
    literals = ([json.dumps(text, ensure_ascii=False) for text in part] for part in parts)
    return "root ::= " + " ".join(f"({' | '.join(choices)})" for choices in literals)


def misplaced(sentence: str, item: str | None, stock: Iterable[str], language: str) -> bool:
    """Whether a sentence has a marker beside a word of some other item than the one priced."""
    if item is None or not named_in(sentence):
        return False
    terms = language_of(language).terms
    others = set(terms(" ".join(stock))) - set(terms(item))
    return not others.isdisjoint(terms(without_markers(sentence)))
