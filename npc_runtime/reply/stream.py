"""Whole, clean sentences out of the pieces that a model writes."""

import re
from collections.abc import Iterable, Iterator

from npc_runtime.reply.cleaning import spoken_characters
from npc_runtime.reply.sentences import has_plainly_ended, split, take_whole

MAX_SENTENCE = 1000

_STOPS = tuple(".!?…。！？")
_CLOSERS = "\"'”’»」』"
_QUOTES = '"“”'
_LEADING_MARKUP = "#>-• \t\n"
_ROLES = "player|user|human|you|customer|stranger|traveller|traveler|assistant|system|narrator|npc"
_OTHER_VOICE = re.compile(rf"(?:^|(?<=[.!?…\"”] ))(?:{_ROLES}) ?\Z", re.IGNORECASE)


def sentences(pieces: Iterable[str], speaker: str, language: str = "en") -> Iterator[str]:
    """Each sentence as soon as it has surely ended. Half a sentence is never given."""
    found = _sentences(_paragraph(spoken_characters(pieces), speaker), language)
    # A stop or a quotation mark may trail in after its sentence has gone.
    return (text.lstrip(".!?… ") for text in found if any(map(str.isalnum, text)))


def _paragraph(characters: Iterator[str], speaker: str) -> Iterator[str]:
    """The text from its first word on. One that opens with a quotation is a story, whose speech
    alone is wanted."""
    names = "|".join(re.escape(name) for name in (speaker, *speaker.split(), "assistant", "npc"))
    label = re.compile(rf"(?:{names})(?: says| replies)? *[:\n]", re.IGNORECASE)
    opening = ""
    for character in characters:
        opening = (opening + character).lstrip(_LEADING_MARKUP)
        if label.fullmatch(opening):
            opening = ""
        elif opening and not _may_be_label(opening, speaker):
            break
    is_story, is_speech = opening.startswith(tuple(_QUOTES)), False
    for part in (opening, characters):
        for character in part:
            if not is_story or character in ("", "\n"):
                yield character
            elif character in _QUOTES:
                is_speech = not is_speech
                yield " "
            elif is_speech:
                yield character


def _may_be_label(opening: str, speaker: str) -> bool:
    written = opening.lower().rstrip(" ")
    names = (speaker.lower(), *speaker.lower().split(), "assistant", "npc")
    could = (f"{name} {verb}" for name in names for verb in ("says", "replies"))
    return len(opening) < MAX_SENTENCE and any(label.startswith(written) for label in could)


def _sentences(characters: Iterable[str], language: str) -> Iterator[str]:
    """A reply is one paragraph. What a model writes after a line break is so often the player's
    next line, with or without a name, that the reply ends there."""
    text, ended = "", False
    for character in characters:
        if character == ":" and (other := _OTHER_VOICE.search(text)):
            text, character = text[: other.start()], "\n"
        if ended := character == "\n":
            break
        if len(text) > MAX_SENTENCE:
            return
        # At a piece's end, waiting for the next word would cost the first audio a whole token.
        if not character.strip() and has_plainly_ended(text):
            yield text
            text = ""
        elif character.isspace():
            text += " " * (text[-1:] not in ("", " "))
        elif character:
            text = (text.rstrip() if character in ",.!?" else text) + character
            whole, rest = take_whole(text, language)
            yield from whole
            text = rest.lstrip()
    yield from _last(text, language, ended)


def _last(text: str, language: str, ended: bool) -> list[str]:
    last = split(text, language)
    if last and not last[-1].rstrip(_CLOSERS).endswith(_STOPS):
        unpunctuated = last.pop().removesuffix(",")
        if ended and not unpunctuated.endswith((":", ";", "-", "—")):
            last.append(f"{unpunctuated}.")
    return last
