"""A player who works the real screens with real input events, and can read what is drawn."""

import time

import pygame
import pytest

from game.content import load_case
from game.saves import Saves
from game.screens.app import App
from game.screens.cards import CloseUp, Narration
from game.screens.conversation import Conversation
from game.settings import SettingsFile
from game.talk import Talk
from game.ui import gui

STEP = 0.5
PATIENCE = 60


class Player:
    def __init__(self, app, hands, drawn):
        self.app, self.hands, self.drawn = app, hands, drawn
        self.read = []
        self.watchers = []

    @property
    def game(self):
        return self.app.night.game

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def text(self):
        return " ".join(" ".join(block.lines) for block, _ in self.drawn)

    def frame(self, elapsed=STEP):
        self.app.frame(elapsed)
        for watch in self.watchers:
            watch(self)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"stuck on {self.screen}: {self.text}"
            self.frame()
            time.sleep(0.001)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def key(self, key, mod=0, times=1):
        assert self.hands != "mouse"
        for _ in range(times):
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.post(pygame.KEYUP, key=key, mod=mod)
        self.frame()

    def type(self, words):
        for letter in words:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()), mod=0)
            self.post(pygame.TEXTINPUT, text=letter)
            self.post(pygame.KEYUP, key=ord(letter.lower()), mod=0)
        self.frame()

    def point(self, at):
        assert self.hands != "keyboard"
        pos = self.app.gui.canvas.to_window(pygame.FRect(at, (1, 1))).topleft
        self.post(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))
        return pos

    def click(self, at):
        pos = self.point(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=1)
        self.frame()

    def find(self, name):
        controls = self.app.gui.controls
        return controls.get(name) or next((c for c in controls.values() if c.label == name), None)

    def press(self, *names):
        for name in names:
            assert self.find(name), f"no {name!r} on {self.screen}: {list(self.app.gui.controls)}"
            (self._tab_to if self.hands == "keyboard" else self._click_on)(name)

    def _tab_to(self, name):
        order = list(self.app.gui.controls)
        steps = order.index(self.find(name).id) - order.index(self.app.gui.focus)
        if steps:
            self.key(pygame.K_TAB, pygame.KMOD_SHIFT * (steps < 0), abs(steps))
        assert self.app.gui.focus == self.find(name).id
        self.key(pygame.K_RETURN)

    def _click_on(self, name):
        for _ in range(40):
            control = self.find(name)
            if control.covers(control.rect.center):
                return self.click(control.rect.center)
            self.point(control.pane.rect.center)
            self.post(pygame.MOUSEWHEEL, x=0, y=1 if control.rect.y < control.pane.rect.y else -1)
            self.frame()
        raise AssertionError(f"{name!r} cannot be scrolled to")

    # Moves made of presses

    def attend(self):
        """Hear out any reply, and read whatever the story puts up."""
        while True:
            self.frame()
            screen = self.app.screen
            if isinstance(screen, Narration | CloseUp):
                self.read.append(self.text)
                self.press("Continue")
            elif isinstance(screen, Conversation) and screen.occupied:
                self.until(lambda: self.app.screen is not screen or not screen.occupied)  # noqa: B023
            else:
                return

    def begin(self):
        self.press("New night", "Skip the prologue")
        self.attend()

    def go(self, room):
        self.press("Map", self.game.case.script.rooms[room].name)
        self.attend()

    def examine(self, *spots):
        for spot in spots:
            self.press(next(s.label for s in self.game.view.room().spots if s.id == spot))
            self.attend()

    def approach(self, person):
        self.press(self.game.case.people[person].name)
        self.attend()

    def choose(self, tab, name):
        self.press(f"tab {tab}", name)
        self.attend()

    def show(self, thing):
        self.choose("Show", self.game.view.thing(thing).name)

    def ask(self, fact):
        chip = next(chip for chip in self.game.view.chips() if chip.reading.fact == fact)
        self.choose({"term": "Terms", "person": "People"}.get(chip.kind, "Ask"), chip.label)

    def answer(self, label):
        self.press(label)
        self.attend()

    def fill(self, parts, words):
        for blank in (part for part in parts if not isinstance(part, str)):
            word = next((w for w in blank.words if w.id == words.get(blank.id)), blank.words[0])
            self.press(f"blank {blank.id}", word.text)

    def infer(self, name):
        puzzle = next(p for p in self.game.view.inferences() if p.id == name)
        blanks = self.game.case.script.inferences[name].blanks
        self.press("Notebook", "tab Inferences", puzzle.title)
        self.fill(puzzle.parts, {key: blank.answer for key, blank in blanks.items()})
        self.answer("Conclude")
        self.answer("Close")

    def accuse(self, words):
        self.fill(self.game.view.accusation().parts, words)
        self.press("Make the accusation")
        self.answer("Accuse")

    def read_the_ending(self):
        assert self.screen == "Ending"
        while not self.find("Title screen"):
            self.read.append(self.text)
            self.press("Continue")


@pytest.fixture(scope="session")
def case():
    return load_case("nine_candles")


@pytest.fixture(scope="session")
def talk(case, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NPC_MODELS", str(tmp_path_factory.mktemp("no_models")))
        talk = Talk(case, model=None, download=False, sound=False)
        # Its characters are made on a worker, which must find the folder empty too.
        assert not any(model.installed for model in talk.models())
    yield talk
    talk.close()


@pytest.fixture
def start(case, talk, tmp_path, monkeypatch):
    """Opens the game. Called again, it quits and opens it afresh on the same saves."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    drawn, apps = [], []
    begin, set_block = gui.Gui.begin, gui.Gui.set

    def forget(self, look):
        drawn.clear()
        begin(self, look)

    def note(self, block, rect, *args, **kwargs):
        drawn.append((block, rect))
        set_block(self, block, rect, *args, **kwargs)

    monkeypatch.setattr(gui.Gui, "begin", forget)
    monkeypatch.setattr(gui.Gui, "set", note)

    def stop():
        while apps:
            app = apps.pop()
            app.night.put_down()
            app.shut_down()

    def start(hands="both", case=case, talk=talk, **settings):
        stop()
        preferences = SettingsFile(tmp_path / "settings.json")
        chosen = {"text_speed": "At once", **settings}
        preferences.settings = preferences.settings.model_copy(update=chosen)
        apps.append(App(case, talk, Saves(tmp_path), preferences))
        player = Player(apps[-1], hands, drawn)
        player.frame()
        player.until(lambda: talk.is_assembled)
        return player

    yield start
    stop()
