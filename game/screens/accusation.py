"""The accusation, written out as a deposition."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.screens import bars
from game.screens.blanks import Blanks
from game.screens.dialog import confirm
from game.screens.menu import open_menu
from game.screens.notebook import Notebook
from game.screens.screen import Screen
from game.ui import effects, paper, portrait, widgets
from game.ui.flow import scrolling
from game.ui.theme import PAGE_ASIDE, PAGE_HEADING

if TYPE_CHECKING:
    from game.screens.app import App

PAGE = FRect(210, 76, 860, 626)


class Accusation(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game = app.night.game
        self.blanks = Blanks(app)
        self.room = self.game.view.room().id
        # Kept as it stood, since the verdict is read over it after the rules have moved on.
        self.form = self.game.view.accusation()

    def back(self) -> None:
        if self.form.final:
            open_menu(self.app)
        else:
            self.app.close(self)

    def shortcut(self, key: int) -> None:
        if key in (pygame.K_n, pygame.K_F2):
            self._notebook()
        super().shortcut(key)

    def update(self, elapsed: float) -> None:
        if self.game.phase in ("inquiry", "watch"):
            self.form = self.game.view.accusation()

    def draw(self) -> None:
        app, gui, form = self.app, self.gui, self.form
        app.stage.out_of_focus(self.room)
        if self.game.phase == "last_word":
            # The case is put to the culprit's face.
            portrait.portrait(app.stage.art, self.game.talking, (380, 0), "wary", None, gui.now)
            return
        effects.glow(gui.canvas, PAGE.center, 620, 0.4)
        bars.status(app)
        gui.sheet(paper.PAGE, PAGE)
        title = "The final accusation" if form.final else "The accusation"
        gui.write(
            title, FRect(PAGE.x + 130, PAGE.y + 24, 600, 52), PAGE_HEADING.sized(40), "centre"
        )
        gui.flourish((PAGE.centerx, PAGE.y + 84), 320)
        gui.seal((PAGE.right - 76, PAGE.y + 58), 76)
        with scrolling(gui, "accusation", FRect(PAGE.x + 60, PAGE.y + 112, 756, 366)) as flow:
            self.blanks.sentence(flow, form.parts, 25)
            flow.take(8)
            flow.rule(14)
            self.blanks.words(flow, form.parts)
        warning = FRect(PAGE.x + 60, PAGE.bottom - 142, 740, 58)
        gui.write(form.warning, warning, PAGE_ASIDE, "centre")
        row = FRect(PAGE.x + 60, PAGE.bottom - 76, 180, 46)
        accuse = self._ask if self.blanks.filled(form.parts) else None
        deed = FRect(PAGE.right - 340, row.y, 280, row.h)
        widgets.button(gui, "Make the accusation", deed, accuse, widgets.PRIMARY, "scales")
        leave, icon = ("Menu", "menu") if form.final else ("Not yet", "back")
        widgets.button(gui, leave, row, self.back, widgets.SLIP, icon)
        widgets.button(gui, "Notebook", row.move(192, 0), self._notebook, widgets.SLIP, "book")

    def _notebook(self) -> None:
        self.app.open(Notebook(self.app))

    def _ask(self) -> None:
        confirm(self.app, "Say it aloud?", self.form.warning, "Accuse", self._accuse)

    def _accuse(self) -> None:
        self.app.night.happen(self.game.accuse(dict(self.blanks.answers)))
