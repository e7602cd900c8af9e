"""Snapshots are versioned JSON. The game keeps them where it likes; two stores are ready-made."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar
from urllib.parse import quote, unquote

from pydantic import BaseModel, ValidationError

from npc_runtime.errors import NpcError
from npc_runtime.knowledge.facts import first_reason

VERSION = 1
MAX_KEY_BYTES = 64

Snapshot = TypeVar("Snapshot", bound=BaseModel)


def read_snapshot(kind: type[Snapshot], state: object) -> Snapshot:
    if state is None:
        raise NpcError("There is no snapshot to restore. A store gives None for an unknown key.")
    version = state.get("version") if isinstance(state, Mapping) else None
    if isinstance(version, int) and version > VERSION:
        raise NpcError(f"This snapshot is of version {version}: it needs a newer npc_runtime.")
    try:
        return kind.model_validate(state, extra="forbid")
    except ValidationError as invalid:
        raise NpcError(f"This snapshot cannot be read: {first_reason(invalid)}") from None


class Store(Protocol):
    """Somewhere to keep snapshots by name."""

    def get(self, key: str) -> dict[str, Any] | None: ...

    def put(self, key: str, snapshot: Mapping[str, Any]) -> None: ...

    def delete(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class InMemoryStore:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> dict[str, Any] | None:
        return json.loads(self._texts[key]) if key in self._texts else None

    def put(self, key: str, snapshot: Mapping[str, Any]) -> None:
        self._texts[key] = json.dumps(snapshot)

    def delete(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys(self) -> list[str]:
        return sorted(self._texts)


class FileStore:
    """A JSON file for each key. A write that is cut short leaves the earlier file whole."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = Path(folder)

    def get(self, key: str) -> dict[str, Any] | None:
        path = self._path(key)
        with _failing_as(f"The snapshot {path} cannot be read"):
            try:
                snapshot = json.loads(path.read_bytes())
            except FileNotFoundError:
                return None
            except (ValueError, RecursionError) as error:
                raise NpcError(f"The snapshot {path} is damaged: {error}") from None
        if not isinstance(snapshot, dict):
            raise NpcError(f"The snapshot {path} is damaged: it is not a JSON object")
        return snapshot

    def put(self, key: str, snapshot: Mapping[str, Any]) -> None:
        path = self._path(key)
        with _failing_as(f"The snapshot {path} was not written"):
            self._folder.mkdir(parents=True, exist_ok=True)
            handle, partial = tempfile.mkstemp(".partial", dir=self._folder)
            try:
                with os.fdopen(handle, "w", encoding="utf-8") as file:
                    file.write(json.dumps(snapshot))
                    file.flush()
                    os.fsync(file.fileno())
                Path(partial).replace(path)
            finally:
                Path(partial).unlink(missing_ok=True)

    def delete(self, key: str) -> None:
        path = self._path(key)
        with _failing_as(f"The snapshot {path} was not deleted"):
            path.unlink(missing_ok=True)

    def keys(self) -> list[str]:
        return sorted(unquote(file.stem[1:]) for file in self._folder.glob("_*.json"))

    def _path(self, key: str) -> Path:
        if not key.isprintable():
            raise NpcError(f"A snapshot's key has to be printable text, not {key!r:.60}.")
        if len(key.encode()) > MAX_KEY_BYTES:
            raise NpcError(f"A snapshot's key may have {MAX_KEY_BYTES} UTF-8 bytes at most.")
        # Some file systems ignore letter case, and Windows reserves names such as "con".
        name = "".join(f"%{ord(c):02X}" if "A" <= c <= "Z" else quote(c, safe="") for c in key)
        return self._folder / f"_{name}.json"


@contextmanager
def _failing_as(headline: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NpcError(f"{headline}: {error.strerror or error}.") from error
