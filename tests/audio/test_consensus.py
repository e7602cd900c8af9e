import pytest

from npc_runtime.engines.consensus import consensus


def test_spellings_of_the_same_words_outvote_the_single_best_guess():
    text, share = consensus([("Rum for.", -1.0), ("Room 4.", -1.0), ("Room four!", -1.0)], "en")
    assert (text, share) == ("Room 4.", pytest.approx(2 / 3))


def test_a_far_likelier_guess_stands():
    assert consensus([("Sí.", -0.1), ("Si no.", -9.0), ("", -9.0)], "es")[0] == "Sí."
