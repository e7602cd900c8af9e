"""Saves, settings and the things that go wrong on players' machines."""

import errno
import os
import random
import shutil

import pygame
import pytest
from typer.testing import CliRunner

from game.cli import command
from game.content import load_case
from game.screens.loop import guarded_frame
from game.screens.room import Room
from game.settings import SettingsFile
from game.talk import Status


def test_quitting_keeps_the_place_and_continue_returns_to_it(start):
    player = start()
    player.begin()
    player.go("judges_room")
    player.examine("body")
    before = player.game.snapshot()

    player = start()
    assert "The judge’s room, 12:10" in player.text
    player.answer("Continue")

    assert player.game.snapshot() == before


def test_a_slot_has_a_picture_and_is_not_replaced_without_asking(start):
    player = start()
    player.begin()
    player.go("kitchen")
    player.press("Menu", "Save", "Slot 2")
    player.go("boathouse")
    player.press("Menu", "Save", "Slot 2", "Not yet", "Close", "Menu", "Load", "Slot 2", "Load it")

    assert player.game.view.room().id == "kitchen"
    assert all(slot.thumbnail for slot in player.app.saves.slots())


def test_a_quick_save_in_the_middle_of_a_conversation_loads_into_the_room(start):
    player = start()
    player.begin()
    player.go("common_room")
    player.approach("duncan")
    player.ask("alibi")
    player.key(pygame.K_F5)
    player.ask("motive")
    player.key(pygame.K_F9)
    player.answer("Load it")

    assert (player.screen, player.game.talking) == ("Room", "")
    assert [s.fact for s in player.game.view.testimony() if s.person == "duncan"] == ["alibi"]


def test_a_damaged_save_is_named_and_left_alone(start, tmp_path):
    damaged = tmp_path / "autosave.save"
    damaged.write_bytes(b"half a night")
    player = start()
    assert "is damaged" in player.text
    player.app.toasts.waiting.clear()
    player.press("Load", "Autosave")
    assert "is damaged" in player.text

    player.press("Very well", "Close")
    player.begin()
    player.go("kitchen")

    assert damaged.read_bytes() == b"half a night"
    assert player.app.saves.latest("nine_candles").place == "The kitchen"


def test_an_unexpected_error_is_logged_and_the_night_goes_on(start, monkeypatch, caplog):
    player = start()
    player.begin()
    player.go("common_room")
    player.approach("duncan")
    player.ask("alibi")

    with monkeypatch.context() as broken:
        broken.setattr(player.app.screen, "draw", lambda: 1 / 0)
        assert not guarded_frame(player.app, 0.1, "the log")
    player.frame()

    assert "ZeroDivisionError" in caplog.text
    assert "Your place is kept" in player.text
    player.press("Very well", "Continue")
    assert isinstance(player.app.screen, Room)
    assert "alibi" in [said.fact for said in player.game.view.testimony()]


def test_a_case_with_no_art_or_sound_can_still_be_played(start, case, tmp_path):
    bare = tmp_path / "Игры é 酒場"
    shutil.copytree(case.folder, bare, ignore=shutil.ignore_patterns("art", "sound"))
    shutil.copytree(case.people["agnes"].file.parent, bare / "lore")
    (bare / "art" / "rooms" / "kitchen").mkdir(parents=True)
    cut_short = case.files["art/rooms/kitchen/back.png"].read_bytes()[:100]
    (bare / "art" / "rooms" / "kitchen" / "back.png").write_bytes(cut_short)
    (bare / "art" / "rooms" / "kitchen.yaml").write_text("flams: []")
    player = start("mouse", case=load_case(bare))
    player.begin()
    player.go("judges_room")
    player.examine("body")
    player.app.toasts.waiting.clear()
    player.go("kitchen")
    assert "Did you mean “flames”?" in player.text

    player.approach("felix")
    player.show("wound")
    assert "wound" in [thing.id for thing in player.game.view.things()]


def test_sounds_are_captioned_even_with_no_audio_device(start):
    player = start()
    player.press("New night")

    assert not player.app.mixer.is_open
    assert "Thunder" in player.text


def test_settings_take_effect_at_once_and_are_kept(start, tmp_path):
    player = start("keyboard")
    player.press("Settings", "Text size", "Dyslexia font", "Music")
    player.key(pygame.K_LEFT, times=2)

    kept = SettingsFile(tmp_path / "settings.json").settings
    assert (kept.text_size, kept.dyslexia_font, kept.music) == ("Large", True, 0.5)
    assert player.app.gui.look.dyslexia


def test_the_game_is_as_playable_in_a_resized_window(start):
    player = start("mouse")
    player.begin()
    for size in ((1900, 700), (640, 360), (700, 900)):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        player.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        player.frame()
    player.go("kitchen")

    assert player.app.gui.canvas.view.size == (700, 394)
    assert player.game.view.room().id == "kitchen"


def test_the_command_checks_a_case_and_names_one_that_is_missing(tmp_path):
    checked = CliRunner().invoke(command, ["check", "nine_candles"])
    missing = CliRunner().invoke(command, ["--case", "nine_candels", "--saves", str(tmp_path)])

    assert (checked.exit_code, missing.exit_code) == (0, 1)
    assert 'Did you mean "nine_candles"?' in missing.output


@pytest.mark.parametrize("seed", range(2))
def test_a_child_at_the_controls_breaks_nothing(start, seed):
    chance, visited = random.Random(seed), set()
    keys = [pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_DOWN, pygame.K_LEFT]
    keys += [pygame.K_SPACE, pygame.K_n, pygame.K_F2, pygame.K_F3, pygame.K_F5, pygame.K_F9]
    player = start(text_speed="Quick")
    player.begin()
    for _ in range(250):
        visited.add(player.screen)
        controls = [c for c in player.app.gui.controls.values() if c.label != "Settings"]
        at = player.point(chance.choice(controls).rect.center)
        # Several events may fall in one frame.
        for _ in range(chance.choice([1, 1, 1, 3])):
            if chance.random() < 0.8:
                player.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
                player.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
            else:
                key = chance.choice(keys)
                player.post(pygame.KEYDOWN, key=key, mod=0)
                player.post(
                    pygame.TEXTINPUT, text=chance.choice(["a", " ", "\0", "酒", "you did it"])
                )
                player.post(pygame.KEYUP, key=key, mod=0)
        player.frame(chance.choice([0.02, 1]))

    assert {"Room", "Conversation", "Notebook"} <= visited


@pytest.fixture
def on_a_full_disk(start, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = start()
    player.begin()
    monkeypatch.setattr(os, "fsync", full)
    player.go("kitchen")
    return player


def test_a_player_who_cannot_save_is_warned_before_leaving(on_a_full_disk):
    player = on_a_full_disk
    assert "No space left" in player.text

    player.press("Menu", "Quit")
    assert player.app.running and "is lost" in player.text
    player.press("Not yet", "Menu", "Title screen", "Leave anyway")

    assert "The common room, 12:00" in player.text


def test_a_window_that_cannot_save_closes_at_the_second_asking(on_a_full_disk):
    player, still_running = on_a_full_disk, []
    for _ in range(2):
        player.post(pygame.QUIT)
        player.frame()
        still_running.append(player.app.running)

    assert still_running == [True, False]


def test_settings_that_cannot_be_stored_still_take_effect(on_a_full_disk, tmp_path):
    player = on_a_full_disk
    player.app.toasts.waiting.clear()
    player.press("Menu", "Settings", "Text size")

    assert "could not be stored" in player.text
    assert player.app.settings.text_size == "Large"
    assert [path.name for path in tmp_path.iterdir()] == ["autosave.save"]


def test_a_game_begun_before_the_characters_are_ready_does_not_freeze(start, talk, monkeypatch):
    player = start()
    with monkeypatch.context() as slow:
        slow.setattr(type(talk), "is_assembled", False)
        player.press("New night")
        assert (player.screen, "One moment" in player.text) == ("Title", True)

    player.frame()

    assert player.screen == "Prologue"


def test_ambience_comes_back_with_a_speaker_that_is_plugged_in_again(start, talk, monkeypatch):
    player, opened = start(), []
    player.app.mixer.is_open = True
    monkeypatch.setattr(player.app.mixer, "update", lambda *_: None)
    monkeypatch.setattr(player.app.mixer, "open", opened.append)

    for works in (False, True, True, False, True, True):
        monkeypatch.setattr(type(talk), "status", Status(can_speak=works))
        player.frame()

    assert opened == [None]


def test_the_settings_show_whether_the_microphone_is_heard(start):
    player = start()
    player.press("Settings")

    assert "Nobody can hear you yet" in player.text
