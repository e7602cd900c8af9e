"""Words that belong to a later age, and the age that a world's description puts it in."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, cast

from npc_runtime.engines.encoders import Embedder
from npc_runtime.reading.head import shipped_head

Era = Literal["old", "industrial", "present", "future"]

# What cannot be talked about in each age. Steam, telegrams and revolvers are in no topic: a
# character who has never heard of them can simply say so.
BARRED_TOPICS: dict[Era, frozenset[str]] = {
    "old": frozenset({"machines", "digital", "space", "today"}),
    "industrial": frozenset({"digital", "today"}),
    "present": frozenset(),
    "future": frozenset({"today"}),
}

_WORDS = Path(__file__).with_name("words")
_LONGEST_TERM = 3
_DENIAL = re.compile(
    r"\b(?:no|not|never|nor|without|nothing|nobody|none|before|predates?|lacks?|\w+n['’]t)\b"
    r"(?:(?!\b(?:but|only|though|except)\b)[^.;!?\n])*",
    re.IGNORECASE,
)
_DENIED_AFTER = re.compile(
    r"\b(?:unknown|unheard of|undreamt|(?:not|n['’]t|never|yet to) (?:\w+ ){0,2}(?:exist|invent))",
    re.IGNORECASE,
)
_YEAR = re.compile(
    r"\b(?:in|year|is|it's|of|circa|the)\s+([12]\d{3})(?:s\b|(?=\s*(?:[,.;:)]|$|and\b|in\b|AD\b)))"
    r"|\b([12]\d\d0)s\b|,\s([12]\d{3})(?=[,.;:]|$)",
    re.IGNORECASE,
)
_CENTURY = re.compile(r"\b(\d\d)(?:st|nd|rd|th)[ -]century", re.IGNORECASE)
_ERA_BEGINS: tuple[tuple[int, Era], ...] = ((2060, "future"), (1975, "present"), (1895, "industrial"))
_TODAY = re.compile(r"\b(?:modern|present|current)[- ](?:day|times)\b|\bcontemporary\b", re.I)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


@cache
def _topics_by_term() -> dict[str, str]:
    return {
        " ".join(_words(term)): file.stem
        for file in sorted(_WORDS.glob("*.txt"))
        for term in re.split(r"[,\n]", file.read_text(encoding="utf-8").strip())
    }


def dated_terms(text: str) -> dict[str, str]:
    """The listed words and phrases in a text, singular or plural, each with its topic."""
    topics, words = _topics_by_term(), _words(text)
    phrases = (
        " ".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _LONGEST_TERM + 1)
    )
    forms = (form for phrase in phrases for form in (phrase, _singular(phrase)))
    return {form: topics[form] for form in forms if form in topics}


def _singular(phrase: str) -> str:
    if phrase.endswith("ies") and f"{phrase[:-3]}y" in _topics_by_term():
        return f"{phrase[:-3]}y"
    return phrase[:-2] if phrase.endswith(("uses", "xes")) else phrase.removesuffix("s")


def affirmed(text: str) -> str:
    """A description without what it denies, so that "no phones here" allows no phones."""
    sentences = re.split(r"(?<=[.;!?\n])", text)
    return "".join(_DENIAL.sub("", part) for part in sentences if not _DENIED_AFTER.search(part))


@lru_cache(maxsize=256)
def era_of(world: str, embedder: Embedder | None) -> Era:
    """The age of a world, from what it mentions, a date in it, or else its general drift."""
    said = affirmed(world)
    topics = set(dated_terms(said).values())
    chances = shipped_head("era", embedder).chances(said)
    if "today" in topics or _TODAY.search(said):
        return "present"
    if topics & {"digital", "space"}:
        chances["old"] = chances["industrial"] = 0
    elif topics:
        chances["old"] = 0
    likeliest = cast(Era, max(chances, key=chances.__getitem__))
    # A fantasy realm may have a calendar of its own, so a date moves only a doubtful guess.
    if (year := _year(said)) is not None and not (year > 2060 and chances["old"] > 0.8):
        dated = next((era for start, era in _ERA_BEGINS if year >= start), cast(Era, "old"))
        return dated if chances[dated] else likeliest
    return likeliest


def _year(text: str) -> int | None:
    if year := _YEAR.search(text):
        return int(year[year.lastindex or 0])
    century = _CENTURY.search(text)
    return None if century is None else int(century[1]) * 100 - 50
