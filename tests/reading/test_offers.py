import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npc_runtime.errors import NpcError
from npc_runtime.reading.offers import Offer, read_offer


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("I'll give you a dozen coppers for it.", Offer("offer", 12)),
        ("how about two and a half", Offer("offer", 2.5)),
        ("I'll give you nine for three arrows.", Offer("offer", 9)),
        ("I'll pay ten, not twenty.", Offer("offer", 10)),
        ("Would you take sixpence?", Offer("offer", 6)),
        ("7", Offer("offer", 7)),
        ("All right, it's a deal.", Offer("accept")),
        ("No deal, that's too much.", Offer("reject")),
        ("How much for two candles?", Offer("ask_price")),
        ("How much do you remember of that night?", Offer("other")),
        ("We found forty gold in the cellar.", Offer("other")),
    ],
)
def test_a_line_of_haggling_is_read(either, line, offer):
    assert read_offer(line, either) == offer


@pytest.mark.parametrize(
    "line",
    [
        "I won't take it.",
        "That's not a deal.",
        "I never agreed to that.",
        "I don't accept your offer.",
        "Deal?",
        "I'll take it if you halve the price.",
        "Maybe I'll take it tomorrow.",
        "",
        "qwerty",
    ],
)
def test_nothing_short_of_a_plain_yes_is_an_acceptance(either, line):
    assert read_offer(line, either).act != "accept"


def test_a_negative_price_is_no_offer(either):
    assert read_offer("I'll give you -5 gold for it.", either).amount is None


def test_another_language_is_refused_rather_than_misread():
    with pytest.raises(NpcError, match="only in English"):
        read_offer("Dix sous.", language="fr")


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text(), st.sampled_from(["", "I offer 5 ", "how about "]))
def test_only_an_offer_has_an_amount(text, opening):
    offer = read_offer(opening + text)

    assert (offer.amount is not None) == (offer.act == "offer")
