"""The game in progress: which screen its phase needs, what has happened, and its saves."""

from __future__ import annotations

import io
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.modding.casebook import Loaded
from game.rules import Game, Happening, RuleError
from game.saves import QUICKSAVE, SaveError
from game.screens.accusation import Accusation
from game.screens.cards import CloseUp, Narration
from game.screens.conversation import Conversation
from game.screens.dialog import confirm, tell
from game.screens.ending import Ending
from game.screens.prologue import Prologue
from game.screens.room import Room
from game.screens.screen import Screen, scene

if TYPE_CHECKING:
    from game.screens.app import App

NOT_SAVED = "Not saved"
THUMBNAIL = (480, 270)
TOAST_ICONS = {"note": "quill", "testimony": "seal", "coins": "coin", "time": "clock"}
SCREENS: dict[str, Callable[[App], Screen]] = {
    "prologue": Prologue,
    "inquiry": Room,
    "watch": Accusation,
    "last_word": Conversation.last_word,
    "ended": Ending,
}


class Night:
    game: Game

    def __init__(self, app: App) -> None:
        self.app = app
        self.in_play = False
        self.bookmark = ""
        """The tab at which the notebook opens."""
        self.inferences_seen: set[str] = set()
        self._untold: deque[Happening] = deque()
        self._phase_shown = ""
        self._unsaved = False
        self._postponed: Callable[[], None] | None = None

    def begin(self, game: Game, agents: dict[str, object] | None = None) -> None:
        self._postponed = None
        if not self.app.talk.is_assembled:
            # Waiting for the characters here would freeze the window.
            self._postponed = partial(self.begin, game, agents)
            self.app.toasts.add("One moment…")
            return
        self.app.talk.leave()
        left = game.leave() if game.talking else []
        self.app.talk.start(game, agents)
        self.game, self.in_play, self._unsaved = game, True, False
        self._untold = deque(left)
        self.inferences_seen.clear()
        self.show_phase()

    @property
    def at_rest(self) -> bool:
        """Nothing is being said or shown that a reload would cut off."""
        return not (self._untold or self.app.screen.occupied or self.app.speech.busy)

    @property
    def has_news(self) -> bool:
        return bool(self._untold)

    def carry_over(self, loaded: Loaded) -> None:
        """Go on with an edited case, as if by saving and loading."""
        app, partner = self.app, self.game.talking
        try:
            game = Game.restore(loaded.case, self.game.snapshot())
        except RuleError as error:
            app.toasts.add(f"The edit does not fit this game: {error}.")
            return
        agents = app.talk.snapshot()
        app.take_up(loaded)
        self.begin(game, agents)
        if game.phase == "inquiry" and partner in (p.id for p in game.view.room().people):
            app.open(Conversation(app, partner))
        app.toasts.add("Reloaded.", "quill")

    def put_down(self) -> None:
        """Stop playing, and keep the place."""
        self._postponed = None
        if self.in_play:
            self.app.talk.leave()
            self.autosave()
            self.in_play = False

    def leave(self, then: Callable[[], None]) -> None:
        """At the player's wish. If the place cannot be kept, they may think again."""
        if self.in_play and (failure := self._try_autosave()):
            loss = f"{failure} If you leave, what you have done since is lost."
            confirm(self.app, NOT_SAVED, loss, "Leave anyway", then)
        else:
            then()

    def show_phase(self) -> None:
        self._phase_shown = self.game.phase
        self.app.gui.panes.clear()
        self.app.show(SCREENS[self.game.phase](self.app))

    def happen(self, happenings: Iterable[Happening] = ()) -> None:
        """Take what a move brought about. It is told as soon as the player can attend to it."""
        self._unsaved = True
        for happening in happenings:
            if happening.kind in TOAST_ICONS and not self._untold:
                self._tell(happening)
            else:
                self._untold.append(happening)

    def update(self) -> None:
        if self._postponed and self.app.talk.is_assembled:
            self._postponed()
        if not self.in_play:
            return
        app = self.app
        while self._untold and (not app.screen.occupied or self._interrupts()):
            self._tell(self._untold.popleft())
        if app.screen.occupied:
            return
        if self.game.phase != self._phase_shown:
            self.show_phase()
        elif isinstance(app.screen, Room) and self._unsaved:
            self.autosave()

    def _interrupts(self) -> bool:
        """A move made in the notebook or the accusation is answered there and then."""
        screen = self.app.screen
        return not isinstance(screen, Narration | CloseUp | Conversation)

    def _tell(self, happening: Happening) -> None:
        app = self.app
        app.sound(happening.sound)
        if happening.kind in TOAST_ICONS:
            app.toasts.add(happening.text, TOAST_ICONS[happening.kind])
        elif happening.kind == "thing":
            app.open(CloseUp(app, self.game.view.thing(happening.id)))
        elif happening.text and happening.kind != "hint":
            app.open(Narration(app, happening))

    # Saves

    def _thumbnail(self) -> bytes:
        picture = self.app.likeness(scene(self.app))
        between_bars = picture.get_rect().scale_by(0.8)
        file = io.BytesIO()
        small = pygame.transform.smoothscale(picture.subsurface(between_bars), THUMBNAIL)
        pygame.image.save(small, file, "thumbnail.jpg")
        return file.getvalue()

    def autosave(self) -> None:
        if failure := self._try_autosave():
            self.app.toasts.add(failure)

    def _try_autosave(self) -> str:
        """Says what went wrong, if anything."""
        self._unsaved = False
        try:
            # A finished night is not kept, so that Continue can still try for another ending.
            if self.game.phase != "ended":
                self.app.saves.autosave(self.game, self._thumbnail(), self.app.talk.snapshot())
        except SaveError as error:
            return str(error)
        return ""

    def rescue(self) -> bool:
        """After an error, which may lie in the conversation: keep as much as can be kept."""
        playing, self.in_play = self.in_play, False
        agents = None
        with suppress(Exception):
            self.app.talk.leave()
            agents = self.app.talk.snapshot()
        with suppress(Exception):
            if playing:
                self.app.saves.autosave(self.game, b"", agents)
                return True
        return False

    def save(self, slot: str) -> None:
        try:
            self.app.saves.write(slot, self.game, self._thumbnail(), self.app.talk.snapshot())
        except SaveError as error:
            tell(self.app, NOT_SAVED, str(error))
        else:
            self.app.toasts.add("Saved.", "quill")

    def load(self, slot: str) -> None:
        try:
            game, agents = self.app.saves.read(slot, self.app.case)
        except SaveError as error:
            tell(self.app, "Not loaded", str(error))
        else:
            self.begin(game, agents)

    def ask_to_load(self, slot: str) -> None:
        if self.in_play:
            loss = "Anything that you have not saved will be lost."
            confirm(
                self.app,
                f"Load this {self.app.occasion}?",
                loss,
                "Load it",
                lambda: self.load(slot),
            )
        else:
            self.load(slot)

    def quick_save(self) -> None:
        if self.in_play:
            self.save(QUICKSAVE)

    def quick_load(self) -> None:
        if any(slot.name == QUICKSAVE for slot in self.app.saves.slots()):
            self.ask_to_load(QUICKSAVE)
        else:
            self.app.toasts.add("There is no quick save yet. F5 makes one.")
