"""Flan-T5's encoder, reading a line beside a sentence that may answer it.

Search rerankers score what a passage is about, and so pass "Who won?" against "They played until
midnight". An instruction-tuned model tells the two apart, and its encoder's states show it more
plainly than the "yes" or "no" of its decoder, which is therefore left out.
"""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np

from npc_runtime.engines.cross_encoder import load_ctranslate2
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.tokenizing import Batcher

# Short enough that the end of the prompt is not cut off.
_LONGEST_PASSAGE, _LONGEST_QUESTION = 500, 250


class T5Reranker:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self.name = folder.name
        self._encoder = load_ctranslate2(folder, threads)
        self._batcher = Batcher(folder)

    def states(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        prompts = [_prompt(*pair) for pair in pairs]
        means: dict[int, Floats] = {}
        for rows, encodings in self._batcher.batches([(" ".join(parts),) for parts in prompts]):
            output = self._encoder.forward_batch([encoding.ids for encoding in encodings])
            read = zip(rows, encodings, np.array(output.last_hidden_state), strict=True)
            for row, encoding, states in read:
                # The last token only marks the end.
                token_ends = [end for _, end in encoding.offsets[:-1]]
                means[row] = _mean_of_each(prompts[row], token_ends, states)
        return np.array([means[row] for row in range(len(pairs))], np.float32)


def _prompt(asked: str, passage: str) -> tuple[str, ...]:
    asked, passage = asked[-_LONGEST_QUESTION:], passage[:_LONGEST_PASSAGE]
    return "Question:", asked, "Reply:", passage, "Does the reply answer the question?"


def _mean_of_each(parts: Sequence[str], token_ends: list[int], states: Floats) -> Floats:
    """The mean state of each part of a prompt, side by side."""
    part_ends = list(accumulate(len(part) + 1 for part in parts))
    belongs = np.arange(len(parts))[:, None] == np.searchsorted(part_ends, token_ends)
    shares = belongs / np.maximum(belongs.sum(axis=1, keepdims=True), 1)
    return np.asarray(shares @ states[: len(token_ends)], np.float32).ravel()
