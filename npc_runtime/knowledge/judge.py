"""The small fitted networks that turn signals into a ranking and a move.

`python -m benchmarks.fit_judge` fits them, on the characters in benchmarks/probes/fitting.
"""

import functools
import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import resources
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from npc_runtime.engines.encoders import Floats
from npc_runtime.knowledge import english
from npc_runtime.knowledge.question import Question
from npc_runtime.knowledge.signals import Signals

Array = NDArray[np.float64]
# Which evidence there is: bare words in any language, English words, vectors, or every encoder.
Profile = Literal["foreign", "words", "meaning", "full"]

WEIGHTS = "judge.npz"
ACTS = ("question", "claim", "chat")
OUTCOMES = ("tell", "unknown", "chat")
# The reranker learnt from eight times the lines, and the networks, left alone, underrate it.
_READERS_SAY = 2 / 3
_LEAST_CHANCE = 1e-3


def softmax(logits: Array) -> Array:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


def damped_log(chance: float) -> float:
    """No one signal's certainty may outweigh all the others."""
    return math.log(chance + _LEAST_CHANCE)


@dataclass(frozen=True)
class Network:
    """A linear model, plus one hidden layer for the signals that matter only together."""

    inputs: Sequence[str]
    linear: Array
    offset: Array
    hidden: Array
    hidden_offset: Array
    output: Array

    @functools.cached_property
    def _columns(self) -> dict[str, int]:
        return {str(name): at for at, name in enumerate(self.inputs)}

    def table(self, rows: Sequence[Mapping[str, float]]) -> Array:
        table = np.zeros((len(rows), len(self.inputs)))
        for cells, row in zip(table, rows, strict=True):
            for name in row.keys() & self._columns.keys():
                cells[self._columns[name]] = row[name]
        return table

    def logits(self, rows: Sequence[Mapping[str, float]]) -> Array:
        table = self.table(rows)
        units = np.maximum(table @ self.hidden + self.hidden_offset, 0)
        return np.asarray(table @ self.linear + self.offset + units @ self.output)


@dataclass(frozen=True)
class Judge:
    networks: Mapping[str, Network]

    def acts(self, question: Question, vector: Floats | None, profile: Profile) -> Signals:
        """Whether the line asks, claims or chats, from its wording alone."""
        if profile == "foreign":
            return {}
        network = self.networks["acts.full" if profile == "full" else "acts.words"]
        return act_signals(softmax(network.logits([wording(question, vector)]))[0])

    def rank(self, candidates: Sequence[Signals], profile: Profile | Literal["first"]) -> Array:
        return self.networks[f"rank.{profile}"].logits(candidates)[:, 0]

    def outcome(self, summary: Signals, profile: Profile) -> dict[str, float]:
        chances = softmax(self.networks[f"move.{profile}"].logits([summary]))[0]
        if profile == "full":
            read = np.array([summary[f"read_{outcome}"] for outcome in OUTCOMES])
            judged = np.array([*map(damped_log, chances)])
            chances = softmax(_READERS_SAY * read + (1 - _READERS_SAY) * judged)
        return dict(zip(OUTCOMES, map(float, chances), strict=True))

    def mistaken(self, summary: Signals, profile: Profile) -> float:
        """The chance that the best candidate corrects the line rather than answers it."""
        return float(softmax(self.networks[f"premise.{profile}"].logits([summary]))[0, 1])


def act_signals(chances: Array) -> Signals:
    signals = {f"act_{act}": float(chance) for act, chance in zip(ACTS, chances, strict=True)}
    return signals | {f"{name}_log": math.log(chance + 0.01) for name, chance in signals.items()}


def wording(question: Question, vector: Floats | None) -> Signals:
    words = question.words
    shape = [w if w in english.GRAMMAR or w in english.PADDING else "_" for w in words]
    focus = question.focus.rstrip("?.").split()
    marks = [
        *words,
        *map(" ".join, itertools.pairwise(["^", *shape, "$"])),
        *map(" ".join, itertools.pairwise(words)),
        *(f"> {' '.join(focus[:count])}" for count in (1, 2, 3)),
        f"asks={question.asks}",
        f"mark={question.has_mark}",
        f"leads={question.leads}",
        f"wants={question.wants}",
    ]
    meaning = {} if vector is None else {f"#{at}": 6 * float(x) for at, x in enumerate(vector)}
    return dict.fromkeys(marks, 1.0) | meaning


def summary(line: Signals, candidates: Sequence[Signals], logits: Array) -> Signals:
    """What the move is decided on: the line, the best candidate, and how clearly it won."""
    best = int(logits.argmax())
    return line | candidates[best] | {"share": float(softmax(logits)[best])}


@functools.cache
def shipped_judge() -> Judge:
    with resources.files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as saved:
        parts: dict[str, dict[str, NDArray[np.generic]]] = {}
        for key in saved.files:
            network, _, part = key.rpartition("/")
            parts.setdefault(network, {})[part] = saved[key]
    networks = {
        name: Network(
            arrays.pop("inputs").tolist(),
            **{part: array.astype(np.float64) for part, array in arrays.items()},
        )
        for name, arrays in parts.items()
    }
    return Judge(networks)
