"""Talking to someone: by typing, by speaking, or with the tray of things to say and show."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Self

import pygame
from pygame import Event, FRect

from game import talk
from game.rules.views import Chip, Thing
from game.screens import bars
from game.screens.dialog import confirm
from game.screens.menu import open_menu
from game.screens.notebook import Notebook
from game.screens.screen import Screen
from game.screens.standing import draw_standing
from game.screens.transcript import Transcript
from game.screens.tray import Tray
from game.ui import paper, portrait, widgets
from game.ui.gui import Action, Control
from game.ui.textbox import TextBox
from game.ui.theme import AMBER, ASIDE, HEADING, MIST, SEPIA

if TYPE_CHECKING:
    from game.screens.app import App

LEFT, RIGHT = 540, 1260
LINE = FRect(LEFT, 658, RIGHT - LEFT, 46)
PLATE = FRect(60, 590, 420, 114)
# Time to read the end of a reply before anything covers it.
LINGER = 1.4
# Nor is it covered until the pointer and the keys have been at rest for this long.
STILL = 0.8


class Conversation(Screen):
    focus = "Your words"
    listens = True
    toasts_at = (PLATE.x, PLATE.y - 8)

    def __init__(self, app: App, person: str) -> None:
        super().__init__(app)
        self.game, self.talk, self.person = app.night.game, app.talk, person
        self.room = self.game.view.room().id
        self.mood = self.game.view.person(person).mood or "neutral"
        self.transcript = Transcript()
        self.tray = Tray(app, self._choose)
        self.box = TextBox(self.focus, self.talk.draft, self._send)
        self._quiet = 0.0
        self._next_move: Action | None = None
        self._skipping = False
        self._talk_key_held = False
        portrait.fetch_portrait(app.stage.art, person)
        self.talk.begin(person)

    @classmethod
    def last_word(cls, app: App) -> Self:
        return cls(app, app.night.game.talking)

    @property
    def occupied(self) -> bool:
        if self._next_move:
            return self.transcript.mid_testimony
        return self._quiet < LINGER

    @property
    def replying(self) -> bool:
        return self.app.speech.busy or not self.transcript.done

    @property
    def over(self) -> bool:
        return self.talk.partner is None

    def hear(self, event: talk.Event) -> None:
        if not isinstance(event, talk.Notice):
            self._quiet = 0
        match event:
            case talk.Asked():
                self._next_move, self._skipping = None, False
                self.transcript.ask(event.text, event.spoken)
            case talk.Subtitle(person=self.person):
                self.transcript.say(event, self.app.text_pace)
            case talk.Reacted():
                self.mood = event.mood or self.mood
                if event.cue:
                    self.transcript.cue(event.cue)
            case talk.Finished():
                self.transcript.end_reply(event.unsworn)

    def update(self, elapsed: float) -> None:
        self.transcript.advance(elapsed)
        if self._skipping:
            self.transcript.finish()
        if self._next_move and not self._must_wait:
            move, self._next_move = self._next_move, None
            move()
        speaking = self._talk_key_held or self.app.speech.listening
        typing = bool(self.box.text) and not self.over
        self._quiet = 0 if self.replying or speaking or typing else self._quiet + elapsed

    # Input

    def intercept(self, event: Event) -> bool:
        if self.over:
            return False
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.KEYDOWN):
            self._quiet = min(self._quiet, LINGER - STILL)
        if self._is_talk_key(event):
            self._hold_talk(event.type == pygame.KEYDOWN)
            return True
        if event.type == pygame.WINDOWFOCUSLOST:
            self._hold_talk(False)
        # Typing goes to the box wherever the focus is.
        if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING) and event.text.strip():
            self.gui.focus, self._quiet = self.box.label, 0
        return False

    def _is_talk_key(self, event: Event) -> bool:
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return False
        typing = event.key == pygame.K_SPACE and bool(self.box.text or self.box.composing)
        bound = pygame.key.name(event.key) == self.app.settings.talk_key
        return bound and (self._talk_key_held or not typing)

    def _hold_talk(self, held: bool) -> None:
        if held and not self.talk.status.can_hear:
            self.app.toasts.add("Nobody can hear you yet. Type, or see Settings.", "microphone")
        if held != self._talk_key_held:
            self._talk_key_held = held
            (self.talk.key_down if held else self.talk.key_up)()

    def shortcut(self, key: int) -> None:
        if key == pygame.K_F2:
            self._notebook()
        super().shortcut(key)

    def back(self) -> None:
        if self.game.phase == "last_word":
            last = "This is the last that you will say to each other."
            end = f"End the {self.app.occasion}"
            confirm(self.app, f"{end}?", last, end, self._finish)
            return
        self._hold_talk(False)
        self.talk.leave()
        self.app.close(self)
        self.app.night.happen()

    def _finish(self) -> None:
        self.talk.leave()
        self.app.night.happen(self.game.finish())
        self.app.night.show_phase()

    def _send(self, line: str) -> None:
        if line:
            self._in_turn(partial(self.talk.say, line))
        else:
            self._skip()

    def _choose(self, chip: Chip | Thing) -> None:
        # After a click, Enter should skip the answer, and not ask again.
        if not self.gui.by_keyboard:
            self.gui.focus = self.box.label
        self._in_turn(partial(self.talk.chip, chip))

    @property
    def _must_wait(self) -> bool:
        return self.transcript.mid_testimony or self.app.night.has_news

    def _in_turn(self, move: Action) -> None:
        """A quick reader's next question waits for the testimony, and for what it brought."""
        if self._must_wait:
            self._next_move = move
            self._skip()
        else:
            move()

    def _skip(self) -> None:
        self._skipping = True
        self.transcript.finish()
        self.talk.skip()

    def _notebook(self) -> None:
        self._hold_talk(False)
        self.app.open(Notebook(self.app))

    def _menu(self) -> None:
        self._hold_talk(False)
        open_menu(self.app)

    # Drawing

    def draw(self) -> None:
        app, gui, speech = self.app, self.gui, self.app.speech
        app.stage.out_of_focus(self.room)
        gui.shade(FRect(420, 0, 860, 720), 0, 130, 150, 150, across=True)
        mouth = speech.mouth if speech.speaker == self.person else None
        if not (self.transcript.voiced or self.transcript.done):
            mouth = portrait.mouthing(gui.now)
        portrait.portrait(app.stage.art, self.person, (10, 36), self.mood, mouth, gui.now)
        self._draw_plate()
        bars.status(app, goal=False)
        if self.over:
            top = LINE.y
            widgets.button(gui, "Continue", LINE, self.back, widgets.PRIMARY)
        else:
            self._draw_line()
            top = self.tray.draw(LEFT, RIGHT, LINE.y - 10)
        self.transcript.draw(gui, FRect(LEFT, 58, RIGHT - LEFT + 14, top - 62), speech.thinking)
        self._draw_buttons()

    def _draw_plate(self) -> None:
        gui, person = self.gui, self.game.view.person(self.person)
        gui.sheet(paper.PANEL, PLATE)
        inside = PLATE.inflate(-40, -24)
        gui.write(person.name, FRect(inside.topleft, (inside.w, 38)), HEADING, "centre")
        role = f"{person.role} · {person.stage}" if person.stage else person.role
        gui.write(role, FRect(inside.x, inside.y + 36, inside.w, 24), ASIDE, "centre")
        draw_standing(gui, person, FRect(inside.x, inside.y + 63, inside.w, 24))

    def _draw_line(self) -> None:
        gui, settings, speech = self.gui, self.app.settings, self.app.speech
        if not self.talk.status.can_hear:
            hint = "Ask anything, in your own words"
        elif self._talk_key_held:
            hint = "Listening…"
        elif settings.hands_free:
            hint = "Just speak, or type"
        else:
            hint = f"Type, or hold {settings.talk_key.title()} and speak"
        self.box.draw(gui, FRect(LINE.x, LINE.y, LINE.w - 164, LINE.h), hint)
        send = FRect(LINE.right - 156, LINE.y, 96, LINE.h)
        if self.replying and not self.box.text:
            widgets.button(gui, "Skip", send, self._skip, id="Send")
        else:
            widgets.button(gui, "Say", send, self.box.submit, widgets.PRIMARY, id="Send")
        microphone = FRect(LINE.right - 52, LINE.y, 52, LINE.h)
        control = Control(
            "Hold to speak",
            microphone,
            press=lambda: self._hold_talk(not self._talk_key_held),
            drag=lambda _at, _first: self._hold_talk(True),
            release=lambda: self._hold_talk(False),
        )
        lit = gui.add(control) or self._talk_key_held
        gui.sheet(paper.BUTTON_LIT if lit else paper.BUTTON, microphone)
        alpha = 1 if self.talk.status.can_hear else 0.4
        gui.icon("microphone", microphone.center, 24, SEPIA if lit else AMBER, alpha)
        if speech.listening or (settings.hands_free and self.talk.status.can_hear):
            meter = FRect(LINE.x + 8, LINE.bottom + 4, LINE.w - 180, 4)
            widgets.gauge(gui, meter, round(speech.level, 2), AMBER if speech.listening else MIST)

    def _draw_buttons(self) -> None:
        gui, chip = self.gui, widgets.CHIP
        leave = f"End the {self.app.occasion}" if self.game.phase == "last_word" else "Leave"
        widgets.button(gui, leave, FRect(LEFT, 10, 180, 36), self.back, chip, "back")
        widgets.button(
            gui, "Notebook", FRect(LEFT + 188, 10, 160, 36), self._notebook, chip, "book"
        )
        widgets.button(gui, "Menu", FRect(LEFT + 356, 10, 44, 36), self._menu, chip, "menu")
