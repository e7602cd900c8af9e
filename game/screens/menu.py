"""The menu during play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.dialog import Answer, Dialog
from game.screens.options import Options
from game.screens.slots import Slots

if TYPE_CHECKING:
    from game.screens.app import App


def open_menu(app: App) -> None:
    answers = [
        Answer(f"Return to the {app.occasion}"),
        Answer("Save", lambda: app.open(Slots(app, saving=True))),
        Answer("Load", lambda: app.open(Slots(app, saving=False))),
        Answer("Settings", lambda: app.open(Options(app))),
        Answer("Title screen", lambda: app.night.leave(app.to_title)),
        Answer("Quit", lambda: app.night.leave(app.quit)),
    ]
    app.open(Dialog(app, app.case.title, "Your place is kept when you leave.", answers))
