import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_runtime import ModelStore
from npc_runtime.engines.loading import load_encoders
from npc_runtime.reply.check import Check

OARS = "I saw fourteen boys run off with my oars on Friday."
DOG = "My dog Pepper sleeps under the jetty."


def check(line="who took the oars?", **changes):
    settings = {
        "language": "en",
        "line": line,
        "earlier": ["It makes me weary just to think of it."],
        "values": {},
        "exact": False,
        "grounded": True,
        "support": [OARS],
        "background": ["Marta Quill", "You keep the ferry at Saltmere."],
        "move": "answer",
    }
    return Check(**settings | changes)


FREE = [
    "It's a heavy burden to carry.",
    "I miss my oars.",
    "Why do you want to know?",
    "You ask a lot of questions, don't you?",
    "I've heard worse.",
    "I hope they suffer for it.",
    "Don't believe all you hear.",
    "I'm fond of the ferry.",
]


@pytest.mark.parametrize("sentence", FREE)
def test_feelings_opinions_and_courtesies_are_free(sentence):
    assert check().fault(sentence) is None


@pytest.mark.parametrize("sentence", FREE)
def test_steering_lets_a_free_sentence_be_written_word_by_word(sentence):
    words = sentence.split()
    assert all(check().may_go_on(" ".join(words[:n])) for n in range(1, len(words) + 1))


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Ask old Garrick about it.", "unknown name"),
        ("Garrick knows more.", "unsupported"),
        ("I saw thirteen boys run off with my oars.", "amount"),
        ("I was at home.", "unsupported"),
        ("He is a bad man.", "unsupported"),
        ("The ferry is old.", "unsupported"),
        ("I worry about my wife.", "unsupported"),
        ("There is a way out.", "unsupported"),
        ("I have a ferry.", "unsupported"),
        ("It's my fault.", "unsupported"),
        ("Forgive me.", "unsupported"),
        ("Only a few goods pass through.", "unsupported"),
        ("I got tired of it.", "speculates"),
        ("I have no doubt it's a stranger.", "speculates"),
        ("It's a relief to have it over.", "speculates"),
        ("I'm not a lucky man.", "unsupported"),
        ("It's not the first time.", "speculates"),
        ("I'm sure it's nothing.", "speculates"),
        ("Yes.", "yes or no"),
        ("I did.", "yes or no"),
        ("Well, you're quite right.", "yes or no"),
        ("I suppose so.", "yes or no"),
        ("I'll give you something for your trouble.", "promise"),
        ("Let me show you.", "promise"),
        ("I'll see to it.", "promise"),
        ("I don't know anything about it.", "denies"),
        ("I'd rather not say.", "secret"),
        ("Who took the oars?", "echoes"),
        ("It makes me weary just to think of that.", "said before"),
        ("How can I help you?", "assistant"),
        ("That is __PRI", "marker"),
    ],
)
def test_a_sentence_that_could_mislead_is_stopped(sentence, reason):
    assert reason in check().fault(sentence)


def test_what_the_player_says_supports_nothing():
    chatting = check("nice horse you have", move="chat", support=[])
    assert chatting.fault("I love my horse.")
    assert chatting.fault("The horse is old.")
    assert chatting.fault("I don't care for your talk of a horse.") is None


def test_the_player_may_be_called_by_the_name_they_gave():
    assert check("im tom, i fix clocks", move="chat").fault("Good luck to you, Tom.") is None
    assert check("have you seen tom", move="chat").fault("Good luck to you, Tom.")


def test_not_knowing_allows_no_guess():
    unknowing = check("how deep is the marsh?", move="unknown", support=[])
    assert unknowing.fault("It's very deep.")
    assert unknowing.fault("You're a curious one.") is None


def test_with_exact_values_the_model_has_no_amount_and_accepts_none():
    selling = check("three coins and no more", values={"price": 9}, exact=True, grounded=False)
    assert selling.fault("That will be __price__ coins.") is None
    for sentence in (
        "Three it is.",
        "Make it 9.",
        "That is __PRICE__ hundred.",
        "Deal.",
        "For free, then.",
        "It is half off.",
    ):
        assert selling.fault(sentence)


def test_a_character_with_no_facts_may_say_what_it_likes():
    assert check(grounded=False).fault("Old Garrick owes me twelve eels.") is None


def test_rewording_has_to_keep_every_name_and_number():
    assert check().states("Fourteen boys made off with my oars on Friday.", OARS)
    assert not check().states("Some boys ran off with my oars.", OARS)


@given(st.text(max_size=80), st.text(max_size=40))
def test_any_text_gets_a_verdict(sentence, line):
    assert check(line).may_go_on(sentence) in (True, False)
    assert check(line).fault(sentence) != ""


@given(st.sampled_from(FREE), st.from_regex(r"zq[a-z]{3,8}", fullmatch=True), st.integers(0, 9))
def test_one_unknown_word_anywhere_makes_a_claim(sentence, word, place):
    words = sentence.split()
    words.insert(place % len(words), word)
    assert check().fault(" ".join(words))


@pytest.mark.real
def test_a_claim_passes_only_if_it_follows_from_the_chosen_fact():
    entailer = load_encoders(ModelStore()).entailer
    about_the_dog = check(support=[DOG], entailer=entailer)
    assert about_the_dog.fault("My dog sleeps under the jetty.") is None
    assert about_the_dog.fault("My dog never sleeps under the jetty.")
    assert about_the_dog.fault("My daughter Pepper sleeps under the jetty.")
    assert about_the_dog.fault(OARS)
