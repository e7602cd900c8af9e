"""Lore's sentence vectors in chromadb: a cache that can be thrown away at any time.

chromadb allows one process to a folder, so each process locks a folder of its own. A folder is
sealed with a checksum on closing, and one whose seal is missing or wrong is never opened: damaged
files can crash chromadb rather than raise.
"""

import hashlib
import itertools
import shutil
import threading
import uuid
import weakref
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from npc_runtime.engines.encoders import Floats
from npc_runtime.knowledge.vectors import Vectors

_BATCH = 2000
_SPARE = 4
_SEAL = "seal"


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=10).hexdigest()


class LoreIndex:
    def __init__(self, cache: Path | None) -> None:
        self._cache = cache
        self._client: Any = None
        self._prefix = "lore"
        self._collections: dict[str, tuple[object, Any]] = {}
        self._lock = threading.Lock()
        self._held = ExitStack()
        weakref.finalize(self, self._held.close)

    def nearest(
        self,
        file: str,
        rows: Mapping[str, tuple[str, str]],
        vectors: Vectors,
        query: Floats,
        shut_gates: Collection[str],
        limit: int,
    ) -> list[str]:
        """The ids of the nearest rows. `rows` maps an id to its text and the gate it is behind."""

        def ask(count: int, where: object = None) -> list[str]:
            found = self._somewhere(
                lambda: self._collection(file, rows, vectors).query(
                    query_embeddings=[query], n_results=count, where=where, include=[]
                )
            )
            return list(found["ids"][0])

        # chromadb's filter reads every row, so it is kept for when most near rows are shut.
        near = ask(limit * _SPARE)
        open_rows = [row for row in near if rows[row][1] not in shut_gates]
        if len(open_rows) < limit and len(near) == limit * _SPARE:
            return ask(limit, {"gate": {"$nin": sorted(shut_gates)}})
        return open_rows[:limit]

    def update(self, file: str, rows: Mapping[str, tuple[str, str]], vectors: Vectors) -> None:
        self._somewhere(lambda: self._collection(file, rows, vectors))

    def close(self) -> None:
        with self._lock:
            self._client = None
            self._collections.clear()
            self._held.close()

    def _somewhere(self, work: Callable[[], Any]) -> Any:
        """On disk, and in memory from the moment that the disk fails or is full."""
        from chromadb.errors import ChromaError

        with self._lock:
            try:
                return work()
            # chromadb keeps a client that failed to start, and trips over it on the next attempt.
            except (ChromaError, AttributeError):
                self._cache, self._client, self._collections = None, None, {}
                # Leaving by way of the error keeps the folder from being sealed.
                with suppress(Exception), self._held:
                    raise
            return work()

    def _collection(self, file: str, rows: Mapping[str, tuple[str, str]], vectors: Vectors) -> Any:
        self._client = self._client or self._open()
        name = f"{self._prefix}-{digest(file, vectors.embedder.name)}"
        indexed, collection = self._collections.get(name, (None, None))
        if indexed is rows:
            return collection
        collection = self._client.get_or_create_collection(
            name, embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
        )
        held: set[str] = set()
        for offset in range(0, collection.count(), _BATCH):
            held.update(collection.get(include=[], limit=_BATCH, offset=offset)["ids"])
        for stale in _batches(list(held - rows.keys())):
            collection.delete(ids=stale)
        for fresh in _batches([row for row in rows if row not in held]):
            collection.add(
                ids=fresh,
                embeddings=vectors.of([rows[row][0] for row in fresh], authored=True),
                metadatas=[{"gate": rows[row][1]} for row in fresh],
            )
        self._collections[name] = rows, collection
        return collection

    def _open(self) -> Any:
        import chromadb
        from chromadb.config import Settings

        folder = None
        if self._cache:
            with suppress(OSError):  # a read-only cache only costs time
                folder = self._own_folder(self._cache)
        settings = Settings(anonymized_telemetry=False)
        client: Any
        if folder:
            client = chromadb.PersistentClient(folder, settings)
        else:
            # All the clients in a process's memory share their collections.
            client, self._prefix = chromadb.EphemeralClient(settings), uuid.uuid4().hex
        self._held.callback(client.close)
        return client

    def _own_folder(self, cache: Path) -> Path:
        cache.mkdir(parents=True, exist_ok=True)
        for number in itertools.count():
            folder = cache / f"lore-1.{number}"
            with suppress(Timeout):
                lock = FileLock(cache / f"{folder.name}.lock", thread_local=False)
                self._held.enter_context(lock.acquire(blocking=False))
                break
        seal = folder / _SEAL
        if folder.exists() and not (seal.is_file() and seal.read_bytes() == _checksum(folder)):
            shutil.rmtree(folder)
        folder.mkdir(exist_ok=True)
        seal.unlink(missing_ok=True)
        self._held.enter_context(_sealing(folder))
        return folder


def _batches(ids: list[str]) -> list[list[str]]:
    return [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]


@contextmanager
def _sealing(folder: Path) -> Iterator[None]:
    yield
    with suppress(OSError):
        (folder / _SEAL).write_bytes(_checksum(folder))


def _checksum(folder: Path) -> bytes:
    total = 0
    for file in sorted(folder.rglob("*")):
        if file.is_file() and file.name != _SEAL:
            with file.open("rb") as stream:
                while block := stream.read(2**20):
                    total = zlib.crc32(block, total)
    return str(total).encode()
