"""Mustache templates, without HTML escaping."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from mystace import MustacheRenderer, MystaceError, mustache_tokenizer
from mystace.tokenize import TokenType

from npc_runtime.reply.markers import written

# A list inside another multiplies the work by its length.
MAX_LIST_DEPTH = 2
_LISTS = ("passages", "memories")

_OPENING = {TokenType.SECTION, TokenType.INVERTED_SECTION}
_NAMING = {TokenType.VARIABLE, TokenType.RAW_VARIABLE, *_OPENING}


def render(template: str, data: Any, partials: Mapping[str, str] | None = None) -> str:
    renderer = _renderer(template, tuple((partials or {}).items()))
    return renderer.render(data, stringify=written, html_escape_fn=lambda text: text)


def names_in(template: str) -> Iterator[str]:
    """The names that a template reads. Raises ValueError if it is not valid Mustache."""
    try:
        _renderer(template, ())
        tokens = mustache_tokenizer(template)
    except MystaceError as error:
        raise ValueError(f"this is not a valid Mustache template: {error}") from None
    depth = 0
    for kind, name, *_ in tokens:
        if name in _LISTS:
            depth += (kind in _OPENING) - (kind is TokenType.END_SECTION)
        if depth > MAX_LIST_DEPTH:
            raise ValueError(f"a template may nest {MAX_LIST_DEPTH} lists at most")
        if kind is TokenType.PARTIAL:
            raise ValueError(f'a workflow has no partials, so "{{{{>{name}}}}}" would be empty')
        if kind in _NAMING:
            yield name


@lru_cache(maxsize=256)
def _renderer(template: str, partials: tuple[tuple[str, str], ...]) -> MustacheRenderer:
    return MustacheRenderer.from_template(template, dict(partials))
