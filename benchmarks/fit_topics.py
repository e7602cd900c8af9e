"""Fits npc_runtime/knowledge/topics.npz on benchmarks/probes/fitting/topics.txt.

Run `python -m benchmarks.fit_topics`, and then `python -m benchmarks.fit_judge`.
"""

from pathlib import Path

import numpy as np

from benchmarks.fitting_lines import FOLDER
from npc_runtime.engines.encoders import Embedder, Floats
from npc_runtime.engines.loading import load_encoders
from npc_runtime.knowledge import topics
from npc_runtime.knowledge.judge import softmax
from npc_runtime.knowledge.question import read_question
from npc_runtime.knowledge.words import language_of
from npc_runtime.models import ModelStore

RANK = 112
SHARPNESS = 15
DECAY = 0.02


def fit(matcher: Embedder) -> None:
    _, *blocks = (FOLDER / "topics.txt").read_text(encoding="utf-8").split("\n\n")
    asked, told = [], []
    for block in blocks:
        questions, answers = (line[3:].split(" | ") for line in block.splitlines())
        asked.append(matcher.embed([read_question(q, language_of("en")).text for q in questions]))
        told.append(matcher.embed(answers))
    left, sizes, right = np.linalg.svd(_shift(asked, told))
    down, up = left[:, :RANK] * sizes[:RANK], right[:RANK]
    usual = np.concatenate(asked).mean(axis=0)
    arrays = {
        "down": down,
        "up": up,
        "usual": usual + usual @ down @ up,
        "questions": _centres(asked),
        "answers": _centres([rows - np.concatenate(told).mean(axis=0) / 2 for rows in told]),
    }
    np.savez_compressed(
        Path(topics.__file__).with_name(topics.WEIGHTS),
        matcher=matcher.name,
        **{name: array.astype(np.float16) for name, array in arrays.items()},
    )


def _shift(asked: list[Floats], told: list[Floats]) -> Floats:
    """The matrix that moves each question nearer to its own topic's answers than to others."""
    questions, answers = np.concatenate(asked), np.concatenate(told)
    wanted = np.repeat(np.eye(len(asked), dtype="f4"), list(map(len, asked)), axis=0)
    wanted = np.repeat(wanted, list(map(len, told)), axis=1)
    wanted /= wanted.sum(axis=1, keepdims=True)
    shift, speed = np.zeros((2, answers.shape[1], answers.shape[1]), dtype="f4")
    for _ in range(40):
        error = softmax(SHARPNESS * (questions + questions @ shift) @ answers.T) - wanted
        slope = questions.T @ (error @ answers) * SHARPNESS / len(questions) + DECAY * shift
        speed = 0.8 * speed + slope
        shift -= 3 * speed
    return shift


def _centres(groups: list[Floats]) -> Floats:
    centres = np.array([rows.mean(axis=0) for rows in groups])
    return centres / np.linalg.norm(centres, axis=1, keepdims=True)


if __name__ == "__main__":
    fit(load_encoders(ModelStore()).matcher)
