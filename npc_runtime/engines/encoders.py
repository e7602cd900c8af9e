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


@dataclass(frozen=True)
class Lineup:
    """A line, and what might be said in reply."""

    line: str
    replies: tuple[str, ...]
    said_before: str = ""
    """What the line may follow on from. It can be one of the replies."""
    asked_before: str = ""


@dataclass(frozen=True)
class Verdict:
    """Logits. The replies, `unknown` and `chat` share one softmax."""

    replies: Floats
    unknown: float
    chat: float
    mistaken: float
    """That the line takes something false for granted."""

    @property
    def relevance(self) -> Floats:
        """For each reply: above 0 where it is likelier than that nothing answers."""
        return np.asarray(self.replies - np.logaddexp(self.unknown, self.chat), np.float32)


class Reranker(Protocol):
    def weigh(self, lineup: Lineup) -> Verdict: ...


@dataclass(frozen=True)
class Encoders:
    """Whichever encoders this machine has. All may be called from any thread."""

    embedder: Embedder | None = None
    entailer: Entailer | None = None
    reranker: Reranker | None = None
    matcher: Embedder | None = None
    """A larger embedder, for matching questions to facts."""
