"""Work that gives way to the player: warming agents, preparing audio, taking notes."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from npc_runtime.machine import give_way_to_frames

# A player who stops typing for this long is thinking, and leaves the processor free.
_TYPING_SECONDS = 1.5
_RECHECK_SECONDS = 0.05

_log = logging.getLogger(__name__)


class Floor:
    """Knows whether a player is typing, speaking or being answered."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._turns = 0
        self._typing_until = 0.0

    @contextmanager
    def held(self, turns: int = 1) -> Iterator[None]:
        """A negative count lends the floor back, while a turn waits for the game."""
        self._count(turns)
        try:
            yield
        finally:
            self._count(-turns)

    def typing(self) -> None:
        self._typing_until = time.monotonic() + _TYPING_SECONDS

    def wait_until_free(self, give_up: Callable[[], bool]) -> None:
        with self._changed:
            while (self._turns or time.monotonic() < self._typing_until) and not give_up():
                self._changed.wait(_RECHECK_SECONDS)

    def _count(self, change: int) -> None:
        with self._changed:
            self._turns += change
            # The line has been sent.
            self._typing_until = 0.0
            self._changed.notify_all()


@dataclass(eq=False)
class _Chore:
    steps: Iterator[object]
    urgency: Callable[[], tuple[float, ...]]


class Chores:
    """One thread that takes a step of the most urgent chore whenever the floor is free."""

    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._waiting: list[_Chore] = []
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="npc-chores", daemon=True)
        self._thread.start()

    def add(self, steps: Iterator[object], urgency: Callable[[], tuple[float, ...]]) -> None:
        with self._changed:
            self._waiting.append(_Chore(steps, urgency))
            self._changed.notify_all()

    def wait_until_done(self, timeout: float | None = None) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._waiting or self._closed, timeout)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        give_way_to_frames()
        while chore := self._next():
            try:
                next(chore.steps)
                continue
            except StopIteration:
                pass
            except Exception:
                _log.exception("Background work failed")
            with self._changed:
                self._waiting.remove(chore)
                self._changed.notify_all()

    def _next(self) -> _Chore | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
        self._floor.wait_until_free(lambda: self._closed)
        with self._changed:
            return None if self._closed else max(self._waiting, key=lambda c: c.urgency())
