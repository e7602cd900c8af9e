"""The map, from which the player goes to another room."""

from __future__ import annotations

from functools import partial

import pygame
from pygame import FRect

from game.rules.views import Place
from game.screens import bars
from game.screens.screen import Screen
from game.ui import effects, paper, portrait, widgets
from game.ui.gui import Control
from game.ui.theme import ASIDE, CREAM


class InnMap(Screen):
    toasts_at = (16, 68)

    def back(self) -> None:
        self.app.close(self)

    def shortcut(self, key: int) -> None:
        if key in (pygame.K_m, pygame.K_ESCAPE):
            self.back()

    def draw(self) -> None:
        app, gui = self.app, self.gui
        app.stage.picture("map", app.weather_time)
        boxes = app.stage.layout("screens/map").rooms
        for index, place in enumerate(app.night.game.view.map()):
            spare = FRect(70 + index % 4 * 290, 90 + index // 4 * 180, 270, 160)
            if place.id not in boxes:
                gui.sheet(paper.PANEL, spare)
            self._place(place, FRect(boxes.get(place.id, spare)))
        bars.status(app)
        gui.shade(FRect(0, 630, 1280, 90), 0, 200, 230)
        legend = "Walking takes no time. A star marks a room with something new."
        gui.write(legend, FRect(24, 664, 900, 44), ASIDE.tinted(CREAM))
        widgets.button(gui, "Back", FRect(1144, 664, 120, 44), self.back, icon="back")

    def _place(self, place: Place, rect: FRect) -> None:
        gui = self.gui
        if gui.add(Control(place.name, rect, partial(self._go, place))):
            effects.glow(gui.canvas, rect.center, round(rect.w * 0.75), 0.6)
            gui.sheet(paper.OUTLINE, rect)
            self.app.stage.fetch(place.id, [])
        name = f"{place.name} (you are here)" if place.here else place.name
        icon = "lock" if not place.open else "spark" if place.fresh else ""
        widgets.tag(gui, name, (rect.centerx, rect.bottom - 4), icon)
        left = rect.centerx - 28 * (len(place.people) - 1)
        for index, person in enumerate(place.people):
            at = left + 56 * index, rect.bottom - 54
            portrait.medallion(gui, self.app.stage.art, person.id, at, 50)

    def _go(self, place: Place) -> None:
        if place.open:
            self.back()
        if not place.here:
            self.app.night.happen(self.app.night.game.go(place.id))
