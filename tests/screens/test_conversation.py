from dataclasses import replace

import pygame
import pytest

from game.screens.transcript import Transcript
from game.talk import Subtitle


@pytest.fixture
def player(start):
    player = start()
    player.begin()
    player.go("common_room")
    return player


@pytest.fixture
def calls(talk, monkeypatch):
    """What the screen asks of the microphone and of the draft."""
    calls = []
    for name in ("key_down", "key_up", "draft"):
        monkeypatch.setattr(talk, name, lambda *text, name=name: calls.append((name, *text)))
    return calls


def test_a_typed_line_is_drafted_sent_answered_and_logged(player, calls):
    player.approach("barnaby")
    player.press("tab People")
    player.type("Where were you all evening?")
    player.key(pygame.K_RETURN)
    player.attend()

    assert calls[-1] == ("draft", "Where were you all evening?")
    answer = player.game.view.log(person="barnaby")[-1]
    assert "Where were you all evening?" in player.text
    assert not answer.by_player

    player.press("Notebook", "tab Log")
    player.type("were you all")
    assert "Where were you all evening?" in player.text
    assert "Shut the door" not in player.text


def test_testimony_is_marked_and_reaches_the_notebook(player):
    player.approach("duncan")
    assert "Testimony" not in player.text

    player.ask("alibi")
    assert "Testimony" in player.text

    player.press("Notebook", "tab Testimony")
    assert "minding my boat" in player.text


def test_space_is_the_talk_key_only_while_the_box_is_empty(player, calls):
    player.approach("barnaby")
    player.type(" ")
    assert calls == [("key_down",), ("key_up",)]

    calls.clear()
    player.type("a b")
    assert calls == [("draft", "a"), ("draft", "a "), ("draft", "a b")]


def test_the_microphone_is_let_go_when_the_window_loses_the_keyboard(player, calls):
    player.approach("barnaby")
    player.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame()

    assert calls == [("key_down",), ("key_up",)]


def test_the_talk_key_can_be_rebound_but_not_to_a_letter(player, calls):
    player.press("Menu", "Settings", "Talk key")
    player.key(pygame.K_t)
    assert "needed for something else" in player.text
    player.key(pygame.K_F1)
    player.press("Close")

    player.approach("barnaby")
    player.type(" x")
    player.key(pygame.K_F1)

    assert calls == [("draft", "x"), ("key_down",), ("key_up",)]


def test_the_mouse_can_hold_the_microphone(player, calls):
    player.approach("barnaby")
    player.press("Hold to speak")
    assert calls == [("key_down",), ("key_up",)]


def test_a_purchase_waits_for_a_yes(player):
    player.approach("barnaby")
    player.choose("Trade", "deal ale")
    assert player.game.view.status().coins == 6

    player.answer("Yes")
    assert player.game.view.status().coins == 5
    assert any("ale" in page for page in player.read)


def test_haggling_brings_the_price_down(player):
    player.approach("barnaby")
    player.choose("Trade", "offer lodestone")
    assert "Buy for 10 pence" in player.text


def test_a_second_enter_on_a_grave_topic_declines_it(start):
    player = start("keyboard")
    player.begin()
    player.go("common_room")
    player.approach("barnaby")
    player.ask("watch")

    player.key(pygame.K_RETURN)
    player.attend()

    assert (player.game.phase, player.find("Yes")) == ("inquiry", None)


def test_terms_come_to_the_front_and_can_be_agreed(player):
    player.go("judges_room")
    player.examine("body", "bed", "chalk")
    player.infer("means")
    player.go("kitchen")
    player.approach("harriet")
    player.show("chalk")
    player.ask("bargain")
    assert "The demand" in player.text

    player.ask("term_plea")
    player.answer("Yes")

    assert "secret" in [said.fact for said in player.game.view.testimony()]


def test_someone_who_walks_out_ends_the_conversation(player):
    player.approach("duncan")
    threat = next(chip for chip in player.game.view.chips() if chip.reading.tone == "threat")
    while not player.find("Continue"):
        player.choose("Manner", threat.label)
    player.answer("Continue")

    assert player.screen == "Room"
    assert not player.find("Duncan")


def test_slow_text_can_be_skipped(start):
    player = start(text_speed="Slow")
    player.begin()
    player.go("common_room")
    player.approach("barnaby")
    player.press("Your evening")
    player.until(lambda: not player.app.screen.transcript.done)

    player.press("Skip")

    assert player.app.screen.transcript.done


def test_the_stairs_lead_to_the_map_once_they_have_been_looked_at(start):
    player = start()
    player.begin()
    player.go("common_room")
    player.examine("stairs")

    player.press("The stairs")

    assert player.screen == "InnMap"


def test_testimony_that_is_cut_short_loses_its_seal():
    transcript = Transcript()
    transcript.say(Subtitle("a", "I was in the yard.", sealed=True), pace=5)

    transcript.end_reply(unsworn=True)

    assert transcript.slips[0].kind == "said"


def test_subtitles_keep_pace_with_the_voice_and_only_testimony_is_sealed():
    transcript, sworn = Transcript(), Subtitle("a", "I was in the yard.", sealed=True, seconds=2)
    transcript.say(sworn, pace=5)
    transcript.advance(0.8)
    assert transcript.slips[0].words.shown == pytest.approx(0.5)

    transcript.say(replace(sworn, text="A filthy night.", sealed=False), pace=5)

    assert [(slip.kind, slip.words.done) for slip in transcript.slips] == [
        ("sealed", True),
        ("said", False),
    ]


def test_the_inspector_shows_the_graph_and_the_fact(player):
    player.approach("duncan")
    player.ask("alibi")
    player.key(pygame.K_F3)

    assert "fact: alibi" in player.text
    assert all(node.name in player.text for node in player.app.talk.inspect().nodes)


def test_a_quick_question_waits_for_the_discovery_that_came_before_it(player):
    player.approach("barnaby")
    player.choose("Trade", "deal ale")
    player.press("Yes")
    player.until(lambda: player.app.night.has_news)

    player.press("tab Ask", "Your evening")
    player.until(lambda: player.screen == "CloseUp")
    assert not player.game.view.testimony()

    player.attend()
    assert [said.fact for said in player.game.view.testimony()] == ["alibi"]


def test_a_discovery_does_not_cover_a_line_that_is_being_typed(player):
    player.approach("barnaby")
    player.choose("Trade", "deal ale")
    player.press("Yes")
    player.type("who")
    for _ in range(20):
        player.frame()

    assert (player.screen, player.app.night.has_news) == ("Conversation", True)


def test_a_card_is_not_put_away_by_a_press_that_was_already_on_its_way(player):
    player.approach("barnaby")
    player.choose("Trade", "deal ale")
    player.press("Yes")
    player.until(lambda: player.screen == "CloseUp")

    player.post(pygame.MOUSEBUTTONDOWN, pos=player.point((600, 500)), button=1)
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.frame(0.1)

    assert player.screen == "CloseUp"


def test_hands_free_listens_only_while_the_conversation_is_in_front(player, talk, monkeypatch):
    listening, update = [], talk.update
    monkeypatch.setattr(talk, "update", lambda wish: listening.append(wish) or update(wish))
    player.approach("barnaby")
    assert listening[-1]

    player.press("Notebook")
    assert not listening[-1]
