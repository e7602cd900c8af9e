import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_runtime.knowledge.facts import Fact
from npc_runtime.knowledge.library import Library


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("well, what was stolen", "theft"),
        ("how many barrels were stolen?", "theft"),
        ("whats your parot called", "parrot"),
        ("where does your sister live?", "sister"),
        ("who are you?", "self.name"),
        ("whats ur name", "self.name"),
        ("where are we", "self.world"),
    ],
)
def test_words_alone_find_the_fact(joan, line, fact):
    assert joan.states(line)[:1] == [fact]


@pytest.mark.parametrize("line", ["hello!", "how are you today?", "thanks, bye", "youre an idiot"])
def test_small_talk_states_nothing(joan, line):
    choice = joan.hear(line)

    assert (choice.move, choice.findings) == ("chat", ())


def test_a_question_that_nothing_answers_is_not_known_and_still_lists_candidates(joan):
    choice = joan.hear("Who is the king of Norway?")

    assert (choice.move, choice.findings) == ("unknown", ())
    assert len(choice.ids) >= 3
    assert joan.hear("when?").move == "unknown"


def test_a_follow_up_keeps_its_subject_across_a_remark_and_a_save(joan):
    joan.hear("Did you find any clues?")
    joan.hear("thanks")
    joan.subject = json.loads(json.dumps(joan.subject))

    assert joan.states("where?") == ["boot"]


def test_a_follow_up_takes_up_a_fact_that_the_game_had_spoken(joan):
    joan.subject = joan.chooser.subject_of("theft")

    assert joan.states("when?") == ["theft"]


@pytest.mark.parametrize("heard", ["barn abbey", "barnabee", "thrup", "Barnaby"])
def test_a_misheard_name_is_taken_for_the_person(joan, heard):
    assert joan.states(f"do you suspect {heard}?") == ["suspect"]
    assert heard == "Barnaby" or heard + "?" not in joan.hear(f"who is {heard}?").query


def test_a_lie_holds_until_the_truth_is_unlocked(joan):
    assert joan.states("Do you have debts?") == ["no_debts"]

    joan.variables["trust"] = 2

    assert joan.states("how much?") == ["debt"]
    assert "no_debts" not in joan.hear("Do you have debts?").ids


@pytest.mark.parametrize("line", ["Who is Zabriskie?", "who is zabrisky", "do you owe 90 crowns?"])
def test_a_locked_fact_changes_nothing_at_all(talk, facts, open_library, word_counter, line):
    with_it = talk(open_library(embedder=word_counter()), facts)
    without = talk(open_library(embedder=word_counter()), facts[:-1])

    assert with_it.hear(line) == without.hear(line)


def test_a_fact_that_is_locked_again_is_no_longer_the_subject(joan):
    joan.variables["trust"] = 2
    joan.hear("Do you have debts?")
    joan.variables["trust"] = 0

    assert "debt" not in joan.hear("how much?").ids


def test_facts_changed_in_play_are_searched_at_once(joan):
    joan.facts.add(Fact(id="bridge", text="The bridge fell down.", asks=["Is the bridge safe?"]))
    joan.facts.remove("parrot")

    assert joan.states("is the bridge safe") == ["bridge"]
    assert "parrot" not in joan.hear("Do you have a pet?").ids


def test_an_authors_own_introduction_stands_in_for_the_built_in_one(joan):
    joan.facts.add(Fact(id="me", text="Joan, the brewer.", asks=["Who are you?"]))

    assert "self.name" not in joan.hear("what is your name?").ids


def test_drafts_and_other_threads_do_not_change_the_answer(joan):
    line = "where does your sister live?"
    expected = joan.chooser.choose(line, {})

    with ThreadPoolExecutor(4) as pool:
        drafts = list(pool.map(lambda n: joan.chooser.choose(line[:n], {}), range(len(line) + 1)))

    assert drafts[-1] == expected


@pytest.mark.parametrize(
    ("language", "texts", "line", "other"),
    [
        (
            "de",
            ["Mein Hund heißt Bello.", "Ich backe Brot."],
            "Wie heißt dein Hund?",
            "Wo ist Rom?",
        ),
        ("ru", ["Мою собаку зовут Шарик.", "Я пеку хлеб."], "Как зовут собаку?", "Где король?"),
        ("zh-CN", ["我的狗叫小白。", "我每天烤面包。"], "你的狗叫什么？", "国王住哪里？"),
    ],
)
def test_other_languages_are_searched_by_words(
    talk, open_library, word_counter, language, texts, line, other
):
    embedder = word_counter()
    known = [Fact(id=f"f{number}", text=text) for number, text in enumerate(texts)]
    baker = talk(open_library(embedder=embedder), known, language=language)

    assert baker.hear(other).move == "unknown"
    assert baker.states(line) == ["f0"]
    assert embedder.embedded == []


def test_shared_facts_are_embedded_once_and_not_again_on_the_next_start(
    talk, open_library, word_counter, tmp_path
):
    first, second = word_counter(), word_counter()
    library = open_library(tmp_path, first)
    talk(library).chooser.warm()
    talk(library).chooser.warm()
    talk(open_library(tmp_path, second)).chooser.warm()

    assert len(first.embedded) == len(set(first.embedded)) > 0
    assert second.embedded == []


@pytest.mark.parametrize("cache_is", ["damaged", "a file"])
def test_a_useless_cache_costs_only_time(talk, open_library, word_counter, tmp_path, cache_is):
    (tmp_path / "vectors-1.sqlite").write_bytes(b"not a database" * 500)
    cache = tmp_path if cache_is == "damaged" else tmp_path / "vectors-1.sqlite"

    assert talk(open_library(cache, word_counter())).states("What was stolen?") == ["theft"]


@given(
    line=st.text(st.characters(exclude_categories=())) | st.just("barrels? " * 50_000),
    subject=st.none() | st.dictionaries(st.sampled_from(["told", "age", "line"]), st.integers()),
)
def test_any_line_gets_a_move_and_findings_only_with_an_answer(talk, line, subject):
    joan = talk(Library())
    joan.memory.write("My name is Tam.", "player")

    choice = joan.chooser.choose(line, {}, subject)

    assert bool(choice.findings) == (choice.move in ("answer", "correct"))
    assert len(choice.findings) <= 2
    assert json.loads(json.dumps(choice.subject)) == choice.subject


@pytest.mark.real
def test_an_interview_with_the_real_encoders(talk, real_library):
    joan = talk(real_library)

    assert joan.hear("lovely weather for it").move == "chat"
    assert joan.states("so what did the thieves take")[0] == "theft"
    assert joan.states("which day?")[0] == "theft"
    assert joan.hear("thats awful, im sorry").move == "chat"
    assert joan.states("whos your best guess for it")[0] == "suspect"
    assert joan.hear("how old is he").move == "unknown"
    assert joan.states("keep any animals?")[0] == "parrot"
    assert joan.hear("what is the name of the vicar").move == "unknown"
    mistake = joan.hear("i heard they took ten barrels of wine")
    assert (mistake.move, mistake.findings[0].id, mistake.premise) == ("correct", "theft", True)
    assert joan.hear("so your sister lives in Wexcombe").move != "correct"


@pytest.mark.real
def test_a_file_with_no_asks_is_searched_by_meaning(talk, real_library):
    known = [
        Fact(id="a", text="On Sundays I fly kites on the common."),
        Fact(id="b", text="Geese terrify me."),
        Fact(id="c", text="I was born in a lighthouse on Scarra."),
    ]
    joan = talk(real_library, known)

    assert joan.states("got any hobbies?") == ["a"]
    assert joan.states("what are you scared of") == ["b"]
    assert joan.states("where do you come from originally") == ["c"]


def test_a_line_about_someone_in_the_facts_is_familiar_and_a_locked_name_is_not(joan):
    assert not joan.hear("Who is Zabriskie?").familiar
    assert joan.hear("How tall is Maud?").familiar
    joan.hear("Who do you suspect?")
    assert joan.hear("Is he married?").familiar


@pytest.mark.real
def test_a_line_in_slang_or_with_a_preamble_gets_one_fact(talk, real_library):
    joan = talk(real_library)

    assert joan.states("the green thing squawking at me, does it have a name") == ["parrot"]
    assert joan.states("your cellar looks bare. how much did they make off with") == ["theft"]
    assert joan.hear("what about your brother?").move == "unknown"


@pytest.mark.real
@pytest.mark.parametrize("line", ["well this is a snug little place", "sorry to call so late"])
def test_an_opening_pleasantry_gets_no_fact(talk, real_library, line):
    assert talk(real_library).hear(line).move == "chat"


@pytest.mark.real
def test_a_refusal_that_was_written_for_the_question_beats_a_likelier_reply(talk, real_library):
    known = [
        Fact(id="refusal", text="That is my own affair.", asks=["Why did you sell the orchard?"]),
        Fact(id="pony", text="I sold the pony because I needed money."),
    ]

    assert talk(real_library, known).states("why on earth did you sell the orchard") == ["refusal"]
