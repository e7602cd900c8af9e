"""The fitting interviews, played against each character in several forms."""

import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from npc_authoring import Document
from npc_runtime.engines.encoders import Encoders
from npc_runtime.engines.loading import load_encoders
from npc_runtime.knowledge.choice import Finding, Subject
from npc_runtime.knowledge.evidence import Evidence
from npc_runtime.knowledge.facts import Fact, Facts
from npc_runtime.knowledge.library import Library
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.subject import Thread
from npc_runtime.models import ModelStore

FOLDER = Path(__file__).parent / "probes" / "fitting"
TEACHING = FOLDER.with_name("teaching")
KINDS = {">": "follow_up", "!": "false_premise", "?": "unknown", "~": "chat"}
_DEALT_AMONG = 28


@dataclass(frozen=True)
class Line:
    kind: str
    facts: tuple[str, ...]
    text: str

    @classmethod
    def parse(cls, written: str) -> "Line":
        label, _, text = written.partition(" | ")
        return cls(KINDS.get(label[0], "answerable"), tuple(label.lstrip(">!?~").split()), text)

    @property
    def act(self) -> str:
        return {"chat": "chat", "false_premise": "claim"}.get(self.kind, "question")

    def is_met(self, move: str, found: Sequence[str]) -> bool:
        if self.kind == "false_premise" and move == "unknown":
            return True
        if self.facts:
            return any(fact in self.facts for fact in found)
        return move == ("chat" if self.kind == "chat" else "unknown")


@dataclass(frozen=True)
class Interview:
    id: str
    name: str
    world: str
    facts: list[Fact]
    lines: list[Line]


@dataclass(frozen=True)
class Example:
    character: str
    variant: str
    line: Line
    evidence: Evidence
    as_written: bool


def all_encoders() -> Encoders:
    encoders = load_encoders(ModelStore(), threads=os.cpu_count() or 1)
    if encoders.reranker is None or encoders.matcher is None:
        raise SystemExit('Fitting needs the encoders. Run "npc models pull".')
    return encoders


def interviews(folder: Path) -> Iterator[Interview]:
    """Each character in a folder, with its share of the lines that anyone might be asked."""
    anyone = _lines((folder / "anyone.txt").read_text(encoding="utf-8"))
    for number, file in enumerate(sorted(folder.glob("*.yaml"))):
        sheet, dice = Document.read(file).data, random.Random(file.stem)
        facts = [
            Fact(id=id_, text=text, asks=asks) for id_, (text, *asks) in sheet["facts"].items()
        ]
        lines = _lines(sheet["interview"])
        for line in anyone[number % _DEALT_AMONG :: _DEALT_AMONG]:
            places = [at for at, other in enumerate(lines) if other.kind != "follow_up"]
            lines.insert(dice.choice(places), line)
        yield Interview(file.stem, sheet["name"], sheet["world"], facts, lines)


def played(interview: Interview, senses: Senses, language: str = "en") -> Iterator[Evidence]:
    """The evidence about each line, where every line before it had the right reply."""
    chooser = Library().chooser(
        Facts(interview.facts), name=interview.name, world=interview.world, language=language
    )
    subject: Subject | None = None
    for line in interview.lines:
        text = _punctuated(line) if language != "en" else line.text
        evidence = chooser.examine(text, {}, subject, senses)
        yield evidence
        told = tuple(Finding(fact, "", ()) for fact in line.facts[:1])
        query = evidence.inquiry.carried_on if line.kind != "chat" else None
        subject = Thread.of(subject).after(told, query)


def examples(encoders: Encoders, language: str) -> list[Example]:
    senses = Senses(encoders)
    return [
        Example(form.id, variant, line, evidence, as_written)
        for interview in interviews(FOLDER)
        for variant, form, as_written in _forms(interview)
        for line, evidence in zip(form.lines, played(form, senses, language), strict=True)
    ]


def _lines(text: str) -> list[Line]:
    return [Line.parse(line) for line in text.splitlines() if line.strip()]


def _forms(interview: Interview) -> Iterator[tuple[str, Interview, bool]]:
    facts, lines, dice = interview.facts, interview.lines, random.Random(interview.id)
    bare = [fact.model_copy(update={"asks": ()}) for fact in facts]
    # An author's own asks are more questions: for a file without them, or without that one.
    # A few stay in, to teach that a line which repeats an ask is answered.
    held = {fact.id: dice.choice(fact.asks) for fact in facts}
    fewer = [
        f.model_copy(update={"asks": tuple(a for a in f.asks if a != held[f.id])}) for f in facts
    ]
    asked = [Line("answerable", (f.id,), ask) for f in facts for ask in f.asks]
    asked = [line for line in asked if {"he", "she", "it"}.isdisjoint(line.text[:-1].split())]
    dice.shuffle(asked)
    gone = {fact.id for fact in dice.sample(facts, len(facts) // 4)}
    forms = [
        ("asks", facts, lines, True),
        ("asks", fewer, asked[:12] + [a for a in asked[12:] if a.text in held.values()], False),
        ("no asks", bare, lines, True),
        ("no asks", bare, asked[12:], False),
        # With a fact taken away, as when it is locked, questions about it have no answer.
        ("asks", [f for f in facts if f.id not in gone], _orphaned(lines, gone), False),
        ("no asks", [f for f in bare if f.id not in gone], _orphaned(lines, gone), False),
    ]
    for variant, known, put, as_written in forms:
        yield variant, replace(interview, facts=known, lines=put), as_written


def _orphaned(lines: list[Line], gone: set[str]) -> list[Line]:
    lost = [
        line
        for line in lines
        if line.act == "question" and line.facts and gone.issuperset(line.facts)
    ]
    # A follow-up makes sense only after the line that it follows.
    kept = [
        line for line in lost if line.kind == "answerable" or lines[lines.index(line) - 1] in lost
    ]
    return [Line("unknown", (), line.text) for line in kept]


def _punctuated(line: Line) -> str:
    """Without English grammar only the mark shows a question, and most players type one."""
    marked = line.act == "question" and "?" not in line.text and len(line.text) % 4
    return f"{line.text}?" if marked else line.text
