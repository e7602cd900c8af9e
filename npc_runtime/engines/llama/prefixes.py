"""Personas already read by the model, kept on disk so that a character comes back at once."""

import hashlib
import logging
import os
from pathlib import Path

from npc_runtime.engines.llama.native import lib
from npc_runtime.engines.llama.sequences import Sequences

MAX_BYTES = 3 * 2**30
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


class Prefixes:
    """A disposable cache. It holds authors' text only, never a player's."""

    def __init__(self, folder: Path, model: Path) -> None:
        self._folder = folder
        self._model = (lib.__version__, _fingerprint(model))

    def load(self, sequences: Sequences, name: str, tokens: list[int]) -> bool:
        path = self._path(tokens)
        return path.is_file() and sequences.load(name, tokens, path)

    def save(self, sequences: Sequences, name: str, tokens: list[int]) -> None:
        path = self._path(tokens)
        partial = path.with_suffix(f".{os.getpid()}.partial")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if sequences.save(name, len(tokens), partial):
                partial.replace(path)
            partial.unlink(missing_ok=True)
            self._trim()
        except OSError as error:
            _log.info("A prompt was not cached on disk: %s", error)

    def _path(self, tokens: list[int]) -> Path:
        digest = hashlib.sha256(repr((self._model, tokens)).encode()).hexdigest()
        return self._folder / f"{digest[:32]}.kv"

    def _trim(self) -> None:
        kept = 0
        for file in sorted(self._folder.iterdir(), key=lambda file: -file.stat().st_mtime):
            kept += file.stat().st_size
            if kept > MAX_BYTES:
                file.unlink()
