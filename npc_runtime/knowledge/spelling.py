"""Mending typos and misheard names, towards the words that a character can be asked about."""

import functools
import re
from collections.abc import Callable, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from npc_runtime.knowledge import english
from npc_runtime.knowledge.words import Language, sentences, written_words

_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("ph", "f"), ("^kn", "n"), ("^wr", "r"), ("gh|(?<=.)h", ""), ("c(?=[eiy])|z", "s"),
        ("x", "ks"), ("[cq]", "k"), ("^[aeiouy]", "a"), ("(?<=.)[aeiouyw]", ""), (r"(.)\1+", r"\1"),
    ]
]  # fmt: skip
_DOUBLED = re.compile(r"(.)\1+")
_SHORTEST_TYPO = 4
_LONG_WORD = 8


def names_in(text: str) -> set[str]:
    """Words that have a capital though they open no sentence, in lower case."""
    return {
        word.casefold().removesuffix("'s")
        for sentence in sentences(text)
        for word in written_words(sentence)[1:]
        if word[0].isupper() and word.partition("'")[0] != "I"
    }


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


class Speller:
    def __init__(self, language: Language, words: frozenset[str], names: frozenset[str]) -> None:
        self._language = language
        self._words = words
        self._stems = set(map(language.stem, words | names))
        common = english.GRAMMAR | english.PADDING if language.is_english else frozenset()
        self._targets = sorted(words | names) + sorted(common)
        self._names: dict[str, list[str]] = {}
        for name in sorted(names):
            if len(name) >= _SHORTEST_TYPO:
                self._names.setdefault(_sound(name), []).append(name)

    def mend(self, words: Sequence[str], is_word: Callable[[str], bool] | None) -> list[str]:
        """`is_word` is a dictionary. Without one, only the plainest slips are mended."""
        mended: list[str] = []
        for word in words:
            if mended and (name := self._split_name(mended[-1], word)):
                mended[-1] = name
            elif self._stands(word):
                mended.append(word)
            else:
                real = is_word is not None and is_word(word)
                name = self._name_like(word, 80 if real else 60)
                typo = None if real else self._typo(word, careful=is_word is None)
                mended.append(name or typo or word)
        return mended

    def _stands(self, word: str) -> bool:
        language = self._language
        return not word.isalpha() or language.knows(word) or language.stem(word) in self._stems

    def _split_name(self, first: str, second: str) -> str | None:
        """A recogniser writes a name that it doesn't know as two words that it does."""
        if self._stands(first) and self._stands(second):
            return None
        empty = self._language.empty_words
        if first in empty or second in empty or {first, second} & self._words:
            return self._name_like(first + second, 100)
        return self._name_like(first + second, 75)

    def _name_like(self, word: str, least: int) -> str | None:
        alike = self._names.get(_sound(word), [])
        best = process.extractOne(word, alike, scorer=fuzz.ratio, score_cutoff=least)
        return best[0] if best else None

    def _typo(self, word: str, careful: bool) -> str | None:
        if len(word) < _SHORTEST_TYPO - 1:
            return None
        slips = 2 if len(word) >= _LONG_WORD and not careful else 1
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=slips)
        for target, distance, _ in near:
            swapped = sorted(word) == sorted(target)
            long_enough = max(len(word), len(target)) >= (6 if careful else _SHORTEST_TYPO)
            same_start = word[:distance] == target[:distance]
            doubled = _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", target) and len(word) > 4
            if swapped or doubled or (long_enough and same_start):
                return target
        return None


# A large lore takes a while to sort, and what is unlocked seldom changes.
speller_for = functools.lru_cache(maxsize=32)(Speller)
