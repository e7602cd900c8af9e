"""The strips along the top and bottom of the playing screens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import widgets
from game.ui.theme import ASIDE, BODY, BRASS, CREAM, HEADING, SMALL

if TYPE_CHECKING:
    from game.screens.app import App


def status(app: App, goal: bool = True) -> None:
    gui, now = app.gui, app.night.game.view.status()
    gui.shade(FRect(0, 0, 1280, 56), 240, 215)
    gui.fill(FRect(0, 56, 1280, 1), BRASS, 0.55)
    gui.write(now.place, FRect(24, 6, 256, 44), HEADING.sized(27))
    if goal:
        gui.write(now.goal, FRect(296, 4, 720, 48), ASIDE.tinted(CREAM), "centre")
    if now.coins or any(person.part.stall for person in app.case.people.values()):
        gui.icon("coin", (1040, 28), 20)
        gui.write(app.case.script.currency.amount(now.coins), FRect(1056, 14, 92, 30), BODY)
    gui.icon("clock", (1166, 28), 20)
    gui.write(now.time, FRect(1182, 14, 84, 30), BODY)


def download(app: App, rect: FRect) -> None:
    """How the models' download stands, while there is one."""
    state = app.talk.status
    if state.downloading:
        done = state.progress or 0
        words = f"Fetching {state.downloading.lower()}: {done:.0%}. You can play meanwhile."
        app.gui.write(words, FRect(rect.x, rect.y, rect.w, rect.h - 8), SMALL.sized(14), "centre")
        widgets.gauge(app.gui, FRect(rect.x, rect.bottom - 4, rect.w, 3), done)
