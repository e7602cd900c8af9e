"""Fits the shipped heads again. Run `python -m npc_runtime.reading.fitting` after editing lines/."""

import hashlib
import json

import numpy as np

from npc_runtime.engines.encoders import Embedder, Floats
from npc_runtime.reading.head import LINES, WEIGHTS, WORD_SLOTS, features, read_lines, softmax

_STEPS = 400
# How hard the weights are held near zero. Words get less freedom, being easier to overfit.
_WORD_PENALTY = 0.1
_EMBEDDING_PENALTY = 0.03


def head_names() -> list[str]:
    return sorted(folder.name for folder in LINES.iterdir() if folder.is_dir())


def fingerprint(name: str) -> str:
    return hashlib.sha256(json.dumps(read_lines(name)).encode()).hexdigest()


def fit(inputs: Floats, labels: list[int]) -> Floats:
    """Multinomial logistic regression, by gradient descent with Nesterov's momentum."""
    inputs = np.hstack([inputs, np.ones((len(inputs), 1), np.float32)])
    wanted = np.eye(max(labels) + 1, dtype=np.float32)[labels]
    penalty = np.full((inputs.shape[1], 1), _EMBEDDING_PENALTY, np.float32)
    penalty[:WORD_SLOTS] = _WORD_PENALTY
    rate = 2 / len(inputs)
    weights = ahead = np.zeros((inputs.shape[1], wanted.shape[1]), np.float32)
    for step in range(_STEPS):
        gradient = inputs.T @ (softmax(inputs @ ahead) - wanted) + penalty * ahead
        previous, weights = weights, ahead - rate * gradient
        ahead = weights + step / (step + 3) * (weights - previous)
    return weights


def save_head(name: str, embedder: Embedder) -> None:
    lines = read_lines(name)
    labels = [number for number, texts in enumerate(lines.values()) for _ in texts]
    inputs = features([text for texts in lines.values() for text in texts], embedder)
    np.savez_compressed(
        WEIGHTS / f"{name}.npz",
        labels=list(lines),
        fingerprint=fingerprint(name),
        embedder=embedder.name,
        with_embedder=fit(inputs, labels),
        words_alone=fit(inputs[:, :WORD_SLOTS], labels),
    )


def main() -> None:
    from npc_runtime.engines.embedder import OnnxEmbedder
    from npc_runtime.models import ModelStore

    store = ModelStore()
    embedder = OnnxEmbedder(store.pull(store.default("embedding").name))
    for name in head_names():
        save_head(name, embedder)
        print(f"Fitted {name}.")


if __name__ == "__main__":
    main()
