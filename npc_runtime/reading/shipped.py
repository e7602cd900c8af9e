"""The heads that come with the library, fitted ahead to the model-labelled files in lines/.

After editing those files, run `python -m npc_runtime.reading.shipped`.
"""

import hashlib
import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np

from npc_runtime.engines.encoders import Embedder, Encoders, Floats
from npc_runtime.reading.head import Head

Name = Literal["act", "era", "intent", "small_talk", "topic"]

NAMES: tuple[Name, ...] = get_args(Name)
_ON_BOTH = {"act", "small_talk"}
_LINES = Path(__file__).with_name("lines")
_WEIGHTS = Path(__file__).with_name("weights")


def shipped_head(name: Name, embedder: Embedder | None) -> Head:
    """The head for this embedder, or the one for words alone if it was fitted with another."""
    saved = _saved(name)
    fits = embedder is not None and embedder.name == saved["embedder"]
    return Head(
        labels=tuple(saved["labels"].tolist()),
        embedder=embedder if fits else None,
        anchors=saved["anchors"],
        anchor_weights=saved["anchor_weights"],
        word_weights=saved["word_weights" if fits else "words_alone"],
    )


def both_embedders(encoders: Encoders) -> Embedder | None:
    """The two embedders side by side, for a head that can spare the time."""
    if encoders.embedder is None or encoders.matcher is None:
        return None
    return _Pair(encoders.embedder, encoders.matcher)


class _Pair:
    def __init__(self, *embedders: Embedder) -> None:
        self.name = "+".join(embedder.name for embedder in embedders)
        self._embedders = embedders

    def embed(self, texts: Sequence[str]) -> Floats:
        joined = np.hstack([embedder.embed(texts) for embedder in self._embedders])
        return joined / np.float32(len(self._embedders) ** 0.5)


def read_lines(name: str) -> dict[str, list[str]]:
    """A file of lines/, in which each "# label" is followed by its lines."""
    text = (_LINES / f"{name}.txt").read_text(encoding="utf-8")
    sections = re.split(r"^# ", text, flags=re.MULTILINE)[1:]
    return {label: lines for label, *lines in (part.strip().splitlines() for part in sections)}


def is_stale(name: Name) -> bool:
    """Whether the lines have changed since the head was fitted."""
    return bool(_saved(name)["fingerprint"] != _fingerprint(name))


def _fingerprint(name: Name) -> str:
    return hashlib.sha256(json.dumps(read_lines(name)).encode()).hexdigest()


@cache
def _saved(name: Name) -> dict[str, Any]:
    with np.load(_WEIGHTS / f"{name}.npz") as arrays:
        return {**arrays, "anchors": arrays["anchors"].astype(np.float32)}


def _refit(name: Name, embedder: Embedder) -> None:
    head = Head.fit(read_lines(name), embedder)
    np.savez_compressed(
        _WEIGHTS / f"{name}.npz",
        labels=head.labels,
        fingerprint=_fingerprint(name),
        embedder=embedder.name,
        anchors=head.anchors.astype(np.float16),
        anchor_weights=head.anchor_weights,
        word_weights=head.word_weights,
        words_alone=Head.fit(read_lines(name), None).word_weights,
    )


def main() -> None:
    from npc_runtime.engines.loading import load_encoders
    from npc_runtime.models import ModelStore

    store = ModelStore()
    store.pull_defaults(kinds=["embedding", "matching"])
    encoders = load_encoders(store)
    for name in NAMES:
        embedder = both_embedders(encoders) if name in _ON_BOTH else encoders.embedder
        if embedder is not None:
            _refit(name, embedder)
            print(f"Fitted {name}.")


if __name__ == "__main__":
    main()
