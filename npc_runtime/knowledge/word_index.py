"""BM25 whose statistics can leave documents out, so that locked text never moves a score."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from npc_runtime.engines.encoders import Floats

Mask = NDArray[np.bool_]

_SATURATION = 1.2
_LENGTH_PENALTY = 0.75


def rarity(holders: int, documents: int) -> float:
    return math.log(1 + (documents - holders + 0.5) / (holders + 0.5))


class WordIndex:
    def __init__(self, documents: Iterable[Sequence[str]]) -> None:
        postings: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        lengths = []
        for number, terms in enumerate(documents):
            lengths.append(len(terms))
            for term, count in Counter(terms).items():
                postings[term].append((number, count))
        self._lengths = np.array(lengths, dtype=np.float32)
        self._postings = {term: np.array(found, np.int32).T for term, found in postings.items()}

    def __len__(self) -> int:
        return len(self._lengths)

    def holders(self, term: str, among: Mask | None = None) -> int:
        if term not in self._postings:
            return 0
        numbers = self._postings[term][0]
        return len(numbers) if among is None else int(among[numbers].sum())

    def scores(self, query: Mapping[str, float], among: Mask | None = None) -> Floats:
        """A score for every document, from terms and their weights; 0 for those left out."""
        scores = np.zeros(len(self), dtype=np.float32)
        lengths = self._lengths if among is None else self._lengths[among]
        if not lengths.any():
            return scores
        usual = lengths.mean()
        for term, weight in query.items():
            if holders := self.holders(term, among):
                numbers, counts = self._postings[term]
                length = 1 - _LENGTH_PENALTY + _LENGTH_PENALTY * self._lengths[numbers] / usual
                strength = counts * (_SATURATION + 1) / (counts + _SATURATION * length)
                scores[numbers] += weight * rarity(holders, len(lengths)) * strength
        return scores if among is None else scores * among
