"""What all screens have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect, Surface

from game.ui import paper, widgets
from game.ui.art import out_of_focus
from game.ui.canvas import Point
from game.ui.theme import HEADING

if TYPE_CHECKING:
    from game.screens.app import App
    from game.talk import Event as TalkEvent


class Screen:
    focus = ""
    """The control that Enter presses on arrival; the first one if there is no such control."""

    toasts_at: Point = (16, 704)
    """Where the pile of notices starts."""

    listens = False
    """Whether hands-free speech is taken as a line while this screen is in front."""

    def __init__(self, app: App) -> None:
        self.app, self.gui = app, app.gui

    @property
    def loops(self) -> Sequence[str] | None:
        """The sounds that play on; None leaves those of the screen beneath."""
        return None

    @property
    def occupied(self) -> bool:
        """Whether the story should wait before it puts anything in front of this screen."""
        return False

    def draw(self) -> None:
        raise NotImplementedError

    def update(self, elapsed: float) -> None:
        """Called once a frame, while this screen is in front."""

    def hear(self, event: TalkEvent) -> None:
        """Called for each event of the conversation, even while another screen is in front."""

    def intercept(self, event: Event) -> bool:
        """Offered each event before the controls are; returns whether it used it."""
        return False

    def shortcut(self, key: int) -> None:
        """A key that no control wanted."""
        if key == pygame.K_ESCAPE:
            self.back()

    def back(self) -> None:
        """Escape, or the right mouse button."""


def scene(app: App) -> Screen:
    """The frontmost screen that is not an overlay."""
    return next(screen for screen in reversed(app.stack) if not isinstance(screen, Overlay))


class Overlay(Screen):
    """A screen that stands in front of another, which it shows out of focus."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.behind: Surface = app.likeness(scene(app))
        self._blurred = Surface((0, 0))

    @property
    def occupied(self) -> bool:
        return True

    def back(self) -> None:
        self.app.close(self)

    def backdrop(self) -> None:
        canvas = self.gui.canvas
        if self._blurred.size != canvas.view.size:
            self._blurred = out_of_focus(self.behind, canvas.view.size, 3, 120)
        canvas.stamp(self._blurred, (0, 0))

    def panel(self, title: str, rect: FRect) -> FRect:
        """Draw the backdrop and a titled panel, and return the space inside it."""
        self.backdrop()
        self.gui.sheet(paper.PANEL, rect)
        heading = FRect(rect.x + 70, rect.y + 20, rect.w - 140, 44)
        self.gui.write(title, heading, HEADING, "centre")
        self.gui.flourish((rect.centerx, rect.y + 72))
        return FRect(rect.x + 36, rect.y + 92, rect.w - 72, rect.h - 120)

    def close_button(self, panel: FRect) -> None:
        rect = FRect(panel.right - 60, panel.y + 22, 38, 38)
        widgets.button(self.gui, "Close", rect, self.back, icon="close")
