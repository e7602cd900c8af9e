"""The notebook: two pages at a time, behind a row of tabs."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.rules import Game
from game.screens.pages import PAGES
from game.screens.screen import Overlay
from game.ui import paper, widgets
from game.ui.flow import GUTTER, scrolling
from game.ui.gui import Control
from game.ui.theme import CREAM, LABEL, SEPIA

if TYPE_CHECKING:
    from game.screens.app import App

COVER = FRect(64, 58, 1152, 648)
LEFT = FRect(86, 74, 554, 616)
RIGHT = FRect(640, 74, 554, 616)


def inference_waits(game: Game) -> bool:
    return not all(puzzle.solved for puzzle in game.view.inferences())


class Notebook(Overlay):
    def __init__(self, app: App, tab: str = "") -> None:
        super().__init__(app)
        self.spreads = {name: spread(app) for name, spread in PAGES.items()}
        waiting = {puzzle.id for puzzle in app.night.game.view.inferences() if not puzzle.solved}
        if not tab and waiting - app.night.inferences_seen:
            tab = "Inferences"
            app.night.inferences_seen |= waiting
        self._turn_to(tab or app.night.bookmark or next(iter(PAGES)))
        self.focus = f"tab {self.tab}"

    def shortcut(self, key: int) -> None:
        if key == pygame.K_F2 or (key == pygame.K_n and not self.gui.caret):
            self.back()
        super().shortcut(key)

    def draw(self) -> None:
        gui, spread = self.gui, self.spreads[self.tab]
        self.backdrop()
        for index, name in enumerate(self.spreads):
            self._tab(name, FRect(96 + index * 148, 20, 142, 60))
        gui.sheet(paper.LEATHER, COVER)
        for page in (LEFT, RIGHT):
            gui.sheet(paper.PAGE._replace(shadow=0), page)
        gui.shade(
            FRect(LEFT.right - 44, LEFT.y, 88, LEFT.h), 0, 12, 40, 130, 40, 12, 0, across=True
        )
        for side, page, write in (("left", LEFT, spread.left), ("right", RIGHT, spread.right)):
            inside = FRect(page.x + 44, page.y + 28, page.w - 72, page.h - 56)
            subject = spread.chosen if side == "right" else ""
            end = spread.right_length(inside.w - GUTTER) if side == "right" else None
            with scrolling(gui, f"{self.tab} {side} {subject}", inside, end) as flow:
                write(flow)
        widgets.button(gui, "Close", FRect(1160, 14, 44, 38), self.back, icon="close")

    def _tab(self, name: str, rect: FRect) -> None:
        chosen = name == self.tab
        face = FRect(rect.x, rect.y - 8 * chosen, rect.w, 38 + 8 * chosen)
        lit = self.gui.add(Control(name, face, partial(self._turn_to, name), id=f"tab {name}"))
        stock = paper.CHIP_LIT if lit else paper.SLIP if chosen else paper.LEATHER
        self.gui.sheet(
            stock._replace(cut="round", corner=8, ruled="", shadow=0), rect.move(0, -8 * chosen)
        )
        style = LABEL.tinted(SEPIA if lit or chosen else CREAM)
        self.gui.write(name, face.inflate(-12, -6), style, "centre")
        if name == "Inferences" and inference_waits(self.app.night.game):
            self.gui.marker((face.right - 6, face.y + 2), fresh=True)

    def _turn_to(self, tab: str) -> None:
        self.tab = self.app.night.bookmark = tab
        self.app.sound(self.app.stage.presentation.page)
