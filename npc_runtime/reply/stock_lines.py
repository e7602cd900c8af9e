"""What a character says when no fact fits, with plain stand-ins where its author wrote nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from npc_runtime.languages import is_english

if TYPE_CHECKING:
    from npc_runtime.agent.state import State

Occasion = Literal["unknown", "deflect", "small_talk"]

_ENGLISH: dict[Occasion, tuple[str, ...]] = {
    "unknown": ("I don't know.", "I couldn't tell you that.", "I know nothing about that."),
    "deflect": ("I don't follow you.", "That means nothing to me.", "You've lost me there."),
    "small_talk": ("I'm listening.", "Go on.", "I hear you."),
}


def stock_lines(state: State, occasion: Occasion) -> tuple[str, ...]:
    character = state.role.character
    own: tuple[str, ...] = getattr(character, occasion)
    if is_english(state.language):
        return own or _ENGLISH[occasion]
    return own or character.unknown or ("…",)
