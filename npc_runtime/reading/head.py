"""A classifier fitted in one step to example lines: kernel ridge regression.

Two lines are alike by their embeddings and by the words that they share. With no embedder, the
words do all the work.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from npc_runtime.engines.encoders import Embedder, Floats

WORD_SLOTS = 4096
MAX_CHARACTERS = 4000

_SHARPNESS = 1.5
_WORDS_BESIDE_MEANING = 0.15
_RIDGE = 0.1
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[^\W\u3040-\u9fff]+|\w|\?")


def _word_features(texts: Sequence[str]) -> Floats:
    """A unit vector for each text, of its words, their beginnings and their pairs, hashed."""
    features = np.zeros((len(texts), WORD_SLOTS), np.float32)
    for row, text in zip(features, texts, strict=True):
        plain = re.sub(r"\d[\d,.]*", "0", re.sub("['’]", "", text[:MAX_CHARACTERS].casefold()))
        words = _WORD.findall(plain)
        beginnings = [f"{word[:4]}-" for word in words if len(word) > 3]
        pairs = map(" ".join, pairwise(["^", *words, "$"]))
        row[[zlib.crc32(term.encode()) % WORD_SLOTS for term in (*words, *beginnings, *pairs)]] = 1
    features /= np.linalg.norm(features, axis=1, keepdims=True)
    return features


def _likeness(vectors: Floats, anchors: Floats) -> Floats:
    likeness: Floats = np.exp(_SHARPNESS * (vectors @ anchors.T - 1))
    return likeness


@dataclass(frozen=True)
class Head:
    labels: tuple[str, ...]
    embedder: Embedder | None
    anchors: Floats
    """The examples' embeddings."""
    anchor_weights: Floats
    word_weights: Floats

    @classmethod
    def fit(
        cls, lines: Mapping[str, Sequence[str]], embedder: Embedder | None, *, balance: bool = False
    ) -> Self:
        """`balance` stops a label from winning only because it has more examples."""
        texts = [text for examples in lines.values() for text in examples]
        counts = np.array([len(examples) for examples in lines.values()])
        wanted = np.repeat(np.eye(len(lines), dtype=np.float32), counts, axis=0)
        words = _word_features(texts)
        word_share = 1.0 if embedder is None else _WORDS_BESIDE_MEANING
        kernel = word_share * (words @ words.T)
        anchors = np.empty((len(texts), 0), np.float32)
        if embedder is not None:
            anchors = embedder.embed(texts)
            kernel += _likeness(anchors, anchors)
        excess = np.repeat(counts / counts.min(), counts) if balance else np.ones(len(texts))
        weights = np.linalg.solve(kernel + np.diag(_RIDGE * excess), wanted).astype(np.float32)
        return cls(tuple(lines), embedder, anchors, weights, word_share * (words.T @ weights))

    def scores(self, text: str) -> dict[str, float]:
        """Near 1 for a label whose examples the text is like, and near 0 for the others."""
        return dict(zip(self.labels, self.score_table([text])[0].tolist(), strict=True))

    def score_table(self, texts: Sequence[str]) -> Floats:
        scores = _word_features(texts) @ self.word_weights
        if self.embedder is not None:
            scores += _likeness(self.embedder.embed(texts), self.anchors) @ self.anchor_weights
        return scores
