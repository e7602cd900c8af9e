import inflect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npc_runtime.reading.amounts import read_amount, read_amounts

quick = settings(max_examples=200, derandomize=True, deadline=None)


def values(text, language="en"):
    return [amount.value for amount in read_amounts(text, language)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A dozen eggs, please.", [12]),
        ("half a dozen", [6]),
        ("two dozen and a half", [30]),
        ("Twenty-five, not twenty six.", [25, 26]),
        ("two and a half", [2.5]),
        ("one and a half million", [1_500_000]),
        ("a quarter of a million", [250_000]),
        ("1,500 or 2.75", [1500, 2.75]),
        ("1,2,3", [1, 2, 3]),
        ("a hundred and one", [101]),
        ("fifteen hundred", [1500]),
        ("between one hundred and two hundred", [100, 200]),
        ("two hundred and six thousand and ten", [206_010]),
        ("three score and ten", [70]),
        ("five and twenty", [25]),
        ("between five and twenty", [5, 20]),
        ("a couple hundred", [200]),
        ("a couple of sacks", [2]),
        ("2k or five grand", [2000, 5000]),
        ("two grand houses", [2]),
        ("two thirds, 3/4, 1 1/2 and 2½", [2 / 3, 0.75, 1.5, 2.5]),
        ("three point one four", [3.14]),
        ("minus five, -7, 5-10", [-5, -7, 5, 10]),
        ("Sixpence? I have a penny.", [6, 1]),
        ("a gold piece for a gold ring", [1]),
        ("Twenty. Five of them ran.", [20, 5]),
        ("two three", [2, 3]),
        ("I'll take one.", [1]),
        ("Give the boy one apple.", [1]),
        ("Six for the iron one, and the rope is one.", [6, 1]),
        ("Is that one gold?", [1]),
        ("50gp", [50]),
    ],
)
def test_amounts_are_read_as_people_say_them(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "No one came, and no-one left.",
        "Someone took that one.",
        "the iron one",
        "What does the long rusty one cost?",
        "One of them is the one who lied, one by one.",
        "One never knows.",
        "A third man came on the twenty-third, or the 2nd.",
        "I have a score to settle with a grand lady.",
        "They are a couple.",
        "Not a penny more.",
        "What is the point?",
        "",
    ],
)
def test_words_that_only_look_like_numbers_are_left_alone(text):
    assert values(text) == []


def test_an_amount_knows_where_it_stands_and_whether_it_is_money():
    text = "Zoë wants two and a half loaves for $1,500."
    loaves, price = read_amounts(text)

    assert (text[loaves.start : loaves.end], loaves.money) == ("two and a half", False)
    assert (text[price.start : price.end], price.money) == ("1,500", True)


def test_the_main_amount_is_the_money():
    assert read_amount("Three arrows for nine silver.") == 9
    assert read_amount("Three arrows for nine.") == 3
    assert read_amount("No arrows.") is None


def test_other_languages_get_their_own_number_words_and_never_english_ones():
    assert values("Un pain coûte vingt-cinq sous, pas 1.500,5.", "fr_FR") == [25, 1500.5]
    assert values("Ich habe zweihundert Taler.", "de") == [200]
    assert values("Ten kot ma 7 lat.", "pl") == [7]


@quick
@given(st.integers(0, 10**13))
def test_any_number_is_read_back_from_its_words_and_its_digits(number):
    words = inflect.engine().number_to_words(number, comma="")

    assert values(f"I have {words} sheep and owe {number:,}.") == [number, number]


PIECES = "a one two twenty hundred dozen and half point of 1 , . / 0 - ½ ² ٣ k penny couple İ"


@quick
@given(
    st.text() | st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "])).map("".join),
    st.sampled_from(["en", "fr", "ja"]),
)
def test_spans_are_in_order_and_never_overlap_whatever_is_typed(text, language):
    reached = 0
    for amount in read_amounts(text, language):
        assert reached <= amount.start < amount.end <= len(text)
        assert amount.text == text[amount.start : amount.end]
        reached = amount.end


def test_a_page_of_digits_does_not_overflow():
    assert read_amounts("9" * 10_000 + ".5 trillion")
