"""Asking Flan-T5 whether a sentence answers a question.

Search rerankers score what a passage is about, and so pass "Who won?" against "They played until
midnight". An instruction-tuned model, read for one token, tells the two apart.
"""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np

from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.tokenizing import Batcher

_PROMPT = 'Is "{passage}" a good reply to "{question}"? yes or no'
_YES = ["▁yes"]
# Short enough that the end of the prompt is not cut off.
_LONGEST_PASSAGE, _LONGEST_QUESTION = 500, 250


class T5Reranker:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._model = ctranslate2.Translator(
            str(folder), device="cpu", compute_type="auto", intra_threads=threads
        )
        self._batcher = Batcher(folder)

    def relevance(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        prompts = [
            (
                _PROMPT.format(
                    passage=passage[:_LONGEST_PASSAGE], question=asked[-_LONGEST_QUESTION:]
                ),
            )
            for asked, passage in pairs
        ]
        yes = np.empty(len(pairs), np.float32)
        for rows, encodings in self._batcher.batches(prompts):
            scored = self._model.score_batch([e.tokens for e in encodings], [_YES] * len(rows))
            yes[rows] = [min(result.log_probs[0], -1e-4) for result in scored]
        return yes - np.log1p(-np.exp(yes))
