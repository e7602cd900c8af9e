"""What the story puts in front of the player: a passage to read, or a thing to look at."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import FRect, transform

from game.rules import Happening
from game.rules.views import Thing
from game.screens.screen import Overlay
from game.screens.telling import Telling
from game.talk import Event
from game.ui import effects, paper, portrait, widgets
from game.ui.art import Art
from game.ui.canvas import WHOLE, Point
from game.ui.flow import scrolling
from game.ui.gui import Control, Gui
from game.ui.theme import BRASS, LABEL, NIGHT, PAGE_BODY, PAGE_HEADING, PAGE_LABEL, SPEECH, TITLE

if TYPE_CHECKING:
    from game.screens.app import App

STARTLED = 0.35
VERDICTS = {
    "solved": "Your case holds",
    "holds": "It holds",
    "fails": "Think again",
    "close": "Close",
    "far": "Wide of the mark",
    "unproven": "Not proven",
}
KINDS = {"clue": "Evidence", "finding": "A finding", "item": "In your keeping"}


def thing_picture(gui: Gui, art: Art, thing: Thing, rect: FRect, wait: bool = True) -> None:
    name = f"clues/{thing.picture}"
    if art.has(name):
        art.draw(name, rect, wait)
    else:
        gui.canvas.centred(paper.jotting(round(rect.h), gui.canvas.scale), rect.center)


class Card(Overlay):
    """It can arrive unasked, so a press that was meant for the screen beneath is ignored."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._deaf_until = self.gui.now + STARTLED

    def intercept(self, event: pygame.Event) -> bool:
        if self.gui.now >= self._deaf_until:
            return False
        # Someone who is still typing has not seen it yet.
        if event.type == pygame.KEYDOWN and pygame.K_a <= event.key <= pygame.K_z:
            self._deaf_until = self.gui.now + STARTLED
        return event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


class Narration(Card):
    def __init__(self, app: App, happening: Happening) -> None:
        super().__init__(app)
        self.speaker = happening.id if happening.kind == "speech" else ""
        self.verdict = happening.id if happening.kind == "verdict" else ""
        self.heading = (
            app.case.people[self.speaker].name if self.speaker else VERDICTS.get(self.verdict)
        )
        voice = self.speaker if app.talk.partner is None else ""
        self.telling = Telling(app, happening.text, voice)
        self.behind = app.likeness(app.screen)

    def hear(self, event: Event) -> None:
        self.telling.hear(event)

    def update(self, elapsed: float) -> None:
        self.telling.advance(elapsed)

    def back(self) -> None:
        self.telling.stop()
        super().back()

    def draw(self) -> None:
        gui, telling = self.gui, self.telling
        if self.behind.size != gui.canvas.view.size:
            self.behind = transform.smoothscale(self.behind, gui.canvas.view.size)
        gui.canvas.stamp(self.behind, WHOLE.topleft)
        gui.fill(WHOLE, NIGHT, 0.5)
        gui.add(Control("Continue", WHOLE, self.back if telling.done else telling.finish))
        style = SPEECH if self.speaker else SPEECH._replace(face="italic")
        if self.verdict == "solved":
            style = TITLE
        indent, name = (150, 28) if self.heading else (0, 0)
        height = max(gui.wrap(telling.text, 740 - indent, style).height + name, indent * 0.8)
        rect = FRect(0, 0, 860, min(round(height) + 84, 600))
        rect.midbottom = WHOLE.centerx, 636
        gui.sheet(paper.PANEL, rect)
        words = FRect(rect.x + 60 + indent, rect.y + 40 + name, 740 - indent, rect.h - 82 - name)
        if self.heading:
            self._draw_emblem((rect.x + 112, rect.centery))
            gui.write(self.heading, FRect(words.x, words.y - name, words.w, 22), LABEL)
        gui.write(telling.text, words, style, down=0, shown=telling.shown)
        if telling.done:
            gui.icon("next", (rect.right - 32, rect.bottom - 30), 20)

    def _draw_emblem(self, centre: Point) -> None:
        if self.speaker:
            portrait.medallion(self.gui, self.app.stage.art, self.speaker, centre, 128)
        elif self.verdict in ("solved", "holds"):
            self.gui.seal(centre, 124)
        else:
            self.gui.icon("scales", centre, 84, BRASS)


class CloseUp(Card):
    focus = "Continue"

    def __init__(self, app: App, thing: Thing) -> None:
        super().__init__(app)
        self.thing = thing

    def draw(self) -> None:
        gui, thing = self.gui, self.thing
        self.backdrop()
        effects.glow(gui.canvas, (390, 360), 400, 0.55)
        thing_picture(gui, self.app.stage.art, thing, FRect(70, 120, 640, 480))
        width = 400
        height = gui.wrap(thing.name, width - 16, PAGE_HEADING).height
        height += gui.wrap(thing.text, width - 16, PAGE_BODY.sized(21)).height
        page = FRect(744, 0, 464, min(round(height) + 200, 660))
        page.centery = WHOLE.centery
        gui.sheet(paper.PAGE, page)
        gui.add(Control("Put it away", FRect(0, 0, page.x, WHOLE.h), self.back))
        leave = FRect(page.centerx - 110, page.bottom - 72, 220, 44)
        widgets.button(gui, "Continue", leave, self.back, widgets.PRIMARY)
        inside = FRect(page.x + 40, page.y + 34, width, page.h - 120)
        with scrolling(gui, f"close-up {thing.id}", inside) as flow:
            flow.text(KINDS[thing.kind], PAGE_LABEL, gap=2)
            flow.text(thing.name, PAGE_HEADING)
            flow.rule(14)
            flow.text(thing.text, PAGE_BODY.sized(21))
