"""A question with a few answers, or a message with one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.screens.screen import Overlay
from game.ui.canvas import WHOLE
from game.ui.flow import GAP, GUTTER, scrolling
from game.ui.gui import Action
from game.ui.theme import BODY

if TYPE_CHECKING:
    from game.screens.app import App

WIDTH = 600


class Answer(NamedTuple):
    label: str
    action: Action | None = None
    ticked: bool = False


class Dialog(Overlay):
    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def draw(self) -> None:
        column = WIDTH - 72 - GUTTER
        height = self.gui.wrap(self.text, column, BODY).height + 18 * bool(self.text)
        for answer in self.answers:
            height += self.gui.wrap(answer.label, column - 50, BODY).height + 15 + GAP
        rect = FRect(0, 0, WIDTH, min(round(height) + 126, 660))
        rect.center = WHOLE.center
        inside = self.panel(self.title, rect)
        with scrolling(self.gui, self.title, inside.move(GUTTER / 2, 0)) as flow:
            if self.text:
                flow.text(self.text, BODY, gap=18, align="centre")
            for answer in self.answers:
                tick = "tick" if answer.ticked else ""
                flow.button(answer.label, partial(self._answer, answer), icon=tick)

    def _answer(self, answer: Answer) -> None:
        self.back()
        if answer.action:
            answer.action()


def tell(app: App, title: str, text: str) -> None:
    app.open(Dialog(app, title, text, [Answer("Very well")]))


def confirm(app: App, title: str, text: str, yes: str, action: Action) -> None:
    """The safe answer comes first, so that a second Enter does no harm."""
    app.open(Dialog(app, title, text, [Answer("Not yet"), Answer(yes, action)]))
