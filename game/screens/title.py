"""The title screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules import Game
from game.screens import bars
from game.screens.cases import Cases
from game.screens.credits import Credits
from game.screens.dialog import confirm
from game.screens.options import Options
from game.screens.screen import Screen
from game.screens.slots import Slots
from game.ui.gui import Action, Control
from game.ui.theme import AMBER, CREAM, MIST, SMALL, Style

if TYPE_CHECKING:
    from game.screens.app import App

LEFT, WIDTH = 64, 400
NAME = Style("display", 76, AMBER)
TAGLINE = Style("flourish", 23, MIST)
ENTRY = Style("display", 31, CREAM)


class Title(Screen):
    toasts_at = (846, 16)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.latest = app.saves.latest(app.case.id)

    @property
    def loops(self) -> Sequence[str]:
        return self.app.stage.presentation.title_loops

    def draw(self) -> None:
        app, gui = self.app, self.gui
        app.stage.picture("title", app.weather_time)
        gui.shade(FRect(0, 0, 620, 720), 190, 150, 0, across=True)
        gui.write(app.case.title, FRect(LEFT - 24, 60, WIDTH + 48, 120), NAME, "centre", down=1)
        gui.flourish((LEFT + WIDTH / 2, 192), 340)
        tagline = FRect(LEFT + 20, 210, WIDTH - 40, 70)
        gui.write(app.stage.presentation.tagline, tagline, TAGLINE, "centre", down=0)
        entries: list[tuple[str, Action]] = [
            (f"New {app.occasion}", self._new_night),
            ("Load", lambda: app.open(Slots(app, saving=False))),
            ("Cases", lambda: app.open(Cases(app))),
            ("Settings", lambda: app.open(Options(app))),
            ("Credits", lambda: app.open(Credits(app))),
            ("Quit", app.quit),
        ]
        top = 320
        if latest := self.latest:
            self._entry("Continue", 302, lambda: app.night.load(latest.name))
            where = f"{latest.place}, {latest.time}"
            gui.write(where, FRect(LEFT, 344, WIDTH, 22), SMALL, "centre")
            top = 368
        for row, (label, action) in enumerate(entries):
            self._entry(label, top + 46 * row, action)
        bars.download(app, FRect(LEFT + 30, 652, WIDTH - 60, 40))

    def _entry(self, label: str, top: float, action: Action) -> None:
        rect = FRect(LEFT + 50, top, WIDTH - 100, 46)
        lit = self.gui.add(Control(label, rect, action))
        self.gui.write(label, rect, ENTRY.tinted(AMBER) if lit else ENTRY, "centre")
        if lit:
            reach = min(self.gui.span(label, ENTRY), rect.w) / 2 + 24
            for side in (-1, 1):
                self.gui.icon("spark", (rect.centerx + side * reach, rect.centery + 1), 16)

    def _new_night(self) -> None:
        def begin() -> None:
            self.app.night.begin(Game(self.app.case))

        if self.latest:
            warning = "The autosave will follow it. Games that you saved yourself are kept."
            confirm(self.app, f"Begin a new {self.app.occasion}?", warning, "Begin", begin)
        else:
            begin()
