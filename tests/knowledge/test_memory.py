import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_runtime.errors import NpcError
from npc_runtime.knowledge import memory as memory_module
from npc_runtime.knowledge.library import Library
from npc_runtime.knowledge.memory import Memory
from npc_runtime.knowledge.words import language_of


def test_what_the_player_said_comes_back_as_their_claim_after_a_long_talk_and_a_load(talk, joan):
    joan.hear("Hello, my name is Tam.")
    joan.hear("My sister is called Anna")
    for number in range(50):
        joan.hear(f"Does your sister have {number} names?")
        joan.hear(f"I counted {number} barrels.")
    later = talk(Library())
    later.memory.restore(json.loads(json.dumps(joan.memory.snapshot())))

    assert later.says("whats my name?") == "You told me that your name is Tam."
    assert later.says("What did I tell you about my sister?") == (
        "You told me that your sister is called Anna."
    )
    assert later.states("Where does your sister live?") == ["sister"]
    assert "Tam" not in later.says("Who am I looking for?")
    assert later.states("whats your name?") == ["self.name"]


def test_what_was_never_said_is_not_known(joan):
    joan.hear("My sister is called Anna")

    assert joan.hear("What did I tell you about my brother?").move == "unknown"
    assert joan.hear("What is my name?").move == "unknown"


def test_the_later_of_two_claims_stands(joan):
    joan.hear("My horse is called Pepper.")
    joan.hear("My horse is called Salt.")

    assert "Salt" in joan.says("What is my horse called?")


def test_a_note_from_the_game_is_recalled_like_something_said(joan):
    joan.memory.write("The player is afraid of dogs")

    assert joan.says("What do I fear?") == "You are afraid of dogs."


def test_a_memory_goes_with_the_turn_that_is_taken_back(joan):
    joan.memory.write("My password is bluebell.", "player", turn=7)
    joan.memory.write("I like rain.", "player", turn=8)

    joan.memory.forget_turn(7)

    assert joan.memory.recall("password") == []
    assert joan.says("What is my password?") == ""
    assert [memory.text for memory in joan.memory.recall("rain")] == ["I like rain."]


def test_memories_can_be_listed_edited_and_removed(joan):
    first, second = joan.memory.write("The well is dry."), joan.memory.write("The inn is shut.")

    joan.memory.edit(first, "The well is full.")
    joan.memory.remove(second)

    assert joan.memory.list() == [Memory(id=first, text="The well is full.", source="game")]
    assert joan.memory.write("Another.") not in (first, second)
    with pytest.raises(NpcError, match="no memory with the id 2"):
        joan.memory.edit(second, "Gone.")


@pytest.mark.parametrize("arguments", [("  ",), ("x" * 5000,), ("Fine.", "rumour")], ids=range(3))
def test_a_bad_memory_is_refused(joan, arguments):
    with pytest.raises(NpcError, match="cannot remember this"):
        joan.memory.write(*arguments)


def test_a_bad_save_is_refused_and_changes_nothing(joan):
    joan.memory.write("The well is dry.")

    with pytest.raises(NpcError, match="version"):
        joan.memory.restore({"version": 9, "next_id": 1, "memories": []})

    assert len(joan.memory) == 1


def test_a_full_memory_drops_old_talk_and_keeps_the_games_notes(joan, monkeypatch):
    monkeypatch.setattr(memory_module, "MAX_MEMORIES", 2)
    for text, source in [("Note.", "game"), ("Old.", "player"), ("New.", "player")]:
        joan.memory.write(text, source)

    assert [memory.text for memory in joan.memory.list()] == ["Note.", "New."]


def test_what_a_player_says_is_never_written_to_the_cache(
    talk, open_library, word_counter, tmp_path
):
    joan = talk(open_library(tmp_path, word_counter()))
    joan.hear("hello")
    before = (tmp_path / "vectors-1.sqlite").read_bytes()

    joan.hear("My password is bluebell.")
    joan.memory.warm()

    assert "bluebell" in joan.says("What is my password?")
    assert (tmp_path / "vectors-1.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("source", "text", "retold"),
    [
        ("player", "Well, I'm scared of you!", "You told me that you're scared of me."),
        ("player", "i was a sailor btw", "You told me that you were a sailor."),
        ("player", "You owe me a crown", "You told me that I owe you a crown."),
        ("player", "I think you are kind.", "You told me that you think I am kind."),
        ("player", "Anna is my sister.", "You told me that Anna is your sister."),
        ("player", "Call me Jo", "You told me to call you Jo."),
        ("player", "The king is dead", "You said, “The king is dead.”"),
        ("self", "Ale is a penny.", "I told you, “Ale is a penny.”"),
        ("game", "The player carries the player's hat", "You carry your hat."),
        ("game", "I sold the player apples.", "I sold you apples."),
    ],
)
def test_a_memory_is_retold_to_the_player(source, text, retold):
    assert Memory(id=1, text=text, source=source).retold == retold


@given(
    st.lists(st.sampled_from(["I", "you", "my", "am", "ok", ".", ",", "?", "Anna", "call", "é"]))
)
def test_whatever_the_player_said_is_retold_as_theirs(words):
    retold = Memory(id=1, text=" ".join([*words, "x"]), source="player").retold

    assert retold.startswith(("You told me ", "You said, "))


@pytest.mark.real
def test_a_memory_is_found_by_meaning(talk, real_library):
    joan = talk(real_library)
    for line in ["I am petrified of wasps", "I work as a mapmaker", "I'm thirty years old"]:
        joan.hear(line)

    assert "wasps" in joan.says("what am I afraid of?")
    assert "mapmaker" in joan.says("what do I do for a living?")
    assert joan.says("how old is your parrot") == ""


def test_a_store_is_searched_in_the_language_that_it_has_now(open_library, word_counter):
    embedder = word_counter()
    memory = open_library(embedder=embedder).memory()
    memory.write("Meine Häuser stehen am Fluss.")
    memory.language = language_of("de")
    assert memory.recall("Wo ist das Haus?")
    assert not embedder.embedded


@pytest.mark.real
def test_what_was_never_told_is_not_made_up_from_something_like_it(talk, real_library):
    joan = talk(real_library)
    for line in ("My nephew is eleven.", "I rent a room.", "Someone pinched my hat."):
        joan.hear(line)

    assert "hat" in joan.says("what was stolen from me?")
    assert "eleven" not in joan.says("how old am i")


@pytest.mark.real
def test_what_the_player_told_without_saying_i_is_recalled(talk, real_library):
    joan = talk(real_library)
    for line in ("shot a boar in the woods on Sunday", "nice cellar", "I like it here."):
        joan.hear(line)

    assert "boar" in joan.says("what animal did I kill?")
    assert "You" not in joan.says("what am I allergic to?")


@pytest.mark.parametrize("said", ["hid my key under the barrel", "looking for my cousin"])
def test_a_line_with_no_subject_is_quoted_rather_than_retold(open_library, said):
    memory = open_library().memory()
    memory.write(said, "player")

    assert memory.list()[0].retold == f"You said, “{said}.”"
