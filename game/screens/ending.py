"""How it ended, a paragraph at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.screens.credits import Credits
from game.screens.screen import Screen
from game.screens.telling import Telling
from game.ui import widgets
from game.ui.canvas import WHOLE
from game.ui.flow import Flow
from game.ui.gui import Control
from game.ui.theme import LABEL, SPEECH, TITLE

if TYPE_CHECKING:
    from game.screens.app import App

WORDS = FRect(200, 524, 880, 160)


class Ending(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ending = app.night.game.view.ending()
        self.passages = [*self.ending.paragraphs, *self.ending.epilogues]
        self._turn_to(0)

    @property
    def loops(self) -> Sequence[str]:
        return self.app.stage.presentation.ending_loops

    def update(self, elapsed: float) -> None:
        self.telling.advance(elapsed)

    def back(self) -> None:
        self._turn_to(max(0, self.page - 1))

    def draw(self) -> None:
        gui = self.gui
        self.app.stage.picture(self.ending.picture, self.app.weather_time)
        gui.shade(FRect(0, 380, 1280, 340), 0, 170, 215, 225)
        if self.page >= len(self.passages):
            self._draw_close()
            return
        gui.add(Control("Continue", WHOLE, self._continue))
        if self.page >= len(self.ending.paragraphs):
            gui.write("Afterwards", FRect(WORDS.x, 480, WORDS.w, 24), LABEL, "centre")
        gui.flourish((WORDS.centerx, 512))
        gui.write(self.telling.text, WORDS, SPEECH, "centre", down=0.2, shown=self.telling.shown)
        if self.telling.done:
            gui.icon("next", (WORDS.centerx, 696), 20)

    def _draw_close(self) -> None:
        app, gui = self.app, self.gui
        verdict = "The case is solved" if self.ending.won else "The case is lost"
        gui.write(verdict, FRect(WORDS.x, 486, WORDS.w, 24), LABEL, "centre")
        gui.write(self.ending.title, FRect(WORDS.x, 508, WORDS.w, 84), TITLE, "centre")
        gui.flourish((WORDS.centerx, 602), 340)
        retry = self.ending.can_retry
        flow = Flow(gui, FRect(274 if retry else 446, 634, 800, 46))
        if retry:
            again = "Return to the accusation"
            widgets.button(gui, again, flow.beside(332, 46), self._retry, widgets.PRIMARY)
        widgets.button(gui, "Credits", flow.beside(188, 46, 12), lambda: app.open(Credits(app)))
        widgets.button(gui, "Title screen", flow.beside(188, 46, 12), app.to_title)

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.telling = Telling(self.app, "".join(self.passages[page : page + 1]))

    def _continue(self) -> None:
        if self.telling.done:
            self._turn_to(self.page + 1)
        else:
            self.telling.finish()

    def _retry(self) -> None:
        self.app.night.happen(self.app.night.game.retry())
        self.app.night.show_phase()
