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

from benchmarks.fitting_lines import Example, all_encoders, examples
from benchmarks.networks import fit_choice, fit_ranking
from npc_runtime.engines.encoders import Encoders
from npc_runtime.knowledge import judge as judging
from npc_runtime.knowledge.decision import decide, has_grounds
from npc_runtime.knowledge.evidence import read_closely, shortlist
from npc_runtime.knowledge.judge import ACTS, OUTCOMES, Judge, Network, Profile
from npc_runtime.knowledge.signals import Signals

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


def fit_rank(lines: Sequence[Example]) -> Network:
    ranked = [example for example in lines if any(right_ones(example))]
    return fit_ranking([e.evidence.candidates for e in ranked], [right_ones(e) for e in ranked])


def fit_profile(lines: Sequence[Example], acts: dict[str, Signals]) -> dict[str, Network]:
    rank = fit_rank(lines)
    moves, premises = [], []
    for example in lines:
        evidence, line = example.evidence, example.line
        if not evidence.entries:
            continue
        logits = rank.logits(evidence.candidates)[:, 0]
        row = judging.summary(evidence.line | acts.get(line.text, {}), evidence.candidates, logits)
        if not line.facts or not has_grounds(row):
            moves.append((row, OUTCOMES.index("chat" if line.kind == "chat" else "unknown")))
        elif right_ones(example)[int(logits.argmax())]:
            moves.append((row, OUTCOMES.index("tell")))
            premises.append((row, int(line.kind == "false_premise")))
    return {
        "rank": rank,
        "move": fit_choice(*zip(*moves, strict=True), hidden=48, decay=0.005),
        "premise": fit_choice(*zip(*premises, strict=True), decay=0.01),
    }


def folds_of(lines: Sequence[Example]) -> list[list[str]]:
    characters = sorted({example.character for example in lines})
    return [characters[fold::FOLDS] for fold in range(FOLDS)]


def read_all(lines: list[Example], first: Network) -> list[Example]:
    """The reranker was taught on other characters, so it reads these as it does in play."""
    listed = (shortlist(e.evidence, first.logits(e.evidence.candidates)[:, 0]) for e in lines)
    return [replace(e, evidence=read_closely(each)) for e, each in zip(lines, listed, strict=True)]


def fit_networks(profile: Profile, lines: Sequence[Example]) -> dict[str, Network]:
    networks: dict[str, Network] = {}
    acts: dict[str, Signals] = {}
    if profile != "foreign":
        full = profile == "full"
        networks["acts.full" if full else "acts.words"], acts = fit_acts(lines, full)
    return networks | {f"{part}.{profile}": net for part, net in fit_profile(lines, acts).items()}


def check(lines: list[Example]) -> None:
    """The first ranking, which only draws up the shortlist, has seen every character."""
    right: Counter[tuple[str, str]] = Counter()
    asked: Counter[tuple[str, str]] = Counter()
    first = fit_rank(lines)
    read = read_all(lines, first)
    for left_out in folds_of(lines):
        networks = fit_networks("full", [e for e in read if e.character not in left_out])
        judge = Judge(networks | {"rank.first": first})
        for example in lines:
            if example.character in left_out and example.as_written:
                choice = decide(example.evidence, judge)
                key = example.line.kind, example.variant
                asked[key] += 1
                right[key] += example.line.is_met(choice.move, [f.id for f in choice.findings])
    for key in sorted(asked):
        print(f"{key[0]:14} {key[1]:10} {right[key] / asked[key]:.3f} of {asked[key]}")


def save(judge: Judge) -> None:
    arrays = {}
    for name, network in judge.networks.items():
        for part in fields(network):
            array = np.array(getattr(network, part.name))
            arrays[f"{name}/{part.name}"] = array if part.name == "inputs" else array.astype("f4")
    np.savez_compressed(Path(judging.__file__).with_name(judging.WEIGHTS), **arrays)


def main() -> None:
    encoders = all_encoders()
    full = examples(encoders, "en")
    if "--check" in sys.argv:
        check(full)
        return
    networks = {"rank.first": fit_rank(full)}
    read = read_all(full, networks["rank.first"])
    networks |= fit_networks("full", read)
    networks |= fit_networks("meaning", examples(Encoders(encoders.embedder), "en"))
    networks |= fit_networks("words", examples(Encoders(), "en"))
    # English read with no knowledge of English stands in for other languages.
    networks |= fit_networks("foreign", examples(Encoders(), "und"))
    save(Judge(networks))


if __name__ == "__main__":
    main()
