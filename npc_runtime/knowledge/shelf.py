"""The facts that are unlocked at one time, prepared for search."""

import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from npc_runtime.engines.encoders import Floats
from npc_runtime.knowledge import answer_types
from npc_runtime.knowledge.choice import Finding
from npc_runtime.knowledge.facts import MAX_TEXT, Fact
from npc_runtime.knowledge.question import Question, read_question
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.spelling import names_in
from npc_runtime.knowledge.word_index import WordIndex, rarity
from npc_runtime.knowledge.words import Language, sentences

_ASKS_NAME = (
    "Who are you?",
    "What is your name?",
    "What should I call you?",
    "Who am I speaking to?",
    "Introduce yourself.",
    "I didn't catch your name.",
)
_ASKS_WORLD = ("Where are we?", "Where am I?", "What is this place?", "What is it like here?")


def identity(name: str, world: str) -> tuple[Fact, ...]:
    """What every character can answer without being given a fact."""
    own = Fact(id="self.name", text=f"I am {name.strip().rstrip('.')}.", asks=_ASKS_NAME)
    place = [
        Fact(id="self.world", text=s[:MAX_TEXT], asks=_ASKS_WORLD) for s in sentences(world)[:1]
    ]
    return own, *place


@dataclass(frozen=True, eq=False)
class Entry:
    """A fact, or an excerpt of lore, with all that can be worked out before a line is heard."""

    finding: Finding
    label: str
    """Its id as words: authors name a fact for what it is about."""
    asks: tuple[Question, ...]
    words: tuple[str, ...]
    text_terms: frozenset[str]
    terms: frozenset[str]
    names: frozenset[str]
    offers: frozenset[str]
    grammar: frozenset[str]

    @property
    def text(self) -> str:
        return self.finding.text

    def is_asked_by(self, question: Question) -> bool:
        return any(ask.gist == question.gist for ask in self.asks)

    def covers(self, other: "Entry") -> bool:
        return self.finding.id == other.finding.id or any(map(self.is_asked_by, other.asks[:2]))

    @property
    def texts(self) -> list[str]:
        labelled = f"{self.label}: {self.text}" if self.label else self.text
        return [self.text, labelled, *(ask.text for ask in self.asks)]


@functools.lru_cache(maxsize=20_000)
def entry_for(finding: Finding, asks: tuple[str, ...], language: Language) -> Entry:
    built_in = finding.id.startswith("self.")
    label = "" if built_in else " ".join(re.findall(r"[^\W\d_]{3,}", finding.id))
    questions = tuple(read_question(ask, language) for ask in asks)
    said = language.split(finding.text)
    words = language.content([*said, *language.split(label)])
    words += [word for question in questions for word in question.content]
    return Entry(
        finding,
        label,
        questions,
        words=tuple(dict.fromkeys(words)),
        text_terms=frozenset(language.terms(finding.text)),
        terms=frozenset(map(language.stem, words)),
        names=frozenset().union(*map(names_in, [finding.text, *asks])),
        offers=answer_types.offered(finding.text) if language.is_english else frozenset(),
        grammar=frozenset(said) & language.empty_words,
    )


class Shelf:
    def __init__(
        self, facts: Sequence[Fact], built_in: Sequence[Fact], language: Language, senses: Senses
    ) -> None:
        self.entries = [entry_for(Finding.of(fact), fact.asks, language) for fact in facts]
        for fact in built_in:
            stand_in = entry_for(Finding.of(fact), fact.asks, language)
            if not any(entry.covers(stand_in) for entry in self.entries):
                self.entries.append(stand_in)
        self.by_id = {entry.finding.id: entry for entry in self.entries}
        # When the truth comes out, talk of the lie goes on as talk of the truth.
        self.successors = {old: fact.id for fact in facts for old in fact.replaces}
        self.words = frozenset(word for entry in self.entries for word in entry.words)
        self.names = frozenset(name for entry in self.entries for name in entry.names)
        self.index = WordIndex(sorted(entry.terms) for entry in self.entries)
        self._texts: Floats | None = None
        if senses.vectors and senses.matching and self.entries:
            self._texts = senses.matching.of(
                [t for e in self.entries for t in e.texts], authored=True
            )
            self._starts = np.cumsum([0, *(len(entry.texts) for entry in self.entries[:-1])])
            senses.vectors.of(sorted(self.words), authored=True)

    def rarity(self, term: str) -> float:
        """From 0 to 1. A term that no fact holds is as rare as any."""
        count = max(len(self.entries), 8)
        return rarity(self.index.holders(term) or 1, count) / rarity(1, count)

    def nearest(
        self, terms: Mapping[str, float], queries: Floats | None, limit: int
    ) -> list[Entry]:
        scores = self.index.scores(terms)
        scores *= 0.25 / max(scores.max(initial=0), 1e-6)
        if self._texts is not None and queries is not None:
            scores += np.maximum.reduceat(self._texts @ queries.T, self._starts).max(axis=1)
        return [self.entries[at] for at in np.argsort(-scores, kind="stable")[:limit]]
