import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_runtime.reply.speakable import speakable


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        (
            "King Edric II paid Tom Jr. $500.",
            "King Edric the Second paid Tom Junior five hundred dollars.",
        ),
        (
            "Dr. Hale met Mrs. J. Crane at 9 p.m. sharp.",
            "Doctor Hale met Missus J Crane at nine PM sharp.",
        ),
        ("St. Mary stands on Baker St.", "Saint Mary stands on Baker Street."),
        (
            "Queen Anne I, Henry VIII and Act IV.",
            "Queen Anne the First, Henry the Eighth and Act four.",
        ),
        ("It was Agnes I saw. So did I. Truly.", "It was Agnes I saw. So did I. Truly."),
        (
            "At 21:50, 10:05pm, 7:00 or 00:00.",
            "At twenty-one fifty, ten oh five PM, seven o'clock or midnight.",
        ),
        (
            "£1.50, $0.05 or $2.5 million",
            "one pound and fifty pence, five cents or two point five million dollars",
        ),
        (
            "In 1815 it cost 1815 pence.",
            "In eighteen fifteen it cost one thousand eight hundred fifteen pence.",
        ),
        ("The 3rd of 1,200, or 5%.", "The third of one thousand two hundred, or five percent."),
        (
            "10-12 men, 3/4 drunk, 1 lb each",
            "ten to twelve men, three quarters drunk, one pound each",
        ),
        ("Room No. 007? No. Bread & ale.", "Room number zero zero seven? No. Bread and ale."),
        ("Sit down. *wipes the bar* What will it be? 🍺", "Sit down. What will it be?"),
        ("I *never* said **that**, [coughs] `friend`.", "I never said that, friend."),
        ("Well... I (mostly) did—", "Well, I, mostly, did."),
        ("Say [[h@l'oU]] to Zoë.", "Say to Zoë."),
    ],
)
def test_the_voice_gets_plain_words(written, spoken):
    assert speakable(written) == spoken


@pytest.mark.parametrize("written", ["", " \n", "...", "🙂", "*shrugs*", "?!"])
def test_some_lines_leave_nothing_to_say(written):
    assert speakable(written) == ""


def test_numbers_follow_the_language():
    assert speakable("Ich habe 21 Äpfel.", "de") == "Ich habe einundzwanzig Äpfel."
    assert speakable("Dr. Roy a 80 ans.", "fr-CA") == "Dr. Roy a quatre-vingts ans."


def test_numbers_that_only_the_engine_can_read_are_left_to_it():
    assert speakable("3,5 Liter am 3. Mai", "de") == "3,5 Liter am 3. Mai"
    assert speakable("wa' 12", "tlh") == "wa' 12"


def test_respellings_replace_whole_words_in_any_case():
    respellings = {"Featherstone": "Fanshaw", "a.b": r"\1"}
    line = "FEATHERSTONE's Featherstones axb"
    assert speakable(line, respellings=respellings) == "Fanshaw's Featherstones axb"


PIECES = st.sampled_from(
    [*"0123456789$£%.,:/-* []½", "th", "pm", "Dr", "XIV", "King Al ", "9" * 20]
)


@given(st.lists(PIECES | st.text(max_size=3), max_size=20).map("".join))
def test_no_digit_or_markup_reaches_an_english_voice(written):
    assert not set(speakable(written)) & set("0123456789*[]")


@given(st.lists(PIECES, max_size=12).map("".join), st.sampled_from(["de", "ru", "ar", "zh", "pl"]))
def test_no_raw_phonemes_reach_a_voice_in_any_language(written, language):
    assert "[" not in speakable(written, language)
