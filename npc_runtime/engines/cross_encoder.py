"""Models that read two texts together, on CTranslate2."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np

from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.tokenizing import Batcher

HEAD_FILE = "head.npz"


def load_ctranslate2(folder: Path, threads: int) -> ctranslate2.Encoder:
    """It queues calls from several threads, and releases the GIL while it works."""
    return ctranslate2.Encoder(
        str(folder), device="cpu", compute_type="auto", intra_threads=threads
    )


class CrossEncoder:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._encoder = load_ctranslate2(folder, threads)
        self._batcher = Batcher(folder)
        with np.load(folder / HEAD_FILE) as head:
            self._weight, self._bias = head["weight"], head["bias"]

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        logits = np.empty((len(pairs), len(self._bias)), np.float32)
        for rows, encodings in self._batcher.batches(pairs):
            output = self._encoder.forward_batch(
                [encoding.ids for encoding in encodings],
                token_type_ids=[encoding.type_ids for encoding in encodings],
            )
            logits[rows] = np.asarray(output.pooler_output) @ self._weight.T + self._bias
        return logits


class CrossEntailer(CrossEncoder):
    def judge(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        odds = np.exp(self.logits(pairs))
        chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        return chances
