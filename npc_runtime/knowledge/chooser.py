"""Choosing what a character states in reply to a line, or that it states nothing."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import replace

from npc_authoring import Variables
from npc_runtime.knowledge import evidence as evidences
from npc_runtime.knowledge.choice import Candidate, Choice, Finding, Subject
from npc_runtime.knowledge.decision import decide
from npc_runtime.knowledge.evidence import Evidence
from npc_runtime.knowledge.facts import Fact, Facts
from npc_runtime.knowledge.judge import shipped_judge
from npc_runtime.knowledge.lore import Hit, Lore
from npc_runtime.knowledge.memory import MemoryStore
from npc_runtime.knowledge.question import read_question
from npc_runtime.knowledge.recollection import Recollection, recollect
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.shelf import Shelf, entry_for
from npc_runtime.knowledge.signals import Inquiry
from npc_runtime.knowledge.spelling import speller_for
from npc_runtime.knowledge.subject import Thread
from npc_runtime.knowledge.words import Language

_FROM_LORE, _FAR_BEHIND = 3, 0.5


class Chooser:
    """It keeps no state of the talk, so it may run on drafts and on any thread."""

    def __init__(
        self,
        facts: Facts,
        identity: tuple[Fact, ...],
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
        Shelf(tuple(self._facts), self._identity, self._language, self._senses())
        if self._lore:
            self._lore.warm()

    def subject_of(self, fact_id: str, subject: Subject | None = None) -> Subject:
        """The subject once a fact has been stated without a search."""
        return Thread.of(subject).after((Finding.of(self._facts.get(fact_id)),), "")

    def choose(self, line: str, variables: Variables, subject: Subject | None = None) -> Choice:
        senses = self._senses()
        evidence = self.examine(line, variables, subject, senses)
        choice = decide(evidence, shipped_judge())
        unread = (Candidate(each.id, each.kind, each.text, 0.0) for each in evidence.also_ran)
        choice = replace(choice, candidates=(*choice.candidates, *unread))
        inquiry = evidence.inquiry
        if self._memory is not None:
            # Unmended: the player's own names and words are not the character's.
            question = read_question(line, self._language, listener=self._own_name)
            if recalled := recollect(question, self._memory.list(), self._language, senses):
                choice = _with_memory(choice, recalled)
        asked = None if choice.move == "chat" and not inquiry.question.asks else inquiry.carried_on
        subject = inquiry.thread.after(choice.findings, asked)
        return replace(choice, subject=subject, familiar=inquiry.is_familiar)

    def examine(
        self, line: str, variables: Variables, subject: Subject | None, senses: Senses
    ) -> Evidence:
        """Everything here comes from unlocked text alone, the spelling included."""
        language, thread = self._language, Thread.of(subject)
        shelf = self._shelf(self._facts.unlocked(variables), self._identity, language, senses)
        words, names = shelf.words, shelf.names | self._names
        if self._lore:
            lore_words, lore_names = self._lore.vocabulary(variables)
            words, names = words | lore_words, names | lore_names
        speller = speller_for(language, words, names)
        mend = functools.partial(speller.mend, is_word=senses.is_word)
        question = read_question(line, language, mend, self._own_name)
        hits: list[Hit] = []
        if self._lore:
            sought = question
            if question.leans and thread.line:
                sought = read_question(f"{thread.line} {question.focus}", language)
                sought = replace(sought, wants=question.wants)
            hits = self._lore.hits(sought, variables, limit=_FROM_LORE)
        near = [hit for hit in hits if hit.score >= hits[0].score - _FAR_BEHIND]
        from_lore = [entry_for(hit.finding, (), language) for hit in near]
        known = {entry.finding.id: entry for entry in from_lore} | shelf.by_id
        current = thread.current or ""
        about = known.get(current) or known.get(shelf.successors.get(current, ""))
        inquiry = Inquiry(question, thread, about, shelf, language, senses, names)
        also_ran = tuple(hit.finding for hit in hits[len(near) :])
        return replace(evidences.gather(inquiry, from_lore), also_ran=also_ran)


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
