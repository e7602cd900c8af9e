"""Events on their way from the workers to the game's thread."""

import threading
from collections.abc import Callable

from npc_runtime.agent.events import Event


class Mailbox:
    def __init__(self) -> None:
        self._events: list[Event] = []
        self._arrived = threading.Condition()

    def put(self, *events: Event) -> None:
        with self._arrived:
            self._events += events
            self._arrived.notify_all()

    def take(self, timeout: float | None = 0) -> list[Event]:
        with self._arrived:
            self._arrived.wait_for(lambda: self._events, timeout)
            events, self._events = self._events, []
        return events

    def holds(self, event: Event | None) -> bool:
        with self._arrived:
            return any(held is event for held in self._events)

    def withdraw(self, unwanted: Callable[[Event], bool]) -> list[Event]:
        """Take back events that the game has not yet collected."""
        with self._arrived:
            withdrawn = list(filter(unwanted, self._events))
            self._events = [event for event in self._events if not unwanted(event)]
        return withdrawn
