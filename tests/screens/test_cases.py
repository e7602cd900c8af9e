"""The Cases screen, the second case, and edits made during play."""

from contextlib import closing

import pygame
import pytest

from game.content import folders, load_case
from game.modding.new import new_case
from game.talk import Talk


@pytest.fixture
def mods(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "player_root", lambda: tmp_path)
    new_case(tmp_path / "mods" / "salad")
    return tmp_path / "mods"


@pytest.fixture
def player(start, mods, tmp_path, monkeypatch):
    """At the title of the small case, with a cast that this test may change."""
    monkeypatch.setenv("NPC_MODELS", str(tmp_path / "no_models"))
    case = load_case(mods / "salad")
    with closing(Talk(case, model=None, download=False, sound=False)) as talk:
        player = start(case=case, talk=talk)
        yield player
        player.app.night.put_down()


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def open_cases(player):
    player.press("Cases")
    player.until(lambda: player.find("Morning Glory"))


def test_the_station_case_is_chosen_and_solved(player):
    open_cases(player)
    player.press("Morning Glory")
    player.until(lambda: player.screen == "Title")
    player.press("New morning", "Skip the prologue")
    player.attend()
    player.examine("body", "door", "crawlway")
    player.go("galley")
    player.examine("board")
    player.approach("bram")
    player.show("flask")
    player.ask("locker_dodge")
    player.answer("Leave")
    player.go("garden")
    player.examine("bench")
    player.approach("sprig")
    player.show("tea")
    player.answer("Leave")
    player.infer("nights")
    player.infer("which_night")
    player.approach("sprig")
    player.ask("witness")
    player.answer("Leave")
    player.press("Accuse")
    player.accuse({"who": "imogen", "motive": "medicine", "cover": "last_night"})
    player.ask("confession")
    player.press("End the morning")
    player.answer("End the morning")
    player.read_the_ending()

    assert "Good Morning" in player.text


def test_an_edit_is_taken_up_in_the_middle_of_a_conversation(player, mods):
    player.press("New morning")
    player.examine("locker")
    player.approach("cook")
    player.ask("alibi")
    edit(mods / "salad" / "lore" / "cook.yaml", "I dreamed of salad", "I dreamed of soup")
    edit(mods / "salad" / "case.yaml", "A tomato seed", "A pip")
    player.until(lambda: "Reloaded." in player.text)
    player.attend()
    player.ask("alibi")

    assert "I dreamed of soup" in player.text
    assert [thing.name for thing in player.game.view.things()] == ["A pip"]
    assert "salad" in str(player.app.talk.snapshot())


def test_a_mistake_stays_on_screen_until_mended_and_the_game_goes_on(player, mods):
    player.press("New morning")
    voice = mods / "salad" / "voices" / "cook.yaml"
    edit(voice, "pitch:", "pich:")
    player.until(lambda: "voices/cook.yaml:3" in player.text)
    player.examine("locker")
    assert "Did you mean “pitch”?" in player.text
    assert player.game.view.things()

    edit(voice, "pich:", "pitch:")
    player.until(lambda: "Reloaded." in player.text)
    assert "cook.yaml" not in player.text


def test_a_mod_is_switched_on_and_off(player, mods):
    (mods / "night" / "art").mkdir(parents=True)
    (mods / "night" / "mod.yaml").write_text("format: 1\ntitle: After dark\nchanges: salad")
    (mods / "night" / "art" / "presentation.yaml").write_text("occasion: evening")
    open_cases(player)
    for label, occasion in (("on", "morning"), ("off", "evening")):
        cases = player.app.screen
        player.press(f"After dark: {label}")
        player.until(lambda: player.app.screen is not cases and player.find("Morning Glory"))  # noqa: B023
        assert player.app.occasion == occasion


def test_a_broken_case_says_why_it_cannot_be_opened(player, mods):
    new_case(mods / "broken")
    edit(mods / "broken" / "case.yaml", "title: The Last Tomato", "title: Broken")
    edit(mods / "broken" / "case.yaml", "{room: galley}", "{room: galey}")
    open_cases(player)
    player.press("Broken")
    player.until(lambda: "Did you mean “galley”?" in player.text)
    assert player.app.case.id == "salad"


def test_a_layer_is_drawn_only_while_its_condition_holds(player, mods):
    room = mods / "salad" / "art" / "rooms" / "galley"
    room.mkdir(parents=True)
    for name, colour in (("back", "blue"), ("mess", "red")):
        picture = pygame.Surface((16, 9))
        picture.fill(colour)
        pygame.image.save(picture, room / f"{name}.png")
    room.with_suffix(".yaml").write_text("layers: {mess: has.seed}")
    player.until(lambda: player.app.stage.layout("rooms/galley").layers)
    player.press("New morning")

    def is_red():
        colour = player.app.likeness(player.app.screen).get_at((20, 300))
        return colour.r > colour.b

    before = is_red()
    player.examine("locker")
    assert (before, is_red()) == (False, True)
