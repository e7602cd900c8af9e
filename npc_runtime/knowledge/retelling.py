"""Turning what was remembered into something that can be said back to the player."""

import re

from npc_runtime.knowledge import english
from npc_runtime.knowledge.words import sentences

_TOKEN = re.compile(r"\w+(?:['’]\w+)?|\W+")
_SWAPPED = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "am": "are",
    "i'm": "you're", "im": "you're", "i've": "you've", "ive": "you've", "i'll": "you'll",
    "i'd": "you'd", "we": "you", "us": "you", "our": "your", "ours": "yours", "we're": "you're",
    "we've": "you've", "we'll": "you'll", "ourselves": "yourselves", "your": "my", "ur": "my",
    "yours": "mine", "yourself": "myself", "you're": "I'm", "youre": "I'm", "you've": "I've",
    "youve": "I've", "you'll": "I'll", "you'd": "I'd",
}  # fmt: skip
_AGREEING = {
    ("you", "am"): "are", ("you", "was"): "were",
    ("you", "wasn't"): "weren't", ("you", "wasnt"): "weren't",
    ("I", "are"): "am", ("I", "were"): "was", ("I", "aren't"): "am not", ("I", "weren't"): "wasn't",
}  # fmt: skip
_BEFORE_A_SUBJECT = english.QUESTION_WORDS | english.words(
    "and but that if because so think know hope bet said say heard since unless until"
)
_PREAMBLE = re.compile(
    r"(?:(?:by the way|you know|just so you know|for the record|to be honest|between us|fyi"
    rf"|remember(?: this| that)?|good \w+ing|{'|'.join(sorted(english.OPENERS))})\b[\s,.:!-]*)+",
    re.IGNORECASE,
)
_TRAILER = re.compile(r"[\s,]+(?:by the way|btw|lol|haha|you know|tbh)$", re.IGNORECASE)
# "hid my key" has dropped its subject, and makes no sense after "You told me that".
_OPENS_WITH_A_VERB = re.compile(r"[a-z]+(?:ed|ing)\b|[A-Za-z]+ (?:my|our|an?|the|some)\b")
_PLAYER = re.compile(
    r"\b(?:the )?player(?P<owns>['’]s)?\b(?: (?P<adverb>\w+ly|never|always|still|once|also))?"
    r"(?: (?P<verb>[a-z]+(?:['’]t)?))?",
    re.IGNORECASE,
)
_PLURAL = {
    "is": "are", "was": "were", "has": "have", "isn't": "aren't", "wasn't": "weren't",
    "hasn't": "haven't", "doesn't": "don't",
}  # fmt: skip


def as_their_claim(said: str) -> str:
    """ "My sister is called Anna" becomes "You told me that your sister is called Anna." """
    told = [_bare(sentence) for sentence in sentences(said)]
    told = [sentence for sentence in told if sentence]
    opening = told[0].split()[0].lower().replace("’", "'") if told else ""
    if not told or not any(from_their_side(sentence) != sentence for sentence in told):
        return quoted("You said", said)
    if opening in ("call", "name's", "names"):
        rest = from_their_side(told[0].partition(" ")[2])
        lead = "to call" if opening == "call" else "that your name is"
        return f"You told me {lead} {rest}."
    if opening not in english.GRAMMAR and _OPENS_WITH_A_VERB.match(told[0]):
        return quoted("You said", said)
    if opening in english.GRAMMAR | english.words("people folk friends everyone last"):
        told[0] = told[0][0].lower() + told[0][1:]
    elif opening.replace("'", "") in english.SPELLINGS or "'" in opening:
        told[0] = told[0][0].lower() + told[0][1:] if opening[0] in "iwyt" else told[0]
    return f"You told me that {', and that '.join(map(from_their_side, told))}."


def quoted(lead: str, said: str) -> str:
    return f"{lead}, “{_closed(said.strip())}”"


def to_the_player(note: str) -> str:
    """ "The player is afraid of dogs" becomes "You are afraid of dogs." """
    text = _closed(_PLAYER.sub(_addressed, note.strip()))
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences(text))


def _addressed(match: re.Match[str]) -> str:
    adverb, verb = match["adverb"], match["verb"]
    before = match.string[: match.start()].lower().split()[-1:]
    is_subject = not before or before[0] in _BEFORE_A_SUBJECT or not before[0][-1].isalpha()
    if (
        verb
        and is_subject
        and not match["owns"]
        and verb not in english.GRAMMAR - english.AUXILIARIES
    ):
        plain = re.sub(r"(?<=\w\w)ies$", "y", verb)
        plain = re.sub(r"(?:(?<=ss|sh|ch)|(?<=[xo]))es$|(?<!s)s$", "", plain)
        verb = _PLURAL.get(verb.replace("’", "'"), plain)
    return " ".join(filter(None, ["your" if match["owns"] else "you", adverb, verb]))


def _closed(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _bare(sentence: str) -> str:
    preamble = _PREAMBLE.match(sentence)
    return _TRAILER.sub("", sentence[preamble.end() if preamble else 0 :].rstrip(".!, ")).strip()


def from_their_side(sentence: str) -> str:
    """Swaps "I" and "you"."""
    tokens = _TOKEN.findall(sentence)
    before = said_before = ""
    for at, token in enumerate(tokens):
        word = token.lower().replace("’", "'")
        if not word[0].isalnum():
            before = "" if word.strip() else before
            continue
        if word in ("you", "u"):
            following = "".join(tokens[at + 2 : at + 3]).lower()
            inverted = before in english.AUXILIARIES
            subject = (
                inverted
                or not before
                or before in _BEFORE_A_SUBJECT
                or following in english.AUXILIARIES
            )
            tokens[at] = "I" if subject and following else "me"
        elif word != "am" or before == "i":
            is_noun = word == "mine" and before in ("the", "a", "old", "coal", "gold", "silver")
            swapped = token if is_noun else _SWAPPED.get(word, token)
            tokens[at] = _AGREEING.get((said_before, word), swapped)
        if (tokens[at], before) in _AGREEING and before in english.AUXILIARIES:
            tokens[at - 2] = _AGREEING[tokens[at], before]  # "was I" becomes "were you"
        before, said_before = word, tokens[at]
    return "".join(tokens)
