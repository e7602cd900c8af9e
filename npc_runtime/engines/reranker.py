"""Flan-T5's encoder, tuned to read a line beside all its likely replies at once.

Search rerankers score what a passage is about, and so pass "Who won?" against "They played until
midnight". This one was taught to tell the two apart, to follow "why him?" back to what was said
before, and to know small talk from a false premise.
"""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np

from npc_runtime.engines.cross_encoder import HEAD_FILE, load_ctranslate2
from npc_runtime.engines.encoders import Floats, Lineup, Verdict
from npc_runtime.engines.tokenizing import Batcher

MOST_TOKENS = 1024
_LONGEST_REPLY, _LONGEST_LINE, _LONGEST_BEFORE = 500, 250, 100
_UNREAD = -100.0
# The head's outputs, for each token.
REPLY, REPEATED, UNKNOWN, CHAT, MISTAKEN = OUTPUTS = range(5)


@dataclass(frozen=True)
class Prompt:
    ids: list[int]
    means: Floats
    """Weights that average the tokens of the line, and then those of each reply."""
    repeated: Floats
    """For each reply, 1 if it is what was said before."""


def prompt_for(lineup: Lineup, batcher: Batcher) -> Prompt:
    # Each part is a text, and the row of `means` that it counts towards.
    parts: list[tuple[str, int | None]] = []
    rows = {reply: row for row, reply in reversed([*enumerate(lineup.replies, 1)])}
    if said := lineup.said_before:
        parts += [("Said before:", None), (said[:_LONGEST_REPLY], rows.get(said))]
    if lineup.asked_before:
        parts.append((f"Asked before: {lineup.asked_before[-_LONGEST_BEFORE:]}", None))
    parts += [("Question:", None), (f"{lineup.line[-_LONGEST_LINE:]} Which reply answers it?", 0)]
    for reply in dict.fromkeys(lineup.replies):
        if reply != said:
            parts += [("-", None), (reply[:_LONGEST_REPLY], rows[reply])]
    encoding = batcher.encode(" ".join(text for text, _ in parts))
    part_ends = list(accumulate(len(text) + 1 for text, _ in parts))
    # The last token only marks the end.
    owners = np.searchsorted(part_ends, [end for _, end in encoding.offsets[:-1]])
    counted = [*(parts[owner][1] for owner in owners), None]
    wanted = [0, *(rows[reply] for reply in lineup.replies)]
    belongs = np.array([[row == other for other in counted] for row in wanted], np.float32)
    means = belongs / np.maximum(belongs.sum(axis=1, keepdims=True), 1)
    return Prompt(encoding.ids, means, np.array([r == said for r in lineup.replies], np.float32))


class T5Reranker:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._encoder = load_ctranslate2(folder, threads)
        self._batcher = Batcher(folder, MOST_TOKENS)
        with np.load(folder / HEAD_FILE) as head:
            self._weight, self._bias = head["weight"], head["bias"]

    def weigh(self, lineup: Lineup) -> Verdict:
        prompt = prompt_for(lineup, self._batcher)
        [states] = np.array(self._encoder.forward_batch([prompt.ids]).last_hidden_state)
        outputs = prompt.means @ states @ self._weight.T + self._bias
        line, replies = outputs[0], outputs[1:]
        logits = replies[:, REPLY] + prompt.repeated * replies[:, REPEATED]
        was_cut_off = ~prompt.means[1:].any(axis=1)
        logits[was_cut_off] = _UNREAD
        return Verdict(logits, float(line[UNKNOWN]), float(line[CHAT]), float(line[MISTAKEN]))
