"""Words that belong to a later age, and the age that a world's description puts it in."""

import re
from functools import cache
from typing import Literal, cast

from npc_runtime.engines.encoders import Embedder
from npc_runtime.reading.shipped import read_lines, shipped_head

Era = Literal["old", "industrial", "present", "future"]

# What cannot be talked about in each age. Steam, telegrams and revolvers are in no topic: a
# character who has never heard of them can simply say so.
BARRED_TOPICS: dict[Era, frozenset[str]] = {
    "old": frozenset({"machines", "digital", "space", "today"}),
    "industrial": frozenset({"digital", "today"}),
    "present": frozenset(),
    "future": frozenset({"today"}),
}

_LONGEST_TERM = 3
_CUE_WEIGHT = 0.3
_SURELY_OLD = 0.9
_DOUBT = 0.2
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
_ERA_BEGINS: tuple[tuple[int, Era], ...] = (
    (2060, "future"),
    (1975, "present"),
    (1895, "industrial"),
)
_TODAY = re.compile(r"\b(?:modern|present|current)[- ](?:day|times)\b|\bcontemporary\b", re.I)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


@cache
def _labels_by_term(word_list: str) -> dict[str, str]:
    return {
        " ".join(_words(term)): label
        for label, lines in read_lines(word_list).items()
        for term in ",".join(lines).split(",")
    }


def _listed_terms(text: str, word_list: str) -> dict[str, str]:
    labels, words = _labels_by_term(word_list), _words(text)
    phrases = (
        " ".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _LONGEST_TERM + 1)
    )
    forms = (form for phrase in phrases for form in (phrase, _singular(phrase)))
    return {form: labels[form] for form in forms if form in labels}


def _singular(phrase: str) -> str:
    if phrase.endswith(("ries", "ties")):
        return f"{phrase[:-3]}y"
    return phrase[:-2] if phrase.endswith(("buses", "xes")) else phrase.removesuffix("s")


def dated_terms(text: str) -> dict[str, str]:
    """The dated words and phrases in a text, singular or plural, each with its topic."""
    return _listed_terms(text, "dated_words")


def affirmed(text: str) -> str:
    """A description without what it denies, so that "no phones here" allows no phones."""
    sentences = re.split(r"(?<=[.;!?\n])", text)
    return "".join(_DENIAL.sub("", part) for part in sentences if not _DENIED_AFTER.search(part))


def era_of(world: str, spoken_of: set[str], embedder: Embedder | None) -> Era:
    """The age of a world, from what it mentions, a date in it, or else its general drift.

    `spoken_of` holds the dated topics in the character's other texts, which settle a doubt.
    """
    said = affirmed(world)
    topics = set(dated_terms(said).values())
    if "today" in topics or _TODAY.search(said):
        return "present"
    head = shipped_head("era", embedder)
    cues = list(_listed_terms(said, "era_words").values())
    if not topics and "machines" in dated_terms(world).values():
        cues += ["old", "old"]  # it says that there are no such things
    scores = {
        era: score + _CUE_WEIGHT * cues.count(era) for era, score in head.scores(said).items()
    }
    surely_old = scores["old"] >= _SURELY_OLD
    if "old" not in cues and not surely_old:
        topics |= spoken_of
        # A wrong "old" would block fair questions all game, so it has to win clearly.
        scores["old"] -= _DOUBT
    if topics:
        del scores["old"]
    if topics & {"digital", "space"}:
        del scores["industrial"]
    # A fantasy realm may have a calendar of its own, in which 3019 is not the future.
    if (year := _year(said)) is not None and not surely_old:
        dated: Era = next((era for start, era in _ERA_BEGINS if year >= start), "old")
        if dated in scores:
            return dated
    if head.embedder is None and not cues and not topics:
        return "present"
    return cast(Era, max(scores, key=scores.__getitem__))


def _year(text: str) -> int | None:
    if year := _YEAR.search(text):
        return int(year[year.lastindex or 0])
    century = _CENTURY.search(text)
    return None if century is None else int(century[1]) * 100 - 50
