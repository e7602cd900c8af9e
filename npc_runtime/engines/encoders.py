"""The small models that read text, as the rest of the library sees them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Tells one model's vectors from another's in caches."""

    def embed(self, texts: Sequence[str]) -> Floats:
        """One unit vector a text."""


class Entailer(Protocol):
    def judge(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        """For each (premise, claim): the chances of contradiction, entailment and neither."""


class Reranker(Protocol):
    @property
    def name(self) -> str:
        """Tells which fitted head can read its states."""

    def states(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        """For each (question, passage): a vector that shows whether the passage answers."""


@dataclass(frozen=True)
class Encoders:
    """Whichever encoders this machine has. All may be called from any thread."""

    embedder: Embedder | None = None
    entailer: Entailer | None = None
    reranker: Reranker | None = None
    matcher: Embedder | None = None
    """A larger embedder, for matching questions to facts."""
