import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import npc_runtime
from npc_runtime.tools import bridge
from tests.sound_server import sound_server  # noqa: F401

ROOT = Path(__file__).parents[2]

# Takes the place of the player, once a frame.
SHOPPER = """
import runpy, sys, pygame
lines = ["Who made the lantern?", "I'll give you ten coins.", "Deal!"]
def frame():
    game = sys._getframe(1).f_globals
    if game["said"] and not (game["pedlar"].busy or game["headset"].busy):
        print(repr(game["words"]))
        if not lines:
            return pygame.event.post(pygame.event.Event(pygame.QUIT))
        pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=lines.pop(0)))
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
pygame.display.flip = frame
runpy.run_path("market.py")
"""


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def files_on(page, *languages):
    """A block that starts with a file's name in a comment is that file."""
    found = (block for language in languages for block in blocks(page, language))
    return dict(re.fullmatch(r"# (\S+)\n(.*)", block, re.DOTALL).groups() for block in found)


@pytest.fixture
def reader(tmp_path):
    """Saves a page's files, and runs Python beside them with no models."""

    def run(page, *arguments, **options):
        for name, text in files_on(page, "yaml").items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        ran = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=os.environ | {"NPC_MODELS": str(tmp_path / "no models")},
            capture_output=True,
            text=True,
            timeout=120,
            **options,
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    return run


@pytest.mark.parametrize("page", ["docs/integrating.md", "AGENTS.md"])
def test_the_pages_code_runs(reader, page):
    reader(page, "-c", "\n".join(blocks(page, "python")))


def test_the_acceptance_lines_for_coding_agents_pass(reader, tmp_path):
    (tmp_path / "lines.jsonl").write_text(*blocks("AGENTS.md", "jsonl"))

    figures = reader("AGENTS.md", "-m", "npc_runtime", "eval", "smith.yaml", "lines.jsonl")

    assert "Failures: 0 of 3" in figures


def test_the_bridges_transcript_is_what_happens(reader):
    (transcript,) = blocks("docs/bridge.md", "jsonl")
    requests = "".join(re.findall(r"^> (.*\n)", transcript, re.MULTILINE))

    output = reader("docs/integrating.md", "-m", "npc_runtime", "serve", input=requests)

    events = [json.loads(line) for line in output.splitlines()]
    for shown in map(json.loads, re.findall(r"^< (.*)", transcript, re.MULTILINE)):
        assert any(shown.items() <= event.items() for event in events), shown


def test_every_public_name_and_every_op_is_documented():
    classes = (npc_runtime.Runtime, npc_runtime.Agent)
    names = [*npc_runtime.__all__, *(n for kind in classes for n in vars(kind) if n[0] != "_")]

    for page, wanted in (("docs/integrating.md", names), ("docs/bridge.md", bridge._OPS)):
        assert [
            name for name in wanted if not re.search(rf"`([^`\n]*\W)?{name}\b", text_of(page))
        ] == []


def test_the_tutorial_shows_the_example_as_it_is_and_is_under_50_lines():
    shown = files_on("docs/tutorial.md", "yaml", "python")

    assert shown == {name: text_of(f"examples/tutorial/{name}") for name in shown}
    assert len(shown["market.py"].splitlines()) < 50


@pytest.mark.real
def test_the_tutorials_pedlar_answers_haggles_and_is_heard(sound_server):  # noqa: F811
    with sound_server.record() as tape:
        played = subprocess.run(
            [sys.executable, "-c", SHOPPER],
            cwd=ROOT / "examples" / "tutorial",
            env=os.environ | {"SDL_VIDEODRIVER": "dummy", "NPC_CHAT_MODEL": "none"},
            capture_output=True,
            text=True,
            timeout=180,
        )

    *_, asked, offered, agreed = played.stdout.splitlines()
    assert "tinsmith" in asked, played
    assert re.search(r"Lantern: 17.*17 coins", offered)
    assert re.search(r"Sold: 17.*yours for 17 coins", agreed)
    assert np.abs(tape.samples).max() > 0.05
