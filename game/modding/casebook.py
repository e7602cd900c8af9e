"""The case in play, read again on a worker whenever its files change or another is chosen."""

from __future__ import annotations

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import load_case
from game.content.files import Stamp, stamp
from game.content.folders import shipped_cases
from game.modding.library import Edition, Entry, Library
from game.rules import Case
from npc_authoring import ContentError, Problem

if TYPE_CHECKING:
    from game.talk.roles import Roles

SECONDS_BETWEEN_LOOKS = 1.0


@dataclass(frozen=True)
class Loaded:
    edition: Edition
    case: Case
    roles: Roles


def load(edition: Edition) -> Loaded:
    """All of it or none. Raises ContentError."""
    from game.talk.roles import read_roles

    case = load_case(edition.case, edition.mods)
    return Loaded(edition, case, read_roles(case.people, case.files, case.script.examples))


class Casebook:
    """Call it from the game's thread. Only `ready` ever holds something that can be played."""

    def __init__(self, library: Library, edition: Edition) -> None:
        self.library, self.edition = library, edition
        self.ready: Loaded | None = None
        self.problems: tuple[Problem, ...] = ()
        """What keeps the files as they are now from being played."""
        self._worker = ThreadPoolExecutor(1, "casebook")
        self._stamp = _stamp(edition)
        self._look: Future[Loaded | None] | None = None
        self._waited = 0.0

    def first(self) -> Case:
        """The case to open with. A broken mod is left off, and a broken case raises."""
        edition = self.edition
        if edition.mods:
            try:
                return load(edition).case
            except ContentError as error:
                self.problems = error.problems
        if edition.case in shipped_cases().values():
            # Its characters are known to be sound, so they can wait until the title is up.
            return load_case(edition.case)
        return load(Edition(edition.case)).case

    def entries(self) -> Future[list[Entry]]:
        return self._worker.submit(self.library.entries)

    def fetch(self, folder: Path, off: Collection[str]) -> Future[Loaded]:
        return self._worker.submit(lambda: load(self.library.edition(folder, off)))

    def follow(self, edition: Edition) -> None:
        """Watch this edition from now on."""
        self.edition, self.ready, self.problems = edition, None, ()
        self._look = self._worker.submit(self._note, edition)

    def update(self, elapsed: float) -> None:
        self._waited += elapsed
        if self._look is None and self._waited >= SECONDS_BETWEEN_LOOKS:
            self._look = self._worker.submit(self._changed, self.edition)
        if self._look is None or not self._look.done():
            return
        look, self._look, self._waited = self._look, None, 0
        try:
            if loaded := look.result():
                self.ready, self.problems = loaded, ()
        except ContentError as error:
            self.ready, self.problems = None, error.problems

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _note(self, edition: Edition) -> None:
        self._stamp = _stamp(edition)

    def _changed(self, edition: Edition) -> Loaded | None:
        before = self._stamp
        self._note(edition)
        return None if self._stamp == before else load(edition)


def _stamp(edition: Edition) -> Stamp:
    return stamp((edition.case, *edition.mods))
