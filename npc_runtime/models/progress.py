"""How a pull tells its caller where it is, and learns that it should stop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Literal

from npc_runtime.errors import NpcError
from npc_runtime.models.catalogue import Entry

Step = Literal["waiting", "downloading", "converting", "checking", "done"]

POLL_SECONDS = 0.1
# The stretch of one model's share of the whole that each step covers.
_STRETCH: dict[Step, tuple[float, float]] = {
    "waiting": (0.0, 0.0),
    "downloading": (0.0, 0.75),
    "converting": (0.75, 0.98),
    "checking": (0.98, 0.98),
    "done": (1.0, 1.0),
}


class PullCancelled(NpcError):
    """The caller stopped a pull. What was downloaded is kept for the next one."""


@dataclass(frozen=True)
class Progress:
    name: str
    step: Step
    done: int
    total: int
    """`done` and `total` are this step's bytes, and zero where it has none to count."""
    overall: float
    """From 0 to 1 over every model of the call. It never goes back."""


OnProgress = Callable[[Progress], object]


class Tracker:
    """Reports the progress of a run of models. Every report is a chance to cancel."""

    def __init__(
        self, entries: Sequence[Entry], listener: OnProgress | None, cancel: Event | None
    ) -> None:
        self._sizes = {entry.name: entry.size for entry in entries}
        self._listener = listener
        self._cancel = cancel or Event()
        self._shares: dict[str, float] = {}
        self._overall = 0.0

    def replace(self, given_up: Entry, entry: Entry) -> None:
        self._sizes[entry.name] = self._sizes.pop(given_up.name)

    def report(self, entry: Entry, step: Step, done: int = 0, total: int = 0) -> None:
        if step != "done":
            self.pause(0)
        start, end = _STRETCH[step]
        self._shares[entry.name] = start + (end - start) * min(done / max(total, 1), 1)
        finished = sum(size * self._shares.get(name, 0) for name, size in self._sizes.items())
        self._overall = max(self._overall, finished / sum(self._sizes.values()))
        if self._listener is not None:
            self._listener(Progress(entry.name, step, done, total, self._overall))

    def pause(self, seconds: float) -> None:
        if self._cancel.wait(seconds):
            raise PullCancelled("The download was stopped. It will carry on where it left off.")
