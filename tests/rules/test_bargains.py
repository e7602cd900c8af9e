import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.rules import Game, Reading


def coins(inn):
    return inn.view.status().coins


def test_the_lodestone_can_be_had_by_selling_the_hat_and_haggling(inn):
    inn.approach("barnaby")
    assert "12" in inn.say("How much is the lodestone?", intent="buy").text
    assert "10" in inn.say("Five", intent="offer", amount=5).text
    assert "8" in inn.say("Too dear", intent="offer").text
    assert inn.say("Seven", intent="offer", amount=7).fact == "too_poor"

    assert inn.say("Buy my hat", intent="sell").confirm == "Sell the hat for 4 pence?"
    inn.chip("Yes")
    assert inn.say("The lodestone, then", intent="buy", amount=7).confirm
    assert not inn.holds("lodestone")
    inn.chip("Yes")

    assert (coins(inn), inn.holds("lodestone"), inn.holds("hat")) == (3, True, False)
    assert [ware.id for ware in inn.view.trade().wares] == ["ale"]


def test_a_purchase_happens_once(inn):
    inn.approach("barnaby")
    inn.say("An ale", intent="buy")
    sold = inn.say("Yes", intent="agree")
    inn.say("Yes, carry on", intent="agree")
    inn.say("Yes", intent="agree")

    assert coins(inn) == 5
    assert sold.remember == ("I sold the player a mug of ale for 1 penny.",)


@pytest.mark.parametrize("between", [{"intent": "refuse"}, {"fact": "alibi"}])
def test_any_other_line_withdraws_the_question(inn, between):
    inn.approach("barnaby")
    inn.say("An ale", intent="buy")
    inn.say(**between)
    inn.say("Yes", intent="agree")
    assert coins(inn) == 6


def test_a_purchase_is_checked_again_at_the_yes(inn, case):
    inn.approach("barnaby")
    inn.say("An ale", intent="buy")
    robbed = inn.game.snapshot()
    robbed["values"]["night.coins"] = 0

    game = Game.restore(case, robbed)
    assert game.respond(Reading(intent="agree")).fact == "too_poor"
    assert "ale" not in [thing.id for thing in game.view.things()]


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.none() | st.integers(-(10**12), 10**12) | st.integers(0, 13), max_size=8))
def test_no_run_of_offers_gets_below_the_floor_or_into_debt(inn, offers):
    game = inn.game.copy()
    game.approach("barnaby")
    game.respond(Reading(intent="sell", things=("hat",)))
    game.respond(Reading(intent="agree"))
    for offer in offers:
        if game.respond(Reading(intent="offer", things=("lodestone",), amount=offer)).confirm:
            game.respond(Reading(intent="agree"))
    bought = "lodestone" in [thing.id for thing in game.view.things()]
    assert game.view.status().coins in (range(4) if bought else [10])


def test_barnaby_warns_and_then_bars_you_for_half_an_hour(inn):
    inn.approach("barnaby")
    assert inn.chip("Threaten").fact == "warning"
    assert inn.view.trade().closed == ""
    assert inn.chip("Threaten").fact == "bars"
    assert inn.say("An ale", intent="buy").fact == "barred"
    assert inn.chip("Your evening").sealed

    for _ in range(3):
        inn.game.wait()
    inn.approach("barnaby")
    assert inn.say("An ale", intent="buy").confirm


def test_ale_raises_duncans_trust_and_is_gone(inn):
    inn.approach("barnaby")
    inn.say("An ale", intent="buy")
    inn.chip("Yes")
    inn.approach("duncan")
    before = inn.view.person("duncan").trust
    inn.show("ale")
    assert (inn.view.person("duncan").trust, inn.holds("ale")) == (before + 1, False)


@pytest.fixture
def talks(inn):
    inn.examine("judges_room", "chalk")
    inn.approach("harriet")
    inn.show("chalk")
    assert inn.chip("Why hide it?").fact == "bargain_early"
    inn.find_the_weapon()
    inn.approach("harriet")
    inn.chip("Why hide it?")
    return inn


def test_harriet_settles_for_a_written_plea_but_never_for_silence(talks):
    assert len(talks.view.terms().options) == 4
    assert not talks.chip("Total silence").confirm
    assert talks.chip("Write a plea for pardon").confirm
    assert not talks.holds("deafness")

    assert talks.chip("Yes").fact == "secret"
    assert talks.holds("deafness")
    assert talks.view.terms() is None
    assert [note.kind for note in talks.view.notes()] == ["promise"]


def test_trust_softens_harriets_terms(talks):
    assert talks.chip("Withhold her name").fact == "term_doubted"
    talks.chip("Sympathy")
    talks.chip("Respect")
    assert talks.say("I promise to leave you out of it", intent="promise", fact="term_name").confirm


def test_a_bribe_breaks_off_talks_and_they_reopen(talks):
    assert talks.say("Here is threepence", intent="offer", amount=3).mood == "angry"
    assert coins(talks) == 6
    assert talks.chip("Why hide it?").fact == "talks_off"

    talks.game.wait()
    talks.approach("harriet")
    talks.chip("Why hide it?")
    assert talks.view.terms() is not None
