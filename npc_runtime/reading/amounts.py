"""Finding the amounts in a text, by code, with the place where each stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from npc_runtime.knowledge.english import GRAMMAR
from npc_runtime.languages import base_language, is_english
from npc_runtime.reading.number_words import SMALL, NumberWords, Parsed

OTHER_LANGUAGES = frozenset({"de", "es", "fr", "it", "nl", "pt"})

_LETTERS = r"[^\W\d_¼-¾⅐-⅞]+"
_TOKEN = re.compile(
    r"\d{1,60}(?:st|nd|rd|th)\b|\d{1,9}/[1-9]\d{0,8}(?![\d/])"
    r"|(?:\d{1,3}(?:,\d{3}){1,20}(?!\d)|\d{1,60})(?:\.\d{1,60})?|(?<![\w.])\.\d{1,60}"
    rf"|{_LETTERS}(?:['’]{_LETTERS})?|(?<=\w)(?P<hyphen>[-‐‑])(?={_LETTERS})|[^\s]|\n",
    re.IGNORECASE,
)
_FOREIGN_TOKEN = re.compile(
    rf"\d{{1,3}}(?:[.\u00a0\u202f]\d{{3}}){{1,20}}(?!\d)(?:,\d{{1,60}})?"
    rf"|\d{{1,60}}(?:[.,]\d{{1,60}})?|{_LETTERS}(?:-{_LETTERS})*|\S"
)
_METAL = re.compile(r"gold|silver|copper|platinum|electrum|bronze")
_COIN = re.compile(
    r"penny|pennies|pence|quid|[gscp]p|[gpd]|(?:coin|shilling|farthing|groat|guinea|florin|ducat"
    r"|crown|sovereign|dollar|buck|cent|euro|credit|piece|pound|mark|cap|gold|silver|copper)s?"
)
# Words that mean one coin after "a". A crown or a pound may be something else.
_ONE_COIN = re.compile(r"penny|coin|shilling|farthing|groat|guinea|florin|ducat|dollar|quid")
_AFTER_COIN = re.compile(r"|pieces?|coins?|for|each|apiece|a|an|per|and|or|is|then|if|to")
_PENCE = {f"{word}pence": n for word, n in SMALL.items() if n > 1} | {"tuppence": 2}
_BEFORE_PRONOUN = re.compile(
    r"no|any|some|every|each|the|this|that|which|what|another|an?|my|your|his|their|our|little"
    r"|other|last|next|first|second|new|old|big|small|good|bad|right|wrong|same|better|best"
    r"|cheap|cheaper|red|blue|green|black|white|young|dear|loved"
)
_AFTER_A_THING = frozenset("please instead cost costs look looks go goes sounds worth".split())
_DETERMINERS = frozenset("the this that which another a an my your his her their our".split())
_AFTER_PRONOUN = re.compile(
    r"of|another|who|that|day|moment|way|thing|might|must|can|cannot|could|should|would|never"
    r"|does|knows|hears|by|wonders"
)


@dataclass(frozen=True)
class Amount:
    value: int | float
    start: int
    end: int
    """Character offsets into the text that was read."""
    text: str
    money: bool = False
    """Whether a coin or a currency sign stands beside it."""


def read_amounts(text: str, language: str = "en") -> list[Amount]:
    """Every amount, in order. Ordinals are not amounts, nor is the "one" of "no one"."""
    if is_english(language):
        return list(_English(text).amounts())
    return list(_foreign_amounts(text, base_language(language)))


def read_amount(text: str, language: str = "en") -> int | float | None:
    """The amount that a line is about: its first sum of money, or else its first number."""
    amounts = read_amounts(text, language)
    return max(amounts, key=lambda amount: amount.money).value if amounts else None


def _plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


class _English:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [token for token in _TOKEN.finditer(text) if not token["hyphen"]]
        # Punctuation is an empty word, so that no number runs across it.
        self._words = [token[0].lower() if token[0][-1].isalnum() else "" for token in self._tokens]
        self._grammar = NumberWords(self._words)

    def amounts(self) -> Iterator[Amount]:
        at = 0
        while at < len(self._words):
            if (coins := self._named_coins(at)) is not None:
                yield self._amount(coins[0], at, coins[1], money=True)
                at = coins[1]
            elif (number := self._grammar.number(at)) is not None and not self._is_pronoun(at):
                value, end = number
                money = self._is_coin(end) or self._sign_before(at) in {"$", "£", "€", "¥"}
                yield self._amount(value, at, end, money=money)
                at = end
            else:
                at += 1

    def _word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def _sign_before(self, at: int) -> str:
        start = self._tokens[at].start()
        return self._text[start - 1 : start]

    def _amount(self, value: Fraction, first: int, after: int, *, money: bool) -> Amount:
        start, end = self._tokens[first].start(), self._tokens[after - 1].end()
        # A minus sign, and not the dash of "5-10" or "well--5".
        if re.fullmatch(r"\s?[-−]\d", self._text[max(start - 2, 0) : start + 1]):
            value, start = -value, start - 1
        return Amount(_plain(value), start, end, self._text[start:end], money)

    def _is_coin(self, at: int) -> bool:
        at += self._word(at) in {"more", "extra", "whole"}
        return bool(_COIN.fullmatch(self._word(at)) or _METAL.fullmatch(self._word(at)))

    def _named_coins(self, at: int) -> Parsed:
        """Sums with no number in them: "sixpence", "a penny", "a gold piece"."""
        word = self._word(at)
        if word in _PENCE:
            return Fraction(_PENCE[word]), at + 1
        if word != "a" or self._word(at - 1) in {"not", "never", "without", "half"}:
            return None
        coin = at + 1 + (self._word(at + 1) == "single")
        metal = _METAL.fullmatch(self._word(coin)) and _AFTER_COIN.fullmatch(self._word(coin + 1))
        return (Fraction(1), coin + 1) if metal or _ONE_COIN.fullmatch(self._word(coin)) else None

    def _is_pronoun(self, at: int) -> bool:
        if self._word(at) != "one" or self._grammar.number(at) != (Fraction(1), at + 1):
            return False
        before, after = self._word(at - 1), self._word(at + 1)
        if self._is_coin(at + 1) and before != "no":
            return False
        idiom = "by" in (before, after) and "one" in (self._word(at - 2), self._word(at + 2))
        if idiom or _BEFORE_PRONOUN.fullmatch(before) or _AFTER_PRONOUN.fullmatch(after):
            return True
        return self._ends_a_description(at)

    def _ends_a_description(self, at: int) -> bool:
        """As in "the iron one", and not "give the boy one apple" or "make the price one"."""
        start = at
        while (word := self._word(start - 1)) and word not in GRAMMAR and at - start < 3:
            start -= 1
        after = self._word(at + 1)
        counts = after in {"more", "each"} or (after and after not in GRAMMAR | _AFTER_A_THING)
        is_a_sum = self._word(at - 1) in {"price", "total", "offer", "costs", "cost"}
        return self._word(start - 1) in _DETERMINERS and not counts and not is_a_sum


def _foreign_amounts(text: str, language: str) -> Iterator[Amount]:
    """Digits in any language, and number words in those that text2num knows."""
    tokens = list(_FOREIGN_TOKEN.finditer(text))
    found = [
        (at, at + 1, _foreign_digits(t[0])) for at, t in enumerate(tokens) if t[0][0].isdecimal()
    ]
    if language in OTHER_LANGUAGES:
        found += _foreign_words([token[0] for token in tokens], language)
    for first, after, value in sorted(found):
        start, end = tokens[first].start(), tokens[after - 1].end()
        yield Amount(_plain(value), start, end, text[start:end])


def _foreign_digits(written: str) -> Fraction:
    ungrouped = re.sub(r"[.,\u00a0\u202f](?=\d{3}(?!\d))", "", written)
    return Fraction(ungrouped.replace(",", "."))


def _foreign_words(words: list[str], language: str) -> list[tuple[int, int, Fraction]]:
    from text_to_num import Token, find_numbers

    class Word(Token):  # type: ignore[misc]
        def __init__(self, word: str) -> None:
            self._word = word

        def text(self) -> str:
            return self._word

    # The threshold leaves out a lone "un" or "ein", which is usually the article.
    return [
        (number.start, number.end, Fraction(number.value))
        for number in find_numbers([Word(word) for word in words], language, threshold=2)
        if not number.is_ordinal
    ]
