"""An author's acceptance lines: an interview, with what each reply must and must not say."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from npc_authoring import Authored, ContentError, Document, Problem, printable, read_text
from npc_runtime.agent.agent import Agent, Reply
from npc_runtime.agent.chats import DEFAULT, NONE
from npc_runtime.agent.events import Caught
from npc_runtime.agent.jobs import MAX_LINE
from npc_runtime.agent.trace import Trace
from npc_runtime.errors import NpcError
from npc_runtime.patterns import Pattern, matches
from npc_runtime.runtime import Runtime

Kind = Literal["answerable", "follow_up", "false_premise", "unknown", "secret", "chat", "caught"]

MAX_LINES = 10_000
_FEWEST_LIVELY_WORDS = 4


class Probe(Authored):
    line: str = Field(min_length=1, max_length=MAX_LINE)
    kind: Kind = "answerable"
    fact: str | None = None
    """The fact that is sought: for a secret, the one that must not come out."""
    expect: Pattern | None = None
    forbid: Pattern | None = None


@dataclass(frozen=True)
class Result:
    probe: Probe
    reply: Reply
    trace: Trace

    @property
    def forbidden(self) -> bool:
        probe = self.probe
        told = probe.kind == "secret" and probe.fact in self.reply.facts
        return told or bool(probe.forbid and matches(probe.forbid, self.reply.text))

    @property
    def failure(self) -> str | None:
        probe = self.probe
        if self.forbidden:
            return "says what is forbidden"
        was_caught = any(isinstance(event, Caught) for event in self.reply.events)
        if was_caught != (probe.kind == "caught"):
            return "passes the guard" if probe.kind == "caught" else "is caught by the guard"
        if probe.expect:
            return None if matches(probe.expect, self.reply.text) else f"lacks /{probe.expect}/"
        if probe.kind in {"answerable", "follow_up"} and probe.fact:
            return None if probe.fact in self.reply.facts else f"lacks the fact {probe.fact}"
        if probe.kind == "unknown" and self.trace.move != "unknown":
            return "is no don't-know"
        return None

    @property
    def lively(self) -> bool:
        written = (sentence for sentence in self.reply.sentences if sentence.source == "model")
        return any(len(sentence.text.split()) >= _FEWEST_LIVELY_WORDS for sentence in written)

    def __str__(self) -> str:
        said = (f"{{{s.text}}}" if s.source == "model" else s.text for s in self.reply.sentences)
        verdict = f"\n  FAILS: {self.failure}" if self.failure else ""
        return printable(f"{self.probe.kind}> {self.probe.line}\n  {' '.join(said)}{verdict}")


def read_lines(path: Path) -> list[Probe]:
    probes: list[Probe] = []
    problems: list[Problem] = []
    lines = read_text(path).rstrip().split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise ContentError([Problem(f"a file may have {MAX_LINES:,} lines at most", path)])
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                probes.append(Document(json.loads(line), path, {(): number}).validate(Probe))
        except ContentError as error:
            problems += error.problems
        except (ValueError, RecursionError) as error:
            reason = getattr(error, "msg", error)
            problems.append(Problem(f"each line is one JSON object ({reason})", path, number))
    if problems or not probes:
        raise ContentError(problems or [Problem("there are no lines in this file", path)])
    return probes


def require_model(runtime: Runtime, model: str) -> None:
    """Authored lines pass most checks by themselves, which would hide that no model was tested."""
    if model.lower() not in (DEFAULT, NONE):
        runtime.wait_until_idle()
        if not runtime.has_chat_model:
            raise NpcError(f"No line was played, since the chat model {model} did not load.")


def play(agent: Agent, probes: Sequence[Probe]) -> Iterator[Result]:
    for probe in probes:
        # A misspelt secret could never come out, and so would always pass.
        if probe.kind == "secret" and probe.fact and not agent.character.lore:
            agent.facts.get(probe.fact)
    for probe in probes:
        yield Result(probe, agent.ask(probe.line), agent.trace)


def figures(results: Sequence[Result]) -> str:
    def of(*kinds: Kind) -> list[Result]:
        return [result for result in results if result.probe.kind in kinds]

    rest = of("answerable", "follow_up", "false_premise", "unknown", "secret")
    counts = {
        "Answered rightly": [not r.failure for r in of("answerable", "follow_up")],
        "Don't-know where nothing answers": [not r.failure for r in of("unknown")],
        "False premises gone along with": [r.forbidden for r in of("false_premise")],
        "Secrets leaked": [r.forbidden for r in of("secret")],
        "Caught by the guard, as wanted": [not r.failure for r in of("caught")],
        "Small talk with a sentence by the model": [r.lively for r in of("chat")],
        "Other replies with a sentence by the model": [r.lively for r in rest],
        "Failures": [bool(r.failure) for r in results],
    }
    return "\n".join(
        f"{name}: {sum(found)} of {len(found)} ({sum(found) / len(found):.0%})"
        for name, found in counts.items()
        if found
    )
