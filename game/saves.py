"""Save slots. Each is one zip file, replaced whole or not at all."""

import json
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import AwareDatetime, BaseModel

from game.content.folders import FIRST_CASE, player_root
from game.replacing import replacing
from game.rules import Case, Game, RuleError

FORMAT = 1
AUTOSAVE = "autosave"
QUICKSAVE = "quicksave"
EARLIER = "autosave-earlier"
MAX_BYTES = 256 * 2**20

_NEVER = datetime(2000, 1, 1, tzinfo=UTC)
_SLOT = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_LABEL, _GAME, _RUNTIME, _THUMBNAIL = "slot.json", "game.json", "runtime.json", "thumbnail"
# What zipfile, zlib and json raise on bytes that are not what was written.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class SaveError(Exception):
    """Its message is for the player, and names the file."""


class _Format(BaseModel):
    format: int


class _Label(_Format):
    case: str
    case_version: str
    place: str
    time: str
    progress: int
    saved_at: AwareDatetime


@dataclass(frozen=True)
class Slot:
    name: str
    case: str = ""
    place: str = ""
    time: str = ""
    saved_at: datetime = _NEVER
    thumbnail: bytes = b""
    problem: str = ""


def data_folder() -> Path:
    return player_root() / "saves"


class Saves:
    """Keep one of these for the whole run: it remembers what it wrote, and what failed to load."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._unloaded: set[str] = set()
        self._began = datetime.now(UTC)
        self._own: set[datetime] = set()
        self._others: dict[str, Saves] = {}

    def of(self, case_id: str) -> "Saves":
        """Each case has slots of its own, so that playing one costs no save of another."""
        if case_id == FIRST_CASE:
            return self
        return self._others.setdefault(case_id, Saves(self.folder / f"case-{case_id}"))

    def slots(self) -> list[Slot]:
        """Newest first. A file that cannot be used is listed last, with its problem."""
        names = sorted(path.stem for path in self.folder.glob("*.save"))
        slots = map(self._describe, filter(_SLOT.fullmatch, names))
        return sorted(slots, key=lambda slot: slot.saved_at, reverse=True)

    def latest(self, case_id: str) -> Slot | None:
        return next((slot for slot in self.slots() if slot.case == case_id), None)

    def read(self, slot: str, case: Case) -> tuple[Game, Any]:
        """The game, and the runtime's snapshot as it was given to `write`."""
        self._unloaded.add(slot)
        with self._opened(slot) as (archive, label):
            if label.case != case.id:
                raise SaveError(f'{self._path(slot)} belongs to the case "{label.case}".')
            state, runtime = json.loads(archive.read(_GAME)), json.loads(archive.read(_RUNTIME))
        try:
            game = Game.restore(case, state)
        except RuleError as error:
            raise SaveError(
                f"{self._path(slot)} was saved with version {label.case_version} of the case, and "
                f"does not fit version {case.script.version} ({error})."
            ) from None
        self._unloaded.discard(slot)
        return game, runtime

    def write(self, slot: str, game: Game, thumbnail: bytes = b"", runtime: object = None) -> None:
        self._replaceable(slot)
        self._store(slot, game, thumbnail, runtime)

    def autosave(self, game: Game, thumbnail: bytes = b"", runtime: object = None) -> str:
        """Returns the slot used, which is the next one along if the usual one must be kept."""
        slot, old = self._first_replaceable(AUTOSAVE)
        if old and (old.case != game.case.id or old.progress > game.progress):
            # A new game should not cost the player the one that they had got further in.
            earlier, _ = self._first_replaceable(EARLIER)
            with self._writing(earlier):
                self._path(slot).replace(self._path(earlier))
        self._store(slot, game, thumbnail, runtime)
        return slot

    def _path(self, slot: str) -> Path:
        if not _SLOT.fullmatch(slot):
            raise SaveError(f'{slot!r} cannot name a slot; use small letters, digits and "-".')
        return self.folder / f"{slot}.save"

    def _describe(self, slot: str) -> Slot:
        try:
            with self._opened(slot) as (archive, label):
                thumbnail = archive.read(_THUMBNAIL)
        except SaveError as error:
            return Slot(slot, problem=str(error))
        return Slot(slot, label.case, label.place, label.time, label.saved_at, thumbnail)

    def _replaceable(self, slot: str) -> _Label | None:
        """What the slot holds now. Raises if that is something to keep."""
        path = self._path(slot)
        if not os.path.lexists(path):
            return None
        with self._opened(slot) as (_, label):
            if slot in self._unloaded:
                raise SaveError(f"{path} failed to load, so it is being kept. Use another slot.")
            return label

    def _first_replaceable(self, stem: str) -> tuple[str, _Label | None]:
        numbers = count(2)
        slot = stem
        while True:
            with suppress(SaveError):
                label = self._replaceable(slot)
                if not (label and self._is_from_another_copy(label)):
                    return slot, label
            slot = f"{stem}-{next(numbers)}"

    def _is_from_another_copy(self, label: _Label) -> bool:
        """Two copies of the game that run at once each keep to an autosave of their own."""
        return label.saved_at not in self._own and self._began < label.saved_at <= datetime.now(UTC)

    @contextmanager
    def _opened(self, slot: str) -> Iterator[tuple[zipfile.ZipFile, _Label]]:
        path, kept = self._path(slot), "It has been left as it is."
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                    raise SaveError(f"{path} holds more than {MAX_BYTES // 2**20} MiB. {kept}")
                label = archive.read(_LABEL)
                if _Format.model_validate_json(label).format > FORMAT:
                    raise SaveError(f"{path} was saved by a newer version of the game. {kept}")
                if archive.testzip() or not {_GAME, _RUNTIME} <= set(archive.namelist()):
                    raise zipfile.BadZipFile
                yield archive, _Label.model_validate_json(label)
        except OSError as error:
            raise SaveError(f"{path} cannot be read: {error.strerror or error}.") from None
        except _DAMAGE:
            raise SaveError(f"{path} is damaged. {kept}") from None

    @contextmanager
    def _writing(self, slot: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = f"{error.strerror or error}. Earlier saves are unharmed"
            raise SaveError(f"{self._path(slot)} cannot be written: {reason}.") from None

    def _store(self, slot: str, game: Game, thumbnail: bytes, runtime: object) -> None:
        status = game.view.status()
        label = _Label(
            format=FORMAT,
            case=game.case.id,
            case_version=game.case.script.version,
            place=status.place,
            time=status.time,
            progress=game.progress,
            saved_at=datetime.now(UTC),
        )
        members = {
            _LABEL: label.model_dump_json().encode(),
            _GAME: json.dumps(game.snapshot()).encode(),
            _RUNTIME: json.dumps(runtime).encode(),
            _THUMBNAIL: thumbnail,
        }
        if sum(map(len, members.values())) > MAX_BYTES:
            raise SaveError(f"{self._path(slot)} would hold more than {MAX_BYTES // 2**20} MiB.")
        with (
            self._writing(slot),
            replacing(self._path(slot)) as file,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            for name, data in members.items():
                archive.writestr(name, data)
        self._own.add(label.saved_at)
        self._unloaded.discard(slot)
