"""Fetching models while the game is played, and handing each to the runtime as it arrives."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from game.talk.views import ModelChoice
from npc_runtime import NpcError, Runtime
from npc_runtime.models import ModelStore, Progress

_LABELS = {"chat": "Chat model", "hearing": "Hearing", "voice": "Voices"}


class Models:
    def __init__(self, runtime: Runtime, chat: str | None, download: bool) -> None:
        self._runtime, self._chat, self._download = runtime, chat, download
        self._store = ModelStore()
        self._worker = ThreadPoolExecutor(1, "downloads")
        self._pulls: list[Future[object]] = []
        self._closing, self._arrived = Event(), Event()
        self._latest: Progress | None = None
        self._take_stock()
        self._fetch()

    @property
    def fetching(self) -> bool:
        return bool(self._pulls)

    @property
    def progress(self) -> tuple[str | None, float | None]:
        """What is being fetched, and how much of everything is done."""
        if (latest := self._latest) is None or not self._pulls:
            return None, None
        return _LABELS.get(self._store.entry(latest.name).kind, "Text models"), latest.overall

    def choose(self, chat: str | None) -> None:
        self._chat = chat
        self._runtime.reload(chat)
        self._take_stock()
        self._fetch()

    def update(self) -> list[str]:
        """Take up what has arrived, and say what could not be fetched."""
        if self._arrived.is_set():
            self._arrived.clear()
            self._runtime.reload()
            self._take_stock()
        failures = []
        while self._pulls and self._pulls[0].done():
            try:
                self._pulls.pop(0).result()
            except NpcError as failure:
                failures.append(f"{failure} The game can be played without it.")
        return failures

    def close(self) -> None:
        self._closing.set()
        self._worker.shutdown(cancel_futures=True)

    def _take_stock(self) -> None:
        """The screens ask every frame, so the disk is read only when something has changed."""
        store = self._store
        self.choices = [
            ModelChoice(entry.name, round(entry.size / 1e6), store.path(entry.name) is not None)
            for entry in store.entries
            if entry.kind == "chat"
        ]
        self.has_hearing = store.default_path("hearing") is not None
        self.has_voices = store.default_path("voice") is not None

    def _fetch(self) -> None:
        store, chat = self._store, self._chat
        kinds = {entry.kind for entry in store.entries if entry.kind != "chat" or chat == "default"}
        self._start(lambda: store.pull_defaults(self._report, self._closing, kinds))
        if chat and any(model.name == chat and not model.installed for model in self.choices):
            self._start(lambda: store.pull(chat, self._report, self._closing))

    def _start(self, pull: Callable[[], object]) -> None:
        if self._download:
            self._pulls.append(self._worker.submit(pull))

    def _report(self, progress: Progress) -> None:
        """Called on the worker."""
        self._latest = progress
        if progress.step == "done":
            self._arrived.set()
