"""The receipt in a model's folder, by which a finished and sound model is known."""

import hashlib
import json
import os
from pathlib import Path

from npc_runtime.models.catalogue import Source

RECEIPT = "receipt.json"
VERSION = 1


def seal(source: Source, folder: Path) -> None:
    files = list(folder.iterdir())
    receipt = {
        "version": VERSION,
        "repo": source.repo,
        "revision": source.revision,
        "files": {file.name: file.stat().st_size for file in files},
        "sha256": {file.name: _checksum(file) for file in files},
    }
    (folder / RECEIPT).write_text(json.dumps(receipt, indent=2), encoding="utf-8")
    # Flushed before the rename, or a power cut could leave a finished folder of empty files.
    for path in folder.iterdir():
        with path.open("ab") as file:
            os.fsync(file.fileno())


def is_whole(folder: Path, *, read_through: bool = False) -> bool:
    """Whether every file on the receipt has its full size and, if read through, its checksum."""
    try:
        receipt = json.loads((folder / RECEIPT).read_bytes())
        checksums = receipt.get("sha256", {}) if read_through else {}
        return (
            receipt["version"] == VERSION
            and all((folder / n).stat().st_size == size for n, size in receipt["files"].items())
            and all(_checksum(folder / name) == wanted for name, wanted in checksums.items())
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
