"""The evening before the crime, a beat at a time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.screens import bars
from game.screens.menu import open_menu
from game.screens.screen import Screen
from game.screens.telling import Telling
from game.talk import Event
from game.ui import paper, portrait, widgets
from game.ui.canvas import WHOLE
from game.ui.flow import GUTTER, Flow
from game.ui.gui import Control
from game.ui.theme import AMBER, ASIDE, LABEL, SPEECH

if TYPE_CHECKING:
    from game.screens.app import App

PANEL = FRect(170, 528, 940, 172)


class Prologue(Screen):
    focus = "Continue"
    toasts_at = (PANEL.x, PANEL.y - 26)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._begin_beat()

    @property
    def loops(self) -> Sequence[str]:
        return self.app.stage.presentation.story_loops

    def _begin_beat(self) -> None:
        app = self.app
        self._answered = False
        self.beat = app.night.game.view.beat()
        self.telling = Telling(app, self.beat.text, self.beat.speaker, self.beat.sound)
        if self.beat.speaker:
            portrait.fetch_portrait(app.stage.art, self.beat.speaker)

    def hear(self, event: Event) -> None:
        self.telling.hear(event)

    def update(self, elapsed: float) -> None:
        if self._answered:
            self._next_beat()
        self.telling.advance(elapsed)

    def back(self) -> None:
        open_menu(self.app)

    def draw(self) -> None:
        gui, beat, done = self.gui, self.beat, self.telling.done
        self._draw_scene()
        if not (self._answered or (done and beat.choices)):
            gui.add(Control("Continue", WHOLE, self._continue))
        if self._answered:
            return
        gui.sheet(paper.PANEL, PANEL)
        words = PANEL.inflate(-110, -36)
        if beat.speaker:
            name = self.app.case.people[beat.speaker].name
            plate = FRect(PANEL.x + 40, PANEL.y - 17, round(gui.span(name, LABEL)) + 44, 34)
            gui.sheet(paper.TAG, plate)
            gui.write(name, plate.inflate(-8, -4), LABEL, "centre")
        style = SPEECH if beat.speaker else SPEECH._replace(face="italic")
        gui.write(beat.text, words, style, shown=self.telling.shown)
        if done and beat.choices:
            self._draw_choices()
        elif done:
            gui.icon("next", (PANEL.right - 32, PANEL.bottom - 30), 20)
        bars.download(self.app, FRect(24, 12, 400, 34))
        if beat.tip:
            self._draw_tip()
        widgets.button(gui, "Skip the prologue", FRect(1016, 16, 196, 36), self._skip, widgets.CHIP)
        widgets.button(gui, "Menu", FRect(1220, 16, 44, 36), self.back, widgets.CHIP, "menu")

    def _draw_scene(self) -> None:
        app, stage, beat = self.app, self.app.stage, self.beat
        if beat.picture or not beat.room:
            stage.picture(beat.picture, app.weather_time)
        elif beat.speaker:
            stage.out_of_focus(beat.room)
            mood, mouth = beat.mood or "neutral", self.telling.mouth
            portrait.portrait(stage.art, beat.speaker, (150, 0), mood, mouth, self.gui.now)
        else:
            stage.behind_people(beat.room, app.night.game.world_variables(), app.weather_time)
            stands = stage.stands(beat.room, list(beat.people), list(app.case.people))
            for person, rect in stands.items():
                stage.figure(person, rect)
            stage.before_people(beat.room)

    def _draw_tip(self) -> None:
        style = ASIDE.tinted(AMBER)
        block = self.gui.wrap(self.beat.tip, 380, style)
        rect = FRect(0, 70, round(block.width + 64), round(block.height + 22))
        rect.right = 1264
        self.gui.sheet(paper.TAG, rect)
        self.gui.icon("candle", (rect.x + 25, rect.centery))
        self.gui.set(block, FRect(rect.x + 48, rect.y + 11, block.width, block.height), "left")

    def _draw_choices(self) -> None:
        width, choices = 440, self.beat.choices
        style = widgets.PLAIN.style
        height = sum(self.gui.wrap(label, width - 22, style).height + 20 for label in choices)
        flow = Flow(self.gui, FRect(PANEL.right - width, PANEL.y - height - GUTTER, width, height))
        for index, label in enumerate(choices):
            flow.button(label, partial(self._advance, index))
        if self.gui.focus == "Continue":
            self.gui.focus = choices[0]

    def _continue(self) -> None:
        if self.telling.done:
            self._advance(0)
        else:
            self.telling.finish()

    def _advance(self, choice: int) -> None:
        app, game = self.app, self.app.night.game
        self.telling.stop()
        happenings = game.advance(choice)
        app.night.happen(happenings)
        # What comes of a choice is told over the face that it was said to.
        self._answered = any(happening.kind in ("narration", "speech") for happening in happenings)
        if not self._answered or game.phase != "prologue":
            self._next_beat()

    def _next_beat(self) -> None:
        self.gui.focus = "Continue"
        if self.app.night.game.phase == "prologue":
            self._begin_beat()
            self.app.show(self)
        else:
            self.app.night.show_phase()

    def _skip(self) -> None:
        self.telling.stop()
        self.app.night.happen(self.app.night.game.skip_prologue())
        self.app.night.show_phase()
