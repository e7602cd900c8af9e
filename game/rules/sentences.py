"""Laying out a sentence with blanks."""

from collections.abc import Mapping, Sequence

from game.rules import views
from game.rules.schema.puzzles import BLANK


def parts(text: str, choices: Mapping[str, Mapping[str, str]]) -> tuple[str | views.Blank, ...]:
    pieces = enumerate(BLANK.split(text))
    return tuple(
        _blank(piece, choices[piece]) if at % 2 else piece for at, piece in pieces if piece
    )


def joined(clauses: Sequence[str]) -> str:
    """Clauses are earned in any order, so a full stop is added wherever a sentence ends."""
    following = [*clauses[1:], ""]
    return " ".join(
        clause if after[:1].islower() or clause[-1] in ".!?" else f"{clause}."
        for clause, after in zip(clauses, following, strict=True)
    )


def _blank(name: str, words: Mapping[str, str]) -> views.Blank:
    # In the order of the alphabet, since an author tends to write the answer first.
    ordered = sorted(words.items(), key=lambda word: word[1].casefold())
    return views.Blank(name, tuple(views.Word(*word) for word in ordered))
