"""Mistakes in content, collected so that an author sees all of them at once."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

MOST_NAMES_LISTED = 30
_NEAR_PERCENT = 60
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Without the control characters by which someone's text could drive a terminal."""
    return _CONTROL.sub("", text)


@dataclass(frozen=True)
class Problem:
    message: str
    file: Path | None = None
    line: int | None = None

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return printable(f"{where}: {self.message}" if where else self.message)


class ContentError(ValueError):
    """One or more problems in what an author wrote."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        unique = dict.fromkeys(problems)
        self.problems = tuple(sorted(unique, key=lambda p: (str(p.file), p.line or 0)))
        super().__init__("\n".join(map(str, self.problems)))


def unknown_name(kind: str, name: object, valid: Iterable[str]) -> str:
    """Say that a name is unknown, with the nearest valid one and the choices."""
    from rapidfuzz import fuzz, process

    names = sorted(set(valid))
    message = f'unknown {kind} "{name}".'
    if nearest := process.extractOne(
        str(name), names, scorer=fuzz.ratio, processor=str.lower, score_cutoff=_NEAR_PERCENT
    ):
        message += f' Did you mean "{nearest[0]}"?'
    if not names:
        return f"{message} None is defined."
    more = ", ..." if len(names) > MOST_NAMES_LISTED else "."
    return f"{message} Valid: {', '.join(names[:MOST_NAMES_LISTED])}{more}"
