"""A player's line, taken apart: which clause asks, what about, and what it leans on."""

import functools
import itertools
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from npc_runtime.knowledge import answer_types, english
from npc_runtime.knowledge.spelling import names_in
from npc_runtime.knowledge.words import Language

# Search reads no further than this. The end of a long line is where its question is.
MAX_CHARACTERS = 600
ASIDE_WEIGHT = 0.5

_CLAUSE = re.compile(r"[^.?!,;:？。！\n]+[.?!,;:？。！\n]*")
_TITLE = re.compile(r"\b(mr|mrs|ms|dr|st)\.", re.IGNORECASE)
_ASKING = re.compile(
    r"^(?:(?:to|by|for|from|with|since|at|in|on|until|about|like|just) )?"
    r"(?:who|whom|whose|what|which|when|where|why|how|whereabouts)\b(?! an? )"
    r"|^(?:am|is|are|was|were|does|did|has|had|could|will|would|shall|should|may|any\w*)\b"
    r"|^can (?!not )|^can not (?:you|i|we|he|she|they|it|the|some\w+)\b|^eta\b"
    r"|^(?:do|have) (?:not )?(?:you|i|we|they|people|the|your|any\w*)\b"
    r"|^(?:you )?(?:got|know|seen?|heard?|have|notice|find) any|^you (?:got|know|ever)\b"
    r"|\b(?:tell|told) (?:me|us)\b"
    r"|^(?:describe|explain|name(?! i?s\b)|list|talk|walk me|remind me)\b"
    r"|\b(?:(?:want|wanna|need|like|love|wanted) (?:to )?(?:know|hear|ask)|wondering|curious)\b"
    r"|\b(?:looking for|any idea|ask (?:you )?about)\b"
    r"|\b(?:can|could|do|did|have|are|were|would) you \w|^ever \w|^got (?:a|some)\w* "
    r"|^(?:remember|recall) (?:wh\w+|how|my|me)\b"
    r"|^\w+ (?:what|where|who|whom|when|why)$|^(?!i )\w+ any(?:one|body|thing)?\b"
)
_LEADING = re.compile(
    r"\b(?:i (?:heard|hear|was told|know|saw|bet|gather|take it)|they say|(?:said|says|told me)"
    r"|(?:right|correct|yeah|yes|no|eh|remember|admit it|then)$|is it true|word is|rumou?r has"
    r"|(?:did|do|is|was|were|are|have|has|does) not (?:you|it|he|she|they|there)\b)"
)
_CONTRACTED = re.compile(r"\b(do|does|did|is|are|was|were|has|have|had|[cw]ould|should) not\b")
_URGING = re.compile(r"^(?:go on|come on|by the way|no offen[cs]e|quick question) (?=\w+ \w)")
_GOING_ON = re.compile(
    r"\b(?:what else|anything else|go on|tell me more|(?:and|what) then|then what|after that"
    r"|what next|happened next|carry on|keep going|who else|anyone else)\b"
)

Mend = Callable[[Sequence[str]], list[str]]


@dataclass(frozen=True)
class Question:
    words: tuple[str, ...]
    text: str
    """The whole line, mended."""
    focus: str
    """The clauses that ask, or the whole line if none does."""
    content: Mapping[str, float]
    """The words that say what it is about, and how much each counts."""
    names: Collection[str]
    wants: str | None
    asks: bool
    has_mark: bool
    leads: bool
    """It puts something to the listener: "I heard that...", "..., didn't you?"."""
    personal: bool
    pointing: bool
    goes_on: bool

    def capitalised(self, names: Collection[str]) -> str:
        """The line as a book would print them, for a model that heeds capitals."""

        def printed(word: re.Match[str]) -> str:
            opens = self.text[: word.start()][-2:] in ("", ". ", "? ")
            needs_one = word[0] in names or word[0] == "i" or opens
            return word[0].capitalize() if needs_one else word[0]

        return re.sub(r"\w+", printed, self.text)

    @functools.cached_property
    def gist(self) -> str:
        """The same for two lines that differ only in spelling, stops and a word like "well"."""
        return " ".join(re.findall(r"\w+", self.text.casefold()))

    @property
    def social(self) -> bool:
        """It is nothing but stock courtesies, some of which look like questions."""
        parts = [part.strip() for part in re.split("[.?]", self.text) if part.strip()]
        return bool(parts) and all(map(english.COURTESY.fullmatch, parts))

    @property
    def leans(self) -> bool:
        """It may mean nothing without the line before."""
        subjects = [word for word in self.content if word not in answer_types.TYPE_WORDS]
        # In "I met your mother. Where does she live?" the line itself says who is meant.
        is_introduced = list(self.content.values()).count(ASIDE_WEIGHT) > 1
        points_back = self.personal and not is_introduced
        return points_back or self.goes_on or len(subjects) <= self.pointing


def read_question(
    line: str, language: Language, mend: Mend = list, listener: Collection[str] = ()
) -> Question:
    """`listener` holds the words of the character's name, which a greeting is not about."""
    line = line[-MAX_CHARACTERS:].encode(errors="ignore").decode()  # without half emoji
    clauses: list[tuple[list[str], bool]] = []
    for written in _CLAUSE.findall(_TITLE.sub(r"\1", line)):
        words = mend(language.split(written))
        if words and not (set(words) <= set(listener) and len(written) < len(line)):
            clauses.append((words, "?" in written or "？" in written))
    if not language.is_english:
        return _by_words_alone(line, clauses, language)
    parts = [
        (bare, mark or bool(_ASKING.search(" ".join(bare))))
        for words, mark in clauses
        for part in _unrun(words)
        if (bare := _without_openers(part, listener))
    ]
    asking = [part for part in parts if part[1]] or parts
    focus = [word for words, _ in asking for word in words]
    words = [word for clause, _ in clauses for word in clause]
    content = dict.fromkeys(language.content(w for part, _ in parts for w in part), ASIDE_WEIGHT)
    text = _written(parts) or " ".join(words)
    wanted = (answer_types.wanted(" ".join(part)) for part, asks in reversed(parts) if asks)
    return Question(
        words=tuple(words),
        text=text,
        focus=_written(asking) or text,
        content=content | dict.fromkeys(language.content(focus), 1.0),
        names=names_in(line),
        wants=next(filter(None, wanted), None),
        asks=any(asks for _, asks in parts),
        has_mark=any(mark for _, mark in clauses),
        leads=bool(_LEADING.search(" ".join(words))),
        personal=not english.PERSONAL.isdisjoint(focus),
        pointing=not english.POINTING.isdisjoint(focus),
        goes_on=bool(_GOING_ON.search(text)),
    )


def _by_words_alone(
    line: str, clauses: list[tuple[list[str], bool]], language: Language
) -> Question:
    words = tuple(word for clause, _ in clauses for word in clause)
    marked = any(mark for _, mark in clauses)
    content = dict.fromkeys(language.content(words), 1.0)
    text = " ".join(words) + "?" * marked
    return Question(
        words, text, text, content, (), None, marked, marked, False, False, False, False
    )


def _unrun(words: list[str]) -> list[list[str]]:
    """Splits "sorry to hear it when did she die", as people type it, before "when did"."""
    for at in range(2, len(words) - 1):
        follows = words[at + 1]
        inverted = follows in english.AUXILIARIES or follows in ("many", "much", "long", "old")
        if words[at] in ("what", "when", "where", "why", "how") and inverted:
            return [words[:at], words[at:]]
    return [words]


def _without_openers(words: list[str], listener: Collection[str]) -> list[str]:
    bare = list(itertools.dropwhile(english.OPENERS.__contains__, words))
    bare = _URGING.sub("", " ".join(bare)).split()
    if len(bare) > 2 and bare[0] in listener and _ASKING.search(" ".join(bare[1:])):
        return bare[1:]
    return bare


def _written(parts: Sequence[tuple[list[str], bool]]) -> str:
    text = " ".join(" ".join(words) + ("?" if asks else ".") for words, asks in parts)
    # "Was not it" is no English that the encoders have read.
    return _CONTRACTED.sub(r"\1n't", re.sub(r" s\b", "'s", text))
