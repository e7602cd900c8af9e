"""The player's machine: its folders, its disk, its network, and its power switch."""

import shutil
import subprocess
import sys
from pathlib import Path

import chromadb
import pytest
from chromadb.errors import InternalError

from benchmarks.kills import indexing
from npc_runtime import ModelStore

ROOT = Path(__file__).parents[2]
CHARACTER = """
name: Maud
persona: You are a dry, watchful ferrywoman.
voice: en_US-kristin-medium
lore: [river.md]
"""
LORE = "## Market\nThe horse market is in October.\n\n## Reeds\nReeds are cut in winter.\n"
# It hears a question in its own voice, answers aloud, and saves. Any use of a socket is noted.
SPOKEN_TURN = """
import sys
from pathlib import Path

reached_out = []
LOOKUPS = {"socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"}
sys.addaudithook(lambda event, _: event in LOOKUPS and reached_out.append(event))

import numpy, soxr
from npc_runtime import Audio, Error, FileStore, Heard, Runtime
from npc_runtime.testing import events_until

folder, cache = map(Path, sys.argv[1:])
with Runtime("smollm2-135m", models=folder / "models", cache=cache) as runtime:
    maud = runtime.agent(folder / "maud.yaml")
    maud.configure("reply", remarks=0)
    assert runtime.wait_until_idle() and runtime.has_chat_model
    maud.speak("In which month is the horse market?")
    (clip,) = [event.clip for event in events_until(runtime) if isinstance(event, Audio)]
    speech = soxr.resample(numpy.frombuffer(clip.pcm, numpy.int16), clip.rate, 16000)
    maud.hear(speech.tobytes(), end=True)
    events = events_until(runtime)
    kinds = set(map(type, events))
    assert {Heard, Audio} <= kinds and Error not in kinds, kinds
    FileStore(folder / "saves").put("slot", runtime.snapshot())
assert not reached_out, reached_out
print(events[-1].reply)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, store = tmp_path_factory.mktemp("player") / "Игры é 酒場", ModelStore()
    for name in ("smollm2-135m", "en_US-kristin-medium", "whisper-base", "all-minilm-l6"):
        shutil.copytree(store.folder / name, folder / "models" / name)
    (folder / "maud.yaml").write_text(CHARACTER)
    (folder / "river.md").write_text(LORE)
    yield folder
    shutil.rmtree(folder)


def playing(folder, cache):
    command = [sys.executable, "-c", SPOKEN_TURN, folder, cache]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def assert_answered(game):
    reply, complaints = game.communicate(timeout=600)
    assert game.returncode == 0, complaints
    assert "October" in reply


@pytest.mark.real
def test_two_games_at_once_in_a_foreign_folder_hear_speak_and_save_with_no_connection(folder):
    for game in [playing(folder, folder / "cache") for _ in range(2)]:
        assert_answered(game)

    written = {path.name for path in folder.iterdir()} - {"models", "maud.yaml", "river.md"}
    assert written == {"cache", "saves"}
    assert [path.name for path in (folder / "saves").iterdir()] == ["_slot.json"]


@pytest.mark.real
def test_a_cache_folder_that_cannot_be_written_only_costs_time(folder):
    assert_answered(playing(folder, folder / "maud.yaml" / "cache"))


def test_lore_is_searched_in_memory_when_the_disk_is_full(tmp_path, monkeypatch):
    def full(*_):
        raise InternalError("database or disk is full")

    monkeypatch.setattr(chromadb, "PersistentClient", full)

    search_edited_lore = indexing(tmp_path, "", 0)
    search_edited_lore(1)

    assert not list(tmp_path.rglob("seal"))


def test_a_kill_while_saving_downloading_or_indexing_loses_nothing():
    command = [sys.executable, "-m", "benchmarks.kills", "--kills", "6"]

    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)

    assert "6 kills, 0 losses" in ended.stdout, ended.stderr
