"""Each text is embedded once, for all characters, and authored text once for all runs."""

import hashlib
import logging
import sqlite3
import threading
import zlib
from collections import OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from npc_runtime.engines.encoders import Embedder, Floats

MOST_IN_MEMORY = 30_000
# Small enough that a line from the player never waits long behind indexing.
BATCH = 16

_log = logging.getLogger(__name__)


class Vectors:
    def __init__(self, embedder: Embedder, cache: Path | None) -> None:
        self.embedder = embedder
        self._file = cache / "vectors-1.sqlite" if cache else None
        self._recent: OrderedDict[str, Floats] = OrderedDict()
        self._lock = threading.Lock()

    def of(self, texts: Sequence[str], *, authored: bool = False) -> Floats:
        """One row a text. Only authored text goes to disk, never what a player said."""
        with self._lock:
            found = {text: self._recent[text] for text in texts if text in self._recent}
        missing = [text for text in dict.fromkeys(texts) if text not in found]
        if authored and missing:
            found |= self._read(missing)
        fresh = self._embed([text for text in missing if text not in found])
        if authored and fresh:
            self._write(fresh)
        found |= fresh
        with self._lock:
            for text, vector in found.items():
                self._recent[text] = vector
                self._recent.move_to_end(text)
            while len(self._recent) > MOST_IN_MEMORY:
                self._recent.popitem(last=False)
        return np.array([found[text] for text in texts], dtype=np.float32)

    def _embed(self, texts: list[str]) -> dict[str, Floats]:
        texts.sort(key=len)  # less padding
        fresh: dict[str, Floats] = {}
        for start in range(0, len(texts), BATCH):
            batch = texts[start : start + BATCH]
            fresh.update(zip(batch, self.embedder.embed(batch).astype(np.float32), strict=True))
        return fresh

    def _key(self, text: str) -> bytes:
        named = f"{self.embedder.name}\0{text}".encode(errors="replace")
        return hashlib.blake2b(named, digest_size=16).digest()

    def _read(self, texts: Sequence[str]) -> dict[str, Floats]:
        found: dict[str, Floats] = {}
        if self._file:
            with _disposable(self._file), closing(_connect(self._file)) as cache:
                for text in texts:
                    query = "SELECT vector, checksum FROM vectors WHERE key = ?"
                    row = cache.execute(query, [self._key(text)]).fetchone()
                    if row and isinstance(row[0], bytes) and zlib.crc32(row[0]) == row[1]:
                        found[text] = np.frombuffer(row[0], dtype=np.float32)
        return found

    def _write(self, vectors: Mapping[str, Floats]) -> None:
        if self._file:
            rows = [
                (self._key(t), v.tobytes(), zlib.crc32(v.tobytes())) for t, v in vectors.items()
            ]
            with _disposable(self._file), closing(_connect(self._file)) as cache, cache:
                cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)


class AuthoredEmbedder:
    """An embedder for authors' text alone, which keeps its vectors on disk."""

    def __init__(self, vectors: Vectors) -> None:
        self.name, self._vectors = vectors.embedder.name, vectors

    def embed(self, texts: Sequence[str]) -> Floats:
        return self._vectors.of(texts, authored=True)


def _connect(file: Path) -> sqlite3.Connection:
    file.parent.mkdir(parents=True, exist_ok=True)
    cache = sqlite3.connect(file, timeout=2)
    try:
        cache.execute("PRAGMA synchronous = OFF")
        cache.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector, checksum)")
    except sqlite3.Error:
        cache.close()
        raise
    return cache


@contextmanager
def _disposable(file: Path) -> Iterator[None]:
    """A cache that is busy, read-only or damaged costs time, and nothing else."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        _log.info("cannot use %s: %s", file, error)
    except sqlite3.DatabaseError:
        with suppress(OSError):
            file.unlink()
