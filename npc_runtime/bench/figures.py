"""The turns that were timed, and the figures that follow from them."""

import math
import re
import statistics
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from pydantic import BaseModel

LONG_SILENCE = 0.4
_FILLER = re.compile(r"(?:\W*\b(?:a+h+|e+r+m?|h+m+|m+|o+h+|u+m+|indeed|now|so|well)\b)*\W*", re.I)


class Said(BaseModel):
    """One sentence's audio."""

    text: str
    at: float
    """Seconds from Enter, or from the release of the talk key, until it was ready."""
    seconds: float
    by_model: bool = True


class Timed(BaseModel):
    line: str
    heard: str | None = None
    said: list[Said] = []

    @property
    def opening(self) -> Said | None:
        """Words that only fill the wait do not count."""
        return next((said for said in self.said if not _FILLER.fullmatch(said.text)), None)

    @property
    def first_audio(self) -> float:
        """A turn that gets no answer counts as the slowest of all."""
        return self.opening.at if self.opening else math.inf

    @property
    def model_first(self) -> bool:
        return bool(self.opening and self.opening.by_model)

    @property
    def playback(self) -> list[tuple[float, float]]:
        """When each sentence starts and ends, if it is played as soon as it can be."""
        spans, free = [], 0.0
        for said in self.said:
            start = max(free, said.at)
            spans.append((start, free := start + said.seconds))
        return spans

    @property
    def silences(self) -> list[float]:
        """The waits between sentences, beyond the pause that each clip ends with."""
        return [start - end for (_, end), (start, _) in pairwise(self.playback)]


class Results(BaseModel):
    version: Literal[1] = 1
    setting: str
    """The machine, the model and the character, in words."""
    runs: dict[str, list[Timed]] = {}
    """By "typed", "pasted" or "spoken", with a peer's name in front for its runs."""


def percentile(values: Sequence[float], share: float) -> float:
    """The nearest rank, so that it is a time that some turn took."""
    return sorted(values)[max(math.ceil(share * len(values)) - 1, 0)]


def median(turns: Sequence[Timed]) -> float:
    return statistics.median(turn.first_audio for turn in turns)


def p95(turns: Sequence[Timed]) -> float:
    return percentile([turn.first_audio for turn in turns], 0.95)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms" if math.isfinite(seconds) else "no answer"


def summary(name: str, turns: Sequence[Timed]) -> str:
    sentences = [said for turn in turns for said in turn.said]
    words = sum(len(said.text.split()) for said in sentences) / len(turns)
    by_model = sum(said.by_model for said in sentences) / max(len(sentences), 1)
    silences = [silence for turn in turns for silence in turn.silences]
    parts = [
        f"{name}: median {ms(median(turns))}, p95 {ms(p95(turns))}",
        f"{words:.1f} words a reply, {by_model:.0%} of sentences by the model",
    ]
    if silences:
        short = sum(silence < LONG_SILENCE for silence in silences)
        parts.append(
            f"silence between sentences under {ms(LONG_SILENCE)} in {short} of {len(silences)}, "
            f"longest {ms(max(silences))}"
        )
    if unanswered := sum(turn.opening is None for turn in turns):
        parts.append(f"{unanswered} of {len(turns)} unanswered")
    return "; ".join(parts)


def comparison(ours: Sequence[Timed], name: str, theirs: Sequence[Timed]) -> Iterator[str]:
    """Both have had the same lines, in the same order."""
    yield f"  against {name} ({ms(median(theirs))}): {_ratio(ours, theirs)}"
    if pairs := [pair for pair in zip(ours, theirs, strict=True) if pair[0].model_first]:
        written, same_lines = zip(*pairs, strict=True)
        yield (
            f"  first sentence by the model, {len(pairs)} of {len(ours)} turns "
            f"({len(pairs) / len(ours):.0%}): median {ms(median(written))}, p95 {ms(p95(written))}"
            f", against {ms(median(same_lines))} on those lines: {_ratio(written, same_lines)}"
        )


def _ratio(ours: Sequence[Timed], theirs: Sequence[Timed]) -> str:
    return f"{median(theirs) / median(ours):.1f} times as soon"
