"""What answers usually look like, which stands in for the `asks` that an author did not write.

"What do you do for fun?" and "I keep bees" are far apart as sentences. This moves a question's
vector towards its likely answers. It is fitted on benchmarks/probes/fitting/topics.txt.
"""

import functools
from dataclasses import dataclass
from importlib import resources

import numpy as np

from npc_runtime.engines.encoders import Floats

WEIGHTS = "topics.npz"
_SHARPNESS = 20


@dataclass(frozen=True)
class Topics:
    matcher: str
    """The model whose vectors these fit."""
    down: Floats
    up: Floats
    usual: Floats
    """The average question. Taking it away stops one broad fact from answering everything."""
    questions: Floats
    answers: Floats

    def towards_answers(self, asked: Floats) -> Floats:
        return asked + asked @ self.down @ self.up - self.usual

    def clarity(self, asked: Floats) -> float:
        """How plainly the line is one of the questions that everybody asks."""
        return float((asked @ self.questions.T).max())

    def asked_about(self, asked: Floats) -> Floats:
        return _shares(asked @ self.questions.T)

    def told_about(self, told: Floats) -> Floats:
        return _shares(told @ self.answers.T)


def _shares(closeness: Floats) -> Floats:
    powers = np.exp(_SHARPNESS * closeness)
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True), dtype=np.float32)


@functools.cache
def shipped_topics() -> Topics:
    with resources.files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as saved:
        arrays = {key: saved[key].astype(np.float32) for key in saved.files if key != "matcher"}
        return Topics(str(saved["matcher"]), **arrays)
