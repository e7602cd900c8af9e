"""Gathering the candidates for a line, cheaply at first, and then with the slower encoders."""

from dataclasses import dataclass, replace

import numpy as np

from npc_runtime.engines.encoders import Lineup
from npc_runtime.knowledge import signals
from npc_runtime.knowledge.choice import Finding
from npc_runtime.knowledge.judge import Array, damped_log, softmax
from npc_runtime.knowledge.shelf import Entry
from npc_runtime.knowledge.signals import Inquiry, Signals

_CONSIDERED = 12
_READ_CLOSELY = 8
_A_CHANCE = 0.01
# Reading takes time by the word, so fewer are read where they are long.
_MOST_CHARACTERS = 700
_SYNONYM_WEIGHT = 0.5
_CARRIED_WEIGHT = 0.4


@dataclass(frozen=True)
class Evidence:
    inquiry: Inquiry
    line: Signals
    entries: list[Entry]
    candidates: list[Signals]
    also_ran: tuple[Finding, ...] = ()
    """Lore that was found, too far behind the best to be worth the encoders' time."""

    @property
    def lineup(self) -> Lineup:
        inquiry, question = self.inquiry, self.inquiry.question
        return Lineup(
            question.capitalised(inquiry.names),
            tuple(entry.text for entry in self.entries),
            said_before=inquiry.subject.text if inquiry.subject else "",
            asked_before=inquiry.thread.line if question.leans else "",
        )


def gather(inquiry: Inquiry, from_lore: list[Entry]) -> Evidence:
    language = inquiry.language
    carried = language.terms(inquiry.thread.line) if inquiry.question.leans else []
    alike = sorted({other for term in inquiry.terms for other in language.synonyms(term)})
    terms = (
        dict.fromkeys(carried, _CARRIED_WEIGHT)
        | dict.fromkeys(alike, _SYNONYM_WEIGHT)
        | dict.fromkeys(map(language.stem, inquiry.question.content), 1.0)
    )
    queries = inquiry.queries
    if queries is not None:
        used = slice(3 if inquiry.question.leans else 2)
        queries = np.concatenate([queries[used], inquiry.shifted[used]])
    entries = inquiry.shelf.nearest(terms, queries, _CONSIDERED)
    extra = [*from_lore, *filter(None, [inquiry.subject])]
    if queries is None:
        # Their asks have no content words, so only meaning would have found them.
        extra += [e for e in inquiry.shelf.entries if e.finding.id.startswith("self.")]
    entries = list(dict.fromkeys([*entries, *extra]))
    found = {entry: signals.about_a_candidate(inquiry, entry) for entry in entries}
    found = {
        entry: each for entry, each in found.items() if not each["built_in"] or _is_meant(each)
    }
    candidates = signals.compared([*found.values()])
    return Evidence(inquiry, signals.about_the_line(inquiry), [*found], candidates)


def _is_meant(built_in: Signals) -> bool:
    """Their asks are all small words, and so are a little like any short question."""
    if built_in["in_text"] >= 0.5 or built_in.get("nearest_ask", 0) >= 0.7:
        return built_in["weakest"] > 0 or built_in.get("nearest_ask", 0) >= 0.8
    return built_in["ask_wording"] >= 0.6 and built_in["weakest"] == 1


def shortlist(evidence: Evidence, logits: Array) -> Evidence:
    """Only the candidates that stand a chance, and the one just given, for the reranker to read."""
    shares, entries = softmax(logits), evidence.entries
    order = (-shares).argsort(kind="stable")
    lengths = np.cumsum([len(entries[at].text) for at in order])
    kept = [
        at
        for place, at in enumerate(order)
        if place == 0
        or entries[at] is evidence.inquiry.subject
        or (
            place < _READ_CLOSELY
            and shares[at] >= _A_CHANCE
            and lengths[place - 1] < _MOST_CHARACTERS
        )
    ]
    return replace(
        evidence,
        entries=[entries[at] for at in kept],
        candidates=[evidence.candidates[at] | {"first_share": float(shares[at])} for at in kept],
    )


def read_closely(evidence: Evidence) -> Evidence:
    reranker = evidence.inquiry.senses.reranker
    assert reranker is not None
    verdict = reranker.weigh(evidence.lineup)
    unknown, chat, *replies = softmax(np.array([verdict.unknown, verdict.chat, *verdict.replies]))
    outcomes = {"unknown": unknown, "chat": chat, "tell": sum(replies)}
    line = {f"read_{name}": damped_log(chance) for name, chance in outcomes.items()}
    candidates = [
        known
        | {"reply": float(chance), "reply_share": damped_log(share)}
        | {"first_share_log": damped_log(known["first_share"])}
        for known, chance, share in zip(
            evidence.candidates, replies, softmax(verdict.replies.astype(float)), strict=True
        )
    ]
    line["read_mistaken"] = verdict.mistaken
    return replace(evidence, line=evidence.line | line, candidates=candidates)
