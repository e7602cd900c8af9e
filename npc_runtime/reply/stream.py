"""Whole, clean sentences out of the pieces that a model writes."""

from collections.abc import Iterable, Iterator

from npc_runtime.reply.cleaning import spoken_part
from npc_runtime.reply.sentences import split, take_whole

_STOPS = tuple(".!?…。！？")
_CLOSERS = "\"'”’»」』"


def sentences(pieces: Iterable[str], speaker: str, language: str = "en") -> Iterator[str]:
    """Each sentence as soon as it has surely ended. Half a sentence is never given."""
    raw, text, given, ended = "", "", 0, False
    for piece in pieces:
        raw += piece
        text, ended = spoken_part(raw, speaker)
        if ended:
            break
        whole, _ = take_whole(text, language)
        yield from filter(_has_words, whole[given:])
        given = max(given, len(whole))
    last = split(text, language)[given:]
    if last and not last[-1].rstrip(_CLOSERS).endswith(_STOPS):
        unpunctuated = last.pop().removesuffix(",")
        if ended and not unpunctuated.endswith((":", ";", "-", "—")):
            last.append(f"{unpunctuated}.")
    yield from filter(_has_words, last)


def _has_words(sentence: str) -> bool:
    return any(character.isalnum() for character in sentence)
