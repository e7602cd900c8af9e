"""The check that each model-written sentence passes before it is shown, spoken or stored."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from npc_authoring import Variables
from npc_runtime.engines.encoders import Entailer
from npc_runtime.knowledge.choice import Move
from npc_runtime.knowledge.words import language_of
from npc_runtime.languages import is_english
from npc_runtime.reading.amounts import read_amounts
from npc_runtime.reply import faults, markers
from npc_runtime.reply.claims import Claims, particulars
from npc_runtime.reply.feelings import Feeling
from npc_runtime.reply.sentences import split

_ENTAILED = 0.9
_SAME_WORDS = 0.7
_FACT_COVERED = 0.7
_RECITED_RUN = 6
_INTRODUCTION = re.compile(
    r"\b(?:i'?m|i am|name is|name'?s|call me) (\w+)(?=[,.!]| and | btw|$)", re.I
)
_NAME = re.compile(r"(?<![.!?] )(?<=[ ,—–])[A-Z][a-z]+")
_WORD = re.compile(r"[^\W_]+(?:'\w+)?")


@dataclass(frozen=True)
class Check:
    """`fault` gives the reason to stop a sentence, or None."""

    language: str
    line: str
    """What the player said. It supports nothing."""
    earlier: Sequence[str]
    """Sentences that must not be said again: recent replies, and example lines."""
    values: Variables
    """What markers may stand for."""
    exact: bool
    """Whether every amount has to come from a marker or from the support."""
    grounded: bool
    """Whether every claim has to follow from the support."""
    support: Sequence[str] = ()
    background: Sequence[str] = ()
    """The persona and the world: things that may be mentioned."""
    move: Move | None = None
    entailer: Entailer | None = None
    feeling: Feeling | None = None
    """For a remark: all that it may express."""

    def fault(self, sentence: str) -> str | None:
        sentence = sentence.replace("’", "'")
        try:
            filled, _ = markers.substitute(sentence, self.values)
        except markers.MarkerError:
            return "a marker that is broken or unknown"
        own_words = markers.without_markers(sentence)
        if reason := self._staleness(sentence) or self._wrong_amount(own_words, filled):
            return reason
        if not is_english(self.language):
            return None
        if faults.ASSISTANT_TALK.search(sentence):
            return "assistant talk"
        if self.exact and self._accepts_an_offer(sentence):
            return "agrees to the player's amount"
        if self.exact and faults.GIVEAWAY.search(sentence):
            return "a promise"
        if self.feeling:
            return None if self.feeling.fits(sentence) else "says more than a feeling"
        return self._untruth(self._without_address(filled)) if self.grounded else None

    def may_go_on(self, reply: str) -> bool:
        """Whether a reply that starts so could still be feelings, opinions and courtesies."""
        *finished, start = split(reply.replace("’", "'")) or [""]
        # The first word of a new sentence has to be let through, to show that the last has ended.
        if not start or (finished and " " not in start):
            return bool(start)
        if self._pattern_fault(start) or faults.ASSISTANT_TALK.search(start):
            return False
        return self._claims.first_claim(self._without_address(start), unfinished=True) is None

    def states(self, sentence: str, fact: str) -> bool:
        """Whether the sentence keeps the fact's substance, with every name and number in it."""
        wanted, said = particulars(fact), particulars(sentence)
        names = particulars(" ".join(_NAME.findall(fact)))
        same_numbers = self._amounts(fact) <= self._amounts(sentence)
        return same_numbers and names <= said and len(wanted & said) >= _FACT_COVERED * len(wanted)

    @cached_property
    def _claims(self) -> Claims:
        theirs = self.line if self.move == "chat" else ""
        return Claims([*self.support, *self.background], theirs)

    def _without_address(self, sentence: str) -> str:
        """Calling the player what they call themselves claims nothing."""
        if introduced := _INTRODUCTION.search(self.line.replace("’", "'")):
            return re.sub(
                rf"^{introduced[1]}(?=[,?!.])|, {introduced[1]}\b", "", sentence, flags=re.I
            )
        return sentence

    def _staleness(self, sentence: str) -> str | None:
        words = _words(sentence)
        if len(words) > 2 and _overlap(words, _words(self.line)) >= _SAME_WORDS:
            return "echoes the player"
        if markers.named_in(sentence):
            return None
        for earlier in map(_words, self.earlier):
            if _overlap(words, earlier) >= _SAME_WORDS or _runs(words) & _runs(earlier):
                return "said before"
        return None

    def _amounts(self, text: str) -> set[float]:
        return {amount.value for amount in read_amounts(text, self.language)}

    def _wrong_amount(self, own_words: str, filled: str) -> str | None:
        if not (self.exact or self.grounded):
            return None
        supported = self._amounts(" ".join(self.support))
        named = {name.lower(): value for name, value in self.values.items()}
        marked = ". ".join(markers.written(value) for value in named.values())
        # "One" is mostly a pronoun, and is a claim only beside a word that is checked anyway.
        supported |= {1} if self.grounded and not self.exact else set()
        own = self._amounts(own_words) - (set() if self.exact and not self.grounded else supported)
        # "__PRICE__ hundred" holds no number of the model's own, yet makes a new one.
        if own or self._amounts(filled) - supported - self._amounts(marked):
            return "an amount of the model's own"
        return None

    def _accepts_an_offer(self, sentence: str) -> bool:
        offered = self._amounts(self.line) - set(self.values.values())
        return bool(offered and (faults.VERDICT.search(sentence) or faults.DEAL.search(sentence)))

    def _pattern_fault(self, sentence: str) -> str | None:
        if faults.VERDICT.search(sentence):
            return "a bare yes or no"
        if self.move == "unknown" and faults.GUESS.search(sentence):
            return "guesses at what it does not know"
        if faults.IGNORANCE.search(sentence):
            return "said before" if self.move == "unknown" else "denies what it knows"
        if faults.SPECULATION.search(sentence):
            return "speculates"
        if faults.HINT.search(sentence):
            return "hints at a secret"
        return "a promise" if faults.PROMISE.search(sentence) else None

    def _untruth(self, sentence: str) -> str | None:
        if reason := self._pattern_fault(sentence):
            return reason
        known = " ".join(
            [*self.support, *self.background, *map(markers.written, self.values.values())]
        )
        if strangers := set(_NAME.findall(sentence)) - set(_WORD.findall(known.replace("'", " "))):
            return f'an unknown name, "{min(strangers)}"'
        if (word := self._claims.first_claim(sentence)) is None:
            return None
        return None if self._follows(sentence) else f'an unsupported claim, at "{word}"'

    def _follows(self, sentence: str) -> bool:
        """Entailment alone lets one name pass for another, so the words are compared too."""
        said = particulars(sentence)
        premises = [text for text in self.support if said <= particulars(text)]
        if not premises or self.entailer is None:
            return False
        scores = self.entailer.judge([(premise, sentence) for premise in premises])
        return bool(scores[:, 1].max() >= _ENTAILED)


def _words(text: str) -> list[str]:
    return language_of("en").split(text)


def _overlap(words: list[str], others: list[str]) -> float:
    return len(set(words) & set(others)) / max(len(set(words) | set(others)), 1)


def _runs(words: list[str]) -> set[tuple[str, ...]]:
    return {tuple(words[at : at + _RECITED_RUN]) for at in range(len(words) - _RECITED_RUN + 1)}
