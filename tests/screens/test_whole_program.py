"""The `nine-candles` command in a process of its own, on a machine where things go wrong."""

import os
import subprocess
import sys

from game.saves import Saves

WALKS_INTO_A_FAULT = """
from game import cli
from game.rules import Game
from game.screens.app import App

frame = App.frame

def faulty(app, elapsed):
    frame(app, elapsed)
    if app.night.in_play:
        app.night.game.go("kitchen")
        app.quit()
        raise LookupError("a loose board")
    if app.talk.is_assembled:
        game = Game(app.case)
        game.skip_prologue()
        app.night.begin(game)

App.frame = faulty
cli.main()
"""


def play(saves, models):
    command = [sys.executable, "-c", WALKS_INTO_A_FAULT, "--offline", "--saves", saves]
    bare = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "NPC_MODELS": str(models)}
    return subprocess.run(
        command, env=os.environ | bare, capture_output=True, encoding="utf-8", timeout=300
    )


def test_an_unexpected_error_is_written_to_the_log_and_the_last_move_is_kept(tmp_path):
    played = play(tmp_path, tmp_path / "models")

    assert "Your place is kept" in played.stderr and "Traceback" not in played.stderr
    assert "a loose board" in (tmp_path / "nine-candles.log").read_text(encoding="utf-8")
    assert Saves(tmp_path).latest("nine_candles").place == "The kitchen"


def test_the_game_runs_where_its_folder_cannot_be_made_and_promises_nothing(tmp_path):
    (tmp_path / "file").touch()

    played = play(tmp_path / "file" / "saves", tmp_path / "models")

    assert played.returncode == 0
    assert "a loose board" in played.stderr and "Details are in the terminal" in played.stderr
    assert "Your place is kept" not in played.stderr
