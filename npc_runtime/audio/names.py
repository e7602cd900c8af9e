"""Putting right the names that a recogniser nearly caught."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz.fuzz import ratio

LONGEST_SPAN = 3
SHORTEST_NAME, SHORTEST_THING = 4, 8
SOUNDS_TO_OUST_A_WORD = 5
SOUNDS_ALIKE, LOOKS_ALIKE = 83, 65

_WORD = re.compile(r"[^\W\d_]+")
_VOWELS = re.compile("[aeiouy]+")
_SAME_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("ph", "f"),
        ("c(?=[eiy])|z", "s"),
        ("ck|c(?!h)|q", "k"),
        ("x", "ks"),
        ("ing$", "in"),
        ("(?<=[^aeiouy])e$", ""),
        (r"(.)\1+", r"\1"),
    ]
]


def resolve_names(heard: str, names: Iterable[str]) -> str:
    """The transcript with near misses of the words in `names` spelled rightly."""
    known = {word for name in names for word in _WORD.findall(name)}
    proper = sorted(
        word
        for word in known
        if len(word) >= (SHORTEST_NAME if word[0].isupper() else SHORTEST_THING)
    )
    settled = {word.casefold() for word in known}
    words = list(_WORD.finditer(heard))
    matches = []
    for first, word in enumerate(words):
        # Inside a sentence, a capital shows that the recogniser took the word for a name.
        before = heard[: word.start()].rstrip(" \"'“‘")
        as_name = word[0][0].isupper() and before[-1:] not in ".?!"
        for last in words[first : first + LONGEST_SPAN]:
            span = heard[word.start() : last.end()]
            if not re.fullmatch(r"[\w -]+", span) or last[0].casefold() in settled:
                break
            matches += [
                (-likeness, word.start(), -last.end(), name)
                for name in proper
                if (likeness := _likeness(span, name, as_name))
            ]

    chosen: list[tuple[int, int, str]] = []
    for _, start, minus_end, name in sorted(matches):
        if all(-minus_end <= other[0] or other[1] <= start for other in chosen):
            chosen.append((start, -minus_end, name))
    for start, end, name in sorted(chosen, reverse=True):
        heard = heard[:start] + name + heard[end:]
    return heard


def _likeness(span: str, name: str, as_name: bool) -> float:
    """Up to 100, and 0 where the span is better left alone."""
    heard, wanted = _sounds(span), _sounds(name)
    likeness = ratio(_VOWELS.sub("a", heard), _VOWELS.sub("a", wanted))
    looks_alike = span.isalpha() and ratio(span.casefold(), name.casefold()) >= LOOKS_ALIKE
    if as_name and (likeness == 100 or (likeness >= SOUNDS_ALIKE and looks_alike)):
        return likeness
    # An everyday word has to sound just the same, and be too long for that to be chance.
    if likeness == 100 and _VOWELS.findall(heard)[:1] == _VOWELS.findall(wanted)[:1]:
        telling = wanted
    elif ratio(heard, wanted) >= SOUNDS_ALIKE and _VOWELS.sub("", heard) == _VOWELS.sub("", wanted):
        telling = _VOWELS.sub("", wanted)
    else:
        return 0
    return likeness if len(telling) >= SOUNDS_TO_OUST_A_WORD else 0


def _sounds(written: str) -> str:
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", written.casefold())))
    for spelling, sound in _SAME_SOUNDS:
        letters = spelling.sub(sound, letters)
    return letters
