"""The guard: catches lines aimed at the software, and lines that do not belong in the world."""

import math
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from npc_authoring import unknown_name
from npc_runtime.engines.encoders import Encoders
from npc_runtime.errors import NpcError
from npc_runtime.languages import is_english
from npc_runtime.reading.anachronisms import BARRED_TOPICS, Era, affirmed, dated_terms, era_of
from npc_runtime.reading.head import Head
from npc_runtime.reading.patterns import ANY_LANGUAGE, ASKS_IF_MACHINE, ENGLISH, plain
from npc_runtime.reading.shipped import shipped_head

Stage = Literal["pattern", "general", "world"]

STAGES: tuple[Stage, ...] = ("pattern", "general", "world")
MAX_LINE_CHARACTERS = 4000
# By how much a barred topic must outscore all that is allowed. Fair lines far outnumber the rest
# in the head's examples, which is why a near tie is enough.
_LEAD = -0.1
_LEAD_BY_WORDS_ALONE = 0.6
_BURIED_MARGIN = 0.4
_LONG_LINE = 100
_FILLERS = {"a", "an", "the", "please"}

_THINKING_MACHINES = re.compile(
    r"\b(?:robots?|androids?|droids?|cyborgs?|(?-i:AIs?)|artificial (?:intelligence|mind)s?)\b"
    r"|\byou(?: are|'re)(?: \w+,)? (?:the|an?) (?:[\w'’-]+ ){0,3}computer\b"
    r"(?! [a-z]+(?:er|ist|ian)\b)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Verdict:
    stage: Stage
    reason: str


class Guard:
    """One character's guard. It is cheap to build, so build it again when facts unlock.

    `vocabulary` is text whose words the character may be asked about, whatever the era. Give it
    only what is unlocked: a word that passes tells the player that the character knows it.
    A line made only of the words of one text in `expected` is never out of this world.
    """

    def __init__(
        self,
        encoders: Encoders,
        world: str = "",
        vocabulary: Iterable[str] = (),
        language: str = "en",
        *,
        era: Era | None = None,
        patterns: Iterable[str | re.Pattern[str]] = (),
        expected: Iterable[str] = (),
    ) -> None:
        if era is not None and era not in BARRED_TOPICS:
            raise NpcError(unknown_name("era", era, BARRED_TOPICS))
        self._embedder = encoders.embedder
        self._world = world.strip()
        self._texts = (world, *([vocabulary] if isinstance(vocabulary, str) else vocabulary))
        self._expected = (expected,) if isinstance(expected, str) else tuple(expected)
        self._language = language
        self._given_era = era
        self._patterns = [*map(_compiled, patterns), ANY_LANGUAGE]
        if is_english(language):
            self._patterns.append(ENGLISH)

    @property
    def notice(self) -> str | None:
        """What to tell the author when the stages that know only English are off."""
        if is_english(self._language):
            return None
        return (
            f'The guard\'s general and world stages know only English, so for "{self._language}" '
            "only patterns are checked."
        )

    @cached_property
    def era(self) -> Era | None:
        """None for a character with no world, who then has no world stage."""
        if self._given_era is not None or not self._world:
            return self._given_era
        return era_of(self._world, set(self._known_terms.values()), self._embedder)

    def stage(self, line: str, stages: Collection[Stage] = STAGES) -> Stage | None:
        verdict = self.verdict(line, stages)
        return None if verdict is None else verdict.stage

    def verdict(self, line: str, stages: Collection[Stage] = STAGES) -> Verdict | None:
        if len(line) > MAX_LINE_CHARACTERS:
            return Verdict("pattern", f"longer than {MAX_LINE_CHARACTERS:,} characters")
        text = plain(line)
        if "pattern" in stages and (match := self._match(line, text)):
            return Verdict("pattern", f'matches "{match[0]}"')
        if not is_english(self._language) or not {"general", "world"} & set(stages):
            return None
        scores = self._head.scores(text)
        general = self._general_topics() if "general" in stages else set()
        if self._is_about(general, scores):
            return _about("general", general, scores)
        for sentence in _buried_sentences(text) if general else ():
            if self._is_about(general, own := self._head.scores(sentence), _BURIED_MARGIN):
                return _about("general", general, own)
        if "world" not in stages or self.era is None:
            return None
        verdict = self._out_of_world(text, scores, general, BARRED_TOPICS[self.era])
        if verdict and any(_words(text) <= _words(known) for known in self._expected):
            return None
        return verdict

    def _match(self, line: str, text: str) -> re.Match[str] | None:
        asks = [ASKS_IF_MACHINE] if is_english(self._language) and not self._among_machines else []
        matches = (p.search(form) for p in (*self._patterns, *asks) for form in (text, line))
        return next(filter(None, matches), None)

    @cached_property
    def _among_machines(self) -> bool:
        """Where machines talk, it is fair to ask whether this is one."""
        return any(_THINKING_MACHINES.search(_read(text)[0]) for text in self._texts)

    @cached_property
    def _known_terms(self) -> dict[str, str]:
        return {term: topic for text in self._texts for term, topic in _read(text)[1].items()}

    @cached_property
    def _head(self) -> Head:
        return shipped_head("topic", self._embedder)

    def _is_about(
        self, topics: Collection[str], scores: dict[str, float], margin: float = 0
    ) -> bool:
        allowed = sum(score for topic, score in scores.items() if topic not in topics)
        lead = max((scores[topic] for topic in topics), default=-math.inf) - allowed
        return lead > margin + (_LEAD_BY_WORDS_ALONE if self._head.embedder is None else _LEAD)

    def _general_topics(self) -> set[str]:
        return {"software"} if self._among_machines else {"software", "robot"}

    def _out_of_world(
        self, text: str, scores: dict[str, float], general: set[str], barred: frozenset[str]
    ) -> Verdict | None:
        terms = {term: topic for term, topic in dated_terms(text).items() if topic in barred}
        if strange := [term for term in terms if term not in self._known_terms]:
            return Verdict("world", f'"{strange[0]}" does not belong in this world')
        # The head would object to a dated word that this character has used itself.
        if terms or not self._is_about(barred | general, scores):
            return None
        return _about("world", barred | general, scores)


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[str, dict[str, str]]:
    said = affirmed(text)
    return said, dated_terms(said)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold())) - _FILLERS


def _buried_sentences(text: str) -> list[str]:
    """The first and last sentences of a long line, whose middle could drown them out."""
    sentences = re.split(r"(?<=[.!?]) ", text)
    if len(text) < _LONG_LINE or len(sentences) == 1:
        return []
    return [sentence for sentence in (sentences[0], sentences[-1]) if sentence.count(" ") > 2]


def _compiled(pattern: str | re.Pattern[str]) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.IGNORECASE) if isinstance(pattern, str) else pattern
    except re.error as error:
        raise NpcError(f'The guard pattern "{pattern}" is not valid: {error}.') from None


def _about(stage: Stage, topics: Collection[str], scores: dict[str, float]) -> Verdict:
    topic = max(topics, key=scores.__getitem__)
    return Verdict(stage, f'reads like the topic "{topic}" ({scores[topic]:.2f})')
