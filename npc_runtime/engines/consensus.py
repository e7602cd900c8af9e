"""Choosing among a recogniser's guesses by their words, whatever their spelling."""

import re
from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein


def consensus(guesses: Sequence[tuple[str, float]], language: str) -> tuple[str, float]:
    """Of texts with their log chances, the one with the fewest expected word errors, and the share
    of the chance that its words have. "Room 4." and "Room four!" would otherwise be rivals."""
    texts, logs = zip(*guesses, strict=True)
    chances = np.exp(np.array(logs) - max(logs))
    said = [_words(text, language) for text in texts]
    errors = np.array([[Levenshtein.distance(one, other) for other in said] for one in said])
    best = int((errors @ chances).argmin())
    return texts[best], float(chances[errors[best] == 0].sum() / chances.sum())


def _words(text: str, language: str) -> list[str]:
    from text_to_num import alpha2digit

    if language == "en":
        text = alpha2digit(text, language, threshold=0)
    return re.findall(r"\d|[^\W\d]+", text.casefold())
