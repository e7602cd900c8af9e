"""Saving and loading."""

from __future__ import annotations

import io
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.saves import AUTOSAVE, QUICKSAVE, Slot
from game.screens.dialog import confirm, tell
from game.screens.screen import Overlay
from game.ui import paper
from game.ui.canvas import Size
from game.ui.flow import scrolling
from game.ui.gui import Control
from game.ui.theme import ASIDE, BODY, EMBER, LABEL, SLATE, SMALL

if TYPE_CHECKING:
    from game.screens.app import App

PANEL = FRect(90, 30, 1100, 660)
NUMBERED = [str(number) for number in range(1, 10)]
TITLES = {AUTOSAVE: "Autosave", QUICKSAVE: "Quick save"}


class Slots(Overlay):
    def __init__(self, app: App, saving: bool) -> None:
        super().__init__(app)
        self.saving = saving
        self.slots = {slot.name: slot for slot in app.saves.slots()}

    def draw(self) -> None:
        inside = self.panel("Save" if self.saving else "Load", PANEL)
        with scrolling(self.gui, f"slots {self.saving}", inside.move(8, 0)) as flow:
            for name in NUMBERED if self.saving else self.slots:
                self._card(name, flow.beside(329, 170, gap=12))
            if not (self.saving or self.slots):
                flow.text(f"No {self.app.occasion} has been saved yet.", ASIDE, align="centre")
        self.close_button(PANEL)

    def _card(self, name: str, rect: FRect) -> None:
        gui, slot = self.gui, self.slots.get(name)
        title = TITLES.get(name, f"Slot {name}" if name in NUMBERED else name.replace("-", " "))
        lit = gui.add(Control(title, rect, partial(self._choose, name)))
        gui.sheet(paper.WELL, rect)
        inner = rect.inflate(-8, -8)
        if slot and (picture := _thumbnail(slot.thumbnail, gui.canvas.pixels(*inner.size))):
            gui.canvas.stamp(picture, inner.topleft)
            gui.shade(inner, 200, 20, 40, 215, 240)
        else:
            gui.icon("candle", (rect.centerx, rect.y + 72), 48, SLATE)
        gui.write(title, FRect(inner.x + 12, inner.y + 6, inner.w - 24, 24), LABEL)
        line = FRect(inner.x + 12, inner.bottom - 58, inner.w - 24, 30)
        if slot is None:
            gui.write("Empty", line.move(0, 18), ASIDE)
        elif slot.problem:
            gui.write("Cannot be read", line.move(0, 18), BODY.tinted(EMBER))
        else:
            gui.write(f"{slot.place}, {slot.time}", line, BODY)
            saved = f"Saved {slot.saved_at.astimezone():%d %b %Y, %H:%M}"
            gui.write(saved, FRect(line.x, line.bottom, line.w, 22), SMALL.sized(14))
        if lit:
            gui.sheet(paper.OUTLINE, rect)
            gui.sheet(paper.OUTLINE, rect.inflate(-2, -2))

    def _choose(self, name: str) -> None:
        slot: Slot | None = self.slots.get(name)
        if slot and slot.problem:
            tell(self.app, "This save cannot be used", slot.problem)
        elif not self.saving:
            self.app.night.ask_to_load(name)
        elif slot:
            held = f"It holds {slot.place}, {slot.time}."
            confirm(self.app, "Replace this save?", held, "Replace it", partial(self._save, name))
        else:
            self._save(name)

    def _save(self, name: str) -> None:
        self.back()
        self.app.night.save(name)


@lru_cache(maxsize=16)
def _thumbnail(stored: bytes, size: Size) -> Surface | None:
    try:
        return pygame.transform.smoothscale(pygame.image.load(io.BytesIO(stored)).convert(), size)
    except pygame.error:
        return None
