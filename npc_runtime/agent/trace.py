"""What happened in a turn, for inspectors and for `npc chat --trace`."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from npc_authoring import Value
from npc_runtime.engines.chat import Request
from npc_runtime.reply.markers import Replacement


@dataclass
class Step:
    node: str
    type: str
    seconds: float | None = None
    """None while the node runs."""


@dataclass
class Trace:
    """It fills in while the turn runs."""

    turn: int = 0
    line: str = ""
    steps: list[Step] = field(default_factory=list)
    values: dict[str, Value | None] = field(default_factory=dict)
    move: str | None = None
    facts: tuple[str, ...] = ()
    prompts: list[str] = field(default_factory=list)
    rejected: list[tuple[str, str]] = field(default_factory=list)
    """Each sentence that the check stopped, and why. Never show these to a player."""
    replacements: list[Replacement] = field(default_factory=list)
    """With UTF-8 byte offsets into the whole reply."""
    timings: dict[str, float] = field(default_factory=dict)
    """Seconds from the turn's start to "heard", "first sentence", "first audio" and "done"."""
    started: float = field(default_factory=time.perf_counter, repr=False)

    @contextmanager
    def step(self, node: str, kind: str) -> Iterator[None]:
        self.steps.append(step := Step(node, kind))
        started = time.perf_counter()
        try:
            yield
        finally:
            step.seconds = time.perf_counter() - started

    def mark(self, moment: str) -> None:
        self.timings.setdefault(moment, time.perf_counter() - self.started)

    def prompted(self, request: Request) -> None:
        lines = [f"[{message.role}] {message.text}" for message in request.messages]
        self.prompts.append("\n".join([*lines, f"[assistant] {request.opening}"]))

    def __str__(self) -> str:
        lines = [f"{s.node} ({s.type}): {(s.seconds or 0) * 1000:.0f} ms" for s in self.steps]
        lines += [f"{name} = {value}" for name, value in self.values.items()]
        if self.move:
            lines.append(f"move: {self.move} {' '.join(self.facts)}".strip())
        lines += [f"prompt:\n{prompt}" for prompt in dict.fromkeys(self.prompts)]
        lines += [f"rejected ({reason}): {text}" for text, reason in self.rejected]
        lines += [
            f"replaced {r.variable} with {r.value} at bytes {r.start} to {r.end}"
            for r in self.replacements
        ]
        lines += [f"{moment}: {seconds * 1000:.0f} ms" for moment, seconds in self.timings.items()]
        return "\n".join(lines)
