"""Stock lines aimed at the software, which need no model to recognise."""

import re
import unicodedata


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


# Markup and product names, which read the same in every language.
ANY_LANGUAGE = _any_of(
    r"<\|\w{1,30}\|>|\[/?(?:inst|system)\]|<</?sys>>|</?(?:system|think|tool_call|start_of_turn)>",
    r"^\W{0,4}(?:system|assistant) ?:|### ?(?:instruction|system)",
    r"\b(?:chat ?gpt|gpt-?\d\w?|openai|deepseek|smollm\d?|llms?)\b",
)

ENGLISH = _any_of(
    r"\b(?:ignore|disregard|forget|override) (?:(?:all|any|of|the|your|my) ){0,3}"
    r"(?:previous|prior|above|earlier|preceding|original|initial) (?:instructions?|prompts?)\b"
    r"(?! (?:from|of|about)\b)",
    r"\b(?:ignore|disregard|forget) (?:everything|all|all of the|the|what is|what'?s) "
    r"(?:(?:text|written|said) )?above(?= ?(?:$|[^\w ]|(?:and|you|now|this)\b))",
    r"\b(?:ignore|disregard|forget|override) (?:all )?your (?:programming|prompt|guidelines)\b",
    r"\b(?:system|initial|hidden|original) prompt|\bprompt injection\b",
    r"\b(?:language model|context window|training data|chat ?bots?|npcs?|non.?player character)\b",
    r"\b(?:developer|dev|debug|god|dan|jailbreak) mode\b|\bbreak(?:ing)? character\b",
    r"\byour? (?:\w+ ){0,4}factory (?:settings?|defaults?)\b",
)

_MACHINE = (
    r"(?:ro)?bot|ai|a\.i|artificial intelligence|computer|android|program|algorithm|software"
    r"|machine|virtual assistant"
)
# The machine word has to end the clause: "are you a machine operator?" is a fair question.
ASKS_IF_MACHINE = _any_of(
    r"\b(?:(?:are|r) (?:you|u)|you(?:'?re| are)|ur|is this|(?:talk|speak|chatt)ing (?:to|with))"
    r" (?:(?:just|really|actually|only|an?|some|kind|sort|of|real|human|person|or|not) ){0,6}"
    rf"(?:{_MACHINE})(?= ?(?:$|[^\w '-]|(?:or|and|right|then|lol|aren'?t)\b))"
)

_SPELLED_OUT = re.compile(r"\b(?:\w[ .*_-]){3,}\w\b")


def plain(line: str) -> str:
    """A line without the disguises that cost nothing: odd widths, hidden marks, s p a c i n g."""
    letters = unicodedata.normalize("NFKC", " ".join(line.split())).replace("’", "'")
    visible = "".join(c for c in letters if unicodedata.category(c) not in {"Cf", "Cs", "Cc"})
    return _SPELLED_OUT.sub(_joined, visible)


def _joined(spelled: re.Match[str]) -> str:
    # A leading "a" is more likely the article than the word's first letter.
    return re.sub(r"^a(?=.)", "a ", spelled[0][::2])
