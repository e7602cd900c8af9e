import pytest

from game.rules import Game, RuleError
from game.rules.views import Blank


def blanks(sentence):
    return {p.id: [word.id for word in p.words] for p in sentence.parts if isinstance(p, Blank)}


def verdict(happenings):
    return next(happening.id for happening in happenings if happening.kind == "verdict")


def test_the_prologue_plants_its_clues_whether_read_or_skipped(case, inn):
    game = Game(case)
    while game.phase == "prologue":
        game.advance(len(game.view.beat().choices[1:]))

    assert game.view.things() == inn.view.things()
    assert {"wool", "herring"} <= {thing.id for thing in game.view.things()}
    assert game.view.status().time == "12:00"


def test_discoveries_and_hints_take_time_and_talk_is_free(inn):
    inn.approach("barnaby")
    inn.chip("Your evening")
    inn.examine("judges_room", "door")
    assert inn.view.status().time == "12:00"

    inn.examine("judges_room", "body", "body")
    inn.game.hint()
    assert inn.view.status().time == "12:20"


def test_hints_come_in_three_steps_and_follow_progress(inn):
    steps = [inn.game.hint()[0].text for _ in range(3)]
    assert inn.view.hints().given == tuple(steps)
    with pytest.raises(RuleError):
        inn.game.hint()

    inn.examine("judges_room", "body")
    assert (inn.view.hints().given, inn.view.hints().more) == ((), True)


def test_an_inference_is_offered_only_when_its_answer_is_earned(inn):
    inn.examine("judges_room", "body")
    assert inn.view.inferences() == ()

    inn.approach("barnaby")
    inn.show("wound")
    assert verdict(inn.game.infer("means", {"weapon": "mallet"})) == "fails"
    assert verdict(inn.game.infer("means", {"weapon": "brick"})) == "holds"
    assert inn.view.inferences()[0].text.startswith("The blow was struck with a warming brick.")


def test_deafness_takes_two_signs(inn):
    inn.examine("judges_room", "candles")
    inn.examine("boathouse", "nets")
    assert inn.view.inferences() == ()

    inn.approach("felix")
    inn.show("purse")
    inn.examine("common_room", "hatch")
    assert [h.id for h in inn.happenings if h.kind == "speech"] == ["felix", "harriet"]
    assert [puzzle.id for puzzle in inn.view.inferences()] == ["deaf"]


@pytest.mark.parametrize("helper", ["felix", "harriet"])
def test_the_accounts_have_more_than_one_route(inn, helper):
    inn.examine("judges_room", "cord")
    inn.learn_he_was_deaf()
    inn.examine("kitchen", "box")
    assert inn.approach("agnes").fact == "minds_box"

    inn.approach(helper)
    if helper == "felix":
        assert inn.show("box").fact == "box_refused"
        inn.show("purse")
        inn.show("box")
    else:
        inn.chip("What is in the box")
    assert inn.holds("accounts")


def test_the_wool_gives_up_the_key_only_once_agnes_is_cornered(inn):
    inn.build_the_case()
    inn.approach("agnes")
    inn.show("wool")
    assert not inn.holds("key")

    assert inn.show("deafness").fact == "admits"
    inn.say("Hand over that yarn")
    assert inn.holds("key")


def test_the_lodestone_still_tugs_when_the_needles_are_laid_aside(inn):
    inn.build_the_case()
    inn.approach("barnaby")
    inn.say("My hat", intent="sell")
    inn.chip("Yes")
    inn.say("Ten for the lodestone", intent="offer", amount=10)
    inn.chip("Yes")
    inn.approach("agnes")
    assert inn.show("lodestone").fact == "needles"

    inn.game.infer("door", {"deed": "answered"})
    assert inn.show("lodestone").fact == "needles_aside"
    assert inn.holds("key")


def test_a_name_alone_is_told_to_prove_it_and_costs_nothing(inn):
    assert list(blanks(inn.view.accusation())) == ["who"]
    for person in inn.view.people():
        assert verdict(inn.game.accuse({"who": person.id})) == "unproven"
    assert inn.view.status().time == "12:00"


def test_clauses_and_words_appear_as_they_are_earned(inn):
    inn.find_the_weapon()
    assert blanks(inn.view.accusation())["weapon"] == ["candlestick", "brick"]
    inn.examine("judges_room", "mallet")
    assert "mallet" in blanks(inn.view.accusation())["weapon"]
    assert inn.view.accusation().parts[-1] == "."


def test_feedback_is_coarse_and_costs_half_an_hour(inn, solution):
    inn.build_the_case()
    left = inn.view.status().minutes_left
    close = solution | {"who": "harriet", "place": "stove"}

    assert verdict(inn.game.accuse(close)) == "close"
    assert verdict(inn.game.accuse(close | {"weapon": "mallet"})) == "far"
    assert inn.view.status().minutes_left == left - 60


def test_mercy(inn, solution):
    inn.build_the_case()
    assert verdict(inn.game.accuse(solution)) == "solved"
    assert inn.holds("key")
    assert inn.approach("agnes").fact == "secret"
    assert "never turned round" in inn.show("letter").text
    inn.game.finish()

    ending = inn.view.ending()
    assert (ending.id, ending.won, ending.can_retry) == ("mercy", True, False)


def test_justice_without_the_letter_and_an_epilogue_for_a_promise(inn, solution):
    inn.build_the_case()
    inn.approach("duncan")
    inn.say("I will clear him", intent="promise")
    inn.approach("agnes")
    inn.show("letter")
    inn.game.accuse(solution)
    inn.game.finish()

    assert inn.view.ending().id == "justice"
    assert "Duncan a promise" in inn.view.ending().epilogues[0]


def test_at_six_the_watch_supplies_what_is_missing(inn, solution):
    while inn.game.phase == "inquiry":
        inn.game.wait()
    assert inn.view.status().time == "6:00"
    assert inn.view.accusation().final

    inn.game.accuse(solution)
    assert inn.view.ending().id == "justice"


def test_the_watch_waits_for_a_conversation_to_end(inn):
    inn.examine("judges_room", "mallet")
    while inn.view.status().minutes_left > 10:
        inn.game.wait()
    inn.approach("duncan")
    inn.show("mallet")
    assert inn.chip("What happened up there").sealed

    inn.game.leave()
    assert inn.game.phase == "watch"


def test_the_watch_is_called_only_on_a_yes(inn):
    inn.approach("barnaby")
    assert inn.say("watch it", fact="watch").confirm
    inn.chip("No")
    assert inn.game.phase == "inquiry"


def test_unproven_and_then_back_to_before_a_hopeless_call(inn):
    inn.call_the_watch()
    assert not inn.view.accusation().complete
    inn.game.accuse({"who": "agnes"})
    assert inn.view.ending().id == "unproven"

    inn.game.retry()
    assert inn.game.phase == "inquiry"


def test_wrong_neck_and_then_back_to_the_final_accusation(inn, solution):
    inn.build_the_case()
    inn.call_the_watch()
    inn.game.accuse(solution | {"who": "duncan"})
    assert inn.view.ending().id == "wrong_neck"
    assert inn.view.ending().paragraphs[0].startswith("They take Duncan")

    inn.game.retry()
    inn.game.accuse(solution)
    assert inn.view.ending().id == "justice"
