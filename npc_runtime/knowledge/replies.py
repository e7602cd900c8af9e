"""The fitted head that turns the reranker's states into what a sentence is to a line.

`python -m benchmarks.fit_judge` fits it.
"""

import functools
from dataclasses import dataclass
from importlib import resources

import numpy as np

from npc_runtime.engines.encoders import Floats

WEIGHTS = "replies.npz"
# The sentence answers the line; corrects it; is the nearest to a line that nothing answers;
# is beside the point of a line that another answers; or the line is small talk.
READINGS = ("reply", "correction", "lacking", "beside", "small_talk")
_EVEN, _SPREAD = 0.4, 6


@dataclass(frozen=True)
class Replies:
    reranker: str
    """The model whose states it reads."""
    weights: Floats
    offset: Floats

    def read(self, states: Floats) -> Floats:
        """For each pair, a score from about 0 to 1 for each of READINGS."""
        return states @ self.weights + self.offset

    def relevance(self, states: Floats) -> Floats:
        """For each pair, something like a logit: above 0 where the sentence answers."""
        return _SPREAD * (self.read(states)[:, 0] - _EVEN)


@functools.cache
def shipped_replies() -> Replies:
    with resources.files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as saved:
        return Replies(str(saved["reranker"]), saved["weights"], saved["offset"])
