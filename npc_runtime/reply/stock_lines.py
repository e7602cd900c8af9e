"""What a character says when no fact fits, with plain stand-ins where its author wrote nothing."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Literal

from npc_runtime.languages import is_english

if TYPE_CHECKING:
    from npc_runtime.agent.state import State

Occasion = Literal["unknown", "deflect", "small_talk", "again", "unsure"]

_ENGLISH: dict[Occasion, tuple[str, ...]] = {
    "unknown": ("I don't know.", "I couldn't tell you that.", "I know nothing about that."),
    "deflect": ("I don't follow you.", "That means nothing to me.", "You've lost me there."),
    "small_talk": ("I'm listening.", "Go on.", "I hear you."),
    "again": ("As I said.", "I'll say it again.", "It's as I told you."),
    "unsure": ("I can only tell you this.", "This is all I can say to that."),
}
_DISOWNING = re.compile(
    r"never (?:heard|met|seen)|nothing (?:to me|about)|(?:n't|not) know (?:him|her|them)", re.I
)
_ONLY_THAT_PART = ("That part I couldn't tell you.",)


def stock_lines(state: State, occasion: Occasion) -> tuple[str, ...]:
    character = state.role.character
    own: tuple[str, ...] = getattr(character, occasion)
    if is_english(state.language):
        return own or _ENGLISH[occasion]
    if occasion in {"again", "unsure"}:
        return own
    return own or character.unknown or ("…",)


def not_disowning(lines: tuple[str, ...]) -> tuple[str, ...]:
    """The don't-knows that suit a question about someone or something that the speaker knows."""
    return tuple(line for line in lines if not _DISOWNING.search(line)) or _ONLY_THAT_PART
