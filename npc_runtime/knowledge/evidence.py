"""Gathering the candidates for a line, cheaply at first, and then with the slower encoders."""

from dataclasses import dataclass, replace

from npc_runtime.engines.encoders import Encoders
from npc_runtime.knowledge import signals
from npc_runtime.knowledge.judge import Array
from npc_runtime.knowledge.shelf import Entry
from npc_runtime.knowledge.signals import Inquiry, Signals

_CONSIDERED = 12
_READ_CLOSELY = 4
_SYNONYM_WEIGHT = 0.5
_CARRIED_WEIGHT = 0.4


@dataclass(frozen=True)
class Evidence:
    inquiry: Inquiry
    line: Signals
    entries: list[Entry]
    candidates: list[Signals]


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
    if queries is not None and not inquiry.question.leans:
        queries = queries[:2]
    entries = inquiry.shelf.nearest(terms, queries, _CONSIDERED)
    extra = [*from_lore, *filter(None, [inquiry.subject])]
    if queries is None:
        # Their asks have no content words, so only meaning would have found them.
        extra += [e for e in inquiry.shelf.entries if e.finding.id.startswith("self.")]
    entries = list(dict.fromkeys([*entries, *extra]))
    candidates = signals.compared([signals.about_a_candidate(inquiry, entry) for entry in entries])
    return Evidence(inquiry, signals.about_the_line(inquiry), entries, candidates)


def read_closely(evidence: Evidence, logits: Array, encoders: Encoders) -> Evidence:
    """Keeps the few best candidates, and adds what the reranker makes of each."""
    assert encoders.reranker is not None
    best = (-logits).argsort(kind="stable")[:_READ_CLOSELY]
    entries = [evidence.entries[at] for at in best]
    relevance = encoders.reranker.relevance([(evidence.inquiry.query, e.text) for e in entries])
    added = signals.compared([{"relevance": float(logit) / 10} for logit in relevance])
    candidates = [evidence.candidates[at] | more for at, more in zip(best, added, strict=True)]
    return replace(evidence, entries=entries, candidates=candidates)
