"""Leaving only what the character says aloud: no thoughts, gestures, markup or narration.

Each stage takes and gives single characters, so how the text was cut into pieces changes nothing.
The empty string marks the end of a piece, and is passed along.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator

import regex

# A bracket or an asterisk that stays open for longer than this is never going to close.
_LONGEST_ASIDE = 400

_THOUGHT = re.compile(r"<(/?)(think|thinking|thought|reasoning)>\Z", re.IGNORECASE)
_LONGEST_THOUGHT_TAG = len("</reasoning>")
_ASIDE = regex.compile(
    r"<[/|A-Za-z][^<>\n]*>|\[[^\]\n]*\]|(?P<brackets>\((?:[^()\n]|(?&brackets))*\))"
    r"|\*\*\*[^*\n]+\*\*\*|\*\*(?P<bold>[^*\n]+)\*\*|\*(?P<starred>[^*\n]+)\*|_(?P<lined>[^_\n]+)_"
)
# One or two starred words inside a sentence are stress, unless they read like "*sighs*".
_STRESSED = re.compile(r"(?!\w+[^su\W]s\b)[\w'’]+(?: [\w'’]+)?")
_AFTER_A_WORD = re.compile(r"\w \Z")
_WORD_END = re.compile(r"\w\Z")
_SILENT = regex.compile(
    r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\ufe0f\u20e3\ufffd`~]"
    r"|(?![\n\t])[\p{Cc}\p{Cs}]"
)


def spoken_characters(pieces: Iterable[str]) -> Iterator[str]:
    characters = (character for piece in pieces for character in (*_SILENT.sub("", piece), ""))
    return _without_asides(_without_thoughts(characters))


def _without_thoughts(characters: Iterable[str]) -> Iterator[str]:
    """The opening tag is let through, for the next stage to drop as it does any tag."""
    recent, thinking = "", None
    for character in characters:
        if not thinking:
            yield character
        recent = (recent + character)[-_LONGEST_THOUGHT_TAG:]
        if character == ">" and (tag := _THOUGHT.search(recent)):
            closes, name = tag[1], tag[2].lower()
            if closes and name == thinking:
                thinking = None
            elif not closes:
                thinking = thinking or name


def _without_asides(characters: Iterable[str]) -> Iterator[str]:
    held, before = "", ""
    for arrived in characters:
        waiting = deque([arrived])
        while waiting:
            given = character = waiting.popleft()
            if character and (held or _opens_aside(character, before)):
                held += character
                if len(held) > _LONGEST_ASIDE:
                    return
                aside = _ASIDE.fullmatch(held, partial=True)
                if aside and aside.partial:
                    continue
                given, again = _resolved(held, aside, before)
                waiting.extendleft(reversed(again))
                held = ""
            before = (before + given)[-2:]
            yield from given or [""] * (not character)


def _opens_aside(character: str, before: str) -> bool:
    return character in "<[(*" or (character == "_" and not _WORD_END.search(before))


def _resolved(held: str, aside: regex.Match[str] | None, before: str) -> tuple[str, str]:
    """What is spoken in the place of held text, and what has to be read again."""
    if aside is None:
        if held.endswith("\n"):
            return "", "\n"
        # The start of a marker such as __PRICE__, or a sign that opened nothing.
        return held[0] if held.startswith(("__", "< ")) else "", held[1:]
    if aside["bold"]:
        return "", aside["bold"]
    if aside["starred"] and _AFTER_A_WORD.search(before) and _STRESSED.fullmatch(aside["starred"]):
        return aside["starred"], ""
    if aside["lined"] and aside["lined"].isalnum():
        return aside["lined"], ""
    return "" if held.startswith("<") else " ", ""
