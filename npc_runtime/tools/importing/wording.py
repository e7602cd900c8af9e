"""From a card's text, with its macros and stage directions, to plain prose and spoken lines."""

import re
from collections.abc import Iterator
from textwrap import wrap

PLAYER_IN_PROSE, PLAYER_IN_SPEECH = "the player", "stranger"

_MACRO = re.compile(r"\{\{([^{}]*)\}\}|<(char|bot|user)>", re.IGNORECASE)
_CHOICE = re.compile(r"(?:random|pick) ?:(:?)(.*)", re.IGNORECASE | re.DOTALL)
_REMARK = re.compile(r"//|(?:comment|hidden_key):", re.IGNORECASE)
_MARKUP = re.compile(r"<!--|-->|</?[A-Za-z][^<>\n]{0,200}>|_{2,}")
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_DIRECTION = re.compile(r"(?<!\*)\*[^*]+\*(?!\*)")
_START = re.compile(r"<START>", re.IGNORECASE)


class Wording:
    def __init__(self, name: str, losses: list[str]) -> None:
        self.name, self._losses = name, losses
        own = rf"\{{\{{char\}}\}}|<char>|<bot>|{re.escape(name)}"
        self._speaker = re.compile(rf"^[ \t]*(?:({own})|\{{\{{user\}}\}}|<user>):", re.I | re.M)

    def prose(self, text: str, player: str = PLAYER_IN_PROSE) -> str:
        filled = _MACRO.sub(lambda macro: self._filled(macro[2] or macro[1], player), text)
        return _MARKUP.sub(" ", filled).strip()

    def speech(self, message: str) -> str:
        """What is in quotation marks or, where nothing is, all but the *directions*."""
        text = self.prose(message, PLAYER_IN_SPEECH)
        quoted = [re.sub(r",$", ".", part.strip()) for part in _QUOTED.findall(text)]
        spoken = " ".join(quoted) if quoted else _DIRECTION.sub(" ", text)
        if _DIRECTION.search(text) or (quoted and _QUOTED.sub("", text).strip()):
            self._losses.append("narration and *directions* in messages: only the speech is kept")
        return " ".join(spoken.replace("*", "").split())

    def examples(self, dialogues: str) -> Iterator[str]:
        """The character's side. A dialogue with no speakers marked is all the character's."""
        for dialogue in _START.split(dialogues):
            opening, *marked = self._speaker.split(dialogue)
            turns = list(zip(marked[::2], marked[1::2], strict=True))
            if not all(own for own, _ in turns):
                self._losses.append("the player's side of the example dialogues")
            said = [message for own, message in turns if own] if turns else [opening]
            yield from filter(None, map(self.speech, said))

    def _filled(self, macro: str, player: str) -> str:
        macro = macro.strip()
        if macro.lower() in ("char", "bot"):
            return self.name
        if macro.lower() == "user":
            self._losses.append(f'the name in {{{{user}}}}: it became "{player}"')
            return player
        if choice := _CHOICE.fullmatch(macro):
            self._losses.append("{{random}} and {{pick}}: the first choice stands")
            return re.split("::" if choice[1] else r"::|(?<!\\),", choice[2])[0].replace("\\,", ",")
        if not _REMARK.match(macro):
            self._losses.append(f"the macro {{{{{macro.partition(':')[0][:40]}}}}}")
        return ""


def pieces(text: str, longest: int) -> list[str]:
    """Paragraphs, each broken between words where it is too long."""
    paragraphs = re.split(r"\n[ \t]*\n", text)
    return [p for part in paragraphs for p in wrap(part, longest, replace_whitespace=False)]
