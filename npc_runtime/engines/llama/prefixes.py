"""Personas already read by the model, kept on disk so that a character comes back at once."""

import hashlib
import logging
import os
import zlib
from contextlib import suppress
from pathlib import Path

from npc_runtime.engines.llama.native import lib
from npc_runtime.engines.llama.sequences import Sequences

# An agent's prompt takes about 80 MB on the default model.
MAX_BYTES = 6 * 2**30
_SAMPLES, _SAMPLE_BYTES = 256, 4096

_log = logging.getLogger(__name__)


def _fingerprint(model: Path) -> tuple[int, str]:
    """From samples of the file, so that a shipped cache still fits once it has been moved."""
    size, digest = model.stat().st_size, hashlib.sha256()
    with model.open("rb") as file:
        for sample in range(_SAMPLES):
            file.seek(size * sample // _SAMPLES)
            digest.update(file.read(_SAMPLE_BYTES))
    return size, digest.hexdigest()


def _checksum(path: Path) -> str:
    total = 0
    with path.open("rb") as file:
        while block := file.read(2**20):
            total = zlib.crc32(block, total)
    return f"{total:08x}"


class Prefixes:
    """A disposable cache. It holds authors' text only, never a player's."""

    def __init__(self, folder: Path, model: Path) -> None:
        self._folder = folder
        self._model = (lib.__version__, _fingerprint(model))

    def load(self, sequences: Sequences, name: str, tokens: list[int]) -> bool:
        # llama.cpp ends the process on some damaged files, so each has its checksum in its name.
        try:
            for path in self._folder.glob(f"{self._key(tokens)}-*.kv"):
                if path.stem.endswith(_checksum(path)):
                    # A shipped cache may be read-only.
                    with suppress(OSError):
                        path.touch()
                    return sequences.load(name, tokens, path)
                path.unlink()
        except OSError as error:
            _log.info("A cached prompt was not read: %s", error)
        return False

    def save(self, sequences: Sequences, name: str, tokens: list[int]) -> None:
        key = self._key(tokens)
        partial = self._folder / f"{key}.{os.getpid()}.partial"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if sequences.save(name, len(tokens), partial):
                partial.replace(self._folder / f"{key}-{_checksum(partial)}.kv")
            partial.unlink(missing_ok=True)
            self._trim()
        except OSError as error:
            _log.info("A prompt was not cached on disk: %s", error)

    def _key(self, tokens: list[int]) -> str:
        return hashlib.sha256(repr((self._model, tokens)).encode()).hexdigest()[:32]

    def _trim(self) -> None:
        kept = 0
        for file in sorted(self._folder.iterdir(), key=lambda file: -file.stat().st_mtime):
            kept += file.stat().st_size
            if kept > MAX_BYTES:
                file.unlink()
