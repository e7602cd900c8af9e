"""Fits the chooser's judge on the characters in benchmarks/probes/fitting.

python -m benchmarks.fit_judge            writes npc_runtime/knowledge/judge.npz
python -m benchmarks.fit_judge --check    scores each character with a judge that never saw it
"""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path

import numpy as np

from benchmarks.fitting_lines import Example, examples, remembering
from benchmarks.networks import fit_choice, fit_ranking
from npc_runtime.engines.encoders import Encoders
from npc_runtime.engines.loading import load_encoders
from npc_runtime.knowledge import judge as judging
from npc_runtime.knowledge.chooser import decide
from npc_runtime.knowledge.evidence import Evidence, read_closely
from npc_runtime.knowledge.judge import ACTS, OUTCOMES, Judge, Network, Profile
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.signals import Signals
from npc_runtime.models import ModelStore

FOLDS = 4


def fit_acts(lines: Sequence[Example], full: bool) -> tuple[Network, dict[str, Signals]]:
    """The network, and each line's acts by one that never saw it, as in play."""
    unique = list({example.line.text: example for example in lines}.values())
    rows = []
    for example in unique:
        inquiry = example.evidence.inquiry
        vector = inquiry.queries[0] if full and inquiry.queries is not None else None
        rows.append(judging.wording(inquiry.question, vector))
    counts = Counter(name for row in rows for name in row)
    rows = [{name: x for name, x in row.items() if counts[name] > 1} for row in rows]
    labels = [ACTS.index(example.line.act) for example in unique]

    def fitted(kept: Sequence[int]) -> Network:
        return fit_choice([rows[at] for at in kept], [labels[at] for at in kept], decay=4e-4)

    unseen = {}
    for fold in range(FOLDS):
        network = fitted([at for at in range(len(rows)) if at % FOLDS != fold])
        chances = judging.softmax(network.logits(rows[fold::FOLDS]))
        for example, chance in zip(unique[fold::FOLDS], chances, strict=True):
            unseen[example.line.text] = judging.act_signals(chance)
    return fitted(range(len(rows))), unseen


def right_ones(example: Example) -> list[bool]:
    return [entry.finding.id in example.line.facts for entry in example.evidence.entries]


def fit_profile(lines: Sequence[Example], acts: dict[str, Signals]) -> dict[str, Network]:
    ranked = [example for example in lines if any(right_ones(example))]
    rank = fit_ranking([_rows(e.evidence) for e in ranked], [right_ones(e) for e in ranked])
    moves, premises = [], []
    for example in lines:
        evidence, line = example.evidence, example.line
        logits = rank.logits(_rows(evidence))[:, 0]
        row = judging.summary(evidence.line | acts.get(line.text, {}), evidence.candidates, logits)
        if not line.facts:
            moves.append((row, OUTCOMES.index("chat" if line.kind == "chat" else "unknown")))
        elif right_ones(example)[int(logits.argmax())]:
            moves.append((row, OUTCOMES.index("tell")))
            premises.append((row, int(line.kind == "false_premise")))
    return {
        "rank": rank,
        "move": fit_choice(*zip(*moves, strict=True), hidden=16),
        "premise": fit_choice(*zip(*premises, strict=True), hidden=4),
    }


def _rows(evidence: Evidence) -> list[Signals]:
    return [evidence.line | candidate for candidate in evidence.candidates]


def fit(by_profile: dict[Profile, list[Example]], encoders: Encoders) -> Judge:
    assert encoders.embedder is not None
    networks: dict[str, Network] = {}
    judge = Judge(networks, encoders.embedder.name)
    networks["acts.words"], by_words = fit_acts(by_profile["meaning"], full=False)
    networks["acts.full"], by_meaning = fit_acts(by_profile["meaning"], full=True)
    for profile, lines in by_profile.items():
        fitted = fit_profile(lines, {} if profile == "foreign" else by_words)
        networks |= {f"{part}.{profile}": network for part, network in fitted.items()}
    closely = []
    for example in by_profile["meaning"]:
        first = judge.rank(example.evidence.line, example.evidence.candidates, "meaning")
        closely.append(replace(example, evidence=read_closely(example.evidence, first, encoders)))
    networks |= {f"{part}.full": net for part, net in fit_profile(closely, by_meaning).items()}
    return judge


def check(lines: list[Example], encoders: Encoders) -> None:
    right: Counter[tuple[str, str]] = Counter()
    asked: Counter[tuple[str, str]] = Counter()
    characters = sorted({example.character for example in lines})
    for fold in range(FOLDS):
        left_out = characters[fold::FOLDS]
        judge = fit({"meaning": [e for e in lines if e.character not in left_out]}, encoders)
        for example in lines:
            if example.character in left_out and example.as_written:
                choice = decide(example.evidence, Senses(encoders), judge)
                key = example.line.kind, example.variant
                asked[key] += 1
                right[key] += example.line.is_met(choice.move, [f.id for f in choice.findings])
    for key in sorted(asked):
        print(f"{key[0]:14} {key[1]:10} {right[key] / asked[key]:.3f} of {asked[key]}")


def save(judge: Judge) -> None:
    arrays = {"/embedder": np.array(judge.embedder)}
    for name, network in judge.networks.items():
        for part in fields(network):
            array = np.array(getattr(network, part.name))
            arrays[f"{name}/{part.name}"] = array if part.name == "inputs" else array.astype("f4")
    np.savez_compressed(Path(judging.__file__).with_name(judging.WEIGHTS), **arrays)


def main() -> None:
    encoders = remembering(load_encoders(ModelStore()))
    with_meaning = examples(encoders, "en")
    if "--check" in sys.argv:
        check(with_meaning, encoders)
        return
    # English read with no knowledge of English stands in for other languages.
    alone = {"words": examples(Encoders(), "en"), "foreign": examples(Encoders(), "und")}
    save(fit({"meaning": with_meaning, **alone}, encoders))


if __name__ == "__main__":
    main()
