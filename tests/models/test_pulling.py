import json
import shutil
import subprocess
import sys
import threading
from types import SimpleNamespace

import onnx
import psutil
import pytest

from npc_runtime.errors import ModelError
from npc_runtime.models import PullCancelled

HALF = 2**19


def stop_at(store, name, moment):
    cancel = threading.Event()
    with pytest.raises(PullCancelled):
        store.pull(name, lambda now: moment(now) and cancel.set(), cancel)


def stop_halfway(store, name):
    stop_at(store, name, lambda now: now.done >= HALF)


def resumed_from(hub):
    return int(hub.requests[-1][1]["Range"].removeprefix("bytes=").removesuffix("-"))


def leftovers(store):
    return [path for path in (store.folder / ".partial").rglob("*") if path.is_file()]


def voice(hub, weights=None):
    graph = onnx.helper.make_graph([onnx.helper.make_node("Ceil", ["in"], ["widths"])], "g", [], [])
    weights = weights or onnx.helper.make_model(graph).SerializeToString()
    files = {"en/ann.onnx": weights, "en/ann.onnx.json": b"{}"}
    source = hub.source("maker/voices", files, build="voice", notices=["en/MODEL_CARD", "LICENSE"])
    return hub.entry("ann", source, kind="voice")


def test_a_model_is_fetched_once_and_then_needs_no_network(hub, store_of):
    store = store_of(hub.entry("tiny"))
    assert store.path("tiny") is None
    seen = []

    path = store.pull("tiny", seen.append)

    assert path.read_bytes() == hub.files[hub.address("maker/tiny")]
    assert [now.overall for now in seen] == sorted(now.overall for now in seen)
    assert (seen[0].step, seen[-1].step, seen[-1].overall) == ("downloading", "done", 1)
    assert store.pull("tiny") == store.path("tiny") == path
    assert len(hub.requests) == 1
    assert not leftovers(store)


def test_no_token_or_usage_report_goes_to_the_hub(hub, store_of, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")

    store_of(hub.entry("tiny")).pull("tiny")

    [(_, headers)] = hub.requests
    assert "Authorization" not in headers
    assert "hf_hub" not in headers["User-Agent"]


def test_a_cancelled_download_is_no_model_and_carries_on_later(hub, store_of):
    store = store_of(hub.entry("tiny"))

    stop_halfway(store, "tiny")
    assert store.path("tiny") is None

    assert store.pull("tiny").read_bytes() == hub.files[hub.address("maker/tiny")]
    assert resumed_from(hub) >= HALF


def test_a_download_survives_its_process_being_killed(hub, store_of):
    entry = hub.entry("tiny")
    store = store_of(entry)
    script = (
        "import os, sys; from npc_runtime.models import Entry, ModelStore\n"
        "entry = Entry.model_validate_json(sys.argv[3])\n"
        "store = ModelStore(sys.argv[1], hub=sys.argv[2], catalogue=[entry])\n"
        f"store.pull('tiny', lambda now: now.done >= {HALF} and os._exit(9))"
    )
    command = [sys.executable, "-c", script, store.folder, hub.url, entry.model_dump_json()]

    assert subprocess.run(command).returncode == 9
    assert store.path("tiny") is None
    assert store.pull("tiny").exists()
    assert resumed_from(hub) > HALF / 2


def test_a_connection_that_keeps_dropping_still_gets_there(hub, store_of):
    hub.cut_after, hub.statuses = 100_000, [503]

    assert store_of(hub.entry("tiny")).pull("tiny").stat().st_size == 2**20


def test_a_server_that_ignores_ranges_sends_it_all_again(hub, store_of):
    store = store_of(hub.entry("tiny"))
    stop_halfway(store, "tiny")
    hub.honours_ranges = False

    assert store.pull("tiny").read_bytes() == hub.files[hub.address("maker/tiny")]


def test_a_server_that_never_sends_the_end_is_given_up_on(hub, store_of):
    hub.cut_after, hub.honours_ranges = HALF, False

    with pytest.raises(ModelError, match="cannot be reached"):
        store_of(hub.entry("tiny")).pull("tiny")


def test_a_damaged_part_from_last_time_is_fetched_again(hub, store_of):
    store = store_of(hub.entry("tiny"))
    stop_halfway(store, "tiny")
    leftovers(store)[0].write_bytes(bytes(HALF))

    assert store.pull("tiny").read_bytes() == hub.files[hub.address("maker/tiny")]


@pytest.mark.parametrize("size", [2**20, 2**23])
def test_a_file_that_is_not_the_pinned_one_is_refused(hub, store_of, size):
    store = store_of(hub.entry("tiny"))
    hub.files[hub.address("maker/tiny")] = bytes(size)

    with pytest.raises(ModelError, match=r"Cannot fetch tiny: .*wrong checksum"):
        store.pull("tiny")
    assert store.path("tiny") is None
    assert not leftovers(store)


def test_the_next_source_stands_in_for_one_that_is_refused(hub, store_of):
    closed, open_ = hub.source("maker/closed", served=False), hub.source("maker/open")
    store = store_of(hub.entry("tiny", closed, open_), hub.entry("shut", closed))

    receipt = json.loads(store.pull("tiny").with_name("receipt.json").read_text())

    assert receipt["repo"] == "maker/open"
    with pytest.raises(ModelError, match=r"maker/closed is not available \(HTTP 403\)"):
        store.pull("shut")


def test_a_mirror_with_only_the_newest_revision_will_do_if_the_file_is_the_same(hub, store_of):
    store = store_of(hub.entry("tiny"))
    weights = hub.files["/maker/tiny/resolve/main/weights.gguf"] = hub.files.popitem()[1]
    hub.statuses = [404]

    assert store.pull("tiny").read_bytes() == weights


def test_a_full_disk_is_noticed_before_anything_is_downloaded(hub, store_of, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))

    with pytest.raises(ModelError, match=r"needs 0\.1 GB free.*NPC_MODELS"):
        store_of(hub.entry("tiny")).pull("tiny")
    assert not hub.requests


def test_a_folder_that_cannot_be_made_is_named(hub, store_of):
    store = store_of(hub.entry("tiny"))
    store.folder.write_text("a file is in the way")

    with pytest.raises(ModelError, match="酒場"):
        store.pull("tiny")


def test_a_second_puller_waits_for_the_first_and_downloads_nothing(hub, store_of):
    entry = hub.entry("tiny")
    waiting, paths = threading.Event(), []
    second = threading.Thread(
        target=lambda: paths.append(store_of(entry).pull("tiny", lambda _: waiting.set()))
    )

    def let_the_second_try(now):
        if now.done >= HALF and not waiting.is_set():
            second.start()
            assert waiting.wait(30)
            with pytest.raises(ModelError, match="another program is fetching it"):
                store_of(entry).remove("tiny")

    path = store_of(entry).pull("tiny", let_the_second_try)
    second.join()

    assert paths == [path]
    assert len(hub.requests) == 1


@pytest.mark.parametrize("victim", ["tiny.gguf", "receipt.json"])
def test_a_model_with_a_truncated_file_counts_as_missing_and_is_mended(hub, store_of, victim):
    store = store_of(hub.entry("tiny"))
    store.pull("tiny").with_name(victim).write_bytes(b"[1]")

    assert store.path("tiny") is None
    assert store.pull("tiny").stat().st_size == 2**20


def test_removing_takes_the_model_and_any_unfinished_download(hub, store_of):
    store = store_of(hub.entry("tiny"), hub.entry("half"))
    store.pull("tiny")
    stop_halfway(store, "half")

    assert [store.remove(name) for name in ("tiny", "half", "tiny")] == [True, True, False]
    assert store.path("tiny") is None
    assert not leftovers(store)
    with pytest.raises(ModelError, match="unknown model"):
        store.remove("..")


def test_a_voice_is_patched_for_alignments_and_keeps_its_card(hub, store_of):
    store = store_of(voice(hub))
    hub.files[hub.address("maker/voices", "en/MODEL_CARD")] = b"Public domain."

    path = store.pull("ann")

    assert [output.name for output in onnx.load(path).graph.output] == ["widths"]
    assert path.with_name("ann.onnx.json").exists()
    assert path.with_name("MODEL_CARD").read_text() == "Public domain."
    assert not leftovers(store)


def test_a_cancelled_conversion_leaves_no_model_and_no_process(hub, store_of):
    store = store_of(voice(hub))
    before = set(psutil.Process().children())

    stop_at(store, "ann", lambda now: now.step == "converting")

    assert store.path("ann") is None
    assert set(psutil.Process().children()) <= before
    assert store.pull("ann").exists()
    assert sum(path.endswith("ann.onnx") for path, _ in hub.requests) == 1


def test_a_conversion_that_fails_says_why(hub, store_of):
    store = store_of(voice(hub, b"not a model"))

    with pytest.raises(ModelError, match=r"Cannot fetch ann: converting it failed.*DecodeError"):
        store.pull("ann")
    assert store.path("ann") is None
