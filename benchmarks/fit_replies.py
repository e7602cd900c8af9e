"""Fitting the head on the reranker's states, by ridge regression."""

from collections.abc import Sequence

import numpy as np

from benchmarks.fitting_lines import Example
from npc_runtime.engines.encoders import Floats, Reranker
from npc_runtime.knowledge.replies import READINGS, Replies

RIDGE = 1.0


def fit_replies(
    shortlisted: Sequence[Example], reranker: Reranker, folds: Sequence[Sequence[str]]
) -> tuple[Replies, dict[str, Replies]]:
    """The head, and for each character a head that never saw it."""
    labelled: dict[tuple[str, str], tuple[str, int]] = {}
    # A pair is labelled as its line was written, not as it is with a fact taken away.
    for example in sorted(shortlisted, key=lambda example: not example.as_written):
        for entry, pair in zip(example.evidence.entries, example.evidence.pairs, strict=True):
            reading = READINGS.index(_reading(example, entry.finding.id))
            labelled.setdefault(pair, (example.character, reading))
    characters, labels = map(np.array, zip(*labelled.values(), strict=True))
    wanted = np.eye(len(READINGS), dtype="f4")[labels]
    states = reranker.states([*labelled])
    mean, scale, usual = states.mean(axis=0), states.std(axis=0), wanted.mean(axis=0)
    table, wanted = (states - mean) / scale, wanted - usual
    square, aims = table.T @ table, table.T @ wanted
    square[np.diag_indices_from(square)] += RIDGE * len(square)

    def without(rows: Floats, theirs: Floats) -> Replies:
        weights = np.linalg.solve(square - rows.T @ rows, aims - rows.T @ theirs) / scale[:, None]
        return Replies(reranker.name, weights, usual - mean @ weights)

    unseen = {}
    for fold in folds:
        left_out = np.isin(characters, fold)
        unseen |= dict.fromkeys(fold, without(table[left_out], wanted[left_out]))
    return without(table[:0], wanted[:0]), unseen


def _reading(example: Example, fact: str) -> str:
    line = example.line
    if fact in line.facts:
        return "correction" if line.kind == "false_premise" else "reply"
    if line.kind == "chat":
        return "small_talk"
    return "beside" if line.facts else "lacking"
