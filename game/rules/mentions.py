"""Finding the case's people and things in a line of free text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from rapidfuzz.distance import OSA

from game.rules.night import LONGEST_LINE
from game.rules.schema.case import Case

SHORTEST_FORGIVEN = 6
"""A shorter word is too often one slip away from another: "stone" and "tone"."""
_WORD = re.compile(r"[^\W_]+")


def mentions(case: Case, text: str, listener: str) -> tuple[str, tuple[str, ...]]:
    """The first person named, other than the listener, and each thing named, in order."""
    words = _words(text[:LONGEST_LINE])
    others = {p.id: (p.name, *p.part.words) for p in case.people.values() if p.id != listener}
    things = {name: (thing.name, *thing.words) for name, thing in case.script.things.items()}
    people = _found(words, others)
    return people[0] if people else "", _found(words, things)


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def _found(words: list[str], aliases: Mapping[str, Iterable[str]]) -> tuple[str, ...]:
    """Where two phrases overlap, the longer is meant."""
    hits = [
        (range(at, at + len(phrase)), name)
        for name, phrases in aliases.items()
        for phrase in filter(None, map(_words, phrases))
        for at in range(len(words) - len(phrase) + 1)
        if all(map(_alike, words[at : at + len(phrase)], phrase))
    ]
    taken: dict[int, str] = {}
    for span, name in sorted(hits, key=lambda hit: -len(hit[0])):
        if taken.keys().isdisjoint(span):
            taken |= dict.fromkeys(span, name)
    return tuple(dict.fromkeys(name for _, name in sorted(taken.items())))


def _alike(typed: str, wanted: str) -> bool:
    if typed in (wanted, f"{wanted}s", f"{wanted}es"):
        return True
    forgivable = len(wanted) >= SHORTEST_FORGIVEN and typed[:2] == wanted[:2]
    if not forgivable or OSA.distance(typed, wanted) > 1:
        return False
    # A letter too few, too many or out of place is a slip. Another letter is another word.
    return len(typed) != len(wanted) or sorted(typed) == sorted(wanted)
