"""The whole path: a real window, real models, a virtual microphone and a recorded speaker."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from rapidfuzz import fuzz

from npc_runtime.engines.piper import PiperEngine
from npc_runtime.engines.whisper import WhisperHearing
from npc_runtime.models import ModelStore
from tests.sound_server import running_sound_server, wait_until


class Window:
    def __init__(self, process, environment):
        self.seen = {"controls": {}, "ready": False}
        self._process, self._environment = process, environment
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self):
        for line in self._process.stdout:
            if line.startswith("{"):
                self.seen = json.loads(line)

    def until(self, condition):
        wait_until(lambda: self._process.poll() is not None or condition(self.seen), 300)
        assert self._process.poll() is None, "the game has stopped"

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self._environment, check=True)

    def click(self, name):
        self.until(lambda seen: name in seen["controls"])
        self.xdotool("mousemove", *self.seen["controls"][name], "sleep", 0.2, "click", 1)


@pytest.fixture
def display():
    # Xvfb picks a free display. The window fills the screen, so their coordinates agree.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def sound():
    with running_sound_server() as server:
        yield server


@pytest.fixture
def window(display, sound, tmp_path):
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    script = Path(__file__).with_name("watched_game.py")
    command = [sys.executable, script, "--offline", "--saves", tmp_path]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
        try:
            yield Window(game, environment)
        finally:
            game.terminate()
            try:
                assert game.wait(60) == 0
            finally:
                game.kill()


def plain(text):
    return " ".join(re.findall(r"[a-z]+", text.lower()))


@pytest.mark.real
def test_barnaby_hears_a_spoken_question_and_says_his_subtitle_aloud(window, sound):
    store, voice = ModelStore(), "en_US-kristin-medium"
    assert store.default_path("chat") and store.default_path("hearing"), "run `npc models pull`"
    piper = PiperEngine(store)
    piper.load(voice, "en")
    question = piper.synthesise("Where were you this evening?", voice, "en")

    for name in ("New night", "Skip the prologue"):
        window.click(name)
    window.until(lambda seen: seen["ready"])
    window.click("Barnaby")
    window.until(lambda seen: seen["slips"] and not seen["busy"])
    greeting = len(window.seen["slips"])

    window.xdotool("keydown", "space")
    window.until(lambda seen: seen["listening"])
    sound.say(question.samples, question.rate).join()
    time.sleep(0.4)
    with sound.record() as tape:
        window.xdotool("keyup", "space")
        window.until(lambda seen: len(seen["slips"]) > greeting + 1 and not seen["busy"])
        time.sleep(0.5)

    (kind, heard), *reply = window.seen["slips"][greeting:]
    assert (kind, plain(heard)) == ("spoken", "where were you this evening")
    subtitle = " ".join(text for kind, text in reply if kind != "cue")
    transcript = WhisperHearing(store.default_path("hearing")).transcribe(tape.samples, "en", ())
    assert len(subtitle.split()) >= 4
    assert fuzz.ratio(plain(subtitle), plain(transcript)) >= 80, (subtitle, transcript)
