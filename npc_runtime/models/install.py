"""Turning a catalogue entry into a finished folder, or leaving nothing that looks like one."""

import os
import shutil
import tempfile
from pathlib import Path

from npc_runtime.errors import ModelError
from npc_runtime.models.catalogue import Build, Entry, Source
from npc_runtime.models.progress import Tracker
from npc_runtime.models.receipt import RECEIPT, seal
from npc_runtime.models.worker import run_apart

SPARE_BYTES = 100 * 10**6

_CONVERTERS: dict[Build, str] = {
    "smollm": "npc_runtime.models.convert.smollm:convert",
    "whisper": "npc_runtime.models.convert.whisper:convert",
    "classifier": "npc_runtime.models.convert.classifier:convert",
    "mpnet": "npc_runtime.models.convert.mpnet:convert",
    "t5": "npc_runtime.models.convert.t5:convert",
    "voice": "npc_runtime.models.convert.voice:convert",
}


def install(entry: Entry, home: Path, scratch: Path, hub: str | None, tracker: Tracker) -> None:
    """Build `home` from the first source that the hub has. `scratch` keeps partial downloads."""
    from npc_runtime.models.download import Download, Unavailable, bytes_held

    refusals = []
    for source in entry.sources:
        downloads = scratch / source.revision
        downloads.mkdir(parents=True, exist_ok=True)
        for left_over in scratch.glob("build-*"):
            shutil.rmtree(left_over, ignore_errors=True)
        _check_space(scratch, _peak_bytes(entry, source) - bytes_held(source, downloads))
        download = Download(entry, source, hub, tracker)
        try:
            download.files(downloads)
        except Unavailable as refusal:
            refusals.append(str(refusal))
            continue
        built = Path(tempfile.mkdtemp(prefix="build-", dir=scratch)) / entry.name
        try:
            built.mkdir()
            download.notices(built)
            _build(entry, source, downloads, built, tracker)
            seal(source, built)
            discard(home)
            built.rename(home)
        finally:
            shutil.rmtree(built.parent, ignore_errors=True)
        shutil.rmtree(scratch, ignore_errors=True)
        return
    raise ModelError("; ".join(refusals))


def discard(folder: Path) -> None:
    if folder.exists():
        # The receipt goes first, so a removal that stops halfway leaves no model.
        (folder / RECEIPT).unlink(missing_ok=True)
        shutil.rmtree(folder)


def _built_bytes(entry: Entry, source: Source) -> int:
    """A chat model is written out in full before it is quantised."""
    return entry.size + (source.size if source.build == "smollm" else 0)


def _peak_bytes(entry: Entry, source: Source) -> int:
    return source.size + (_built_bytes(entry, source) if source.build in _CONVERTERS else 0)


def _check_space(folder: Path, needed: int) -> None:
    needed += SPARE_BYTES
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise ModelError(
            f"it needs {needed / 1e9:.1f} GB free, and the disk has {free / 1e9:.1f} GB. "
            "Make room, or set NPC_MODELS to a folder on another disk"
        )


def _build(entry: Entry, source: Source, downloads: Path, built: Path, tracker: Tracker) -> None:
    if source.build not in _CONVERTERS:
        for file in source.files:
            target = entry.path_in(built) if source.build == "gguf" else built / file.name
            (downloads / file.name).rename(target)
        return
    total = _built_bytes(entry, source)
    written: dict[str, int] = {}

    def report() -> None:
        for file in os.scandir(built):
            # The converter may delete a file between the listing and this look at it.
            written[file.name] = max(written.get(file.name, 0), _size_or_zero(file))
        tracker.report(entry, "converting", min(sum(written.values()), total), total)

    try:
        run_apart(_CONVERTERS[source.build], [downloads, entry.path_in(built)], report)
    except ModelError as error:
        raise ModelError(f"converting it failed ({error})") from None


def _size_or_zero(file: os.DirEntry[str]) -> int:
    try:
        return file.stat().st_size
    except OSError:
        return 0
