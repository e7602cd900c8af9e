"""Searching lore: passages by words and by meaning, then the sentence or two that answer."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from npc_authoring import Variables
from npc_runtime.engines.encoders import Lineup, Reranker
from npc_runtime.knowledge import answer_types, english
from npc_runtime.knowledge.choice import Finding
from npc_runtime.knowledge.lore_file import Edition, LoreFile, Sentence
from npc_runtime.knowledge.lore_index import LoreIndex
from npc_runtime.knowledge.passages import Filter, Passage
from npc_runtime.knowledge.question import Question, read_question
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.spelling import speller_for
from npc_runtime.knowledge.word_index import Mask, WordIndex, rarity
from npc_runtime.knowledge.words import Language

_BY_WORDS = 8
_BY_MEANING = 16
_RERANKED, _WITHIN_REACH = 5, 0.7
_SYNONYM_WEIGHT = 0.3
_WORDS_WEIGHT, _NEARNESS_WEIGHT, _PHRASE_WEIGHT, _RERANKER_WEIGHT = 0.5, 0.6, 0.2, 0.1
_LONGEST_EXCERPT, _LONGEST_SURROUNDINGS = 320, 500
# A hit needs one of these: most of the words, a close meaning, or the reranker's word for it.
_ENOUGH_WORDS, _ENOUGH_MEANING, _ENOUGH_RELEVANCE = 0.5, 0.5, -0.9


@dataclass
class Hit:
    passage: Passage
    excerpt: str
    surroundings: str
    """The stretch of the passage that the reranker reads."""
    score: float
    answers: bool

    @property
    def finding(self) -> Finding:
        return Finding(self.passage.id, self.excerpt, (self.excerpt,), "lore")


class _Volume:
    """Some files' passages, numbered through."""

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.editions = editions
        self.places = [(e, at) for e in editions for at in range(len(e.passages))]
        self.starts = np.cumsum([0, *(len(edition.passages) for edition in editions)])
        self.words = WordIndex(terms for edition in editions for terms in edition.terms)


class Lore:
    def __init__(
        self,
        files: Sequence[LoreFile],
        language: Language,
        index: LoreIndex,
        senses: Callable[[], Senses],
    ) -> None:
        self._files = files
        self._language = language
        self._index = index
        self._senses = senses
        self._volume = _Volume([])
        self._lock = threading.Lock()

    def passages(self) -> list[Passage]:
        """Every passage, locked ones included."""
        return [passage for file in self._files for passage in file.current().passages]

    def is_unlocked(self, passage_id: str, variables: Variables) -> bool:
        found = filter(None, (file.current().by_id.get(passage_id) for file in self._files))
        return any(passage.when is None or passage.when.holds(variables) for passage in found)

    def warm(self) -> None:
        vectors = self._senses().vectors
        for edition in self._current().editions:
            if vectors and edition.rows:
                self._index.update(edition.name, edition.rows, vectors)

    def search(
        self, query: str, variables: Variables, filters: Sequence[Filter] = (), limit: int = 2
    ) -> list[Finding]:
        """The unlocked passages that answer, best first. None at all is a miss."""
        speller = speller_for(self._language, *self.vocabulary(variables, filters))
        is_word = self._senses().is_word
        question = read_question(query, self._language, lambda said: speller.mend(said, is_word))
        hits = self.hits(question, variables, filters, limit, rerank=True)
        return [hit.finding for hit in hits] if any(hit.answers for hit in hits) else []

    def vocabulary(
        self, variables: Variables, filters: Sequence[Filter] = ()
    ) -> tuple[frozenset[str], frozenset[str]]:
        """The words and the names of the unlocked passages."""
        parts = [e.vocabulary(e.shut(variables, filters)) for e in self._current().editions]
        if len(parts) == 1:
            return parts[0]
        return frozenset().union(*(w for w, _ in parts)), frozenset().union(*(n for _, n in parts))

    def hits(
        self,
        question: Question,
        variables: Variables,
        filters: Sequence[Filter] = (),
        limit: int = 2,
        rerank: bool = False,
    ) -> list[Hit]:
        volume, senses = self._current(), self._senses()
        if not volume.places or not question.words:
            return []
        shut = [edition.shut(variables, filters) for edition in volume.editions]
        among = np.concatenate([e.open(s) for e, s in zip(volume.editions, shut, strict=True)])
        terms = {self._language.stem(word): share for word, share in question.content.items()}
        by_words = volume.words.scores(self._with_synonyms(terms), among)
        best = np.argsort(-by_words, kind="stable")[: max(limit, _BY_WORDS)]
        numbers = {int(number) for number in best if by_words[number] > 0}
        numbers |= self._nearest(question, volume, shut, senses, max(limit, _BY_MEANING))
        weights = self._weighed(terms, volume.words, among)
        hits = []
        for number in sorted(numbers):
            hit = self._read(*volume.places[number], question, weights, senses)
            hit.score += _WORDS_WEIGHT * float(by_words[number] / max(by_words.max(), 1e-6))
            hits.append(hit)
        hits.sort(key=lambda hit: -hit.score)
        if rerank and hits and (reranker := senses.reranker):
            hits = _reranked(hits, question, reranker)
        return hits[:limit]

    def _current(self) -> _Volume:
        editions = [file.current() for file in self._files]
        with self._lock:
            if editions != self._volume.editions:
                self._volume = _Volume(editions)
            return self._volume

    def _with_synonyms(self, terms: Mapping[str, float]) -> dict[str, float]:
        alike = {other for term in terms for other in self._language.synonyms(term)}
        return dict.fromkeys(sorted(alike), _SYNONYM_WEIGHT) | dict(terms)

    def _weighed(
        self, terms: Mapping[str, float], words: WordIndex, among: Mask
    ) -> dict[str, float]:
        """Each term's share of the question. One that no passage holds counts as a rare one."""
        unlocked = max(int(among.sum()), 1)
        weights = {t: w * rarity(words.holders(t, among) or 1, unlocked) for t, w in terms.items()}
        return {term: weight / sum(weights.values()) for term, weight in weights.items()}

    def _nearest(
        self,
        question: Question,
        volume: _Volume,
        shut: Sequence[frozenset[str]],
        senses: Senses,
        limit: int,
    ) -> set[int]:
        numbers: set[int] = set()
        if vectors := senses.vectors:
            query = vectors.of([question.text])[0]
            for edition, start, gates in zip(volume.editions, volume.starts, shut, strict=False):
                if edition.rows:
                    rows = self._index.nearest(
                        edition.name, edition.rows, vectors, query, gates, limit
                    )
                    numbers |= {int(start) + edition.passage_of[row] for row in rows}
        return numbers

    def _read(
        self,
        edition: Edition,
        number: int,
        question: Question,
        weights: Mapping[str, float],
        senses: Senses,
    ) -> Hit:
        passage, parts = edition.passages[number], edition.sentences[number]
        meaning = np.zeros(len(parts))
        if vectors := senses.vectors:
            rows = vectors.of([part.indexed for part in parts], authored=True)
            meaning = rows @ vectors.of([question.text])[0]
        heading = set(self._language.terms(passage.id))
        found = [(weights.keys() & part.terms) - heading for part in parts]
        scores = meaning + [0.5 * sum(weights[term] for term in terms) for terms in found]
        if question.wants in answer_types.CHECKABLE:
            for at in np.argsort(-scores)[:3]:
                scores[at] += 0.12 * (question.wants in answer_types.offered(parts[at].text))
        scores[0] += 0.05  # a passage opens by saying what it is about
        best = int(scores.argmax())
        chosen = sorted({best, self._companion(parts[best].text, best, found, scores)})
        excerpt = " ".join(parts[at].text for at in chosen)
        covered = sum(weights[term] for term in weights.keys() & set(edition.terms[number]))
        return Hit(
            passage,
            excerpt if len(excerpt) <= _LONGEST_EXCERPT else parts[best].text,
            _surroundings(parts, best, scores),
            score=float(meaning.max()) + _closeness(weights, parts, edition.terms[number]),
            answers=covered >= _ENOUGH_WORDS or bool(meaning.max() >= _ENOUGH_MEANING),
        )

    def _companion(
        self, sentence: str, best: int, found: Sequence[set[str]], scores: np.ndarray
    ) -> int:
        """The sentence that the best one leans on, or one that answers as well as it does."""
        opening = set(self._language.split(sentence)[:1])
        if best and opening & (english.PERSONAL | english.POINTING) - {"there"}:
            return best - 1
        runner_up = int(np.argsort(-scores)[:2][-1])
        adds = found[runner_up] - found[best]
        return runner_up if adds or scores[runner_up] > scores[best] - 0.08 else best


def _reranked(hits: list[Hit], question: Question, reranker: Reranker) -> list[Hit]:
    """Reading is slow, so only close rivals are read, and a clear winner is not."""
    rivals = [hit for hit in hits[:_RERANKED] if hit.score >= hits[0].score - _WITHIN_REACH]
    if len(rivals) == 1 and hits[0].answers:
        return hits
    lineup = Lineup(question.capitalised(question.names), tuple(h.surroundings for h in rivals))
    for hit, relevance in zip(rivals, reranker.weigh(lineup).relevance, strict=True):
        hit.score += _RERANKER_WEIGHT * float(relevance)
        hit.answers |= bool(relevance >= _ENOUGH_RELEVANCE)
    return sorted(rivals, key=lambda hit: -hit.score) + hits[len(rivals) :]


def _surroundings(parts: Sequence[Sentence], best: int, scores: np.ndarray) -> str:
    """The sentence that shares a question's words is often only next to the one that answers."""
    nearby = scores + 0.2 * (abs(np.arange(len(parts)) - best) == 1)
    kept, room = [best], _LONGEST_SURROUNDINGS - len(parts[best].text)
    for at in np.argsort(-nearby, kind="stable"):
        if at != best and len(parts[at].text) < room:
            kept.append(int(at))
            room -= len(parts[at].text) + 1
    return " ".join(parts[at].text for at in sorted(kept))


def _closeness(weights: Mapping[str, float], parts: Sequence[Sentence], terms: list[str]) -> float:
    """Credit for the question's words standing within two sentences, and side by side."""
    windows = (set(one.terms + next_one.terms) for one, next_one in pairwise([*parts, parts[-1]]))
    together = max(sum(weights[term] for term in weights.keys() & held) for held in windows)
    phrases = set(pairwise(weights))
    shared = len(phrases.intersection(pairwise(terms))) / max(len(phrases), 1)
    return _NEARNESS_WEIGHT * together + _PHRASE_WEIGHT * shared
