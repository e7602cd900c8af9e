"""Which item of a stock a line is about. In doubt it is none, so that no price is misquoted."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from npc_runtime.knowledge.words import Language, language_of
from npc_runtime.reading.amounts import read_amounts

_SHORTEST_MISSPELT = 5
# Words of haggling, which name no goods. Any other word may be something that is not in stock.
_HAGGLING = """
    accept afford agree bargain best better buy charge cheap cheaper coin coins come copper cost
    counter crowns deal discount dear done expensive fair far final fine gold good give half
    high highest last less little low lower lowest make max meet middle money offer old pay pence
    penny pennies piece pieces please poor price purse reduce robbery sell shillings silver sold
    steep take thanks top total trade way worth right confirm changed forget would bit call
"""


def match_item(line: str, stock: Sequence[str], previous: str | None, language: str) -> str | None:
    words = language_of(language)
    for amount in reversed(read_amounts(line, language)):
        if not any(amount.text.lower() in item.lower().split() for item in stock):
            line = line[: amount.start] + line[amount.end :]
    names = {item: frozenset(words.terms(item) or words.split(item)) for item in stock}
    known = frozenset().union(*names.values())
    filler = frozenset(words.terms(_HAGGLING))
    said = [_mended(term, known, filler, words) for term in words.terms(line)]
    # "Silver" is part of a name in "the silver ring", and money in "I'll pay in silver".
    whole = [item for item, terms in names.items() if terms <= set(said)]
    named = (set(said) & known) - filler | {term for item in whole for term in names[item]}
    if not named:
        return previous if previous in names and set(said) <= filler else None
    fitting = [item for item, terms in names.items() if named <= terms]
    if exact := [item for item in fitting if item in whole]:
        fitting = exact
    elif set(said) - named - filler:
        # "The steel sword" is not the iron one.
        return None
    if previous in fitting and not exact:
        return previous
    return fitting[0] if len(fitting) == 1 else None


def _mended(term: str, known: frozenset[str], filler: frozenset[str], words: Language) -> str:
    if term in known or term in filler or len(term) < _SHORTEST_MISSPELT or words.knows(term):
        return term
    near = [name for name in known if name[0] == term[0] and OSA.distance(name, term) == 1]
    return near[0] if len(near) == 1 else term
