"""Gathering the candidates for a line, cheaply at first, and then with the slower encoders."""

import math
from dataclasses import dataclass, replace

import numpy as np

from npc_runtime.knowledge import signals
from npc_runtime.knowledge.choice import Finding
from npc_runtime.knowledge.judge import Array, softmax
from npc_runtime.knowledge.replies import READINGS, Replies
from npc_runtime.knowledge.shelf import Entry
from npc_runtime.knowledge.signals import Inquiry, Signals

_CONSIDERED = 12
_READ_CLOSELY = 3
_A_CHANCE = 0.04
_WITH_A_REPLY = ("is_subject_leaning", "name_missing", "likeness", "nearest", "first_share")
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
    def pairs(self) -> list[tuple[str, str]]:
        asked = self.inquiry.question.capitalised(self.inquiry.names)
        return [(asked, entry.text) for entry in self.entries]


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
    """Only the few candidates that stand a chance, for the reranker to read."""
    shares = softmax(logits)
    first, *rest = (-shares).argsort(kind="stable")[:_READ_CLOSELY]
    kept = [first, *(at for at in rest if shares[at] >= _A_CHANCE)]
    return replace(
        evidence,
        entries=[evidence.entries[at] for at in kept],
        candidates=[evidence.candidates[at] | {"first_share": float(shares[at])} for at in kept],
    )


def read_closely(evidence: Evidence, replies: Replies) -> Evidence:
    question, reranker = evidence.inquiry.question, evidence.inquiry.senses.reranker
    assert reranker is not None
    readings = replies.read(reranker.states(evidence.pairs))
    overall = {f"mean_{n}": float(x) for n, x in zip(READINGS, readings.mean(axis=0), strict=True)}
    fits = readings[:, :2].sum(axis=1)
    candidates = [
        known
        | overall
        | dict(zip(READINGS, map(float, reading), strict=True))
        | {
            "reply_lag": float(fit - fits.max()),
            "reply_leaning": float(fit * question.leans),
            "reply_asking": float(fit * question.asks),
            "first_share_log": math.log(known["first_share"]),
            **{f"reply_and_{name}": float(fit * known[name]) for name in _WITH_A_REPLY},
        }
        for known, reading, fit in zip(evidence.candidates, readings, fits, strict=True)
    ]
    return replace(evidence, candidates=candidates)
