"""The settings screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from game.screens import bars
from game.screens.dialog import Answer, Dialog
from game.screens.screen import Overlay
from game.settings import LETTERS_A_SECOND, ZOOMS
from game.ui import paper, widgets
from game.ui.flow import Flow
from game.ui.gui import ARROWS, ENTER, Action
from game.ui.theme import ASIDE, BODY, LABEL, SEPIA, SPEECH
from game.ui.typewriter import Typewriter

if TYPE_CHECKING:
    from game.screens.app import App

PANEL = FRect(90, 30, 1100, 660)
SAMPLE = "A night like this, and not one of us asleep."
SYSTEM_DEFAULT = "System default"
MODEL_NAMES = {"default": "Best for this machine", None: "None: authored lines only"}
NEEDED_ELSEWHERE = {
    *ARROWS,
    *ENTER,
    *(pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_CAPSLOCK),
    *(pygame.K_LCTRL, pygame.K_LGUI, pygame.K_F2, pygame.K_F3, pygame.K_F5, pygame.K_F9),
    pygame.K_F11,
}


class Options(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.binding = False
        self.sample = Typewriter(SAMPLE, app.text_pace)

    def update(self, elapsed: float) -> None:
        self.sample.advance(elapsed)

    def intercept(self, event: Event) -> bool:
        if not self.binding or event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        if event.type == pygame.KEYDOWN and event.key != pygame.K_ESCAPE:
            name = pygame.key.name(event.key)
            # Keypad keys are named like "[4]".
            if event.key in NEEDED_ELSEWHERE or len(name) < 2 or name.startswith("["):
                self.app.toasts.add("That key is needed for something else. Try Space or F1.")
                return True
            self.app.adjust(talk_key=name)
        self.binding = False
        return True

    def draw(self) -> None:
        inside = self.panel("Settings", PANEL)
        half = (inside.w - 60) / 2
        self._draw_reading(Flow(self.gui, FRect(inside.x + 8, inside.y, half, inside.h)))
        self._draw_sound(Flow(self.gui, FRect(inside.right - half - 8, inside.y, half, inside.h)))
        self.close_button(PANEL)

    def _draw_reading(self, flow: Flow) -> None:
        self._section(flow, "Reading")
        self._stepper(flow, "Text size", "text_size", list(ZOOMS))
        self._stepper(flow, "Text speed", "text_speed", list(LETTERS_A_SECOND))
        self._switch(flow, "Dyslexia font", "dyslexia_font")
        self._switch(flow, "Sound captions", "captions")
        slip = flow.take(92, gap=16)
        self.gui.sheet(paper.SLIP, slip)
        style = SPEECH.sized(23).tinted(SEPIA)
        self.gui.write(SAMPLE, slip.inflate(-36, -10), style, shown=self.sample.shown)
        self._section(flow, "Picture")
        self._switch(flow, "Full screen", "full_screen")
        self._switch(flow, "Flicker and rain", "motion")
        bars.download(self.app, flow.take(44))

    def _draw_sound(self, flow: Flow) -> None:
        app, settings = self.app, self.app.settings
        self._section(flow, "Sound")
        for label, name in (("Voices", "voices"), ("Music", "music"), ("Ambience", "sounds")):
            move = partial(self._set, name)
            widgets.slider(self.gui, label, self._row(flow, label), getattr(settings, name), move)
        self._picker(flow, "Speaker", settings.speaker or SYSTEM_DEFAULT, self._pick_speaker)
        flow.take(4)
        self._section(flow, "Talking")
        microphone = settings.microphone or SYSTEM_DEFAULT
        self._picker(flow, "Microphone", microphone, self._pick_microphone)
        self._meter(self._row(flow, "Level"))
        self._switch(flow, "Hands-free", "hands_free")
        key = "Press a key…" if self.binding else settings.talk_key.title()
        self._picker(flow, "Talk key", key, self._bind)
        model = MODEL_NAMES.get(settings.model, settings.model or "")
        self._picker(flow, "Chat model", model, self._pick_model)
        chat = app.talk.status.chat
        in_use = (
            f"In use: {chat}" if chat else "No model in use: people speak their authored lines."
        )
        self.gui.write(in_use, flow.take(30), ASIDE.sized(16), "right", down=0)

    def _meter(self, rect: FRect) -> None:
        if self.app.talk.status.can_hear:
            bar = FRect(rect.x + 8, rect.centery - 3, rect.w - 16, 6)
            widgets.gauge(self.gui, bar, round(self.app.speech.level, 2))
        else:
            self.gui.write("Nobody can hear you yet", rect, ASIDE.sized(16), "centre")

    def _section(self, flow: Flow, title: str) -> None:
        self.gui.write(title, flow.take(24, gap=2), LABEL)
        flow.rule()

    def _row(self, flow: Flow, label: str) -> FRect:
        row = flow.take(40, gap=9)
        self.gui.write(label, FRect(row.topleft, (190, row.h)), BODY)
        return FRect(row.x + 200, row.y, row.w - 200, row.h)

    def _set(self, name: str, value: object) -> None:
        if value != getattr(self.app.settings, name):
            self.app.adjust(**{name: value})
        if name == "text_speed":
            self.sample = Typewriter(SAMPLE, self.app.text_pace)

    def _stepper(self, flow: Flow, label: str, name: str, values: Sequence[object]) -> None:
        value = getattr(self.app.settings, name)

        def step(way: int) -> None:
            self._set(name, values[(values.index(value) + way) % len(values)])

        shown = ("On" if value else "Off") if isinstance(value, bool) else value
        widgets.stepper(self.gui, label, self._row(flow, label), shown, step)

    def _switch(self, flow: Flow, label: str, name: str) -> None:
        self._stepper(flow, label, name, [False, True])

    def _picker(self, flow: Flow, label: str, shown: str, press: Action) -> None:
        widgets.button(self.gui, shown, self._row(flow, label), press, widgets.CHIP, id=label)

    def _bind(self) -> None:
        self.binding = True

    def _pick(self, title: str, name: str, choices: dict[str | None, str], text: str = "") -> None:
        now = getattr(self.app.settings, name)
        answers = [
            Answer(label, partial(self._set, name, value), ticked=value == now)
            for value, label in choices.items()
        ]
        self.app.open(Dialog(self.app, title, text, answers))

    def _pick_speaker(self) -> None:
        self._pick("Speaker", "speaker", _devices(self.app.talk.speakers()))

    def _pick_microphone(self) -> None:
        self._pick("Microphone", "microphone", _devices(self.app.talk.microphones()))

    def _pick_model(self) -> None:
        choices = dict(MODEL_NAMES)
        for model in self.app.talk.models():
            state = "on disk" if model.installed else f"{model.size_mb:,} MB to fetch"
            choices[model.name] = f"{model.name} ({state})"
        why = "A larger model is livelier and slower. The facts of the case never change."
        self._pick("Chat model", "model", choices, why)


def _devices(names: Sequence[str]) -> dict[str | None, str]:
    return {None: SYSTEM_DEFAULT, **{name: name for name in names}}
