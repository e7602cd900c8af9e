import errno
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from game.content import folders, load_case
from game.rules import Game
from game.saves import AUTOSAVE, EARLIER, QUICKSAVE, SaveError, Saves, data_folder

EXAMPLE = Path(__file__).parents[2] / "game" / "modding" / "template"


@pytest.fixture(scope="module")
def case():
    return load_case(EXAMPLE)


@pytest.fixture
def game(case):
    game = Game(case)
    game.examine("locker")
    return game


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "Игры é 酒場")


def rewrite(path, member, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members[member] = json.dumps(json.loads(members[member]) | change)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)


def test_a_slot_holds_the_game_the_runtime_and_a_label(saves, case, game):
    memory = {"agents": {"cook": ["Zoë 🕯"]}}
    saves.write("3", game, b"\x89PNG", memory)

    (slot,) = saves.slots()
    assert (slot.name, slot.place, slot.time) == ("3", "The galley", "8:10")
    assert slot.thumbnail == b"\x89PNG"
    loaded, runtime = saves.read("3", case)
    assert (loaded.snapshot(), runtime) == (game.snapshot(), memory)


def test_half_an_emoji_in_the_log_does_not_stop_a_save(saves, case, game):
    game.heard("cook", "caf\ud83d")
    saves.write("1", game)
    assert saves.read("1", case)[0].view.log()[0].text.startswith("caf")


def test_continue_takes_the_newest_good_save_of_this_case(saves, case, game):
    assert saves.latest(case.id) is None
    for slot, day in (("1", "01"), (QUICKSAVE, "03"), ("2", "02")):
        saves.write(slot, game)
        rewrite(saves.folder / f"{slot}.save", "slot.json", {"saved_at": f"2030-01-{day}T00:00Z"})
    (saves.folder / "4.save").write_bytes(b"")

    assert saves.latest(case.id).name == QUICKSAVE
    assert saves.latest("another") is None


def test_a_full_disk_leaves_the_earlier_save_whole(saves, case, game, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    saves.write("1", game)
    game.wait()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match=r"1\.save cannot be written: No space"):
        saves.write("1", game)

    assert saves.read("1", case)[0].view.status().time == "8:10"
    assert [path.name for path in saves.folder.iterdir()] == ["1.save"]


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:300]), "is damaged"),
        (lambda path: rewrite(path, "slot.json", {"format": 99, "case": 5}), "newer version"),
        (lambda path: rewrite(path, "game.json", {"phase": "lunch"}), "does not fit"),
        (lambda path: rewrite(path, "game.json", {"values": {"trust.cook": "x"}}), "does not fit"),
        (lambda path: rewrite(path, "game.json", {"values": {"stage.cook": 9}}), "from 0 to 3"),
        (lambda path: rewrite(path, "game.json", {"counts": {"hint.seed": -9}}), "from 0 to"),
        (lambda path: rewrite(path, "slot.json", {"case": "other"}), 'the case "other"'),
    ],
)
def test_a_file_that_cannot_be_loaded_is_named_and_never_overwritten(
    saves, case, game, harm, message
):
    path = saves.folder / f"{saves.autosave(game)}.save"
    harm(path)
    kept = path.read_bytes()

    with pytest.raises(SaveError, match=rf"autosave\.save.*{message}"):
        saves.read(AUTOSAVE, case)
    with pytest.raises(SaveError, match=r"autosave\.save"):
        saves.write(AUTOSAVE, game)
    assert saves.autosave(game) == saves.autosave(game) == "autosave-2"
    assert path.read_bytes() == kept


def test_no_changed_byte_gives_a_traceback_or_another_game(saves, case, game):
    saves.write("1", game)
    path = saves.folder / "1.save"
    good = path.read_bytes()
    for at in range(len(good)):
        path.write_bytes(good[:at] + bytes([good[at] ^ 0x0C]) + good[at + 1 :])
        (slot,) = saves.slots()
        if slot.problem:
            assert "1.save" in slot.problem
        else:
            assert saves.read("1", case)[0].snapshot() == game.snapshot()


def test_a_good_save_that_failed_to_load_once_is_not_replaced_by_a_blank_game(
    saves, case, game, monkeypatch
):
    def busy(*_):
        raise PermissionError(errno.EACCES, "In use by another program")

    saves.autosave(game)
    with monkeypatch.context() as briefly, pytest.raises(SaveError, match="In use"):
        briefly.setattr(zipfile, "ZipFile", busy)
        saves.read(AUTOSAVE, case)

    assert saves.autosave(Game(case)) != AUTOSAVE
    assert saves.read(AUTOSAVE, case)[0].snapshot() == game.snapshot()


def test_a_new_game_keeps_the_autosave_that_had_got_further(saves, case, game):
    saves.autosave(game)
    saves.autosave(Game(case))
    saves.autosave(Game(case))
    assert saves.read(EARLIER, case)[0].snapshot() == game.snapshot()


def test_a_save_survives_edits_to_its_case(saves, game, tmp_path):
    game.approach("cook")
    saves.write("1", game)
    edited = shutil.copytree(EXAMPLE, tmp_path / "edited")
    script = (edited / "case.yaml").read_text(encoding="utf-8")
    script = script.replace("galley", "mess").replace("rota", "list").replace("  cook:", "  chef:")
    (edited / "case.yaml").write_text(script, encoding="utf-8")
    (edited / "lore" / "cook.yaml").rename(edited / "lore" / "chef.yaml")

    loaded, _ = saves.read("1", load_case(edited))
    loaded.examine("notice")
    assert [thing.id for thing in loaded.view.things()] == ["seed", "list"]
    assert [person.id for person in loaded.view.room().people] == ["chef", "pilot"]


def test_a_slot_name_is_never_a_path(saves, game):
    with pytest.raises(SaveError, match="cannot name a slot"):
        saves.write("../elsewhere", game)


def test_saves_go_to_the_checkout_or_else_to_the_users_folder(tmp_path, monkeypatch):
    checkout = Path(__file__).resolve().parents[2]
    assert data_folder() == checkout / "saves"
    monkeypatch.setattr(folders, "_SHIPPED", tmp_path)
    assert data_folder().parts[-2:] == ("nine-candles", "saves")


def test_what_a_killed_save_left_behind_is_cleared_but_not_a_save_in_progress(saves, game):
    killed, in_progress = saves.folder / ".writing-old", saves.folder / ".writing-new"
    for scratch in (killed, in_progress):
        scratch.mkdir(parents=True)
        (scratch / "draft").write_bytes(b"PK")
    os.utime(killed, (0, 0))

    saves.autosave(game)

    assert {path.name for path in saves.folder.iterdir()} == {"autosave.save", ".writing-new"}


def test_two_copies_of_the_game_keep_an_autosave_each(saves, case, game):
    other, their_game = Saves(saves.folder), Game(case)
    for _ in range(3):
        ours, theirs = saves.autosave(game), other.autosave(their_game)
        game.examine("locker")

    assert (ours, theirs) == (AUTOSAVE, "autosave-2")
    assert other.read(theirs, case)[0].snapshot() == their_game.snapshot()
    assert saves.read(ours, case)[0].view.things()
    assert Saves(saves.folder).autosave(game) == AUTOSAVE
