"""What the search decides about one line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from npc_runtime.knowledge.facts import Fact

Move = Literal["answer", "correct", "unknown", "chat"]
Kind = Literal["fact", "lore", "memory"]
Subject = Mapping[str, Any]


@dataclass(frozen=True)
class Finding:
    """Something that a reply may state. A memory supports only "you told me", not the claim."""

    id: str
    text: str
    say: tuple[str, ...]
    kind: Kind = "fact"
    verbatim: bool = False

    @classmethod
    def of(cls, fact: Fact) -> "Finding":
        return cls(fact.id, fact.text, fact.spoken, verbatim=fact.verbatim)


@dataclass(frozen=True)
class Candidate:
    id: str
    kind: Kind
    text: str
    score: float
    """From 0 to 1: its share of the chance, if any candidate answers."""
    signals: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Choice:
    move: Move
    findings: tuple[Finding, ...] = ()
    sure: bool = False
    candidates: tuple[Candidate, ...] = ()
    subject: Subject = field(default_factory=dict)
    """What the talk is now about. Pass it to the next turn."""
    premise: bool = False
    """The line asserts or suggests something, so that a bare "Yes." would agree with it."""
    familiar: bool = False
    """The line touches someone or something in the facts, so "never heard of them" is false."""
    query: str = ""
    """The line as it was searched for: spelling mended, and the subject carried over."""
    chances: Mapping[Move, float] = field(default_factory=dict)

    @property
    def ids(self) -> list[str]:
        return [candidate.id for candidate in self.candidates]
