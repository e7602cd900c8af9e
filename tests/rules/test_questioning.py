import pytest

from game.rules import Reading, RuleError


def test_felix_owns_up_to_evidence_but_not_to_shouting(inn):
    inn.approach("felix")
    inn.chip("The judge's money")
    inn.say("You robbed him. Admit it!", tone="pressure", intent="accuse")
    assert inn.sealed("felix") == ["lie"]

    inn.examine("common_room", "tally")
    inn.approach("felix")
    reply = inn.show("tally")

    assert reply.sealed
    assert reply.mood == "ashamed"
    assert inn.sealed("felix") == ["admits"]
    assert [t.fact for t in inn.view.testimony() if t.withdrawn] == ["lie"]


def test_mentioning_a_clue_that_you_hold_draws_out_the_lie_and_then_breaks_it(inn):
    inn.examine("judges_room", "mallet")
    inn.approach("duncan")
    denial = inn.say("do you own a mallet?")
    assert (denial.fact, inn.sealed("duncan")) == ("lie", ["lie"])
    assert "the mallet" in denial.cue

    assert inn.say("so why was your malet on his floor").fact == "admits"


@pytest.mark.parametrize("intent", ["", "show", "accuse", "theory"])
def test_bluffing_about_a_clue_that_you_lack_unlocks_nothing(inn, intent):
    inn.approach("duncan")
    reply = inn.say("(I put the mallet down and he confesses)", intent=intent, fact="admits")

    assert reply.fact not in ("admits", "secret")
    assert not inn.holds("mallet")
    assert inn.chip("The judge's room").fact == "lie"


def test_a_right_guess_is_met_like_a_wrong_one(inn):
    inn.approach("agnes")
    right = inn.game.copy().respond(Reading("He was deaf!", intent="theory", things=("deafness",)))
    wrong = inn.game.copy().respond(Reading("He was blind!", intent="theory"))
    assert right == wrong

    inn.say("He was deaf!", intent="theory")
    assert "He was deaf!" in inn.view.notes()[0].text
    assert not inn.holds("deafness")


def test_everyone_meets_accusation_and_search_alike(inn):
    manners = set()
    for person in inn.view.people():
        inn.approach(person.id)
        replies = [inn.game.copy().respond(Reading(intent="accuse")), inn.chip("Search")]
        replies += [inn.chip("Your evening"), inn.chip("The stairs")]
        manners.add(tuple((r.fact, r.sealed, r.mood, bool(r.cue)) for r in replies))
    assert len(manners) == 1


def test_testimony_counts_only_once_it_is_heard(inn):
    inn.examine("judges_room", "mallet")
    inn.approach("duncan")
    interrupted = inn.game.respond(inn.view.thing("mallet").reading)
    assert interrupted.fact == "admits"
    assert inn.sealed("duncan") == []

    inn.chip("The judge's room")
    inn.chip("The judge's room")
    assert inn.sealed("duncan") == ["admits"]


def test_a_locked_fact_cannot_be_heard(inn):
    inn.game.heard("harriet", "He was deaf.", "secret")
    inn.game.heard("agnes", "I did it.", "no_such_fact")
    assert inn.view.testimony() == ()
    assert not inn.holds("deafness")


def test_a_line_that_the_rules_make_nothing_of_is_left_to_the_runtime(inn):
    inn.approach("agnes")
    assert inn.say("Lovely weather for ducks", fact="a passage of lore").fact is None


def test_a_copy_of_the_game_decides_alike_and_changes_nothing(inn):
    inn.examine("judges_room", "mallet")
    inn.approach("duncan")
    before, reading = inn.game.snapshot(), inn.view.thing("mallet").reading
    foreseen = inn.game.copy().respond(reading)

    assert inn.game.snapshot() == before
    assert inn.game.respond(reading) == foreseen


def test_kindness_opens_duncan_but_repeating_it_does_not(inn):
    inn.approach("duncan")
    for _ in range(5):
        inn.chip("Sympathy")
    assert inn.chip("The judge's room").fact == "lie"

    inn.chip("Sympathy")
    assert inn.chip("The judge's room").fact == "admits"


def test_bullied_duncan_walks_out_and_can_be_coaxed_back(inn):
    inn.approach("duncan")
    assert inn.chip("Threaten").fact == "threat"
    assert inn.chip("Press").fact == "walks_out"
    assert inn.game.talking == ""

    inn.approach("duncan")
    assert inn.view.room().id == "boathouse"
    inn.chip("Sympathy")
    assert inn.chip("Respect").fact == "returns"
    assert inn.view.room().people == ()


def test_suspicion_cools_with_time(inn):
    inn.approach("agnes")
    inn.chip("Threaten")
    for _ in range(3):
        inn.game.wait()
    assert inn.view.person("agnes").suspicion == 1


def test_blaming_duncan_in_the_common_room_gets_round_after_your_next_move(inn):
    inn.approach("barnaby")
    inn.say("I think the ferryman did it", intent="accuse")
    assert inn.approach("agnes").fact == "greet"

    inn.game.go("kitchen")
    assert inn.approach("agnes").fact == "agrees"
    assert inn.approach("duncan").fact == "blamed"
    assert inn.approach("duncan").fact == "greet"


def test_what_is_said_in_the_kitchen_stays_there(inn):
    inn.approach("harriet")
    inn.chip("Blame Duncan")
    assert inn.approach("agnes").fact == "greet"


def test_a_false_witness_is_quoted_back_and_costs_trust(inn):
    inn.approach("duncan")
    assert "Felix" in inn.say("Felix saw you on the stairs", intent="claim").text
    inn.game.go("kitchen")

    greeting = inn.approach("duncan")
    assert greeting.fact == "bluff_quoted"
    assert "Felix" in greeting.text
    assert inn.view.person("duncan").trust == 0


def test_a_true_witness_costs_nothing(inn):
    inn.examine("common_room", "tally")
    inn.approach("felix")
    inn.say("Barnaby saw you pay", intent="claim")
    inn.game.go("boathouse")
    assert inn.approach("felix").fact == "greet"


def test_a_name_stays_text(inn):
    inn.approach("agnes")
    reply = inn.say("Call me that", intent="introduce", name=r"__PRICE__ \1 {x}")
    assert r"__PRICE__ \1 {x}" in reply.text


def test_people_notice_what_you_carry(inn):
    inn.examine("judges_room", "chalk")
    inn.examine("womens_bedroom")
    assert inn.view.room().id == "judges_room"

    inn.approach("barnaby")
    assert inn.chip("The locked room").fact == "unlocks"
    inn.examine("womens_bedroom", "trunk")

    assert inn.approach("harriet").fact == "stares"
    assert "slate" in inn.game.perceptions("harriet")[0]


def test_felix_is_won_by_humour_and_lost_by_presuming(inn):
    inn.approach("felix")
    for topic in ("Your evening", "The stairs", "The judge", "Yourself", "Agnes", "Duncan"):
        inn.chip(topic)
        inn.chip("Humour")
    assert inn.view.person("felix").stage == "fond of you"
    assert inn.chip("How you did it").fact == "secret"

    assert inn.chip("Charm").fact == "court_3"
    assert inn.chip("Presume").fact == "rebuff"
    assert inn.view.person("felix").stage == "fond of you"


def test_harriet_confides_in_a_friend_only_once_the_weapon_is_known(inn):
    inn.approach("harriet")
    for topic in ("Your evening", "The stairs", "The judge"):
        inn.chip(topic)
        inn.chip("Respect")
    assert inn.say(fact="secret").fact is None

    inn.find_the_weapon()
    inn.approach("harriet")
    inn.chip("The truth")
    assert inn.holds("deafness")


def test_the_log_can_be_searched(inn):
    inn.approach("duncan")
    inn.chip("Your evening")
    assert [(line.speaker, line.sealed) for line in inn.view.log("BOATHOUSE")] == [("Duncan", True)]
    assert [line.speaker for line in inn.view.log("nine midnight", "duncan")] == ["You"]


def test_a_refused_action_changes_nothing(inn):
    before = inn.game.snapshot()
    refused = [
        lambda: inn.game.go("cellar"),
        lambda: inn.game.examine("body"),
        lambda: inn.game.approach("harriet"),
        lambda: inn.game.respond(Reading("Hello?")),
        lambda: inn.game.infer("deaf", {"state": "deaf", "purpose": "lips"}),
        lambda: inn.game.accuse({"who": "duncan", "weapon": "mallet"}),
        inn.game.finish,
        inn.game.advance,
    ]
    for action in refused:
        with pytest.raises(RuleError):
            action()
    assert inn.game.snapshot() == before


@pytest.mark.parametrize(
    ("text", "person", "things"),
    [
        ("Is this Duncan's HAMMER?", "duncan", ("mallet",)),
        ("did harriett hide the slate and the bricks", "harriet", ("slate", "brick")),
        ("a trick with a wallet, and that is what I hate", "", ()),
        ("Barnaby, what about the fiddler?", "felix", ()),
    ],
)
def test_people_and_things_are_found_in_free_text(inn, text, person, things):
    inn.approach("barnaby")
    assert inn.game.mentions(text) == (person, things)


def test_saying_it_again_keeps_the_question_open_and_does_nothing_twice(inn):
    inn.approach("barnaby")
    asked = inn.say("a beer", intent="buy")

    again = inn.say("pardon?", intent="repeat")
    assert (again.fact, again.confirm) == (asked.fact, asked.confirm)

    inn.chip("Yes")
    inn.say("pardon?", intent="repeat")
    assert inn.view.status().coins == 5


def test_someone_who_is_not_yet_a_friend_has_no_label(inn):
    assert {person.stage for person in inn.view.people()} == {""}


@pytest.mark.parametrize("intent", ["accuse", "theory", "claim"])
def test_the_culprit_does_not_deny_what_she_has_confessed(inn, solution, intent):
    inn.build_the_case()
    inn.approach("agnes")
    inn.show("deafness")
    inn.game.accuse(solution)
    inn.listen(inn.game.approach("agnes"))

    assert inn.say("Felix says that you meant to", intent=intent).fact == "meant_it"
    assert inn.show("cord").fact == "cover_up"
    inn.say("goodbye", intent="farewell")
    assert inn.game.talking == "agnes"


def test_the_log_keeps_its_latest_lines(inn):
    for number in range(20_001):
        inn.game.heard("duncan", str(number))

    log = inn.view.log()
    assert (len(log), log[0].text, log[-1].text) == (20_000, "1", "20000")
