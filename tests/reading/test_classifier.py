import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npc_authoring import ContentError, Document
from npc_runtime.engines.encoders import Encoders
from npc_runtime.errors import NpcError
from npc_runtime.reading.classifier import Classifier
from npc_runtime.reading.dimensions import Dimension

WANT = Dimension(
    name="want",
    examples={
        "drink": ["An ale, please.", "Pour me some wine.", "I'm thirsty."],
        "bed": ["I need a room.", "Is there a bed free?", "Somewhere to sleep, please."],
    },
)
RUDE = Dimension(
    name="rude",
    type="yes_no",
    description="The speaker is rude.",
    examples={True: ["You stupid fool.", "Shut up, you old goat."], False: ["You are kind."]},
)
PRESSURE = Dimension(
    name="pressure",
    type="score",
    examples={
        0: ["Take your time.", "Tell me when you are ready."],
        0.5: ["I think you know more than that.", "Are you quite sure?"],
        1: ["Talk, or you will hang.", "Answer me now!"],
    },
)


def judge(encoders, dimension, line):
    return Classifier(encoders, [dimension]).classify(line)[dimension.name]


def test_one_call_answers_a_choice_a_yes_no_and_a_score(either):
    classifier = Classifier(either, [WANT, RUDE, PRESSURE])

    assert classifier.classify("Pour me an ale.")["want"].value == "drink"
    assert classifier.classify("You stupid old goat.")["rude"].value is True
    assert classifier.classify("Good morning.")["rude"].value is False
    assert classifier.classify("Answer me or you will hang!")["pressure"].value > 0.8
    assert classifier.classify("Take all the time you need.")["pressure"].value < 0.2


@pytest.mark.parametrize("line", ["Who built the bridge?", "", "   "])
def test_a_line_that_means_none_of_the_labels_is_not_found(either, line):
    judgement = judge(either, WANT, line)

    assert (judgement.found, judgement.value) == (False, None)


def test_small_talk_scores_low(either):
    assert judge(either, PRESSURE, "Who lives in that cottage?").value < 0.2


def test_a_threshold_of_zero_always_picks_a_label(either):
    forced = WANT.model_copy(update={"threshold": 0})

    assert judge(either, forced, "Who built the bridge?").value in WANT.options


def test_an_authors_example_wins_over_the_same_ordinary_line(either):
    greeting = Dimension(name="greeting", type="yes_no", examples={"yes": ["Hello!"]})

    assert judge(either, greeting, "Hello.").value is True


def test_a_dimension_is_judged_alike_whatever_stands_beside_it(either):
    line = "Wine, you fool."

    together = Classifier(either, [WANT, RUDE, PRESSURE]).classify(line)

    assert together["rude"].confidence == pytest.approx(judge(either, RUDE, line).confidence, 0.05)


def test_another_language_is_judged_by_its_words_with_a_notice(either):
    want = Dimension(name="want", examples={"酒": ["お酒をください"], "宿": ["部屋はありますか"]})
    classifier = Classifier(either, [want], language="ja")

    assert classifier.classify("部屋を探しています")["want"].value == "宿"
    assert "only English" in classifier.notice


def test_too_many_dimensions_and_repeated_names_are_refused():
    many = [Dimension(name=f"d{number}", type="yes_no") for number in range(17)]

    assert len(Classifier(Encoders(), many[:16]).classify("Hello.")) == 16
    with pytest.raises(NpcError, match="16 dimensions, not 17"):
        Classifier(Encoders(), many)
    with pytest.raises(NpcError, match='named "want"'):
        Classifier(Encoders(), [WANT, WANT])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("name: a", 'needs "labels"'),
        ("{name: a, labels: [trade], examples: {trad: [Hi]}}", 'Did you mean "trade"'),
        ("{name: a, type: yes_no, examples: {maybe: [Hi]}}", 'unknown label "maybe"'),
        ("{name: a, type: score, examples: {7: [Hi]}}", "numbers from 0 to 1"),
        ("{name: a, type: score, labels: [x]}", 'one "description"'),
        ("{name: a, examples: {x: ['']}}", "at least 1 character"),
    ],
)
def test_a_mistaken_dimension_says_what_to_fix(text, complaint):
    with pytest.raises(ContentError, match=complaint):
        Document.parse(text).validate(Dimension)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters()))
def test_scores_and_confidences_stay_between_zero_and_one(line):
    judgements = Classifier(Encoders(), [WANT, RUDE, PRESSURE]).classify(line)

    assert 0 <= judgements["pressure"].value <= 1
    assert all(0 <= judgement.confidence <= 1 for judgement in judgements.values())


@pytest.mark.real
def test_meaning_carries_over_to_lines_that_share_no_word(loaded):
    assert judge(loaded, WANT, "got any cider").value == "drink"
    assert judge(loaded, WANT, "lodging for tonight?").value == "bed"


@pytest.mark.real
def test_labels_or_a_description_are_enough_to_start_with(loaded):
    menu = Dimension(name="act", labels=["threaten", "buy", "flirt"])
    sorry = Dimension(name="sorry", type="yes_no", description="The speaker apologises.")

    assert judge(loaded, menu, "I'll break your neck.").value == "threaten"
    assert judge(loaded, sorry, "Please forgive my temper.").value is True
    assert judge(loaded, sorry, "Where is the well?").value is False
