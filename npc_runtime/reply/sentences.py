"""Finding where sentences end, in text that may still be arriving."""

import re

# Words that come before a name, so that their full stop never ends a sentence.
_TITLES = {
    "en": "adm capt cmdr col cpl dr fr gen gov hon lt maj messrs mr mrs ms mt prof pvt rev sgt st",
    "de": "bzw ca dr fr hr nr prof st",
    "es": "d dr dra dña sr sra srta ud uds",
    "fr": "dr m mgr mlle mme st ste",
}
# Words whose full stop ends a sentence only if a new one plainly starts.
_SHORTENED = frozenset(
    "approx aug ave bros ch co corp dec dept esq etc feb fig ft inc jan jr lb lbs ltd n° nov oct "
    "oz p pp rd sept sr st vol vs".split()
)
_SENTENCE_OPENERS = frozenset(
    "a after all an and are as at aye but can come could did do does for go had has have he her "
    "here his how i if in is it let my no nobody not now oh on our please she so that the their "
    "then there these they this those was we well were what when where which who why will would "
    "yes you your".split()
)
_STOP = re.compile(r"""[.!?…]++(?: \.(?!\w))*+["'”’»)\]]*+(?=\s)|[。！？]++[」』”]?+""")
_NEXT = re.compile(r"\s*[^\w\s]*\s?(?P<word>\w+)(?P<after>.?)", re.DOTALL)
_LIST_NUMBER = re.compile(r"\W*(?:\d{1,2}|[a-z])\.\)?")
_PLAIN_END = re.compile(r" ([a-z']{2,})[.!?]$")
_OPENING_MARK = re.compile(r"""["“‘(«]|(?<!\w)'""")
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")


def split(text: str, language: str = "en") -> list[str]:
    """All the sentences of a finished text."""
    whole, rest = take_whole(text + " ", language)
    return [*whole, rest.strip()] if rest.strip() else whole


def take_whole(text: str, language: str = "en") -> tuple[list[str], str]:
    """The sentences that have surely ended whatever comes next, and the rest of the text."""
    titles = _TITLES.get(language, "").split()
    sentences, start = [], 0
    for stop in _STOP.finditer(text):
        sentence = text[start : stop.end()].strip()
        following = _NEXT.match(text, stop.end())
        if following and _ends_here(sentence, stop[0], following, titles):
            sentences.append(sentence)
            start = stop.end()
    return sentences, text[start:]


def has_plainly_ended(sentence: str) -> bool:
    """Whether it ends in an everyday word and a stop, with no quotation left open."""
    last = _PLAIN_END.search(sentence)
    return bool(last and last[1] not in _SHORTENED and not _OPENING_MARK.search(sentence))


def _ends_here(sentence: str, stop: str, following: re.Match[str], titles: list[str]) -> bool:
    word = following["word"]
    if word[0].islower() or sentence.count("(") > sentence.count(")"):
        return False
    if _LIST_NUMBER.fullmatch(sentence):
        return False
    if stop.count(".") == 3 or stop.startswith("…"):
        # After a pause, "I" may as well carry on as begin.
        return bool(following["after"]) and word != "I" and not sentence.endswith(f" {stop}")
    if stop != ".":
        return True
    *earlier, last = sentence.removesuffix(".").split() or [""]
    last = last.lstrip("\"'“‘(")
    if last.lower() in titles and last[0].isupper():
        return False
    if last.lower() == "no" and word[0].isdigit():
        return False
    # "So did I." ends a sentence, and "Albert I. Jones" does not.
    if last == "I" and not (len(earlier) > 1 and earlier[-1].istitle()):
        return True
    if last.lower() in _SHORTENED or _INITIALS.fullmatch(last):
        return following["after"] not in {"", "."} and word.lower() in _SENTENCE_OPENERS
    return True
