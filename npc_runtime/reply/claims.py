"""Telling a claim about the world from a feeling, an opinion or a courtesy. English only.

The test errs one way: a sentence is free only if every word of it is known to be harmless.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import resources

from npc_runtime.knowledge.english import CLITICS
from npc_runtime.knowledge.words import language_of

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]*)?|[,;:.!?—–]")
_BREAKS = frozenset(",;:.!?—–")
_CONTRACTIONS = CLITICS | {"'s": "is"}
_ODD_STEMS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_OTHERS = frozenset({"he", "she", "they"})
_WISHING = frozenset({"hope", "wish", "if", "may"})
_PAST = frozenset(
    """was were had did been done went gone came saw seen heard took taken gave given told said
    made knew known found left lost kept met ran held brought caught taught felt meant spoke spoken
    slept sat stood began begun grew grown fell fallen became chose forgot forgotten understood
    wore worn spent learnt burnt bore born gotten""".split()
)
# Turns of phrase that only look like the past.
_SAYING = re.compile(
    r"\b(?:heard|seen|had|met|known|been called|been through) (?:worse|better|enough|that before)\b"
    r"|\b(?:well (?:met|said|done)|if i were you|be told|worn out|glad you (?:came|asked))\b",
    re.IGNORECASE,
)
_POINTERS = frozenset("the that this those these your his her their".split())
_PREPOSITIONS = frozenset("about for like of than without".split())
_CLAUSE_STARTS = _BREAKS | frozenset(
    "and but because so though although while when think believe know suppose reckon guess bet "
    "sure afraid hear".split()
)
_ASSERTING = frozenset("am is are be have has got keep".split())


class _Lexicon:
    def __init__(self) -> None:
        self.stem = language_of("en").stem
        listed = resources.files(__package__).joinpath("free_words.txt").read_text(encoding="utf-8")
        sections = re.findall(r"^\[(\w+)\]\n([^\[]*)", listed, re.MULTILINE)
        self.kinds = {kind: frozenset(words.split()) for kind, words in sections}
        self.words = frozenset().union(*self.kinds.values())
        inflecting = self.kinds["attitude"] | self.kinds["verb"] | self.kinds["abstraction"]
        self.stems = frozenset(map(self.stem, inflecting))
        self.qualities = frozenset(map(self.stem, self.kinds["quality"]))
        self.attitudes = frozenset(map(self.stem, self.kinds["attitude"]))
        self.beginnings = _beginnings(self.words)

    def is_free(self, word: str) -> bool:
        if word in self.words:
            return True
        # "Goods" and "sweets" are things, so a quality takes no plural.
        stem = self.stem(word)
        if word.endswith(("s", "ing")) and stem in self.stems:
            return True
        return word.endswith(("er", "est", "ly")) and stem in self.qualities

    def is_past(self, word: str) -> bool:
        return word not in self.words and (word in _PAST or word.endswith("ed"))


_lexicon = cache(_Lexicon)


def _beginnings(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word[:length] for word in words for length in range(1, len(word)))


def _words(text: str) -> Iterator[str]:
    for word in _WORD.findall(text.lower().replace("’", "'")):
        ending = next((ending for ending in _CONTRACTIONS if word.endswith(ending)), None)
        if ending is None:
            yield word.partition("'")[0]
        else:
            stem = word.removesuffix(ending)
            yield from (_ODD_STEMS.get(stem, stem), _CONTRACTIONS[ending])


def particulars(text: str) -> set[str]:
    """The stems of the words that say something in particular."""
    lexicon = _lexicon()
    plain = (word for word in _words(text) if word not in _BREAKS and word not in _OTHERS)
    return {lexicon.stem(word) for word in plain if not lexicon.is_free(word) and word not in _PAST}


class Claims:
    """Knows which particular things a free sentence may mention, though say nothing of."""

    def __init__(self, own: Iterable[str], theirs: str) -> None:
        """`own` are the texts that are true for the speaker, and `theirs` the player's words."""
        self._lexicon = _lexicon()
        own_text = " ".join(own)
        self._own, self._theirs = particulars(own_text), particulars(theirs)
        self._beginnings = _beginnings(_words(f"{own_text} {theirs}"))

    def first_claim(self, sentence: str, *, unfinished: bool = False) -> str | None:
        """The first word that makes the sentence a claim. An unfinished last word may yet grow."""
        words = list(_words(_SAYING.sub("well", sentence)))
        mentions = 0
        for at, word in enumerate(words):
            before = words[:at]
            if word in _BREAKS or self._is_harmless(word, before):
                continue
            mentions += 1
            if mentions <= 1 and self._is_mention(word, before):
                continue
            growing = unfinished and at == len(words) - 1 and sentence[-1].isalpha()
            if not (growing and self._may_grow(word, before)):
                return word
        return None

    def _may_grow(self, start: str, before: list[str]) -> bool:
        if start in _PAST or start in _OTHERS:
            return start in {"heard", "seen", "had", "met"} and before[-1:] == ["have"]
        # "don" and "isn" come before their apostrophes.
        negating = start in {"ain", "won", "shan"} or start.removesuffix("n") in self._lexicon.words
        named = start in self._beginnings and self._stands_as_object(before)
        return negating or named or start in self._lexicon.beginnings

    def _is_harmless(self, word: str, before: list[str]) -> bool:
        previous = before[-1] if before else ""
        if word in _OTHERS:
            return previous in _WISHING
        # "There is" and "the old man is" both tell of the world.
        if word in {"is", "are", "has"} and previous in self._lexicon.kinds["courtesy"]:
            return False
        # "We" speaks for others.
        if previous == "we" and word not in {"all", "will", "can", "must"}:
            return False
        if before[-2:] in (["there", "is"], ["there", "are"]):
            return word in {"no", "nothing", "not", "more", "always"}
        return self._lexicon.is_free(word)

    def _is_mention(self, word: str, before: list[str]) -> bool:
        if self._lexicon.is_past(word) or not self._stands_as_object(before):
            return False
        stem = self._lexicon.stem(word)
        if {"my", "our"} & set(before[-2:]):
            return stem in self._own
        return stem in self._own or stem in self._theirs

    def _stands_as_object(self, before: list[str]) -> bool:
        """Whether a noun here is only spoken of, as in "I miss the ...", and nothing said of it."""
        lead = list(before)
        while lead and lead[-1] in self._lexicon.kinds["quality"]:
            lead.pop()
        article = lead.pop() if lead and lead[-1] in _POINTERS | {"a", "an", "my", "our"} else ""
        if not lead or lead[-1] in _CLAUSE_STARTS:
            return False
        if lead[-1] in _ASSERTING or (
            lead[-2:-1] in (["am"], ["is"], ["are"]) and lead[-1] == "not"
        ):
            return False
        governed = (
            lead[-1] in _PREPOSITIONS or self._lexicon.stem(lead[-1]) in self._lexicon.attitudes
        )
        return governed or (article == "your" and lead[-1] not in self._lexicon.kinds["grammar"])
