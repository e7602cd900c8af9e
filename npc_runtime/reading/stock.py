"""Which item of a stock a line is about. In doubt it is none, so that no price is misquoted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rapidfuzz.distance import OSA

from npc_runtime.knowledge.english import words as listed
from npc_runtime.knowledge.words import Language, language_of
from npc_runtime.reading.amounts import read_amounts

_SHORTEST_MISSPELT = 5
_AMOUNT = "0amount"
_CLAUSE_END = re.compile(r"[,;:!?()—–]|\.(?!\d)| - ")
_LINKS = listed("a an the of s and")
_POINTERS = listed("a an the that this those these your some any for about")
# After these, the next thing named is what the speaker wants a price for.
_ASKING = listed("much price prices cost costs charge")
# After these, it is what the speaker does not want a price for.
_SETTING_ASIDE = listed("my our than not besides except forget instead")
_ELSEWHERE = listed("other another else different")
# Money in "I'll pay in silver", and part of a name in "the silver ring".
_COINS = "coin copper credit crown dollar florin gold mark pence penny pound shilling silver"
# They name no goods and no kind of goods. Any other word may be something that is not in stock.
_HARMLESS = """
    accept actual afford afternoon agree amazing amount available back bargain beautiful behind
    best better boss bottle bring bro bunch bundle buy call carry cash changed charge cheap
    cheaper check chief coil come confirm cost counter couple current currently damage day deal
    dear decent discount done evening exact expensive eye fair fancy far fee fetch final find fine
    flask forget give goin good gorgeous grab greetings half hand handsome hanging high highest
    hold instead interested jar keeper lad lady lass last length less lie list lookin lovely low
    lower lowest make max meet merchant middle miss money morning mug name neat new next nice
    offer old order owe own pair part pay pick piece pint poor pray price purchase purse quote
    rate reduce require robbery run sack sale see seem sell set shelf shiny shopkeeper show single
    sit slice spare steep stock stranger sturdy tag take thanks thee thine thy today tomorrow
    tonight top total trade trader try use usual value vial wall way weigh willing window worth
"""


@dataclass
class _Phrase:
    """Words that stand together, such as "steel sword" or "potion of speed"."""

    before: list[str]
    """The words of its clause that lead up to it."""
    terms: list[str] = field(default_factory=list)
    of_a_kind: bool = False
    """As in "the silver one"."""


def match_item(
    line: str, stock: Sequence[str], previous: str | None, language: str, ordinary: str = ""
) -> str | None:
    """`previous` is what the talk has been about. The words of `ordinary` name no goods."""
    return _Stock(stock, language, ordinary).match(line, previous if previous in stock else None)


class _Stock:
    def __init__(self, items: Iterable[str], language: str, ordinary: str) -> None:
        self._language = language
        self._words = words = language_of(language)
        self._names = {item: _name_terms(item, words) for item in items}
        self._known = {term for terms in self._names.values() for term in terms}
        self._compounds = {a + b: [a, b] for t in self._names.values() for a, b in pairwise(t)}
        self._coins = set(words.terms(_COINS))
        self._harmless = set(words.terms(f"{_HARMLESS} {ordinary}"))
        self._empty = set(map(words.stem, words.empty_words))

    def match(self, line: str, previous: str | None) -> str | None:
        clauses = list(self._clauses(line))
        said = {word for clause in clauses for word in clause}
        phrases = [p for clause in clauses for p in self._phrases(clause) if self._says_much(p)]
        foreign = [phrase for phrase in phrases if self._known.isdisjoint(phrase.terms)]
        ours = [phrase for phrase in phrases if phrase not in foreign]
        wanted = [phrase for phrase in ours if not _is_set_aside(phrase)]
        if said & _ELSEWHERE and not wanted[1:] and (not wanted or "one" in said):
            return None
        if wanted:
            return None if self._asks_for(foreign, phrases) else self._named(wanted, previous)
        # Pleading that comes with an offer is about the same item, unless it points at another.
        pleading = _AMOUNT in said and not said & _ASKING
        strays = [p for p in foreign if not pleading or _POINTERS.intersection(p.before[-1:])]
        return None if ours or strays else previous

    def _clauses(self, line: str) -> Iterator[list[str]]:
        for amount in reversed(read_amounts(line, self._language)):
            # "One" is oftener a pronoun, as in "the steel one".
            if amount.text.lower() != "one" and not self._is_in_a_name(
                line, amount.start, amount.end
            ):
                line = f"{line[: amount.start]} {_AMOUNT} {line[amount.end :]}"
        return map(self._words.split, _CLAUSE_END.split(line))

    def _is_in_a_name(self, line: str, start: int, end: int) -> bool:
        """As in "+2 sword", "size 9 boots" or "cloak of seven stars"."""
        terms = self._words.terms
        beside = {*terms(line[:start])[-1:], *terms(line[end:])[:1]} - self._coins
        numbered = (item for item, name in self._names.items() if beside.intersection(name))
        if not any(read_amounts(item, self._language) for item in numbered):
            return False
        return not re.match(r" (?:for|coins?)\b", line[end:], re.IGNORECASE)

    def _phrases(self, clause: list[str]) -> Iterator[_Phrase]:
        phrase = _Phrase([])
        for at, (word, after) in enumerate(zip(clause, [*clause[1:], ""], strict=False)):
            term, following = self._words.stem(word), self._words.stem(after)
            is_money = clause[at - 1 : at] == [_AMOUNT] and term in self._coins
            is_plain = term in self._empty or term in self._harmless or word == _AMOUNT
            if word in {"of", "s"} and phrase.terms:
                continue
            if (is_money and following not in self._known) or (
                is_plain and term not in self._known
            ):
                phrase.of_a_kind = word in {"one", "ones"}
                yield phrase
                phrase = _Phrase(clause[: at + 1])
            elif phrase.terms and (whole := phrase.terms[-1] + term) in self._known:
                phrase.terms[-1] = whole
            else:
                phrase.terms += self._mended(word, term)
        yield phrase

    def _mended(self, word: str, term: str) -> list[str]:
        if term in self._known:
            return [term]
        if term in self._compounds:
            return self._compounds[term]
        if len(word) < _SHORTEST_MISSPELT or self._words.knows(word):
            return [term]
        spelt = (name for item in self._names for name in self._words.split(item))
        near = {self._words.stem(name) for name in spelt if _is_slip(word, name)}
        return list(near) if len(near) == 1 else [term]

    def _says_much(self, phrase: _Phrase) -> bool:
        """Whether it could be goods. "Round" is a word of a round shield, and of "come round"."""
        terms = set(phrase.terms)
        weak = (self._coins, self._harmless, self._empty)
        if any(not any(term in words for words in weak) for term in terms):
            return True
        return bool(terms) and (phrase.of_a_kind or terms in map(set, self._names.values()))

    def _asks_for(self, foreign: list[_Phrase], phrases: list[_Phrase]) -> bool:
        """Whether a price is wanted for something that is not in stock, beside what is."""
        for earlier, phrase in zip([None, *phrases], phrases, strict=False):
            lead = phrase.before
            if earlier and lead[: len(earlier.before)] == earlier.before:
                lead = lead[len(earlier.before) :]
            is_listed = [word for word in lead if word not in _POINTERS][-1:] in (["and"], ["or"])
            is_asked = _ASKING.intersection(lead) or "about" in lead
            is_subject = earlier is None or _POINTERS.intersection(lead[-1:])
            if phrase in foreign and (is_listed or (is_asked and is_subject)):
                return True
        return False

    def _named(self, phrases: list[_Phrase], previous: str | None) -> str | None:
        terms = {term for phrase in phrases for term in phrase.terms}
        names = {item: set(name) for item, name in self._names.items()}
        fitting = [item for item, name in names.items() if terms <= name]
        in_full = {item for item, name in names.items() for p in phrases if name == set(p.terms)}
        if len(in_full) > 1:
            return None
        if exact := [item for item in fitting if names[item] == terms]:
            return exact[0] if len(exact) == 1 else None
        # Part of a name has to say what the thing is: "iron" is not the iron sword.
        heads = set(terms)
        if any(phrase.of_a_kind for phrase in phrases):
            heads |= set(map(self._head, [previous] if previous else fitting))
        fitting = [item for item in fitting if self._head(item) in heads]
        if previous in fitting:
            return previous
        return fitting[0] if len(fitting) == 1 else None

    def _head(self, item: str) -> str:
        """The noun: the last word, or the last before "of" unless that is only a measure."""
        thing = _name_terms(re.split(r"(?i) of |[(,]", item)[0], self._words) or self._names[item]
        terms = self._names[item] if thing[-1] in self._harmless else thing
        return next((term for term in reversed(terms) if term.isalpha()), terms[-1])


def _name_terms(item: str, words: Language) -> list[str]:
    return [words.stem(word) for word in words.split(item) if word not in _LINKS] or [item]


def _is_set_aside(phrase: _Phrase) -> bool:
    lead = [word for word in phrase.before if word not in _LINKS | {"about", "want", "that"}]
    return bool(_SETTING_ASIDE.intersection(lead[-1:]))


def _is_slip(typed: str, name: str) -> bool:
    """A letter dropped, added or swapped. One letter changed is too often another word."""
    same_letters = len(typed) != len(name) or sorted(typed) == sorted(name)
    return typed[0] == name[0] and same_letters and OSA.distance(typed, name) == 1
