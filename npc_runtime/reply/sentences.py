"""Finding where sentences end, in text that may still be arriving."""

import re

from npc_runtime.knowledge.english import words
from npc_runtime.languages import base_language

# Words that come before a name, so that their full stop never ends a sentence.
_TITLES = {
    "en": "adm capt cmdr col cpl dr fr gen gov hon lt maj messrs mr mrs ms mt prof pvt rev sgt st",
    "de": "dr fr hr nr prof st",
    "es": "d dr dra dña sr sra srta ud uds",
    "fr": "dr m mgr mlle mme st ste",
}
# Words whose full stop ends a sentence only if a new one plainly starts.
_SHORTENED = words("""
    approx aug ave bros bzw ca ch co corp dec dept esq etc feb fig ft inc jan jr lb lbs ltd n° nov
    oct oz p pp rd sept sr st usw vol vs
""")
_SENTENCE_OPENERS = words("""
    a after all an and are as at aye but can come could did do does for go had has have he her
    here his how i if in is it let my no nobody not now oh on our please she so that the their
    then there these they this those was we well were what when where which who why will would
    yes you your
""")
_STOP = re.compile(r"""[.!?…]++(?: \.(?!\w))*+["'”’»)\]]*+(?=\s)|[。！？]++[」』”]?+""")
_NEXT = re.compile(r"\s*[^\w\s]*\s?(?P<word>\w+)(?P<after>.?)", re.DOTALL)
_LIST_NUMBER = re.compile(r"\s*(?P<bullet>[^\w\s]? ?)(?P<count>\d{1,2}|[a-z])(?P<mark>\.\)?|\))")
_PLAIN_END = re.compile(r" ([a-z']{2,})[.!?]$")
_OPENING_MARK = re.compile(r"""["“‘(«]|(?<!\w)'""")
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")


def split(text: str, language: str = "en") -> list[str]:
    """All the sentences of a finished text."""
    whole, rest = take_whole(text + " ", language)
    return [*whole, rest.strip()] if rest.strip() else whole


def take_whole(text: str, language: str = "en") -> tuple[list[str], str]:
    """The sentences that have surely ended whatever comes next, and the rest of the text."""
    titles = _TITLES.get(base_language(language), "").split()
    sentences, start = [], 0
    while end := _first_end(text, start, titles):
        sentences.append(text[start:end].strip())
        start = end
    return sentences, text[start:]


def has_plainly_ended(sentence: str) -> bool:
    """Whether it ends in an everyday word and a stop, with no quotation left open."""
    last = _PLAIN_END.search(sentence)
    return bool(last and last[1] not in _SHORTENED and not _OPENING_MARK.search(sentence))


def _first_end(text: str, start: int, titles: list[str]) -> int | None:
    item = _next_item(text, start)
    for stop in _STOP.finditer(text, start, item or len(text)):
        following = _NEXT.match(text, stop.end())
        if following and _ends_here(text[start : stop.end()].strip(), stop[0], following, titles):
            return stop.end()
    return item


def _next_item(text: str, start: int) -> int | None:
    """An item of a list ends where the next number or letter comes, with or without a stop."""
    if not (item := _LIST_NUMBER.match(text, start)) or not text.startswith(" ", item.end()):
        return None
    count = int(item["count"]) + 1 if item["count"].isdigit() else chr(ord(item["count"]) + 1)
    found = text.find(f" {item['bullet']}{count}{item['mark']} ", item.end())
    return found + 1 if found >= 0 else None


def _ends_here(sentence: str, stop: str, following: re.Match[str], titles: list[str]) -> bool:
    word = following["word"]
    if word[0].islower() or sentence.count("(") > sentence.count(")"):
        return False
    # A bracket after a quotation gives its source.
    if _LIST_NUMBER.fullmatch(sentence) or (stop[-1] in '"”' and following[0].lstrip()[0] == "("):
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
