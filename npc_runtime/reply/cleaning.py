"""Leaving only what the character says aloud: no thoughts, gestures, labels or other voices."""

import re

import regex

_THOUGHT = re.compile(r"<(think|thinking|thought|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL | re.I)
_TAG = re.compile(r"<[/|A-Za-z][^<>\n]*(?:>|\Z)|<\Z")
_BOLD = re.compile(r"\*\*([^*\n]+)\*\*")
# One or two starred words inside a sentence are stress, unless they read like "*sighs*".
_STRESS = re.compile(r"(?<=\w )\*(?!\w+[^su\W]s\b)([\w'’]+(?: [\w'’]+)?)\*")
_GESTURE = re.compile(r"\*[^*\n]*\*|\([^()\n]*\)|\[[^\[\]\n]*\]|(?<!\w)_[^_\n]+ [^_\n]+_(?!\w)")
_UNCLOSED = re.compile(r"(?:[*(\[]|(?<!\w)_(?!_))[^\n]*")
_MARKUP = re.compile(r"^[ \t]*(?:#+|>|[-•]) +|[`~]|(?<!\w)_(?=[^\W_]+_(?!\w))", re.MULTILINE)
_STRESS_END = re.compile(r"(?<=[^\W_])_(?![\w])")
_PICTURE = regex.compile(
    r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\ufe0f\u20e3\ufffd]"
    r"|[^\P{Cc}\n\t]"
)
_ROLES = "player|user|human|you|customer|stranger|traveller|traveler|assistant|system|narrator|npc"
_OTHER_VOICE = re.compile(rf"(?:^|(?<=[.!?…\"”] ))(?:{_ROLES}) ?:", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“]([^\"“”]*)(?:[\"”]|\Z)")
_SPACE_BEFORE_STOP = re.compile(r" +(?=[,.!?](?: |$))")


def spoken_part(raw: str, speaker: str) -> tuple[str, bool]:
    """What is sure to be speech in the model's text so far, and whether the speech has ended.

    A reply is one paragraph. What a model writes after a line break is so often the player's
    next line, with or without a name, that the reply ends there.
    """
    text = _PICTURE.sub("", _TAG.sub("", _THOUGHT.sub("", raw)))
    text = _STRESS.sub(r"\1", _BOLD.sub(r"\1", text))
    text = _STRESS_END.sub("", _MARKUP.sub("", _GESTURE.sub(" ", text)))
    text = _own_label(speaker).sub("", _UNCLOSED.sub("", text)).lstrip()
    line, line_break, _ = text.partition("\n")
    line, *other_voice = _OTHER_VOICE.split(line, maxsplit=1)
    if line.startswith(('"', "“")):
        # A reply that opens with a quotation is a story, and only its speech is wanted.
        line = " ".join(_QUOTED.findall(line))
    line = _SPACE_BEFORE_STOP.sub("", re.sub(r"\s+", " ", line))
    return line, bool(line_break or other_voice)


def _own_label(speaker: str) -> re.Pattern[str]:
    names = "|".join(re.escape(name) for name in (speaker, *speaker.split(), "assistant", "npc"))
    return re.compile(rf"\A\s*(?:{names})(?: says| replies)? *[:\n]", re.IGNORECASE)
