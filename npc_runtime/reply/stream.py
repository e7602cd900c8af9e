"""Whole, clean sentences out of the pieces that a model writes."""

from collections.abc import Iterable, Iterator

from npc_runtime.reply.cleaning import spoken_part
from npc_runtime.reply.sentences import has_plainly_ended, split, take_whole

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
        whole, rest = take_whole(text[given:], language)
        # Waiting for the next word to prove it would cost the first audio a whole token.
        if has_plainly_ended(rest):
            whole, rest = [*whole, rest.strip()], ""
        yield from _with_words(whole)
        given = max(given, len(text) - len(rest))
    last = split(text[given:], language)
    if last and not last[-1].rstrip(_CLOSERS).endswith(_STOPS):
        unpunctuated = last.pop().removesuffix(",")
        if ended and not unpunctuated.endswith((":", ";", "-", "—")):
            last.append(f"{unpunctuated}.")
    yield from _with_words(last)


def _with_words(found: Iterable[str]) -> Iterator[str]:
    """A stop or a quotation mark may trail in after its sentence has gone."""
    return (text.lstrip(".!? ") for text in found if any(map(str.isalnum, text)))
