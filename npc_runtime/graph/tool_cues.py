"""Whether a line really asks for an action. A classifier is apt to go by its topic alone."""

import re
from collections.abc import Iterable, Sequence

from npc_runtime.agent.actions import Tool
from npc_runtime.engines.encoders import Embedder
from npc_runtime.knowledge.words import Language

_ALIKE = 0.5
_MOST_MENTIONS = 120
_REFUSAL = re.compile(r"\b(?:(?:do|wo|did|would)(?: not|n['’]?t)|will not|never)\b", re.IGNORECASE)
_INQUIRY = re.compile(
    r"^\W*(?:(?:and|so|but|hey|well)\W+)*(?:is|are|was|were|does|did|has|(?:do|have) (?:you|they)"
    r"|(?:who|what|when|where|why|which|how)(?:s|['’]s)?(?! about| don['’]?t))\b"
    r"|\bhow (?:much|many)\b|\btell me\b",
    re.IGNORECASE,
)
_OPPOSITES = (
    ({"open"}, {"close", "shut"}),
    ({"lock"}, {"unlock"}),
    ({"raise", "lift"}, {"lower", "drop"}),
    ({"start", "begin"}, {"stop", "end"}),
    ({"light"}, {"douse", "extinguish"}),
    ({"enable", "activate"}, {"disable", "deactivate"}),
)
_MENTIONS = (
    "That is a fine {}.",
    "I love {}.",
    "The {} looks old.",
    "I saw the {} yesterday.",
    "My brother has a {}.",
    "Thanks for the {}.",
)


def mere_mentions(tools: Sequence[Tool], words: Language) -> list[str]:
    """Counter-examples: talk of the things that the tools act on, which asks for nothing."""
    lines = (line for tool in tools for line in tool.examples if words.is_english)
    things = dict.fromkeys(word for line in lines for word in words.content(words.split(line))[-1:])
    return [form.format(thing) for thing in things for form in _MENTIONS][:_MOST_MENTIONS]


def asks_otherwise(line: str, tool: Tool, words: Language) -> bool:
    """A refusal, a question and the opposite request all read much like the request."""
    for form in (_REFUSAL, _INQUIRY):
        if form.search(line) and not any(map(form.search, tool.examples)):
            return True
    said, own = set(words.split(line)), set(words.split(tool.own_words))
    sides = (side for pair in _OPPOSITES for side in (pair, pair[::-1]))
    return any(own & this and said & that and not own & that for this, that in sides)


def shares_a_word(line: str, tool: Tool, words: Language, values: Iterable[object] = ()) -> bool:
    options = (option for name in tool.form.model_fields for option in tool.options(name))
    said = set(words.terms(line))
    said |= {synonym for term in said for synonym in words.synonyms(term)}
    texts = [tool.own_words, *options, *(value for value in values if isinstance(value, str))]
    return not said.isdisjoint(words.terms(" ".join(texts)))


def is_like_an_example(line: str, tool: Tool, words: Language, embedder: Embedder | None) -> bool:
    if words.split(line) in map(words.split, tool.examples):
        return True
    if embedder is None or not words.is_english:
        return False
    return bool((embedder.embed(tool.examples) @ embedder.embed([line]).T).max() >= _ALIKE)
