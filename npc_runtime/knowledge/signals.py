"""The evidence about a line and each candidate, as named numbers for the judge to weigh."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from npc_runtime.engines.encoders import Floats
from npc_runtime.knowledge import answer_types, english
from npc_runtime.knowledge.question import Question
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.shelf import Entry, Shelf
from npc_runtime.knowledge.subject import Thread
from npc_runtime.knowledge.words import Language

Signals = dict[str, float]

# Word vectors this close are unrelated, and this close as good as the same.
_UNRELATED, _SAME = 0.35, 0.8
_SYNONYM = 0.8
_TERSE = 4
_COMPARED = ("meaning", "nearest", "carried", "coverage", "likeness", "answers", "same_topic")


@dataclass
class Inquiry:
    """One line, put to what is unlocked now."""

    question: Question
    thread: Thread
    subject: Entry | None
    shelf: Shelf
    language: Language
    senses: Senses
    names: frozenset[str]

    def __post_init__(self) -> None:
        question, stem = self.question, self.language.stem
        kept = [w for w in question.content if w not in answer_types.TYPE_WORDS]
        self.words = kept if kept or not question.wants else []
        self.terms = [stem(word) for word in self.words]
        self.weights = np.array(
            [question.content[word] * self.shelf.rarity(stem(word)) for word in self.words]
        )
        self.focal = [at for at, word in enumerate(self.words) if question.content[word] == 1]
        before = self.thread.line if question.leans else ""
        self.carried = f"{before} {question.focus}".strip()
        self.queries: Floats | None = None
        vectors, matching, topics = self.senses.vectors, self.senses.matching, self.senses.topics
        if vectors and matching:
            self.queries = matching.of([question.text, question.focus, self.carried])
            self.shifted = topics.towards_answers(self.queries) if topics else self.queries
            self.word_vectors = vectors.of(self.words)

    def is_a_stranger(self, word: str) -> bool:
        """A name, by its capital or by being in no dictionary, that nothing unlocked mentions."""
        if word in self.names or self.shelf.index.holders(self.language.stem(word)):
            return False
        is_word = self.senses.is_word
        forms = (word, word[:-1], word[:-2], word[:-3])
        odd = is_word is not None and not any(is_word(form) for form in forms if len(form) > 3)
        return word in self.question.names or (odd and len(word) > 4)

    @property
    def is_familiar(self) -> bool:
        follows_on = self.subject is not None and (self.question.leans or self.question.pointing)
        is_named = not self.names.isdisjoint(self.words)
        return follows_on or is_named or any(map(self.shelf.index.holders, self.terms))

    @property
    def carried_on(self) -> str:
        """What the next line may lean on. A line with a subject of its own starts afresh."""
        return self.carried if len(self.words) <= 1 else self.question.text

    @property
    def query(self) -> str:
        return self.carried if self.question.leans else self.question.text


def about_the_line(inquiry: Inquiry) -> Signals:
    question, shelf = inquiry.question, inquiry.shelf
    words, opening = set(question.words), set(question.focus.split()[:1])
    strange = [not shelf.index.holders(term) for term in inquiry.terms]
    flags = {
        "asks": question.asks,
        "has_mark": question.has_mark,
        "leads": question.leads,
        "personal": question.personal,
        "pointing": question.pointing,
        "goes_on": question.goes_on,
        "leans": question.leans,
        "bare": not inquiry.focal,
        "yes_or_no": bool(opening & english.AUXILIARIES),
        "opens_with_i": bool(opening & english.FIRST_PERSON),
        "says_you": bool(words & english.SECOND_PERSON),
        "says_i": bool(words & english.FIRST_PERSON),
        "denies": bool(words & english.NEGATIONS),
        "names_a_stranger": any(map(inquiry.is_a_stranger, inquiry.words)),
        "names_someone": bool(words & inquiry.names),
        "has_subject": inquiry.subject is not None,
        "fresh_subject": inquiry.thread.age == 0,
        "wants_something": question.wants is not None,
        **{f"wants_{sort}": question.wants == sort for sort in answer_types.TYPES},
    }
    return {name: float(flag) for name, flag in flags.items()} | {
        "length": math.log1p(len(question.words)),
        "subjects": math.log1p(len(inquiry.focal)),
        "strange": sum(strange) / max(len(strange), 1),
    }


def about_a_candidate(inquiry: Inquiry, entry: Entry) -> Signals:
    signals = _words(inquiry, entry) | _form(inquiry, entry) | _thread(inquiry, entry)
    return signals | _referent(inquiry, entry, signals) | _meaning(inquiry, entry)


def compared(candidates: Sequence[Signals]) -> list[Signals]:
    """Adds how far each candidate is ahead of the best of the others, or behind it."""
    leads: list[Signals] = [{} for _ in candidates]
    for name in _COMPARED:
        if candidates and name in candidates[0]:
            best, *rest = sorted((signals[name] for signals in candidates), reverse=True)
            for lead, signals in zip(leads, candidates, strict=True):
                rival = rest[0] if rest and signals[name] == best else best
                lead[f"{name}_lead"] = signals[name] - rival
    return [signals | lead for signals, lead in zip(candidates, leads, strict=True)]


def _words(inquiry: Inquiry, entry: Entry) -> Signals:
    """How much of what the line is about this candidate speaks of."""
    synonyms = inquiry.language.synonyms
    exact = np.array([term in entry.terms for term in inquiry.terms], dtype=float)
    alike = np.maximum(exact, [_SYNONYM * bool(synonyms(t) & entry.terms) for t in inquiry.terms])
    if inquiry.senses.vectors and inquiry.words and entry.words:
        theirs = inquiry.senses.vectors.of(entry.words, authored=entry.finding.kind == "lore")
        closest = (inquiry.word_vectors @ theirs.T).max(axis=1)
        alike = np.maximum(alike, np.clip((closest - _UNRELATED) / (_SAME - _UNRELATED), 0, 1))
    weights, focal = inquiry.weights, alike[inquiry.focal]
    total = max(weights.sum(), 1e-6)
    in_text = np.array([term in entry.text_terms for term in inquiry.terms], dtype=float)
    known = np.array([bool(inquiry.shelf.index.holders(t)) for t in inquiry.terms], dtype=float)
    named = [at for at, word in enumerate(inquiry.words) if word in inquiry.names]
    unnamed = np.delete(alike, named)
    return {
        "coverage": float(weights @ exact / total),
        "in_text": float(weights @ in_text / total),
        "likeness": float(weights @ alike / total),
        "matched": math.log1p(weights @ alike),
        "unmatched": math.log1p(weights @ (1 - alike)),
        "elsewhere": math.log1p(weights @ (known * (1 - alike))),
        "strongest": float((weights * alike).max(initial=0)),
        "weakest": float(focal.min(initial=1)),
        "first_word": float(focal[0]) if len(focal) else 0.5,
        "last_word": float(focal[-1]) if len(focal) else 0.5,
        "beyond_names": float(unnamed.mean()) if len(unnamed) else 0.5,
        "name_found": float(exact[named].any()),
        "name_missing": float(not exact[named].all()),
        "other_names": float(bool(entry.names - set(inquiry.words))),
        "share_of_text": len(entry.text_terms & set(inquiry.terms)) / max(len(entry.text_terms), 1),
        "label": float(not set(inquiry.language.terms(entry.label)).isdisjoint(inquiry.terms)),
    }


def _form(inquiry: Inquiry, entry: Entry) -> Signals:
    question, stem = inquiry.question, inquiry.language.stem
    checkable = question.wants in answer_types.CHECKABLE
    ours = set(map(stem, question.words))
    shared = [_overlap(ours, set(map(stem, ask.words))) for ask in entry.asks]
    about = [_overlap(set(inquiry.terms), set(map(stem, ask.content))) for ask in entry.asks]
    wanted_too = question.wants is not None and any(a.wants == question.wants for a in entry.asks)
    to_you = not english.SECOND_PERSON.isdisjoint(question.words)
    of_me = not english.FIRST_PERSON.isdisjoint(entry.grammar)
    return {
        "type_fits": float(checkable and question.wants in entry.offers),
        "type_lacking": float(checkable and question.wants not in entry.offers),
        "has_asks": float(bool(entry.asks)),
        "ask_wording": max(shared, default=0.0),
        "ask_words": max(about, default=0.0),
        "ask_type": float(wanted_too),
        "built_in": float(entry.finding.id.startswith("self.")),
        "other_kin": float(english.is_other_kin(question.words, entry.words)),
        "same_person": float(to_you == of_me),
        "negative": float(not english.NEGATIONS.isdisjoint(entry.grammar)),
    }


def _thread(inquiry: Inquiry, entry: Entry) -> Signals:
    subject, leans = inquiry.subject, inquiry.question.leans
    is_subject = subject is not None and subject.finding.id == entry.finding.id
    shared = subject.text_terms & entry.terms if subject and not is_subject else frozenset()
    before = set(inquiry.language.terms(inquiry.thread.line))
    places = inquiry.shelf.entries
    follows = subject in places and entry in places[places.index(subject) + 1 :][:1]
    signals = {
        "is_subject": float(is_subject),
        "shares_subject": max(map(inquiry.shelf.rarity, shared), default=0.0),
        "shares_name": float(bool(subject and subject.names & entry.names)),
        "last_line": len(before & entry.terms) / max(len(before), 1),
        "comes_next": float(follows),
    }
    leaning = {f"{name}_leaning": value * leans for name, value in signals.items()}
    question = inquiry.question
    leaning["is_subject_brief"] = is_subject / (1 + len(inquiry.focal))
    leaning["is_subject_terse"] = float(is_subject and len(question.words) <= _TERSE)
    leaning["is_subject_of_you"] = float(is_subject and "you" in question.words)
    told = entry.finding.id in inquiry.thread.told
    return signals | leaning | {"told_already": float(told and inquiry.question.goes_on)}


def _referent(inquiry: Inquiry, entry: Entry, known: Signals) -> Signals:
    """Signs that the line is about someone or something that this candidate is not."""
    question = inquiry.question
    focus = set(inquiry.language.split(question.focus))
    of_another = (question.personal or focus & inquiry.names) and not focus & english.SECOND_PERSON
    of_me = inquiry.language.split(entry.text)[:1] == ["i"]
    points_back = inquiry.subject is not None and (question.personal or question.pointing)
    linked = max(known["is_subject"], known["shares_name"], known["name_found"])
    astray = (1 - max(linked, known["shares_subject"])) * (1 - known["likeness"])
    told_before = entry.finding.id in inquiry.thread.told and not known["is_subject"]
    return {
        "of_me_not_them": bool(of_another and of_me) * (1 - linked),
        "off_the_subject": points_back * astray,
        "told_before_leaning": float(told_before and question.leans),
    }


def _meaning(inquiry: Inquiry, entry: Entry) -> Signals:
    vectors = inquiry.senses.matching
    if vectors is None or inquiry.queries is None:
        return {}
    rows = vectors.of(entry.texts, authored=True)
    whole, focus, carried = inquiry.queries @ rows.T
    either = np.maximum(whole, focus)
    centre = rows.mean(axis=0)
    related = 0.0
    if inquiry.subject:
        related = float(vectors.of([inquiry.subject.text])[0] @ rows[0])
    leans = inquiry.question.leans
    return _topic(inquiry, inquiry.queries, rows) | {
        "meaning": float(whole[1]),
        "plain_meaning": float(whole[0]),
        "focus": float(focus[:2].max()),
        "nearest": float(either.max()),
        "nearest_ask": float(either[2:].max(initial=0)),
        "second_ask": float(np.sort(either[2:])[-2:].min(initial=1) if entry.asks else 0),
        "near_ask": float(max(either[2:].max(initial=0) - 0.55, 0)),
        "near_copy": float(max(either[2:].max(initial=0) - 0.75, 0)),
        "gist": float(inquiry.queries[0] @ centre / max(np.linalg.norm(centre), 1e-6)),
        "carried": float(carried.max() if leans else either.max()),
        "related": related,
        "related_leaning": related * leans,
    }


def _topic(inquiry: Inquiry, queries: Floats, rows: Floats) -> Signals:
    topics = inquiry.senses.topics
    if topics is None:
        return {}
    whole, focus, carried = inquiry.shifted @ rows[:2].T
    asked, told = topics.asked_about(queries[1]), topics.told_about(rows[1])
    return {
        "answers": float(whole[1] + focus[1]) / 2,
        "answers_plainly": float(whole[0] + focus[0]) / 2,
        "answers_carried": float(carried[1] if inquiry.question.leans else whole[1]),
        "like_an_answer": float(asked @ topics.answers @ rows[1]),
        "same_topic": float(np.sqrt(asked * told).sum()),
        "common_question": topics.clarity(queries[1]),
    }


def _overlap(ours: set[str], theirs: set[str]) -> float:
    return len(ours & theirs) / max(len(ours | theirs), 1)
