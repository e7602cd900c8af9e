"""Deciding whether a line asks about something remembered, and which memory answers it."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from npc_runtime.engines.encoders import Lineup
from npc_runtime.knowledge import answer_types, english
from npc_runtime.knowledge.choice import Finding
from npc_runtime.knowledge.memory import Memory
from npc_runtime.knowledge.question import Question, read_question
from npc_runtime.knowledge.retelling import from_their_side
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.word_index import rarity
from npc_runtime.knowledge.words import Language, sentences

_TOLD = r"(?:say|said|tell|told|mention\w*|promise\w*|asked|gave|talk\w*|saying|telling|claim\w*)"
_HARKS_BACK = re.compile(
    rf"\b(?:i (?:have |had |just |was )?{_TOLD}|remind me (?:\w+ ){{1,4}}(?:i|my)"
    r"|(?:remember|recall|forgot\w*|forget)\b.*\b(?:i|my|me)|know about me|did i give)\b"
)
_OF_THE_PLAYER = re.compile(
    r"\b(?:my|mine|can not i|(?:am|was|do|did|have|had|does|would)(?:n't)? (?:not )?i"
    r"|(?:who|what|where|when|why|which|how)(?: \w+)?(?: was it)? i|\w+s me|about me"
    r"|(?:was|were|got) \w+ (?:from|to) me|who \w+ me|(?:is|are) \w+ (?:for|to) me)\b"
)
# Only the reranker can sort these, as many are about the character after all.
_BRINGS_IN_THE_PLAYER = re.compile(
    r"\bi (?:was|had)\b|(?<!tell )(?<!give )(?<!show )(?<!excuse )(?<!remind )\bme\b"
)
_SEEKS_ADVICE = re.compile(r"\b(?:(?:can|could|should|may|shall|will|must) i|how do i)\b")
_HEARSAY = re.compile(
    r"^(?:do you )?(?:remember|recall|know) (?=wh|how)| (?:that )?i (?:told|asked|gave) you.*\b"
)
_REPORTED = re.compile(r"did i (?:say|tell you) ((?:my|the|i) .*?) ?(was|is|were|are)\b")
_INTRODUCTION = re.compile(
    r"(?i:\b(?:my name|(?:the )?name['’]?s|call me|i go by|known as|(?:i am|i['’]?m) called"
    r"|player is (?:called|named)|player['’]s name)\b)"
    r"|\b(?i:i am|i['’]?m) [A-Z][a-z]|(?i:^(?:hi|hello|hey)\W+(?:i am|i['’]?m) \w+\W*$)"
)
_ASKS_NAME = re.compile(
    r"\bmy name\b|\b(?:who am i|who i am|(?:am i|i am|i was) called|remember me)(?: again)?[?.]"
)
_ASKS_ANYTHING = re.compile(r"\b(?:about me|about myself|just (?:say|said|tell|told))\b")
_RECALLING = english.words(
    "remember recall forgot forget forgotten mention mentioned earlier ago said talked talking "
    "player back first"
)
# What a question about oneself is called, and the words in which people tell it.
_TOLD_AS = {
    re.compile(r"\bfrom\b|\bhome ?town\b|\bgr[eo]w up\b"): "from born grew raised hail",
    re.compile(r"\bliving\b|\b(?:job|trade|work|profession|occupation)\b|\bi do\W*$"): "work trade",
    re.compile(r"\b(?:hurt|injur\w+)\b"): "broke cut burned hurt wounded",
    re.compile(r"\b(?:hate|dislike)\b"): "stand bear abide",
    re.compile(r"\b(?:plans?|dreams?|hopes?)\b"): "want mean hope plan retire someday",
    re.compile(r"\b(?:hobb\w+|pastimes?|for fun)\b"): "collect play enjoy love spare",
    re.compile(r"\b(?:search\w*|seek\w*|trying to find)\b"): "looking searching seeking find",
    re.compile(r"\bhow old\b|\bage\b"): "years old turned",
    re.compile(
        r"\bgoing\b|\btravel\w*|\bhead(?:ed|ing)\b|\bbound\b"
    ): "way heading travelling bound going",
}
_THE_TELLER = english.FIRST_PERSON | english.words("id ill we us our player")
_SHORTLIST, _READ_CLOSELY = 32, 10
_RERANKER_WEIGHT, _DOUBT = 0.2, 1.0
_ENOUGH = 0.62
_PLENTY = 0.7


@dataclass(frozen=True)
class Recollection:
    finding: Finding | None
    score: float
    outranks_facts: bool
    """The line is plainly about what the player said, whatever the facts would offer."""


@dataclass(frozen=True)
class _Telling:
    """One sentence of a memory that states something."""

    memory: Memory
    terms: frozenset[str]
    words: tuple[str, ...]
    of_the_player: bool
    plain: bool
    """It is no rumour, and puts nothing to the character."""


def recollect(
    question: Question, memories: Sequence[Memory], language: Language, senses: Senses
) -> Recollection | None:
    """None where the line has nothing to do with memory."""
    said = " ".join(question.words)
    harks_back = bool(_HARKS_BACK.search(said))
    if not (question.asks or (harks_back and "remember" in question.words[:2])):
        return None
    may_be = senses.reranker and question.wants and _BRINGS_IN_THE_PLAYER.search(said)
    personal = bool(may_be or _OF_THE_PLAYER.search(question.focus))
    personal = personal and not _SEEKS_ADVICE.search(said)
    tellings = [t for m in memories if m.source != "self" for t in _tellings(m, language)]
    if _ASKS_NAME.search(question.focus):
        named = [t for t in tellings if _INTRODUCTION.search(t.memory.text)]
        return Recollection(_finding(named[-1], language) if named else None, 1.0, True)
    topic = [word for word in question.content if word not in _RECALLING]
    if not topic and _ASKS_ANYTHING.search(said):
        told = [t for t in tellings if t.of_the_player or "just" in question.words]
        return Recollection(_finding(told[-1], language) if told else None, 1.0, True)
    if not (harks_back or personal):
        tellings = _mentioning(question, topic, tellings, language)
    elif not harks_back and not senses.reranker:
        # Only the reranker can tell that "turned fifty last week" is about the player.
        tellings = [t for t in tellings if t.of_the_player or t.memory.source == "game"]
    best, score = _best(question, topic, tellings, language, senses)
    if best is None or score < _ENOUGH:
        return Recollection(None, score, False) if harks_back and question.wants else None
    outranks = harks_back or (personal and score >= _PLENTY)
    return Recollection(_finding(best, language), score, outranks)


@functools.lru_cache(maxsize=20_000)
def _tellings(memory: Memory, language: Language) -> list[_Telling]:
    found = []
    for sentence in sentences(memory.text):
        if memory.source == "player" and read_question(sentence, language).asks:
            sentence = _before_the_question(sentence, language)
        words = language.split(sentence)
        if len(words) > 1 or language.content(words):
            personal = not _THE_TELLER.isdisjoint(words)
            found.append(
                _Telling(
                    memory.model_copy(update={"text": sentence}),
                    frozenset(language.terms(sentence)),
                    tuple(words),
                    personal or "name" in words[:2] or not language.is_english,
                    english.SECOND_PERSON.isdisjoint(words)
                    and not read_question(sentence, language).leads,
                )
            )
    return found


def _before_the_question(sentence: str, language: Language) -> str:
    """ "I'm Tam, who are you?" still tells something."""
    telling = sentence.rpartition(",")[0]
    tells = len(telling.split()) > 1 and not read_question(telling, language).asks
    return telling if tells else ""


def _mentioning(
    question: Question, topic: list[str], tellings: Sequence[_Telling], language: Language
) -> list[_Telling]:
    """The player's sister answers "Who is Anna?", but never "Who is your sister?"."""
    stems = {language.stem(word) for word in topic if word not in answer_types.TYPE_WORDS}
    if not stems or question.personal or question.pointing:
        return []
    to_you = not english.SECOND_PERSON.isdisjoint(question.words) and "know" not in question.words
    return [
        telling
        for telling in tellings
        if stems <= telling.terms
        and (telling.memory.source == "game" or (question.wants and not to_you and telling.plain))
    ]


def _best(
    question: Question,
    topic: list[str],
    tellings: Sequence[_Telling],
    language: Language,
    senses: Senses,
) -> tuple[_Telling | None, float]:
    if not tellings:
        return None, 0.0
    scores = np.array([_covered(question, topic, t, language) for t in tellings])
    stems = set(map(language.stem, topic))
    for stem in stems:
        holding = np.array([stem in telling.terms for telling in tellings])
        scores += holding * 0.05 * rarity(int(holding.sum()), len(tellings)) / len(stems)
    if vectors := senses.vectors:
        texts = [_as_if_theirs(telling) for telling in tellings]
        scores = 0.6 * scores + 1.2 * (vectors.of(texts) @ vectors.of([question.focus])[0])
    else:
        scores *= 1.25
    # Of two that answer alike, the later is what the player now says.
    scores += np.linspace(0, 0.04, len(tellings))
    scores -= [english.is_other_kin(question.words, telling.words) for telling in tellings]
    if "i" in question.words and not english.kin_in(question.words):
        # "How old am I?" is not answered by "My nephew is eleven".
        scores -= [0.3 * bool(english.kin_in(telling.words[:2])) for telling in tellings]
        scores -= [0.1 * (not telling.of_the_player) for telling in tellings]
    scores -= [0.25 * (not telling.plain) for telling in tellings]
    shortlist = np.argsort(-scores)[:_SHORTLIST]
    if question.wants in ("age", "number", "colour", "time", "span"):
        for at in shortlist:
            fits = question.wants in answer_types.offered(tellings[at].memory.text)
            scores[at] += 0.1 if fits else -0.6 if question.wants == "colour" else -0.2
    asked = from_their_side(_REPORTED.sub(r"\2 \1", _HEARSAY.sub("", question.focus)))
    if senses.topics and senses.matching:
        sought = senses.topics.towards_answers(senses.matching.of([asked]))[0]
        told = senses.matching.of([_as_if_theirs(tellings[at]) for at in shortlist])
        scores[shortlist] += told @ sought - 0.25
    if reranker := senses.reranker:
        shortlist = shortlist[np.argsort(-scores[shortlist])[:_READ_CLOSELY]]
        texts = [_as_if_theirs(tellings[at]) for at in shortlist]
        relevances = reranker.weigh(Lineup(asked.capitalize(), tuple(texts))).relevance
        scores[shortlist] += _RERANKER_WEIGHT * (relevances - _DOUBT)
    best = shortlist[scores[shortlist].argmax()]
    return tellings[best], float(scores[best])


def _covered(question: Question, topic: list[str], telling: _Telling, language: Language) -> float:
    """How much of what is asked about the telling holds, in the same words or in others."""
    for asked, told in _TOLD_AS.items():
        if asked.search(question.focus) and not set(told.split()).isdisjoint(telling.words):
            rest = [word for word in topic if not asked.search(word)]
            return (1 + len(rest) * _same_words(rest, telling, language)) / (1 + len(rest))
    return _same_words(topic, telling, language)


def _same_words(topic: list[str], telling: _Telling, language: Language) -> float:
    shares = [
        1.0 if stem in telling.terms else 0.7 * bool(language.synonyms(stem) & telling.terms)
        for stem in map(language.stem, set(topic) - answer_types.TYPE_WORDS)
    ]
    return sum(shares) / len(shares) if shares else 0.0


def _as_if_theirs(telling: _Telling) -> str:
    text = re.sub(r"(?i)\b(?:the )?player['’]s\b", "my", telling.memory.text)
    return re.sub(r"(?i)\b(?:the )?player\b", "I", text)


def _finding(telling: _Telling, language: Language) -> Finding:
    memory = telling.memory
    as_it_stands = memory.text if memory.source == "game" else f"“{memory.text}”"
    text = memory.retold if language.is_english else as_it_stands
    return Finding(f"memory.{memory.id}", text, (text,), "memory")
