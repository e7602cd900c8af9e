"""Embeddings that know what a line does, as well as what it is about.

To a sentence embedder, "Your days are numbered" is nowhere near "I'll kill you". The shipped
intent head scores both as threats, so with its scores appended a few examples go much further.
"""

from collections.abc import Sequence

import numpy as np

from npc_runtime.engines.encoders import Embedder, Floats
from npc_runtime.reading.shipped import shipped_head

_CLEAR = 0.4


class IntentEmbedder:
    def __init__(self, embedder: Embedder) -> None:
        self.name = f"{embedder.name}+intent"
        self._embedder = embedder
        self._head = shipped_head("intent", embedder)

    def embed(self, texts: Sequence[str]) -> Floats:
        intents = np.maximum(self._head.score_table(texts), 0)
        # A line with no clear intent keeps a short vector, and is judged by its meaning.
        intents /= np.maximum(np.linalg.norm(intents, axis=1, keepdims=True), _CLEAR)
        joined = np.hstack([self._embedder.embed(texts), intents])
        vectors: Floats = joined / np.linalg.norm(joined, axis=1, keepdims=True)
        return vectors
