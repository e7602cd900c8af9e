"""The condition language: comparisons joined by `and`, `or` and `not`. Never run as Python."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic_core import core_schema

Value = bool | int | float | str
Variables = Mapping[str, Value]

MAX_LENGTH = 2000
MAX_DEPTH = 32

_Term = Callable[[Variables], Value | None]
_TOKEN = re.compile(
    r"""\s*(?:(?P<number>-?[0-9]{1,18}(?:\.[0-9]+)?(?![\w.]))
            |(?P<text>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)
            |(?P<name>[^\W\d]\w*(?:\.\w+)*)
            |(?P<sign>[<>=!]=|[<>()]))""",
    re.VERBOSE,
)
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_KEYWORDS = {"and", "or", "not", "true", "false"}
_HINTS = {"=": '"=="', "&": '"and"', "|": '"or"', "!": '"not"'}


class ConditionError(ValueError):
    """A condition that cannot be read."""


class Condition:
    """A parsed condition. A variable that is not set is false, 0 or empty text."""

    def __init__(self, source: str) -> None:
        parser = _Parser(source)
        self.source = source
        self._term = parser.whole()
        self.names = frozenset(parser.names)
        self.texts = tuple((name.text, text.text[1:-1]) for name, text in parser.compared("text"))
        """Each name that is compared with a text, with that text."""
        self.counted = frozenset(name.text for name, _ in parser.compared("number"))
        """The names that are compared with a number."""

    def holds(self, variables: Variables) -> bool:
        return bool(self._term(variables))

    def __repr__(self) -> str:
        return f"Condition({self.source!r})"

    def __str__(self) -> str:
        return self.source

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Condition) and other.source == self.source

    def __hash__(self) -> int:
        return hash(self.source)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls._from_file,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.to_string_ser_schema(when_used="always"),
        )

    @classmethod
    def _from_file(cls, written: object) -> "Condition":
        if not isinstance(written, Condition | str | bool):
            raise ConditionError('a condition is text, such as "trust >= 2"')
        return cls(str(written))


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str


def _tokens(source: str) -> list[_Token]:
    tokens, at, end = [], 0, len(source.rstrip())
    while at < end:
        match = _TOKEN.match(source, at)
        if match is None:
            rest = source[at:].strip()
            hint = f"; write {_HINTS[rest[0]]}" if rest[0] in _HINTS else ""
            raise ConditionError(f'cannot read the condition at "{rest[:20]}"{hint}')
        kind = str(match.lastgroup)
        text = match[kind]
        if kind == "name" and text.lower() in _KEYWORDS:
            kind, text = "sign", text.lower()
        tokens.append(_Token(kind, text))
        at = match.end()
    return tokens


def _compare(sign: str, left: Value | None, right: Value | None) -> bool:
    if left is None:
        left = "" if isinstance(right, str) else 0
    if right is None:
        right = "" if isinstance(left, str) else 0
    if isinstance(left, str) != isinstance(right, str):
        return sign == "!="
    return _COMPARISONS[sign](left, right)


class _Parser:
    def __init__(self, source: str) -> None:
        if len(source) > MAX_LENGTH:
            raise ConditionError(f"a condition may be {MAX_LENGTH} characters long at most")
        self._source = source
        self._tokens = _tokens(source)
        self._waiting = self._tokens[::-1]
        self.names: set[str] = set()

    def compared(self, kind: str) -> list[tuple[_Token, _Token]]:
        """Each name that is compared with a value of this kind, and that value."""
        runs = zip(self._tokens, self._tokens[1:], self._tokens[2:], strict=False)
        return [
            (name, value)
            for name, sign, value in runs
            if (name.kind, value.kind) == ("name", kind) and sign.text in _COMPARISONS
        ]

    def whole(self) -> _Term:
        term = self._either(0)
        if self._waiting:
            raise self._expected('"and" or "or"')
        return term

    def _take(self, *signs: str) -> str | None:
        if self._waiting and self._waiting[-1].kind == "sign" and self._waiting[-1].text in signs:
            return self._waiting.pop().text
        return None

    def _expected(self, wanted: str) -> ConditionError:
        where = f'before "{self._waiting[-1].text}"' if self._waiting else "at the end"
        return ConditionError(f'expected {wanted} {where} in the condition "{self._source}"')

    def _either(self, depth: int) -> _Term:
        terms = [self._both(depth)]
        while self._take("or"):
            terms.append(self._both(depth))
        return terms[0] if len(terms) == 1 else lambda values: any(t(values) for t in terms)

    def _both(self, depth: int) -> _Term:
        terms = [self._negation(depth)]
        while self._take("and"):
            terms.append(self._negation(depth))
        return terms[0] if len(terms) == 1 else lambda values: all(t(values) for t in terms)

    def _negation(self, depth: int) -> _Term:
        if depth > MAX_DEPTH:
            raise ConditionError(f"a condition may nest {MAX_DEPTH} levels deep at most")
        if self._take("not"):
            negated = self._negation(depth + 1)
            return lambda values: not negated(values)
        left = self._operand(depth)
        if sign := self._take(*_COMPARISONS):
            right = self._operand(depth)
            return lambda values: _compare(sign, left(values), right(values))
        return left

    def _operand(self, depth: int) -> _Term:
        if self._take("("):
            inner = self._either(depth + 1)
            if not self._take(")"):
                raise self._expected('")"')
            return inner
        if truth := self._take("true", "false"):
            return lambda _: truth == "true"
        if not self._waiting or self._waiting[-1].kind == "sign":
            raise self._expected("a name or a value")
        token = self._waiting.pop()
        if token.kind == "name":
            self.names.add(token.text)
            return lambda values: values.get(token.text)
        value: Value = token.text[1:-1]
        if token.kind == "number":
            value = float(token.text) if "." in token.text else int(token.text)
        return lambda _: value
