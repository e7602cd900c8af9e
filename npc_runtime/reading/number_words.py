"""The grammar of English numbers, over a list of lower-case words.

Each rule takes a position, and returns the value that starts there with the position after it.
"""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

Parsed = tuple[Fraction, int] | None

_BELOW_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PART_WORDS = "third fourth fifth sixth seventh eighth ninth tenth"

SMALL = {word: value for value, word in enumerate(_BELOW_TWENTY.split())} | {"nought": 0}
_TENS = {word: 10 * n for n, word in enumerate(_TENS_WORDS.split(), 2)} | {"fourty": 40}
_DIGITS = {word: value for word, value in SMALL.items() if value < 10} | {"oh": 0}
_PART = {word: n for n, word in enumerate(_PART_WORDS.split(), 3)} | {"half": 2, "quarter": 4}
_PARTS = _PART | {f"{word}s": n for word, n in _PART.items()} | {"halves": 2}
_SCALES = {
    "dozen": 12,
    "score": 20,
    "hundred": 100,
    "thousand": 10**3,
    "grand": 10**3,
    "k": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_PLAIN_SCALES = {word: n for word, n in _SCALES.items() if word not in {"score", "grand", "k"}}
_NO_LIMIT = 10**100
_ARTICLES = {"a", "an"}
_WRITTEN = re.compile(r"\d[\d,]*(?:\.\d+)?|\.\d+|\d+/0*[1-9]\d*")


class NumberWords:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = words

    def number(self, at: int) -> Parsed:
        if self._word(at) in {"minus", "negative"} and (rest := self._scaled(at + 1, _NO_LIMIT)):
            return -rest[0], rest[1]
        return self._scaled(at, _NO_LIMIT)

    def _word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def _scaled(self, at: int, limit: int) -> Parsed:
        """A number whose scale words are all below `limit`: "six hundred and two thousand"."""
        if (parsed := self._leading(at)) is None:
            return None
        value, at = parsed
        passed = 1
        while passed < (scale := self._scale(at)) < limit:
            value, at, passed = value * scale, at + 1, scale
            after_and = at + (self._word(at) == "and")
            if after_and > at and (part := self._fraction(after_and)):
                value, at = value + part[0] * scale, part[1]
            elif (rest := self._remainder(after_and, scale)) is not None:
                value, at = value + rest[0], rest[1]
        return value, at

    def _scale(self, at: int) -> int:
        word = self._word(at)
        if word == "grand" and self._word(at + 1) not in {"", "for", "and", "or", "in", "is"}:
            return 0  # "two grand houses"
        return _SCALES.get(word, 0) or _PLAIN_SCALES.get(word.removesuffix("s"), 0)

    def _remainder(self, at: int, scale: int) -> Parsed:
        if scale == _SCALES["dozen"] or self._word(at) in _PLAIN_SCALES:
            return None
        rest = self._scaled(at, scale)
        # In "one hundred and two hundred", the two starts a number of its own.
        return rest if rest and rest[0] < scale and self._scale(rest[1]) != scale else None

    def _leading(self, at: int) -> Parsed:
        """What stands before a scale word, or alone."""
        word, following = self._word(at), self._word(at + 1)
        if word == "half" and (following in _ARTICLES or following in _PLAIN_SCALES):
            counted = following in _ARTICLES and self._word(at + 2) in _PLAIN_SCALES
            return Fraction(1, 2), at + 1 + counted
        if word in _PLAIN_SCALES:
            return Fraction(1), at
        if word == "a" and following == "couple" and self._word(at + 2):
            of_scale = self._word(at + 2) == "of" and self._word(at + 3) in _PLAIN_SCALES
            return Fraction(2), at + 2 + of_scale
        if word == "a" and self._scale(at + 1) and self._counts_after_article(at + 1):
            return Fraction(1), at + 1
        return self._fraction(at) or self._mixed(at)

    def _counts_after_article(self, at: int) -> bool:
        word = self._word(at)
        return self._word(at + 1) == "of" if word == "score" else word != "k"

    def _mixed(self, at: int) -> Parsed:
        if self._word(at) == "point" and self._word(at - 1) == "":
            return self._decimals(at)
        if (whole := self._written(at) or self._below_hundred(at)) is None:
            return None
        value, at = whole
        extra = self._decimals(at)
        if extra is None and self._word(at) == "and":
            extra = self._fraction(at + 1)
        if extra is None and self._is_written_fraction(at):
            extra = self._fraction(at)
        return whole if extra is None else (value + extra[0], extra[1])

    def _decimals(self, at: int) -> Parsed:
        end = at + 1
        while self._word(at) == "point" and self._word(end) in _DIGITS and end - at < 20:
            end += 1
        digits = "".join(str(_DIGITS[word]) for word in self._words[at + 1 : end])
        return (Fraction(f"0.{digits}"), end) if digits else None

    def _fraction(self, at: int) -> Parsed:
        word, part = self._word(at), self._word(at + 1)
        if self._is_written_fraction(at):
            exact = Fraction(unicodedata.numeric(word) if len(word) == 1 else word)
            return exact.limit_denominator(), at + 1
        if part not in _PARTS:
            return None
        if word in _ARTICLES:
            # "A third man" is an ordinal.
            if part not in {"half", "quarter"} and self._word(at + 2) not in {"", "of"}:
                return None
            count = 1
        elif (count := SMALL.get(word, 0)) == 0 or (count > 1 and not part.endswith("s")):
            return None
        of_scale = self._words[at + 2 : at + 4] == ["of", "a"] and self._scale(at + 4) > 0
        return Fraction(count, _PARTS[part]), at + 2 + 2 * of_scale

    def _is_written_fraction(self, at: int) -> bool:
        word = self._word(at)
        if len(word) == 1:
            return 0 < unicodedata.numeric(word, 0) < 1
        return "/" in word and _WRITTEN.fullmatch(word) is not None

    def _written(self, at: int) -> Parsed:
        word = self._word(at)
        return (Fraction(word.replace(",", "")), at + 1) if _WRITTEN.fullmatch(word) else None

    def _below_hundred(self, at: int) -> Parsed:
        word, following = self._word(at), self._word(at + 1)
        if word in _TENS:
            if following in _PART and _PART[following] > 2 and following != "quarter":
                return None  # "the twenty-third"
            if following in {"first", "second"} and self._word(at - 1) == "the":
                return None
            unit = _DIGITS.get(following, 0)
            return Fraction(_TENS[word] + unit), at + 1 + (unit > 0)
        if word not in SMALL:
            return None
        if word in _DIGITS and self._is_old_fashioned(at):
            return Fraction(SMALL[word] + _TENS[self._word(at + 2)]), at + 3
        return Fraction(SMALL[word]), at + 1

    def _is_old_fashioned(self, at: int) -> bool:
        """Whether this is "five and twenty", and not "between five and twenty"."""
        joined = self._word(at + 1) == "and" and self._word(at + 2) in _TENS
        return joined and self._word(at - 1) != "between" and self._word(at + 3) not in _DIGITS
