"""Whole nights, from the title to each ending, with no model."""

import pygame
import pytest

from game.ui.canvas import WHOLE


def gather_the_case(player):
    player.go("judges_room")
    player.examine("body", "candles", "cord", "mallet", "chalk", "desk", "bed")
    player.infer("means")
    player.go("common_room")
    player.approach("duncan")
    player.show("mallet")
    player.ask("secret")
    player.answer("Leave")
    player.go("boathouse")
    player.examine("nets")
    player.infer("deaf")
    player.go("kitchen")
    player.approach("harriet")
    player.show("deafness")
    player.ask("figures")
    player.answer("Leave")


def solve(player):
    gather_the_case(player)
    player.press("Accuse")
    player.accuse(player.game.case.script.accusation.answers)
    assert player.screen == "Conversation"


def end_the_night(player):
    player.press("End the night")
    player.answer("End the night")
    player.read_the_ending()


def call_the_watch(player):
    player.go("common_room")
    player.approach("barnaby")
    player.ask("watch")
    player.answer("Yes")
    assert "The final accusation" in player.text


def nothing_overflows(player):
    for block, rect in player.drawn:
        whole = pygame.FRect(rect.x, 0, max(rect.w, block.width), 1)
        assert block.width <= rect.w + 1.5, block.lines
        assert WHOLE.inflate(4, 4).contains(whole), block.lines
        cut_short = block.style.size <= 11 and block.lines and block.lines[-1].endswith("…")
        assert not cut_short, block.lines


def test_mercy_by_mouse_alone_from_the_first_beat(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player = start("mouse")
    player.press("New night")
    while player.screen == "Prologue":
        player.press(*player.game.view.beat().choices[-1:] or ["Continue"])
        player.attend()

    solve(player)
    player.show("letter")
    assert "He never turned round" in player.text
    end_the_night(player)

    assert "The case is solved Mercy" in player.text


def test_justice_by_keyboard_alone_in_the_largest_dyslexia_type(start):
    player = start("keyboard", text_size="Largest", dyslexia_font=True)
    player.watchers.append(nothing_overflows)
    player.begin()

    solve(player)
    end_the_night(player)

    assert "The case is solved Justice" in player.text
    assert not player.find("Return to the accusation")


@pytest.mark.parametrize("hands", ["mouse", "keyboard"])
def test_both_lost_endings_and_the_way_back_from_them(start, hands):
    player = start(hands, text_size="Largest")
    player.watchers.append(nothing_overflows)
    player.begin()
    call_the_watch(player)
    player.accuse({"who": "duncan"})
    player.read_the_ending()
    assert "The Wrong Neck" in player.text
    assert any("They take Duncan" in page for page in player.read)

    player.answer("Return to the accusation")
    call_the_watch(player)
    player.accuse({"who": "agnes"})
    player.read_the_ending()
    assert "Unproven" in player.text

    player.press("Title screen")
    assert player.screen == "Title"


def test_every_page_of_a_full_notebook_fits_in_the_largest_dyslexia_type(start):
    player = start("mouse", text_size="Largest", dyslexia_font=True)
    player.begin()
    gather_the_case(player)
    player.watchers.append(nothing_overflows)

    player.press("Notebook")
    for tab in ("People", "Clues", "Testimony", "Timeline", "Inferences", "Hints", "Log"):
        player.press(f"tab {tab}")
    player.press("Close", "Menu", "Settings", "Chat model", "None: authored lines only", "Close")
    player.press("Menu", "Save", "Slot 1", "Menu", "Load")

    assert "The kitchen" in player.text
