"""A room: people to talk to, things to look at, and the way to everything else."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.rules.views import Person, Spot
from game.screens import bars
from game.screens.accusation import Accusation
from game.screens.conversation import Conversation
from game.screens.dialog import confirm
from game.screens.inn_map import InnMap
from game.screens.menu import open_menu
from game.screens.notebook import Notebook, inference_waits
from game.screens.screen import Screen
from game.ui import effects, widgets
from game.ui.flow import Flow
from game.ui.gui import Action, Control
from game.ui.theme import ASIDE, BRASS, CREAM

if TYPE_CHECKING:
    from game.screens.app import App

FLOOR = 650


class Room(Screen):
    toasts_at = (16, 68)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game = app.night.game
        app.night.happen()

    @property
    def loops(self) -> Sequence[str]:
        return self.game.view.room().ambience

    def back(self) -> None:
        open_menu(self.app)

    def shortcut(self, key: int) -> None:
        keys = {pygame.K_m: self._map, pygame.K_n: self._notebook, pygame.K_F2: self._notebook}
        keys |= {pygame.K_h: self._hints, pygame.K_ESCAPE: self.back}
        if key in keys:
            keys[key]()

    def draw(self) -> None:
        app, stage, room = self.app, self.app.stage, self.game.view.room()
        stage.behind_people(room.id, self.game.world_variables(), app.weather_time)
        stands = stage.stands(room.id, [p.id for p in room.people], list(app.case.people))
        lit = [person for person in room.people if self._person(person, stands[person.id])]
        stage.before_people(room.id)
        for person in room.people:
            self._name(person, stands[person.id], person in lit)
        stage.fetch(room.id, list(stands))
        self._spots(room.id, room.spots)
        bars.status(app)
        self._bar(room.text)

    def _person(self, person: Person, rect: FRect) -> bool:
        # The name plate hangs below the feet, and is as likely to be clicked.
        body = rect.inflate(-rect.w * 0.25, 0)
        body.h = min(rect.bottom + 32, FLOOR - 6) - body.y
        lit = self.gui.add(Control(person.name, body, partial(self._talk_to, person.id)))
        if lit:
            effects.glow(self.gui.canvas, (rect.centerx, rect.y + rect.h * 0.35), 230, 0.75)
        self.app.stage.figure(person.id, rect)
        return lit

    def _name(self, person: Person, rect: FRect, lit: bool) -> None:
        feet = rect.centerx, min(rect.bottom + 16, FLOOR - 22)
        widgets.tag(self.gui, person.name, feet, "spark" if person.fresh else "")
        if lit:
            widgets.tag(self.gui, person.role, (rect.centerx, rect.y - 20), "speech")

    def _spots(self, room: str, spots: Sequence[Spot]) -> None:
        gui, boxes = self.gui, self.app.stage.layout(f"rooms/{room}").spots
        undrawn = Flow(gui, FRect(470, 70, 790, 200))
        pointed: tuple[str, FRect, str] | None = None
        for spot in spots:
            leads_out = spot.way_out and not spot.fresh
            examine = self._map if leads_out else partial(self._examine, spot.id)
            if spot.id not in boxes:
                undrawn.chip(spot.label, examine, icon="spark" if spot.fresh else "lens")
                continue
            rect = FRect(boxes[spot.id])
            if gui.add(Control(spot.label, rect, examine)):
                effects.glow(gui.canvas, rect.center, round(min(max(rect.size), 160) + 40), 0.3)
                pointed = spot.label, rect, "map" if leads_out else "lens"
            gui.marker(rect.center, spot.fresh)
        if pointed:
            label, rect, icon = pointed
            widgets.tag(gui, label, (rect.centerx, max(rect.centery - 40, 82)), icon)

    def _bar(self, description: str) -> None:
        app, gui = self.app, self.gui
        gui.shade(FRect(0, FLOOR, 1280, 70), 215, 245)
        gui.fill(FRect(0, FLOOR, 1280, 1), BRASS, 0.55)
        buttons: list[tuple[str, str, int, Action]] = [
            ("Map", "map", 104, self._map),
            ("Notebook", "book", 148, self._notebook),
            ("Hint", "candle", 104, self._hints),
            ("Wait", "clock", 104, self._wait),
            ("Accuse", "scales", 128, lambda: app.open(Accusation(app))),
            ("Menu", "menu", 44, self.back),
        ]
        flow = Flow(gui, FRect(594, FLOOR + 14, 680, 44))
        for label, icon, width, action in buttons:
            kind = widgets.PRIMARY if icon == "scales" else widgets.PLAIN
            rect = flow.beside(width, 44, gap=8)
            widgets.button(gui, label, rect, action, kind, icon)
            if icon == "book" and inference_waits(self.game):
                gui.marker((rect.right - 6, rect.y + 2), fresh=True)
        if app.talk.status.downloading:
            bars.download(app, FRect(24, FLOOR + 14, 400, 38))
        else:
            gui.write(description, FRect(24, FLOOR + 5, 552, 62), ASIDE.tinted(CREAM).sized(16))

    def _talk_to(self, person: str) -> None:
        self.app.open(Conversation(self.app, person))

    def _examine(self, spot: str) -> None:
        self.app.night.happen(self.game.examine(spot))

    def _map(self) -> None:
        self.app.open(InnMap(self.app))

    def _notebook(self) -> None:
        self.app.open(Notebook(self.app))

    def _hints(self) -> None:
        self.app.open(Notebook(self.app, "Hints"))

    def _wait(self) -> None:
        def wait() -> None:
            self.app.night.happen(self.game.wait())

        confirm(self.app, "Wait a while?", "The clock will move on.", "Wait", wait)
