"""Tunes the reranker on benchmarks/probes/teaching. It needs torch, and an hour on two cores.

python -m benchmarks.teach_reranker FOLDER    where FOLDER holds google/flan-t5-large's files

It writes npc_runtime/models/convert/t5_tuning.npz. Then give the reranker a new name in the
catalogue, run `npc models pull`, and refit the judge.
"""

import random
import statistics
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import torch

from benchmarks.fitting_lines import TEACHING, Interview, Line, all_encoders, interviews, played
from benchmarks.tunable_t5 import TunableT5
from npc_runtime.engines import reranker
from npc_runtime.engines.encoders import Lineup
from npc_runtime.engines.reranker import Prompt, prompt_for
from npc_runtime.engines.tokenizing import Batcher
from npc_runtime.knowledge.judge import shipped_judge, softmax
from npc_runtime.knowledge.senses import Senses
from npc_runtime.models.convert import t5

BATCH, RATE, HEAD_RATE, WARM_UP = 8, 5e-4, 1e-3, 30


@dataclass(frozen=True)
class Lesson:
    line: Line
    lineup: Lineup
    right: tuple[str, ...]


def lessons(interview: Interview, senses: Senses) -> Iterator[Lesson]:
    """Each line among the wrong replies that search would put beside the right one."""
    dice = random.Random(interview.id)
    # Lore and memories are searched with nothing said before.
    is_search = interview.id.startswith(("lore_", "teller_"))
    for line, evidence in zip(interview.lines, played(interview, senses), strict=True):
        lineup, known = evidence.lineup, evidence.inquiry.shelf.by_id
        right = tuple(known[fact].text for fact in line.facts)
        shares = softmax(shipped_judge().rank(evidence.candidates, "first"))
        order = (-shares).argsort(kind="stable")
        most = dice.choice([3, 4] if is_search else [3, 4, 5, 8])
        count = max(int((shares >= dice.choice([0.003, 0.01, 0.03])).sum()), 1 + is_search)
        ranked = [lineup.replies[at] for at in order]
        replies, said = ranked[: min(count, most)], lineup.said_before
        if right and {*replies, said}.isdisjoint(right):
            replies = [*replies[: max(len(replies) - 1, 1)], right[0]]
        stands_alone = line.kind != "follow_up" and said not in right
        # With its fact locked, the same line has no answer.
        if right and stands_alone and dice.random() < 0.1:
            replies = [reply for reply in ranked if reply not in right][: len(replies)]
        forgets = is_search or (not lineup.asked_before and dice.random() < 0.15)
        if forgets and line.kind != "follow_up" and (right or is_search):
            lineup = Lineup(lineup.line, ())
        replies = list(dict.fromkeys(filter(None, [*replies, lineup.said_before])))
        dice.shuffle(replies)
        yield Lesson(line, replace(lineup, replies=tuple(replies)), right)


def loss(lesson: Lesson, prompt: Prompt, by_token: torch.Tensor) -> torch.Tensor:
    outputs = torch.from_numpy(prompt.means) @ by_token
    line, replies, repeated = outputs[0], outputs[1:], torch.from_numpy(prompt.repeated)
    by_reply = replies[:, reranker.REPLY] + repeated * replies[:, reranker.REPEATED]
    logits = torch.cat([line[[reranker.UNKNOWN, reranker.CHAT]], by_reply])
    right = [reply in lesson.right for reply in lesson.lineup.replies]
    is_chat = lesson.line.kind == "chat"
    wanted = torch.tensor([not (is_chat or any(right)), is_chat, *right])
    is_mistaken = torch.tensor(float(lesson.line.kind == "false_premise"))
    premise = torch.binary_cross_entropy_with_logits(line[reranker.MISTAKEN], is_mistaken)
    return logits.logsumexp(0) - logits[wanted].logsumexp(0) + 0.3 * premise


def batches(taught: list[Lesson], batcher: Batcher) -> list[list[tuple[Lesson, Prompt]]]:
    """In random order, each of about one length."""
    dice = random.Random(0)
    pairs = [(lesson, prompt_for(lesson.lineup, batcher)) for lesson in taught]
    dice.shuffle(pairs)
    pairs.sort(key=lambda pair: (len(pair[1].ids) - 1) // 8)
    made = [pairs[at : at + BATCH] for at in range(0, len(pairs), BATCH)]
    return dice.sample(made, len(made))


def teach(taught: list[Lesson], source: Path) -> TunableT5:
    """One pass, so each loss printed is on lines not seen before."""
    torch.manual_seed(0)
    model, steps = TunableT5(source), batches(taught, Batcher(source, reranker.MOST_TOKENS))
    parts = [(model.layers, RATE), (model.head, HEAD_RATE)]
    groups = [{"params": part.parameters(), "lr": rate} for part, rate in parts]
    optimiser = torch.optim.Adam(groups, betas=(0.9, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda at: min((at + 1) / WARM_UP, 1, (1 - at / len(steps)) / 0.7)
    )
    losses = []
    for number, batch in enumerate(steps, 1):
        outputs = model([prompt.ids for _, prompt in batch])
        mean = sum(loss(*pair, out) for pair, out in zip(batch, outputs, strict=True)) / BATCH
        mean.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(mean.item())
        if number % 50 == 0:
            print(f"{number} of {len(steps)}: {statistics.mean(losses[-50:]):.3f}", flush=True)
    return model


def main() -> None:
    senses = Senses(all_encoders())
    taught = [lesson for each in interviews(TEACHING) for lesson in lessons(each, senses)]
    teach(taught, Path(sys.argv[1])).save(Path(t5.__file__).with_name(t5.TUNING))


if __name__ == "__main__":
    main()
