"""The cases that can be played, and the mods that change them."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.modding.casebook import Loaded
from game.modding.library import Entry
from game.screens.mistakes import describe
from game.screens.screen import Overlay
from game.ui import widgets
from game.ui.flow import Flow, scrolling
from game.ui.theme import ASIDE, EMBER, SMALL
from npc_authoring import ContentError, Problem

if TYPE_CHECKING:
    from game.screens.app import App

PANEL = FRect(240, 30, 800, 660)
MOST_PROBLEMS = 3


class Cases(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listing = app.casebook.entries()
        self._opening: Future[Loaded] | None = None
        self._chosen = Path()
        self._then_leave = False
        self._problems: tuple[Problem, ...] = ()

    def update(self, elapsed: float) -> None:
        if self._opening is None or not self._opening.done():
            return
        opening, self._opening = self._opening, None
        try:
            self.app.take_up(opening.result())
        except ContentError as error:
            self._problems = error.problems
            return
        self.app.to_title()
        if not self._then_leave:
            self.app.open(Cases(self.app))

    def draw(self) -> None:
        inside = self.panel("Cases", PANEL)
        entries = self._listing.result() if self._listing.done() else []
        with scrolling(self.gui, "cases", inside.move(8, 0)) as flow:
            for case in (entry for entry in entries if not entry.is_mod):
                self._case(flow, case)
                for mod in entries:
                    if mod.is_mod and mod.case == case.case:
                        self._mod(flow, mod, case)
                flow.rule(16)
            for mod in (entry for entry in entries if entry.is_mod and entry.problems):
                flow.text(f"{mod.title} cannot be used.", ASIDE)
                self._faults(flow, mod.problems)
            where = f"To add a case or a mod, put its folder in {self.app.casebook.library.folder}"
            flow.text(where if entries else "Looking...", SMALL)
        self.close_button(PANEL)

    def _case(self, flow: Flow, case: Entry) -> None:
        is_open, is_chosen = case.folder == self.app.case.folder, case.folder == self._chosen
        choose = partial(self._open, case.folder, then_leave=True)
        kind = widgets.PRIMARY if is_open else widgets.PLAIN
        flow.button(case.title, choose, kind, "tick" if is_open else "", id=f"case {case.folder}")
        if about := "Opening..." if is_chosen and self._opening else case.about:
            flow.text(about, ASIDE, gap=10, align="centre")
        self._faults(flow, (is_chosen and self._problems) or case.problems)

    def _mod(self, flow: Flow, mod: Entry, case: Entry) -> None:
        is_on = mod.folder.name not in self.app.settings.mods_off
        label = f"{mod.title}: {'on' if is_on else 'off'}"
        kind = widgets.CHIP if is_on else widgets.SPENT
        flow.button(label, partial(self._switch, mod, case), kind, id=f"mod {mod.folder}")
        if mod.about:
            flow.text(mod.about, SMALL, gap=10, align="centre")

    def _faults(self, flow: Flow, problems: tuple[Problem, ...]) -> None:
        for problem in problems[:MOST_PROBLEMS]:
            flow.text(describe(problem), SMALL.tinted(EMBER))

    def _switch(self, mod: Entry, case: Entry) -> None:
        self.app.adjust(mods_off=tuple(sorted({*self.app.settings.mods_off} ^ {mod.folder.name})))
        if case.folder == self.app.case.folder:
            self._open(case.folder, then_leave=False)

    def _open(self, folder: Path, then_leave: bool) -> None:
        self._chosen, self._then_leave, self._problems = folder, then_leave, ()
        self._opening = self.app.casebook.fetch(folder, self.app.settings.mods_off)
