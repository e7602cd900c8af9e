"""The folder of models on this machine."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from threading import Event

from platformdirs import user_data_path

from npc_authoring import unknown_name
from npc_runtime.errors import ModelError
from npc_runtime.models.catalogue import Entry, Kind, read_catalogue
from npc_runtime.models.install import discard, install
from npc_runtime.models.progress import POLL_SECONDS, OnProgress, Tracker
from npc_runtime.models.receipt import is_whole


class ModelStore:
    """Finds, fetches and removes models. Only the two `pull` methods use the network."""

    def __init__(
        self,
        folder: Path | str | None = None,
        *,
        catalogue: Sequence[Entry] | None = None,
        hub: str | None = None,
    ) -> None:
        usual = os.environ.get("NPC_MODELS") or user_data_path("npc-runtime", False) / "models"
        self.folder = Path(folder or usual).expanduser().absolute()
        self._catalogue = catalogue
        self._hub = hub

    @property
    def entries(self) -> tuple[Entry, ...]:
        return read_catalogue() if self._catalogue is None else tuple(self._catalogue)

    def entry(self, name: str) -> Entry:
        by_name = {entry.name: entry for entry in self.entries}
        if name not in by_name:
            raise ModelError(unknown_name("model", name, by_name))
        return by_name[name]

    def path(self, name: str) -> Path | None:
        """Where the model is, or None if it has not been fetched or has lost a file."""
        entry = self.entry(name)
        home = self.folder / entry.name
        return entry.path_in(home) if is_whole(home) else None

    def is_damaged(self, name: str) -> bool:
        """Whether a model that looks whole has changed. Reading it through takes seconds."""
        return self.path(name) is not None and not is_whole(self.folder / name, read_through=True)

    def default(self, kind: Kind) -> Entry:
        """The model that this machine uses for a job, fetched or not."""
        choices = self._defaults(kind)
        if not choices:
            raise ModelError(unknown_name("kind of model", kind, (e.kind for e in self.entries)))
        if kind != "chat":
            return next((entry for entry in choices if self.path(entry.name)), choices[0])
        return next((entry for entry in choices if self._ready(entry)), None) or self._suited()[0]

    def default_path(self, kind: Kind) -> Path | None:
        return self.path(self.default(kind).name)

    def uses(self, entry: Entry) -> bool:
        """Whether this is a default here. Only one chat model is, and every shipped voice."""
        return entry.default and (entry.kind != "chat" or entry == self.default("chat"))

    def missing(self, kinds: Collection[Kind] | None = None) -> list[Entry]:
        """The defaults that are not ready yet, in the order in which they would be fetched."""
        return [
            entry
            for entry in self.entries
            if (kinds is None or entry.kind in kinds)
            and self.uses(entry)
            and not self._ready(entry)
        ]

    def pull(
        self, name: str, progress: OnProgress | None = None, cancel: Event | None = None
    ) -> Path:
        """Fetch one model unless it is here. Setting `cancel` raises PullCancelled."""
        entry = self.entry(name)
        tracker = Tracker([entry], progress, cancel)
        self._fetch(entry, tracker)
        tracker.report(entry, "done")
        return entry.path_in(self.folder / name)

    def pull_defaults(
        self,
        progress: OnProgress | None = None,
        cancel: Event | None = None,
        kinds: Collection[Kind] | None = None,
    ) -> None:
        """Fetch what is missing. One model's failure spares the rest, and is raised at the end."""
        missing = self.missing(kinds)
        if not missing:
            return
        from npc_runtime.models.download import Unreachable

        tracker = Tracker(missing, progress, cancel)
        failures = []
        for entry in missing:
            try:
                if entry.kind == "chat":
                    entry = self._choose_chat(tracker)
                else:
                    self._fetch(entry, tracker)
                tracker.report(entry, "done")
            except ModelError as failure:
                failures.append(str(failure))
                if isinstance(failure, Unreachable):
                    break
        if failures:
            raise ModelError("\n".join(failures))

    def remove(self, name: str) -> bool:
        """Delete a model and any part of its download. False if there was nothing."""
        entry = self.entry(name)
        folders = [path for path in (self.folder / name, self._scratch(entry)) if path.exists()]
        if folders:
            with self._failing_as(f"Cannot remove {name}"), self._locked(entry, None):
                for folder in folders:
                    discard(folder)
        return bool(folders)

    def _defaults(self, kind: Kind) -> list[Entry]:
        return [entry for entry in self.entries if entry.default and entry.kind == kind]

    def _suited(self) -> list[Entry]:
        """The last chat model suits any machine, since there is nothing smaller to offer."""
        *larger, smallest = self._defaults("chat")
        return [*(entry for entry in larger if entry.needs.met()), smallest]

    def _ready(self, entry: Entry) -> bool:
        """A chat model with a smaller one behind it must also have passed the self-check."""
        on_trial = entry.kind == "chat" and entry != self._defaults("chat")[-1]
        return self.path(entry.name) is not None and (not on_trial or self._pass(entry).exists())

    def _choose_chat(self, tracker: Tracker) -> Entry:
        from npc_runtime.models.download import Unreachable

        suited = self._suited()
        for entry, smaller in pairwise(suited):
            was_here = self.path(entry.name) is not None
            try:
                self._fetch(entry, tracker)
                self._check(entry, tracker)
            except Unreachable:
                raise
            except ModelError:
                if not was_here:
                    self.remove(entry.name)
                tracker.replace(entry, smaller)
            else:
                return entry
        self._fetch(suited[-1], tracker)
        self._check(suited[-1], tracker)
        return suited[-1]

    def _check(self, entry: Entry, tracker: Tracker) -> None:
        from npc_runtime.models.self_check import self_check

        with self._failing_as(f"{entry.name} failed its self-check"):
            path = entry.path_in(self.folder / entry.name)
            self_check(path, entry.needs, lambda: tracker.report(entry, "checking"))
            self._pass(entry).touch()

    def _fetch(self, entry: Entry, tracker: Tracker) -> None:
        home = self.folder / entry.name
        if is_whole(home):
            return
        with self._failing_as(f"Cannot fetch {entry.name}"), self._locked(entry, tracker):
            # Another process may have fetched it while this one waited.
            if not is_whole(home):
                install(entry, home, self._scratch(entry), self._hub, tracker)

    def _scratch(self, entry: Entry) -> Path:
        return self.folder / ".partial" / entry.name

    def _pass(self, entry: Entry) -> Path:
        return self.folder / entry.name / "passed"

    @contextmanager
    def _locked(self, entry: Entry, tracker: Tracker | None) -> Iterator[None]:
        """Hold a model against other processes. Without a tracker, do not wait for them."""
        from filelock import FileLock, Timeout

        locks = self.folder / ".locks"
        locks.mkdir(parents=True, exist_ok=True)
        lock = FileLock(locks / f"{entry.name}.lock")
        while not lock.is_locked:
            try:
                lock.acquire(timeout=POLL_SECONDS)
            except Timeout:
                if tracker is None:
                    raise ModelError("another program is fetching it") from None
                tracker.report(entry, "waiting")
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _failing_as(self, headline: str) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            raise type(error)(f"{headline}: {error}.") from error
        except OSError as error:
            place = error.filename or self.folder
            raise ModelError(f"{headline}: {error.strerror or error} ({place}).") from error
