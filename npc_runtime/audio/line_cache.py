"""Authored lines, kept on disk so that they play without waiting for the voice."""

import hashlib
import json
import os
import tempfile
import threading
import zlib
from contextlib import suppress
from pathlib import Path

from npc_runtime.audio.clip import Clip, Mouth

FORMAT = 1
MOST_BYTES = 512 * 2**20

_SUFFIX = ".line"


class LineCache:
    """The lines played longest ago make room. A damaged or unwritable cache only costs time."""

    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder = folder
        self._most_bytes = most_bytes
        self._room = 0
        self._tidying = threading.Lock()

    def holds(self, key: tuple[str, ...]) -> bool:
        return self._path(key).is_file()

    def read(self, key: tuple[str, ...]) -> Clip | None:
        path = self._path(key)
        try:
            checksum, body = path.read_bytes().split(b"\n", 1)
            if int(checksum) != zlib.crc32(body):
                return None
            header, pcm = body.split(b"\n", 1)
            rate, text, mouths = json.loads(header)
        except (OSError, ValueError):
            return None
        with suppress(OSError):
            os.utime(path)
        return Clip(pcm, rate, text, tuple(Mouth(*mouth) for mouth in mouths))

    def write(self, key: tuple[str, ...], clip: Clip) -> None:
        body = json.dumps([clip.rate, clip.text, clip.mouths]).encode() + b"\n" + clip.pcm
        data = b"%d\n%b" % (zlib.crc32(body), body)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._make_room(len(data))
            with tempfile.NamedTemporaryFile(
                dir=self._folder, suffix=_SUFFIX, delete=False
            ) as draft:
                draft.write(data)
            Path(draft.name).replace(self._path(key))

    def _path(self, key: tuple[str, ...]) -> Path:
        digest = hashlib.sha256(json.dumps([FORMAT, *key]).encode()).hexdigest()
        return self._folder / f"{digest[:32]}{_SUFFIX}"

    def _make_room(self, wanted: int) -> None:
        with self._tidying:
            if wanted > self._room:
                files = [(path.stat(), path) for path in self._folder.glob(f"*{_SUFFIX}")]
                self._room = self._most_bytes - sum(stat.st_size for stat, _ in files)
                for stat, path in sorted(files, key=lambda file: file[0].st_mtime_ns):
                    if self._room >= wanted:
                        break
                    path.unlink()
                    self._room += stat.st_size
            self._room -= wanted
