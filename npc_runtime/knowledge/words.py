"""Text as search sees it: plain words, their stems, and the words that mean the same."""

import functools
import threading
import unicodedata
from collections.abc import Iterable
from importlib import resources

import regex
import Stemmer

from npc_runtime.knowledge import english
from npc_runtime.languages import base_language
from npc_runtime.reply.sentences import split

# Scripts without spaces are searched a character at a time.
_WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|[\p{L}\p{M}\p{N}]+(?:'\p{L}+)?", regex.V1
)
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{Mn}+")
_STOP_LISTS = {
    "de": "GERMAN", "nl": "DUTCH", "fr": "FRENCH", "es": "SPANISH", "pt": "PORTUGUESE",
    "it": "ITALIAN", "ru": "RUSSIAN", "sv": "SWEDISH", "no": "NORWEGIAN", "zh": "CHINESE",
    "tr": "TURKISH",
}  # fmt: skip


def sentences(text: str) -> list[str]:
    return [sentence for line in text.splitlines() for sentence in split(line)]


def written_words(text: str) -> list[str]:
    """Words with their capitals, and without accents, which players seldom type."""
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text.replace("’", "'")))
    return _WORD.findall(unicodedata.normalize("NFC", bare))


class Language:
    """Any language has words; English also has grammar, synonyms and players' shorthand."""

    def __init__(self, code: str) -> None:
        self.is_english = code == "en"
        self._lock = threading.Lock()
        try:
            self._stemmer = Stemmer.Stemmer(code)
        except KeyError:
            self._stemmer = None
        self._bases: dict[str, str] = {}
        self._synonyms: dict[str, frozenset[str]] = {}
        self.stem = functools.lru_cache(maxsize=100_000)(self._stem)
        self.empty_words = english.GRAMMAR | english.PADDING if self.is_english else _stops(code)
        if self.is_english:
            self._learn_english()

    def split(self, text: str) -> list[str]:
        found = [word.casefold() for word in written_words(text)]
        if not self.is_english:
            return [part for word in found for part in word.split("'")]
        return [part for word in found for part in _spelt_out(word)]

    def content(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if word not in self.empty_words]

    def terms(self, text: str) -> list[str]:
        return [self.stem(word) for word in self.content(self.split(text))]

    def synonyms(self, term: str) -> frozenset[str]:
        return self._synonyms.get(term, frozenset())

    def knows(self, word: str) -> bool:
        return word in self.empty_words or word in self._bases or self.stem(word) in self._synonyms

    def _stem(self, word: str) -> str:
        if self._stemmer is None:
            return word
        with self._lock:  # a stemmer has state
            return str(self._stemmer.stemWord(self._bases.get(word, word)))

    def _learn_english(self) -> None:
        for base, *forms in map(str.split, english.IRREGULAR.split(";")):
            self._bases |= dict.fromkeys([base, *forms], base)
        listed = resources.files(__package__).joinpath("synonyms.txt").read_text(encoding="utf-8")
        for line in listed.splitlines():
            group = frozenset(map(self.stem, line.partition("#")[0].split()))
            for term in group:
                self._synonyms[term] = self.synonyms(term) | group


def language_of(code: str) -> Language:
    """The language for a code such as "en" or "pt-BR"."""
    return _language(base_language(code))


_language = functools.cache(Language)


def _stops(code: str) -> frozenset[str]:
    if code not in _STOP_LISTS:
        return frozenset()
    from bm25s import stopwords

    return frozenset(written_words(" ".join(getattr(stopwords, f"STOPWORDS_{_STOP_LISTS[code]}"))))


def _spelt_out(word: str) -> list[str]:
    if spelt := english.SPELLINGS.get(word):
        return spelt.split()
    if "'" not in word:
        return [word]
    if spelt := english.SPELLINGS.get(word.replace("'", "")):
        return spelt.split()
    for ending, meaning in english.CLITICS.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), meaning]
    if word.endswith("'s"):
        return ["it", "is"] if word == "it's" else [word.removesuffix("'s"), "s"]
    return [word.replace("'", "")]
