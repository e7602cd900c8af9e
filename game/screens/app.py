"""The running program: one window, a stack of screens, and the frame that drives them."""

import sys
from collections.abc import Sequence

import pygame
from pygame import Event, Surface

from game.content.files import under
from game.modding.casebook import Casebook, Loaded
from game.modding.library import Edition, Library
from game.rules import Case
from game.saves import Saves
from game.screens import inspector, mistakes
from game.screens.dialog import Dialog, tell
from game.screens.night import NOT_SAVED, Night
from game.screens.screen import Screen
from game.screens.staging import Stage
from game.screens.title import Title
from game.screens.toasts import Toasts
from game.settings import LETTERS_A_SECOND, ZOOMS, Settings, SettingsFile
from game.talk import Happened, Notice, Talk
from game.ui.gui import Gui
from game.ui.mixer import Mixer
from game.ui.text import Look
from game.ui.window import Window

CROSSFADE = 0.22
# A frame lets go of the interpreter many times, and waits this long for it behind a busy worker.
THREAD_TURN = 0.0005
TALK_SETTINGS = {"microphone", "speaker", "voices", "hands_free"}


class App:
    def __init__(
        self,
        case: Case,
        talk: Talk,
        saves: Saves,
        preferences: SettingsFile,
        casebook: Casebook | None = None,
    ) -> None:
        sys.setswitchinterval(THREAD_TURN)
        self.case, self.talk, self._saves, self.preferences = case, talk, saves, preferences
        self.casebook = casebook or Casebook(Library(), Edition(case.folder))
        self.window = Window(case.title, self.settings.full_screen)
        self.stage = Stage(under("art", case.files), self.window.canvas)
        self.mixer = Mixer(under("sound", case.files))
        self.gui = Gui(self.window.canvas, lambda: self.sound(self.stage.presentation.click))
        self.toasts = Toasts()
        self.night = Night(self)
        self.running = True
        self.inspecting = False
        self.stack: list[Screen] = [Title(self)]
        self._loops: Sequence[str] = ()
        self._fading: Surface | None = None
        self._faded = 0.0
        self._arrived = True
        self._speaker_works = self._had_speaker = False
        self.speech = talk.update()
        self._pass_on_speech()
        self._draw()
        self.window.show(None)
        # Audio devices can be slow to open, so the title goes up first.
        self.mixer.open(self.settings.speaker)
        self._configure_talk()
        if preferences.problem:
            tell(self, "Settings", preferences.problem)
        for slot in self.saves.slots():
            if slot.problem:
                self.toasts.add(slot.problem)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def saves(self) -> Saves:
        return self._saves.of(self.case.id)

    @property
    def occasion(self) -> str:
        return self.stage.presentation.occasion

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def text_pace(self) -> float:
        return LETTERS_A_SECOND[self.settings.text_speed]

    @property
    def weather_time(self) -> float:
        """The time by which flames and rain move."""
        return self.gui.now if self.settings.motion else 0

    # Screens

    def open(self, screen: Screen) -> None:
        self._restack([*self.stack, screen])

    def close(self, screen: Screen) -> None:
        self._restack([other for other in self.stack if other is not screen])

    def show(self, screen: Screen) -> None:
        self._restack([screen])

    def likeness(self, screen: Screen) -> Surface:
        """How a screen looks now, with no notice or transition over it."""
        self.gui.begin(self.gui.look)
        screen.draw()
        return self.window.canvas.proof()

    def to_title(self) -> None:
        self.night.put_down()
        self.show(Title(self))

    def quit(self) -> None:
        self.running = False

    def _close_window(self) -> None:
        """Asked a second time, it closes even though the game could not be saved."""
        if isinstance(self.screen, Dialog) and self.screen.title == NOT_SAVED:
            self.quit()
        else:
            self.night.leave(self.quit)

    def shut_down(self) -> None:
        self.casebook.close()
        self.mixer.close()
        self.stage.art.close()
        self.window.close()

    def _restack(self, stack: list[Screen]) -> None:
        self.gui.let_go()
        self.screen.focus = self.gui.focus
        self.stack, self._arrived = stack, True
        self._fading, self._faded = self.window.canvas.picture(), 0

    # Other cases, and edits to this one

    def take_up(self, loaded: Loaded) -> None:
        """Every screen that is open belongs to the old case, so the caller shows another."""
        self.case = case = loaded.case
        if loaded.edition != self.casebook.edition:
            self.casebook.follow(loaded.edition)
        self.talk.recast(loaded.roles)
        self.stage.art.close()
        self.stage = Stage(under("art", case.files), self.window.canvas)
        self.mixer.change(under("sound", case.files))
        self.window.set_title(case.title)

    def _take_up_edits(self, elapsed: float) -> None:
        self.casebook.update(elapsed)
        if (loaded := self.casebook.ready) is None or not self.night.at_rest:
            return
        self.casebook.ready = None
        if self.night.in_play:
            self.night.carry_over(loaded)
        else:
            self.take_up(loaded)
            self.to_title()

    # Settings and sound

    def adjust(self, **changes: object) -> None:
        self.preferences.settings = self.settings.model_copy(update=changes)
        self.window.set_full_screen(self.settings.full_screen)
        if TALK_SETTINGS & changes.keys():
            self._configure_talk()
        if "speaker" in changes:
            self.mixer.open(self.settings.speaker)
        if "model" in changes:
            self.talk.choose_model(self.settings.model)
        try:
            self.preferences.write()
        except OSError as error:
            self.toasts.add(f"The settings could not be stored: {error}")

    def sound(self, name: str) -> None:
        if name:
            self.mixer.play(name, self.settings.sounds)
            self._caption([name])

    def _caption(self, names: Sequence[str]) -> None:
        captions = self.stage.presentation.captions
        heard = [captions[name] for name in names if name in captions]
        if heard and self.settings.captions and self.night.in_play:
            self.toasts.add(". ".join(heard), "sound")

    def _configure_talk(self) -> None:
        chosen = self.settings
        self.talk.configure(
            microphone=chosen.microphone,
            speaker=chosen.speaker,
            volume=chosen.voices,
            hands_free=chosen.hands_free,
        )

    def _follow_speaker(self) -> None:
        """The voices find a speaker that has been plugged in again. SDL has to be told."""
        works = self.talk.status.can_speak
        if works and not self._speaker_works and (self._had_speaker or not self.mixer.is_open):
            self.mixer.open(self.settings.speaker)
        self._speaker_works = works
        self._had_speaker |= works

    def _mix(self, elapsed: float) -> None:
        self._follow_speaker()
        wishes = (screen.loops for screen in reversed(self.stack))
        loops = next((wish for wish in wishes if wish is not None), ())
        self._caption([name for name in loops if name not in self._loops])
        self._loops, chosen, music = loops, self.settings, self.stage.presentation.music
        volumes = {name: chosen.music if name in music else chosen.sounds for name in loops}
        self.mixer.update(volumes, bool(self.speech.speaker) or self.speech.listening, elapsed)

    # The frame

    def frame(self, elapsed: float) -> None:
        self.gui.now += elapsed
        self._faded += elapsed / CROSSFADE
        for event in self.window.events():
            # The next event must meet the controls as this one has left them.
            if self._handle(event):
                self.night.update()
                self._draw()
        self.speech = self.talk.update(self.screen.listens)
        self._pass_on_speech()
        self.night.update()
        self.screen.update(elapsed)
        self._take_up_edits(elapsed)
        self.toasts.update(elapsed)
        self._mix(elapsed)
        self._draw()
        self.window.show(self.gui.caret)

    def _pass_on_speech(self) -> None:
        for event in self.speech.events:
            if isinstance(event, Notice):
                self.toasts.add(event.text)
            elif isinstance(event, Happened):
                self.night.happen([event.happening])
            for screen in self.stack:
                screen.hear(event)

    def _handle(self, event: Event) -> bool:
        if event.type == pygame.QUIT:
            self._close_window()
        elif self.screen.intercept(event) or self.gui.handle(event):
            pass
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.screen.back()
        elif event.type == pygame.KEYDOWN:
            self._shortcut(event.key)
        else:
            return False
        return True

    def _shortcut(self, key: int) -> None:
        match key:
            case pygame.K_F3:
                self.inspecting = not self.inspecting
            case pygame.K_F5:
                self.night.quick_save()
            case pygame.K_F9:
                self.night.quick_load()
            case pygame.K_F11:
                self.adjust(full_screen=not self.settings.full_screen)
            case _:
                self.screen.shortcut(key)

    def _draw(self) -> None:
        gui, canvas = self.gui, self.window.canvas
        if self._arrived:
            gui.focus, self._arrived = self.screen.focus, False
        look = Look(canvas.scale, ZOOMS[self.settings.text_size], self.settings.dyslexia_font)
        gui.begin(look)
        self.screen.draw()
        gui.keep_focus()
        if self._fading and self._faded < 1 and self._fading.size == canvas.view.size:
            canvas.stamp(self._fading, (0, 0), 1 - self._faded)
        else:
            self._fading = None
        if self.inspecting:
            inspector.draw(gui, self.talk.inspect())
        else:
            self.toasts.draw(gui, self.screen.toasts_at)
            mistakes.draw(gui, (*self.casebook.problems, *self.stage.problems))
