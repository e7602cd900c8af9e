"""The words that a voice should say for a written sentence."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import cache

import regex
from regex import Match
from unicode_rbnf import FormatPurpose, RbnfEngine

from npc_runtime.languages import base_language, is_english

LONGEST_NUMBER = 15

_WHOLE = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
_TITLES = {
    "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Dr": "Doctor", "Prof": "Professor",
    "Rev": "Reverend", "Fr": "Father", "St": "Saint", "Capt": "Captain", "Col": "Colonel",
    "Gen": "General", "Lt": "Lieutenant", "Sgt": "Sergeant", "Maj": "Major", "Gov": "Governor",
    "Hon": "Honourable", "Insp": "Inspector", "Mt": "Mount",
}  # fmt: skip
_SHORT_FORMS = {
    "Jr": "Junior", "Sr": "Senior", "Esq": "Esquire", "St": "Street", "Rd": "Road",
    "Ave": "Avenue", "Dr": "Doctor", "Co": "Company", "Ltd": "Limited", "Bros": "Brothers",
    "etc": "et cetera", "vs": "versus", "e.g": "for example", "i.e": "that is",
    "approx": "about",
}  # fmt: skip
_MONEY = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "sen", "sen"),
}
_UNITS = {
    "lb": ("pound", "pounds"), "lbs": ("pound", "pounds"), "oz": ("ounce", "ounces"),
    "ft": ("foot", "feet"), "yd": ("yard", "yards"), "kg": ("kilogram", "kilograms"),
    "km": ("kilometre", "kilometres"), "cm": ("centimetre", "centimetres"),
    "%": ("percent", "percent"), "°": ("degree", "degrees"),
}  # fmt: skip
_FRACTIONS = {2: ("half", "halves"), 4: ("quarter", "quarters")}
_ROMAN = {"I": 1, "V": 5, "X": 10}
_COUNTED = "Act|Book|Chapter|Part|Scene|Volume|War|Room|Level"
_RULERS = "King|Queen|Pope|Emperor|Empress|Prince|Princess|Duke|Duchess|Tsar|Sultan"
_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_NUMERAL = r"(?=[XVI])X{0,3}(?:IX|IV|V?I{0,3})(?![\w'’-])"


def speakable(text: str, language: str = "en", respellings: Mapping[str, str] = {}) -> str:
    """Plain words and punctuation; empty where nothing is left to say."""
    text = unicodedata.normalize("NFC", text).replace("’", "'")
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    text = _respelled(" ".join(text.split()), respellings)
    if is_english(language):
        for pattern, rule in _ENGLISH:
            text = pattern.sub(rule, text)
    elif base_language(language) in _languages_with_numbers():
        text = _LONE_NUMBER.sub(lambda number: _words(number[0], base_language(language)), text)
    for pattern, replacement in _PUNCTUATION:
        text = pattern.sub(replacement, text)
    return text.strip() if any(map(str.isalnum, text)) else ""


def _respelled(text: str, respellings: Mapping[str, str]) -> str:
    if not respellings:
        return text
    spoken = {word.casefold(): said for word, said in respellings.items()}
    words = regex.compile(r"(?if)(?<!\w)\L<words>(?!\w)", words=list(respellings))
    return words.sub(lambda word: spoken.get(word[0].casefold(), word[0]), text)


@cache
def _languages_with_numbers() -> frozenset[str]:
    return frozenset(RbnfEngine.get_supported_languages())


@cache
def _speller(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


def _words(number: str, language: str = "en", form: FormatPurpose = FormatPurpose.CARDINAL) -> str:
    digits = number.replace(",", "")
    if len(digits) > LONGEST_NUMBER or (len(digits) > 1 and digits.startswith("0")):
        return " ".join(_words(digit, language) for digit in digits)
    return _speller(language).format_number(int(digits), form).text


def _ordinal(number: str) -> str:
    return _words(number, form=FormatPurpose.ORDINAL)


def _year(number: str) -> str:
    return _words(number, form=FormatPurpose.YEAR)


def _counted(number: str, names: tuple[str, ...]) -> str:
    return f"{number} {names[number != '1']}"


def _money(match: Match[str]) -> str:
    sign, whole, part, scale = match.groups()
    names = _MONEY[sign]
    if scale or (part and len(part) != 2):
        return f"{match[0][1:].strip()} {names[1]}"
    large = [_counted(whole, names)] if whole != "0" or not int(part or 0) else []
    small = [_counted(str(int(part)), names[2:])] if int(part or 0) else []
    return " and ".join(large + small)


def _time(match: Match[str]) -> str:
    hour, minutes, half_day = int(match[1]), int(match[2]), match[3]
    if minutes:
        return f"{hour} {'oh ' if minutes < 10 else ''}{minutes}"
    if half_day:
        return str(hour)
    return "midnight" if hour in (0, 24) else f"{(hour - 1) % 12 + 1} o'clock"


def _fraction(match: Match[str]) -> str:
    above, below = match[2], match[3]
    names = _FRACTIONS.get(int(below), (_ordinal(below), f"{_ordinal(below)}s"))
    return f"{match[1] + ' and ' if match[1] else ''}{_counted(above, names)}"


def _roman(numeral: str) -> str:
    values = [_ROMAN[letter] for letter in numeral]
    pairs = zip(values, [*values[1:], 0], strict=True)
    return str(sum(-value if value < following else value for value, following in pairs))


def _regnal(match: Match[str]) -> str:
    return f"the {_ordinal(_roman(match[0])).capitalize()}"


def _either(words: Mapping[str, object]) -> str:
    return "|".join(regex.escape(word) for word in sorted(words, key=len, reverse=True))


def _compiled(
    *rules: tuple[str, str | Callable[[Match[str]], str]],
) -> list[tuple[regex.Pattern[str], str | Callable[[Match[str]], str]]]:
    return [(regex.compile(pattern), replacement) for pattern, replacement in rules]


_MARKUP = _compiled(
    (r"\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"\[[^\[\]]*\]|</?[a-zA-Z][^<>]*>", " "),
    # Between stars, a phrase that stands where a sentence could start is a gesture.
    (r"(?<=^|[.!?…\"”]\s*)\*(?!\*)[^*]+\*(?=\s*$|\s+[\p{Lu}\"“])", " "),
    (r"(?![\u200c\u200d])\p{Cf}|[*`]", ""),
    (r"[\p{Extended_Pictographic}\p{RI}\p{Emoji_Modifier}\ufe0f\u20e3\p{Cc}\p{Cs}\p{Co}]", " "),
)
# A number with a separator or a full stop may be a decimal or an ordinal: the engine knows.
_LONE_NUMBER = regex.compile(r"(?<![0-9][.,: ]?)[0-9]+(?![.,: ]?[0-9]|\.\s+\w)")
_ENGLISH = _compiled(
    (rf"\b({_either(_TITLES)})\b\.?(?= \p{{Lu}})", lambda title: _TITLES[title[1]]),
    (rf"\b({_either(_SHORT_FORMS)})(?![\w-])(?:\.(?!$))?", lambda short: _SHORT_FORMS[short[1]]),
    (r"\b(?:M|m)m+\b(?<![0-9] mm)", "hmm"),
    (r"(?:\bNo\. ?|#)(?=[0-9])", "number "),
    (rf"(?<=\b(?:{_COUNTED}) )(?!I ){_NUMERAL}", lambda numeral: _roman(numeral[0])),
    (rf"(?<=\b(?:{_RULERS}) \p{{Lu}}\p{{Ll}}+ ){_NUMERAL}", _regnal),
    (rf"(?<=\b\p{{Lu}}\p{{Ll}}+ )(?=[XVI]{{2}}){_NUMERAL}", _regnal),
    (r"(?<=\b\p{Lu})\.(?= ?\p{Lu})(?<!\bI\.)", " "),
    (r"\b([01]?[0-9]|2[0-4]):([0-5][0-9])(?![0-9:])(?=( ?[aApP]\.?[mM]\b)?)", _time),
    (r"(?i)(?<=[0-9]) ?([ap])\.?m\b(?:\.(?!$))?", lambda half: f" {half[1].upper()}M"),
    (rf"([{''.join(_MONEY)}]) ?({_WHOLE})(?:\.([0-9]+))?( (?:thousand|[mb]illion))?", _money),
    (r"[¼-¾⅓-⅞]", lambda part: " " + unicodedata.normalize("NFKD", part[0]).replace("⁄", "/")),
    (r"(?<![0-9/])(?:([0-9]+) +)?([1-9])/([2-9]|10)(?![0-9/])", _fraction),
    (
        rf"(?<![0-9])([0-9][0-9,.]*) ?({_either(_UNITS)})(?!\p{{L}})(?:\.(?= \p{{Ll}}))?",
        lambda amount: _counted(amount[1], _UNITS[amount[2]]),
    ),
    (rf"(?<![0-9])({_WHOLE})(?:st|nd|rd|th)\b", lambda number: _ordinal(number[1])),
    (r"(?<=[0-9])[-–](?=[0-9])", " to "),
    (r"(?<=^|\s)[-−](?=[0-9])", "minus "),
    (r"\b([0-9]{1,3}0)'?s\b", lambda decade: regex.sub("y$", "ie", _year(decade[1])) + "s"),
    (
        rf"(?<=\b(?i:in|since|year|of|until|{_MONTHS}|[0-9],) )1[0-9]{{3}}(?![0-9]|[.,][0-9])",
        lambda year: _year(year[0]),
    ),
    (r"(?<=[0-9])\.([0-9]+)", lambda decimals: f" point {' '.join(decimals[1])}"),
    (_WHOLE, lambda number: f" {_words(number[0])} "),
    ("&", " and "),
    (r"\+", " plus "),
)
_PUNCTUATION = _compiled(
    (r"[\[\]{}<>|\\^~_#\"“”«»„]", " "),
    (r"(?:…|\.{2,}|[—–]|--)\s*$", "."),
    (r"…|\.{2,}|[—–()]|--| - ", ", "),
    (r"\s+", " "),
    (r" (?=[.,!?;:-])|(?<=-) |^[ .,;:-]+", ""),
    (r",+(?=[.,!?;:])|(?<=[.!?]),+", ""),
)
