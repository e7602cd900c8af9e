"""Answering a question about the price with the marker, by constrained decoding."""

import json
import re
from collections.abc import Sequence

from npc_runtime.agent.turn import Turn
from npc_runtime.agent.variables import VariableSet
from npc_runtime.knowledge.words import language_of
from npc_runtime.reply.markers import marker, named_in, without_markers

_PRICE_WORDS = {"price", "cost", "fee", "fare", "toll", "rent", "charge", "asking", "quote"}
# Words of the model's own could make the price another thing's, or add "each" or "off" to it.
_ENDINGS = (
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


def price_variable(turn: Turn, named: str) -> str | None:
    """The variable that answers a question about the price, if it has a value this turn."""
    marked = (v for v in turn.state.variables.declared.values() if v.allow_output_substitution)
    prices = (v.name for v in marked if _is_price(v.name) and not isinstance(v.initial, bool))
    name = named or min(prices, key=lambda n: ("price" not in n.lower(), len(n)), default=None)
    return name if name in turn.substitutions else None


def quote_grammar(turn: Turn, variable: str, openings: Sequence[str]) -> str:
    """One sentence: an opening, the marker and an ending."""
    lately = turn.state.conversation.said_in_last(2)
    # Left the choice, a small model says the same words in every turn.
    fresh = [opening for opening in openings if opening not in lately] or openings
    endings = [".", *(ending for ending in _ENDINGS if ending not in lately)]
    parts = ([f"{opening} " for opening in fresh], [marker(variable)], endings)
    literals = ([json.dumps(text, ensure_ascii=False) for text in part] for part in parts)
    return "root ::= " + " ".join(f"({' | '.join(choices)})" for choices in literals)


def misplaced(sentence: str, turn: Turn) -> str | None:
    """The fault of a sentence that has a marker beside some other item than the one priced."""
    state = turn.state
    if (item := state.conversation.item) is None or not named_in(sentence):
        return None
    terms = language_of(state.language).terms
    others = set(terms(" ".join(state.stock))) - set(terms(item))
    return None if others.isdisjoint(terms(without_markers(sentence))) else "another item's price"
