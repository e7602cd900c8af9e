"""The window's speed: time to the title, idle load, and frames while a character answers.

It needs a display and the default models:

    xvfb-run -s "-screen 0 1280x720x24" python benchmarks/frames.py
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.content import load_case
from game.content.folders import FIRST_CASE
from game.rules import Game
from game.saves import Saves
from game.screens.app import App
from game.screens.conversation import Conversation
from game.screens.loop import FRAMES_A_SECOND
from game.settings import SettingsFile
from game.talk import Talk

LINES = (
    "Where were you all evening?",
    "What a foul night this is.",
    "Did you see anyone on the stairs?",
    "You look tired. How are you bearing up?",
    "What did you think of him?",
    "Do you ever wish that you lived somewhere else?",
)
LETTERS_A_SECOND = 8
BUSY = 0.2
# The real command, stopped as its first picture reaches the screen.
FIRST_PICTURE = """
import os, sys
from game import cli
from game.ui.window import Window
show = Window.show
def shown(window, caret):
    show(window, caret)
    print("title", flush=True)
    os._exit(0)
Window.show = shown
cli.main()
"""


class Bench:
    def __init__(self, app: App) -> None:
        self.app, self.clock = app, pygame.Clock()

    def until(self, done: Callable[[], bool]) -> list[float]:
        """Run frames, and return the milliseconds from each picture to the next."""
        gaps, last = [], time.perf_counter()
        while not done():
            self.app.frame(self.clock.tick(FRAMES_A_SECOND) / 1000)
            now = time.perf_counter()
            gaps.append((now - last) * 1000)
            last = now
        return gaps

    def during(self, seconds: float) -> list[float]:
        end = time.perf_counter() + seconds
        return self.until(lambda: time.perf_counter() > end)

    def load(self, seconds: float) -> tuple[float, float]:
        """The share of one core used by the whole process, and by the window's thread."""
        process, thread = time.process_time(), time.thread_time()
        self.during(seconds)
        return (time.process_time() - process) / seconds, (time.thread_time() - thread) / seconds

    def ask(self, line: str) -> tuple[list[float], list[float]]:
        typing = []
        for letter in line:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            typing += self.during(1 / LETTERS_A_SECOND)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
        return typing, self.during(0.1) + self.until(lambda: not self.app.speech.busy)


def time_to_title(folder: Path, model: str) -> float:
    command = [sys.executable, "-c", FIRST_PICTURE, "--offline", "--saves", str(folder)]
    began = time.perf_counter()
    with subprocess.Popen([*command, "--model", model], stdout=subprocess.PIPE) as game:
        if not any(line.startswith(b"title") for line in game.stdout or ()):
            raise SystemExit("The game did not reach its title.")
        return time.perf_counter() - began


def describe(name: str, gaps: list[float]) -> None:
    p99 = statistics.quantiles(gaps, n=100, method="inclusive")[-1]
    print(
        f"{name}: {1000 / statistics.mean(gaps):.1f} frames a second, p99 {p99:.1f} ms, "
        f"longest {max(gaps):.1f} ms, {sum(gap > 50 for gap in gaps)} of {len(gaps)} over 50 ms"
    )


def measure(app: App, lines: int, idle: float, began: float) -> None:
    bench, talk, game = Bench(app), app.talk, Game(app.case)
    game.skip_prologue()
    game.go(max(game.view.map(), key=lambda place: len(place.people)).id)
    person = game.view.room().people[0].id
    app.night.begin(game)
    warming = bench.during(0.1) + bench.until(lambda: talk.is_ready(person))
    print(
        f"First character ready: {time.perf_counter() - began:.1f} s after the case began to load"
    )
    warming += bench.until(lambda: all(map(talk.is_ready, app.case.people)))
    describe("While the models load", warming)
    print(f"Chat model: {talk.status.chat}; voices: {talk.status.can_speak}")

    app.open(Conversation(app, person))
    bench.during(0.5)
    bench.until(lambda: not app.speech.busy)
    turns = [bench.ask(line) for line in LINES[:lines]]
    describe("While the player types", [gap for typing, _ in turns for gap in typing])
    describe("While a character thinks and speaks", [gap for _, reply in turns for gap in reply])

    app.screen.back()
    # The runtime prepares lines and notes in its spare time; idle is what comes after that.
    settled = time.perf_counter() + idle * 30
    while (load := bench.load(idle))[0] - load[1] > BUSY and time.perf_counter() < settled:
        pass
    if load[0] - load[1] > BUSY:
        print("The runtime was still preparing lines. Run this again, with its cache filled.")
    print(f"Idle in a room: {load[0]:.1%} of one core ({load[1]:.1%} is the window)")
    for name, act in (("Save", app.night.save), ("Load", app.night.load)):
        began = time.perf_counter()
        act("1")
        print(f"{name}: {(time.perf_counter() - began) * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="default", help="a name, a GGUF file, or none")
    parser.add_argument("--lines", type=int, default=len(LINES), choices=range(1, len(LINES) + 1))
    parser.add_argument("--idle", type=float, default=10, help="seconds of idling to measure")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        starts = [time_to_title(folder, options.model) for _ in range(5)]
        print(f"Title: median {statistics.median(starts):.2f} s, slowest {max(starts):.2f} s")
        began = time.perf_counter()
        case = load_case(FIRST_CASE)
        talk = Talk(case, model=None if options.model == "none" else options.model, download=False)
        app = App(case, talk, Saves(folder), SettingsFile(folder / "settings.json"))
        try:
            measure(app, options.lines, options.idle, began)
        finally:
            talk.close()
            app.shut_down()


if __name__ == "__main__":
    main()
