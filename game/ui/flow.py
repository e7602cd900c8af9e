"""Lays things out down a column, which scrolls when they are more than it can hold."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Event, FRect

from game.ui import widgets
from game.ui.canvas import Point
from game.ui.gui import WHEEL_STEP, Action, Align, Control, Gui, Pane
from game.ui.theme import AMBER, BRASS, Style

GUTTER = 16
GAP = 6


class Flow:
    def __init__(self, gui: Gui, view: FRect, offset: float = 0) -> None:
        self.gui, self.view = gui, view
        self.y = view.y - offset
        self._row: FRect | None = None

    def take(self, height: float, gap: float = GAP) -> FRect:
        """The next stretch of the column."""
        rect = FRect(self.view.x, self.y, self.view.w, height)
        self.y += height + gap
        self._row = None
        return rect

    def beside(self, width: float, height: float, gap: float = GAP) -> FRect:
        """The next place along the row, or the first of a new row."""
        last = self._row
        if last and last.h == height and last.right + gap + width <= self.view.right + 0.5:
            self._row = FRect(last.right + gap, last.y, width, height)
        else:
            self._row = FRect(self.take(height, gap).topleft, (min(width, self.view.w), height))
        return self._row.copy()

    def text(
        self, words: str, style: Style, gap: float = GAP, indent: float = 0, align: Align = "left"
    ) -> FRect:
        block = self.gui.wrap(words, self.view.w - indent, style)
        rect = self.take(block.height, gap)
        if rect.colliderect(self.view):
            self.gui.set(block, FRect(rect.x + indent, rect.y, rect.w - indent, rect.h), align)
        return rect

    def rule(self, gap: float = 10) -> None:
        self.gui.fill(self.take(1, gap), BRASS, 0.45)

    def button(
        self,
        label: str,
        press: Action | None,
        kind: widgets.Kind = widgets.PLAIN,
        icon: str = "",
        id: str = "",
    ) -> FRect:
        """As wide as the column, and as tall as its words need."""
        block = self.gui.wrap(label, self.view.w - (50 if icon else 22), kind.style)
        rect = self.take(round(block.height + 14))
        widgets.button(self.gui, label, rect, press, kind, icon, id)
        return rect

    def chip(
        self, label: str, press: Action | None, kind: widgets.Kind = widgets.CHIP, icon: str = ""
    ) -> FRect:
        width = widgets.natural_width(self.gui, label, kind, icon)
        if width > self.view.w:
            return self.button(label, press, kind, icon)
        rect = self.beside(width, round(33 * self.gui.look.zoom))
        widgets.button(self.gui, label, rect, press, kind, icon)
        return rect


@contextmanager
def scrolling(gui: Gui, name: str, rect: FRect, end: float | None = None) -> Iterator[Flow]:
    """Given where its content will `end`, the column keeps that in view as it grows."""
    pane = gui.panes.setdefault(name, Pane(rect))
    if end is not None and (end, rect.h) != (pane.content, pane.rect.h):
        pane.offset = max(0, end - rect.h)
    pane.rect = rect
    flow = Flow(gui, FRect(rect.x, rect.y, rect.w - GUTTER, rect.h), pane.offset)
    start = flow.y
    with gui.inside(pane):
        yield flow
    pane.content = flow.y - start - GAP if end is None else end
    pane.move(0)
    if pane.slack > 1:
        _scroll_bar(gui, name, pane)


def _scroll_bar(gui: Gui, name: str, pane: Pane) -> None:
    track = FRect(pane.rect.right - GUTTER + 2, pane.rect.y, GUTTER, pane.rect.h)
    length = max(28, round(track.h * track.h / pane.content))

    def drag(at: Point, _first: bool) -> None:
        along = (at[1] - track.y - length / 2) / max(1, track.h - length)
        pane.move(along * pane.slack - pane.offset)

    def keys(event: Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in (pygame.K_UP, pygame.K_DOWN):
            return False
        before = pane.offset
        pane.move(WHEEL_STEP if event.key == pygame.K_DOWN else -WHEEL_STEP)
        return pane.offset != before

    lit = gui.add(Control("Scroll", track, keys=keys, drag=drag, id=f"scroll {name}"))
    gui.fill(FRect(track.centerx - 0.5, track.y, 1, track.h), BRASS, 0.5)
    top = track.y + (track.h - length) * pane.offset / pane.slack
    width = 8 if lit else 5
    gui.fill(FRect(track.centerx - width / 2, top, width, length), AMBER if lit else BRASS)
