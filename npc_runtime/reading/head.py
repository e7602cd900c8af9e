"""Small linear classifiers over a line's embedding and its words."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from npc_runtime.engines.encoders import Embedder, Floats

LINES = Path(__file__).with_name("lines")
WEIGHTS = Path(__file__).with_name("weights")
WORD_SLOTS = 4096

_WORD = re.compile(r"\w+|\?")


def word_features(texts: Sequence[str]) -> Floats:
    """A unit vector for each text, of its words, their beginnings and their pairs, hashed."""
    features = np.zeros((len(texts), WORD_SLOTS), np.float32)
    for row, text in zip(features, texts, strict=True):
        plain = re.sub(r"\d[\d,.]*", "0", re.sub("['’]", "", text.casefold()))
        words = _WORD.findall(plain)
        beginnings = [f"{word[:4]}-" for word in words if len(word) > 3]
        pairs = map(" ".join, pairwise(["^", *words, "$"]))
        row[[zlib.crc32(term.encode()) % WORD_SLOTS for term in (*words, *beginnings, *pairs)]] = 1
    features /= np.linalg.norm(features, axis=1, keepdims=True)
    return features


def features(texts: Sequence[str], embedder: Embedder | None) -> Floats:
    words = word_features(texts)
    return words if embedder is None else np.hstack([words, embedder.embed(texts)])


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def read_lines(head: str) -> dict[str, list[str]]:
    """The model-labelled lines that a shipped head is fitted to: a file for each label."""
    files = sorted((LINES / head).glob("*.txt"))
    return {file.stem: file.read_text(encoding="utf-8").splitlines() for file in files}


@dataclass(frozen=True)
class Head:
    labels: tuple[str, ...]
    weights: Floats
    """A column for each label. The last row is the bias."""
    embedder: Embedder | None

    def chances(self, text: str) -> dict[str, float]:
        logits = features([text], self.embedder)[0] @ self.weights[:-1] + self.weights[-1]
        return dict(zip(self.labels, softmax(logits).tolist(), strict=True))


def shipped_head(name: str, embedder: Embedder | None) -> Head:
    """The head for this embedder, or the one for words alone if it was fitted with another."""
    saved = _saved(name)
    labels = tuple(saved["labels"].tolist())
    if embedder is not None and embedder.name == saved["embedder"].item():
        return Head(labels, saved["with_embedder"], embedder)
    return Head(labels, saved["words_alone"], None)


@cache
def _saved(name: str) -> dict[str, Floats]:
    with np.load(WEIGHTS / f"{name}.npz") as arrays:
        return dict(arrays)
