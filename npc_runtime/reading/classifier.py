"""Judging a line on several dimensions, from an author's examples and descriptions."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from npc_runtime.engines.encoders import Embedder, Encoders
from npc_runtime.errors import NpcError
from npc_runtime.languages import is_english
from npc_runtime.reading.dimensions import MAX_DIMENSIONS, Dimension, Judgement
from npc_runtime.reading.head import Head
from npc_runtime.reading.intent import IntentEmbedder
from npc_runtime.reading.shipped import read_lines

Scores = dict[str, float]

# The label of lines that fit no other. Authors' labels are never empty.
_OTHER = ""
_OTHER_DISCOUNT = 0.55
_OTHER_AT_LEAST = 0.05
# An ordinary line this like one of the author's examples is no counter-example.
_TOO_ALIKE = 0.55
_TEMPERATURE = 0.1
_ENOUGH_EXAMPLES = 16
# Entailment is the slow part, so it is asked only of labels this near the lead.
_CLOSE = 0.3
_MOST_CONTENDERS = 3
_ENTAILMENT_WEIGHT = 0.06
# Descriptions that fit a line are entailed about this often, and those that do not, far less.
_EVEN_ENTAILMENT = 0.05


class Classifier:
    """Fits itself on first use, or in `warm`, so keep it for as long as its dimensions stand."""

    def __init__(
        self,
        encoders: Encoders,
        dimensions: Iterable[Dimension],
        language: str = "en",
        for_examples: Embedder | None = None,
    ) -> None:
        """`for_examples` gives the same vectors as the encoders' embedder, from a cache."""
        self._for_examples = for_examples
        self._dimensions = tuple(dimensions)
        if len(self._dimensions) > MAX_DIMENSIONS:
            raise NpcError(
                f"One call can judge {MAX_DIMENSIONS} dimensions, not {len(self._dimensions)}."
            )
        for name, count in Counter(dimension.name for dimension in self._dimensions).items():
            if count > 1:
                raise NpcError(f'Two dimensions are named "{name}".')
        self._language = language
        self._encoders = encoders if is_english(language) else Encoders()

    @property
    def notice(self) -> str | None:
        if is_english(self._language):
            return None
        return (
            f'The encoders know only English, so lines in "{self._language}" are classified by '
            "the words that they share with the examples."
        )

    def warm(self) -> None:
        self.classify("")

    def classify(self, line: str) -> dict[str, Judgement]:
        scored = [(judge, judge.scores(line)) for judge in self._judges]
        claims = [claim for judge, scores in scored for claim in judge.claims(scores).values()]
        support = self._support(line, list(dict.fromkeys(claims)))
        return {judge.dimension.name: judge.decide(scores, support) for judge, scores in scored}

    @cached_property
    def _judges(self) -> list["_Judge"]:
        ordinary = read_lines("ordinary")["ordinary"] if is_english(self._language) else []
        embedder = self._encoders.embedder and IntentEmbedder(self._encoders.embedder)
        fitting = (
            IntentEmbedder(self._for_examples) if embedder and self._for_examples else embedder
        )
        return [_Judge(dimension, ordinary, fitting, embedder) for dimension in self._dimensions]

    def _support(self, line: str, claims: list[str]) -> Scores:
        """How far the line bears each claim out, as an amount to add to its label's score."""
        if self._encoders.entailer is None or not claims or not line.strip():
            return {}
        entailed = self._encoders.entailer.judge([(line, claim) for claim in claims])[:, 1]
        return {
            claim: _ENTAILMENT_WEIGHT * math.log(max(chance, 1e-4) / _EVEN_ENTAILMENT)
            for claim, chance in zip(claims, entailed.tolist(), strict=True)
        }


class _Judge:
    """One dimension's examples, set against ordinary lines that mean none of its labels."""

    def __init__(
        self,
        dimension: Dimension,
        ordinary: Sequence[str],
        fitting: Embedder | None,
        embedder: Embedder | None,
    ) -> None:
        self.dimension = dimension
        self._descriptions = dict(dimension.descriptions)
        if dimension.type != "choice" and dimension.description:
            top = "yes" if dimension.type == "yes_no" else max(dimension.options, key=float)
            self._descriptions[top] = dimension.description
        lines = {label: self._lines_for(label) for label in dimension.options}
        fewest = min(len(texts) for texts in lines.values() if texts)
        lines[_OTHER] = _unlike(ordinary, [t for texts in lines.values() for t in texts], fitting)
        # A wrong yes costs more than a wrong pick from a menu, so it gets less benefit of doubt.
        benefit = 0.5 if dimension.type == "choice" else 0.3
        self._coverage: float = min(fewest / _ENOUGH_EXAMPLES, 1) ** benefit
        fitted = Head.fit({k: v for k, v in lines.items() if v}, fitting, balance=True)
        self._head = replace(fitted, embedder=embedder)

    def _lines_for(self, label: str) -> list[str]:
        lines = list(self.dimension.examples.get(label, ()))
        if label in self._descriptions:
            lines.append(self._descriptions[label])
        if lines or (self.dimension.type, label) == ("yes_no", "no"):
            return lines
        name = label if self.dimension.type == "choice" else self.dimension.name
        return [name.replace("_", " ")]

    def scores(self, line: str) -> Scores:
        scores = self._head.scores(line)
        other = max(_OTHER_DISCOUNT * scores.pop(_OTHER, 0), _OTHER_AT_LEAST)
        # A few examples cover little ground, so even a line that means them scores low.
        return {label: score / self._coverage for label, score in scores.items()} | {_OTHER: other}

    def claims(self, scores: Scores) -> dict[str, str]:
        """The descriptions that are worth testing, for the labels that are still in the race."""
        if not any(self.dimension.examples.values()):
            racing = sorted(self._descriptions, key=scores.__getitem__)[-2 * _MOST_CONTENDERS :]
        elif self.dimension.type != "choice":
            racing = list(self._descriptions)
        else:
            lead = max(scores.values())
            close = sorted((k for k in scores if scores[k] > lead - _CLOSE), key=scores.__getitem__)
            racing = close[-_MOST_CONTENDERS:] if len(close) > 1 else []
        return {label: self._descriptions[label] for label in racing if label in self._descriptions}

    def decide(self, scores: Scores, support: Scores) -> Judgement:
        boosts = {label: support.get(claim, 0) for label, claim in self.claims(scores).items()}
        odds = {k: math.exp((v + boosts.get(k, 0)) / _TEMPERATURE) for k, v in scores.items()}
        chances = {label: odd / sum(odds.values()) for label, odd in odds.items()}
        other, threshold = chances.pop(_OTHER), self.dimension.threshold
        if self.dimension.type == "choice":
            label = max(chances, key=chances.__getitem__)
            found = chances[label] >= threshold
            return Judgement(label if found else None, chances[label], found)
        if self.dimension.type == "yes_no":
            confidence = max(chances["yes"], 1 - chances["yes"])
            return Judgement(chances["yes"] > 0.5, confidence, confidence >= threshold)
        return _score(chances, other, threshold)


def _score(chances: Scores, other: float, threshold: float) -> Judgement:
    """The expected level. An ordinary line has none of the quality, so it counts as 0."""
    levels = [(float(level), chance) for level, chance in chances.items()]
    value = sum(level * chance for level, chance in levels)
    # If the author has said what 0 is like, a line unlike every example is a doubtful 0.
    if all(level > 0 for level, _ in levels):
        levels.append((0, other))
    confidence = sum(chance * (1 - abs(level - value)) for level, chance in levels)
    return Judgement(value, confidence, confidence >= threshold)


def _unlike(ordinary: Sequence[str], examples: list[str], embedder: Embedder | None) -> list[str]:
    if embedder is None or not ordinary:
        taken = {example.casefold().strip(".!?") for example in examples}
        return [line for line in ordinary if line.casefold().strip(".!?") not in taken]
    nearest = (embedder.embed(ordinary) @ embedder.embed(examples).T).max(axis=1)
    return [line for line, cosine in zip(ordinary, nearest, strict=True) if cosine < _TOO_ALIKE]
