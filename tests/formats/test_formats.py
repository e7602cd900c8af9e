"""Files that earlier releases wrote, a folder to a version. They are never written again."""

import json
from pathlib import Path

import pytest

from game import saves, settings
from game.content import load_case
from npc_runtime.agent import snapshots
from npc_runtime.testing import scripted_runtime

HERE = Path(__file__).parent


def kept(name, newest):
    """A new version fails here until its file has been added."""
    return [HERE / str(version) / name for version in range(1, newest + 1)]


@pytest.mark.parametrize("file", kept("snapshot.json", snapshots.VERSION))
def test_a_snapshot_of_every_version_plays_on(file):
    with scripted_runtime() as runtime:
        runtime.restore(json.loads(file.read_bytes()))
        maud = runtime.agent(HERE.parent / "agent" / "maud.yaml")

        assert (maud.mood.name, maud.stock, len(maud.history)) == ("wary", {"eel": 2}, 5)
        assert maud.summary
        assert "bridge" not in maud.facts
        assert "Thistledown" in maud.ask("What is my horse called?").text
        assert maud.ask("What is your dog called?").text == "My dog is called Skiff."
        assert maud.ask("What about your oar?").facts == ("oar",)
        assert maud.ask("Where were you last night?").facts == ("crossing",)
        assert maud.ask("Is the meadow flooded?").facts == ("flood",)


@pytest.mark.parametrize("file", kept("night.save", saves.FORMAT))
def test_a_save_of_every_version_plays_on(file):
    game, _ = saves.Saves(file.parent).read(file.stem, load_case("nine_candles"))

    assert "mallet" in [thing.id for thing in game.view.things()]
    assert game.approach("barnaby").text


@pytest.mark.parametrize("file", kept("settings.json", settings.VERSION))
def test_settings_of_every_version_are_read(file):
    stored = settings.SettingsFile(file)

    assert not stored.problem
    assert (stored.settings.text_size, stored.settings.music) == ("Large", 0.25)
    assert (stored.settings.talk_key, stored.settings.model) == ("tab", None)
