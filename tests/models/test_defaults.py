import json
from typing import get_args

import pytest
from typer.testing import CliRunner

from npc_runtime.engines.encoders import Encoders
from npc_runtime.engines.loading import load_encoders
from npc_runtime.errors import ModelError
from npc_runtime.models import Kind, ModelStore, self_check
from npc_runtime.models.catalogue import Needs
from npc_runtime.tools import models as command

SENSIBLE = "She is called Biscuit."


@pytest.fixture
def trials(monkeypatch):
    """What each chat model answers in its self-check, and how fast."""
    results = {"large": (SENSIBLE, 30), "small": (SENSIBLE, 1)}
    monkeypatch.setattr(self_check, "run_apart", lambda job, paths, tick: results[paths[0].stem])
    return results


@pytest.fixture
def machine(hub, store_of, trials):
    def store(**needs):
        return store_of(
            hub.entry("vectors", kind="embedding", default=True),
            hub.entry("ears", kind="hearing", default=True),
            hub.entry("large", default=True, needs={"tokens_a_second": 10, **needs}),
            hub.entry("small", default=True),
            hub.entry("extra"),
        )

    return store


def present(store):
    return [entry.name for entry in store.entries if store.path(entry.name)]


def test_a_strong_machine_gets_the_small_models_and_then_the_large_chat_model(hub, machine):
    store, seen = machine(), []

    store.pull_defaults(seen.append)

    assert [now.name for now in seen if now.step == "done"] == ["vectors", "ears", "large"]
    assert seen[-1].overall == 1
    assert store.default_path("chat") == store.path("large")
    assert store.missing() == []
    hub.requests.clear()
    machine().pull_defaults()
    assert not hub.requests


def test_a_modest_machine_never_downloads_the_large_one(hub, machine):
    store = machine(memory_gb=10**6)
    assert [entry.name for entry in store.missing(["chat"])] == ["small"]

    store.pull_defaults(kinds=["chat"])

    assert present(store) == ["small"]
    assert len(hub.requests) == 1


@pytest.mark.parametrize("trial", [(SENSIBLE, 2), ("#### ####", 30)])
def test_a_slow_or_senseless_model_gives_way_to_the_next(machine, trials, trial):
    store, seen = machine(), []
    trials["large"] = trial

    store.pull_defaults(seen.append)

    assert present(store) == ["vectors", "ears", "small"]
    assert store.default("chat").name == "small"
    assert store.missing() == []
    assert seen[-1].overall == 1


def test_a_model_fetched_by_name_is_not_deleted_for_being_slow(machine, trials):
    store = machine()
    trials["large"] = (SENSIBLE, 2)
    store.pull("large")

    store.pull_defaults(kinds=["chat"])

    assert present(store) == ["large", "small"]
    assert store.default("chat").name == "small"


def test_the_last_chat_model_is_kept_and_its_failure_reported(machine, trials):
    store = machine(memory_gb=10**6)
    trials["small"] = ("####", 5)

    with pytest.raises(ModelError, match=r"small failed its self-check.*####"):
        store.pull_defaults()
    assert store.path("small")


def test_one_refused_model_does_not_stop_the_others(hub, machine):
    store = machine()
    del hub.files[hub.address("maker/vectors")], hub.files[hub.address("maker/large")]

    with pytest.raises(ModelError, match="Cannot fetch vectors"):
        store.pull_defaults()
    assert present(store) == ["ears", "small"]


def test_a_hub_that_is_down_is_reported_once(hub, machine):
    hub.statuses = [503] * 100

    with pytest.raises(ModelError, match="cannot be reached") as failure:
        machine().pull_defaults()
    assert str(failure.value).count("Cannot fetch") == 1


def test_the_command_pulls_lists_and_removes(machine, monkeypatch):
    monkeypatch.setattr(command, "ModelStore", machine)

    def npc_models(*words):
        return CliRunner().invoke(command.app, words)

    assert "ears: downloading" in npc_models("pull").stderr
    assert npc_models("pull", "extra").stdout.strip().endswith("extra.gguf")
    assert npc_models("remove", "ears").stdout == "Removed ears.\n"
    assert "not fetched" in npc_models("list").stdout
    listed = json.loads(npc_models("list", "--json").stdout)
    assert [row["name"] for row in listed if row["path"] is None] == ["ears", "small"]
    assert [row["name"] for row in listed if row["default"]] == ["vectors", "ears", "large"]
    mistake = npc_models("pull", "eras")
    assert mistake.exit_code == 1
    assert 'Did you mean "ears"?' in str(mistake.exception)


@pytest.mark.parametrize("names", [["large"], []])
def test_the_command_replaces_a_model_that_was_damaged_in_place(machine, monkeypatch, names):
    monkeypatch.setattr(command, "ModelStore", machine)
    (store := machine()).pull_defaults()
    sound = (model := store.path("large")).read_bytes()
    model.write_bytes(sound[::-1])

    pulled = CliRunner().invoke(command.app, ["pull", *names])

    assert "large is damaged" in pulled.stderr
    assert "ears" not in pulled.stderr
    assert model.read_bytes() == sound


def test_the_shipped_catalogue_has_a_default_of_every_kind(tmp_path, monkeypatch):
    monkeypatch.setenv("NPC_MODELS", str(tmp_path / "models"))
    store = ModelStore()

    assert {entry.kind for entry in store.missing()} == set(get_args(Kind))
    assert store.missing()[-1].kind == "chat"
    assert load_encoders(store) == Encoders()
    assert store.folder == tmp_path / "models"
    assert not store.folder.exists()


def test_an_encoder_that_will_not_load_names_its_folder_and_the_cure(machine):
    store = machine()
    store.pull("vectors")

    with pytest.raises(ModelError, match=r"(?s)酒場.*npc models remove vectors"):
        load_encoders(store)


@pytest.mark.real
def test_the_self_check_passes_a_real_model_and_fails_a_broken_file(tmp_path):
    model = ModelStore().path("smollm2-360m")
    assert model, "run: npc models pull smollm2-360m"
    broken = tmp_path / "broken.gguf"
    broken.write_bytes(b"GGUF and nothing more")

    answer, speed = self_check.run_apart(f"{self_check.__name__}:trial", [model], lambda: None)

    assert "Biscuit" in answer
    assert speed > 0
    with pytest.raises(ModelError, match=r"broken\.gguf"):
        self_check.self_check(broken, Needs(), lambda: None)
