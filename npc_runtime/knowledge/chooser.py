"""Choosing what a character states in reply to a line, or that it states nothing."""

import functools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from npc_authoring import Variables
from npc_runtime.knowledge import evidence as evidences
from npc_runtime.knowledge.choice import Candidate, Choice, Finding, Move, Subject
from npc_runtime.knowledge.evidence import Evidence
from npc_runtime.knowledge.facts import Fact, Facts
from npc_runtime.knowledge.judge import Array, Judge, Profile, shipped_judge, softmax, summary
from npc_runtime.knowledge.lore import Lore
from npc_runtime.knowledge.memory import MemoryStore
from npc_runtime.knowledge.question import read_question
from npc_runtime.knowledge.recollection import Recollection, recollect
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.shelf import Entry, Shelf, entry_for
from npc_runtime.knowledge.signals import Inquiry
from npc_runtime.knowledge.spelling import speller_for
from npc_runtime.knowledge.subject import Thread
from npc_runtime.knowledge.words import Language

_FROM_LORE = 3
_LISTED = 5
_SURE = 0.6
_WORTH_ADDING = 0.25


class Chooser:
    """It keeps no state of the talk, so it may run on drafts and on any thread."""

    def __init__(
        self,
        facts: Facts,
        identity: Sequence[Fact],
        lore: Lore | None,
        memory: MemoryStore | None,
        language: Language,
        senses: Callable[[], Senses],
        name: str,
        names: Iterable[str],
    ) -> None:
        self._facts = facts
        self._identity = identity
        self._lore = lore
        self._memory = memory
        self._language = language
        self._senses = senses
        self._own_name = frozenset(language.content(language.split(name)))
        self._names = self._own_name.union(language.content(language.split(" ".join(names))))
        self._shelf = functools.lru_cache(maxsize=4)(Shelf)

    def warm(self) -> None:
        """Do now what the first line would otherwise wait for."""
        shipped_judge()
        Shelf([*self._facts, *self._identity], self._language, self._senses().vectors)
        if self._lore:
            self._lore.warm()

    def subject_of(self, fact_id: str, subject: Subject | None = None) -> Subject:
        """The subject once a fact has been stated without a search."""
        return Thread.of(subject).after((Finding.of(self._facts.get(fact_id)),), "")

    def choose(self, line: str, variables: Variables, subject: Subject | None = None) -> Choice:
        senses = self._senses()
        evidence = self.examine(line, variables, subject, senses)
        choice = decide(evidence, senses, shipped_judge())
        inquiry = evidence.inquiry
        if self._memory is not None:
            # Unmended: the player's own names and words are not the character's.
            question = read_question(line, self._language, listener=self._own_name)
            if recalled := recollect(question, self._memory.list(), self._language, senses):
                choice = _with_memory(choice, recalled)
        asked = None if choice.move == "chat" and not inquiry.question.asks else inquiry.query
        return replace(choice, subject=inquiry.thread.after(choice.findings, asked))

    def examine(
        self, line: str, variables: Variables, subject: Subject | None, senses: Senses
    ) -> Evidence:
        """Everything here comes from unlocked text alone, the spelling included."""
        language, vectors, thread = self._language, senses.vectors, Thread.of(subject)
        built_in = [fact for fact in self._identity if fact.id not in self._facts]
        shelf = self._shelf((*self._facts.unlocked(variables), *built_in), language, vectors)
        words, names = shelf.words, shelf.names | self._names
        if self._lore:
            lore_words, lore_names = self._lore.vocabulary(variables)
            words, names = words | lore_words, names | lore_names
        speller = speller_for(language, words, names)
        mend = functools.partial(speller.mend, is_word=senses.is_word)
        question = read_question(line, language, mend, self._own_name)
        from_lore: list[Entry] = []
        if self._lore:
            sought = question
            if question.leans and thread.line:
                sought = read_question(f"{thread.line} {question.focus}", language)
                sought = replace(sought, wants=question.wants)
            hits = self._lore.hits(sought, variables, limit=_FROM_LORE)
            from_lore = [entry_for(hit.finding, (), language) for hit in hits]
        known = {entry.finding.id: entry for entry in from_lore} | shelf.by_id
        current = thread.current or ""
        about = known.get(current) or known.get(shelf.successors.get(current, ""))
        inquiry = Inquiry(question, thread, about, shelf, language, vectors, names)
        return evidences.gather(inquiry, from_lore)


def decide(evidence: Evidence, senses: Senses, judge: Judge) -> Choice:
    inquiry, question = evidence.inquiry, evidence.inquiry.question
    if not question.words or not evidence.entries:
        return Choice("unknown" if question.asks else "chat", query=inquiry.query)
    profile = _profile(inquiry.language, senses, judge)
    vector = None if inquiry.queries is None else inquiry.queries[0]
    line = evidence.line | judge.acts(question, vector, profile)
    if profile == "full":
        first = judge.rank(evidence.line, evidence.candidates, "meaning")
        evidence = evidences.read_closely(evidence, first, senses.encoders)
    logits = judge.rank(evidence.line, evidence.candidates, profile)
    overview = summary(line, evidence.candidates, logits)
    outcome, mistaken = judge.outcome(overview, profile), judge.mistaken(overview, profile)
    order = (-logits).argsort(kind="stable")
    shares = softmax(logits)
    move: Move = "unknown" if outcome["unknown"] > outcome["chat"] else "chat"
    findings: tuple[Finding, ...] = ()
    if outcome["tell"] >= max(outcome.values()):
        move = "correct" if mistaken > 0.5 else "answer"
        worthy = [order[0], *(at for at in order[1:2] if shares[at] >= _WORTH_ADDING)]
        findings = tuple(evidence.entries[at].finding for at in worthy)
    return Choice(
        move,
        findings,
        sure=bool(findings) and bool(outcome["tell"] * shares[order[0]] >= _SURE),
        candidates=_listed(evidence, shares),
        premise=move == "correct" or question.leads or (question.wants is None and move != "chat"),
        query=inquiry.query,
        chances={
            "answer": outcome["tell"] * (1 - mistaken),
            "correct": outcome["tell"] * mistaken,
            "unknown": outcome["unknown"],
            "chat": outcome["chat"],
        },
    )


def _profile(language: Language, senses: Senses, judge: Judge) -> Profile:
    embedder = senses.encoders.embedder
    if embedder is None:
        return "words" if language.is_english else "foreign"
    return "full" if senses.encoders.reranker and embedder.name == judge.embedder else "meaning"


def _listed(evidence: Evidence, shares: Array) -> tuple[Candidate, ...]:
    found = [entry.finding for entry in evidence.entries]
    return tuple(
        Candidate(found[at].id, found[at].kind, found[at].text, float(shares[at]), signals)
        for at in (-shares).argsort(kind="stable")[:_LISTED]
        for signals in [evidence.candidates[at]]
    )


def _with_memory(choice: Choice, recalled: Recollection) -> Choice:
    finding = recalled.finding
    if finding is None:
        stands = choice.sure and not recalled.outranks_facts
        return choice if stands else replace(choice, move="unknown", findings=(), sure=False)
    if choice.sure and not recalled.outranks_facts:
        return choice
    candidate = Candidate(finding.id, "memory", finding.text, min(recalled.score, 1.0))
    candidates = (candidate, *choice.candidates)
    return replace(choice, move="answer", findings=(finding,), sure=True, candidates=candidates)
