"""Authors' regular expressions, which may neither hang the game nor fill its memory."""

from typing import Annotated

import regex
from pydantic import AfterValidator, Field

from npc_runtime.errors import NpcError

_SECONDS_A_PATTERN = 0.25
# A repeat count is spelt out when the pattern is compiled, and counts inside counts multiply.
_MOST_REPEATS = 100_000
_IGNORED_WHEN_VERBOSE = regex.compile(r"\s+|(?<=[{\d]\s*)#.*\n")


def _compiles(pattern: str) -> str:
    repeats = 1
    for count in regex.findall(r"\{(\d+)", _IGNORED_WHEN_VERBOSE.sub("", pattern)):
        repeats *= max(int(count), 1)
    if repeats > _MOST_REPEATS:
        raise ValueError(f'the repeat counts in the pattern "{pattern}" are too large')
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError, KeyError) as error:
        raise ValueError(f'the pattern "{pattern}" is not valid: {error}') from None
    return pattern


Pattern = Annotated[str, Field(min_length=1, max_length=4000), AfterValidator(_compiles)]


def matches(pattern: str, text: str, *, case_sensitive: bool = False) -> bool:
    flags = 0 if case_sensitive else regex.IGNORECASE
    try:
        found = regex.search(pattern, text, flags, timeout=_SECONDS_A_PATTERN, concurrent=True)
    except TimeoutError:
        raise NpcError(f'The pattern "{pattern}" takes too long. Simplify it.') from None
    return found is not None
