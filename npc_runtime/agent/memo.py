"""Results kept for reuse: work done on a draft, and what nodes build from their parameters."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Memo:
    """Remembers its last few results. A second caller waits for the first one's work."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.Lock()
        self._slots: OrderedDict[Hashable, tuple[threading.Lock, list[Any]]] = OrderedDict()

    def get(self, key: Hashable, work: Callable[[], Result]) -> Result:
        with self._lock:
            busy, found = self._slots.setdefault(key, (threading.Lock(), []))
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        with busy:
            if not found:
                found.append(work())
        result: Result = found[0]
        return result

    def clear(self) -> None:
        with self._lock:
            self._slots.clear()
