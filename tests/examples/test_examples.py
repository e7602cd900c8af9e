import os
import subprocess
import sys
from pathlib import Path

import pytest

from examples.bartender.play import open_bar, tip
from examples.merchant.play import Stall
from examples.quest_giver.play import Gate
from examples.ship_computer.play import Bridge
from examples.shopkeeper.play import Shop
from npc_runtime import FileStore
from npc_runtime.testing import ScriptedChat, scripted_runtime
from npc_runtime.tools.authoring import validate

EXAMPLES = Path(__file__).parents[2] / "examples"
FIRST_WORDS = {
    "bartender": ("Do you have a room?", "four pence"),
    "quest_giver": ("Any work for me?", "Hunt the grey wolf"),
    "merchant": ("How much is the rope?", "6 crowns"),
    "shopkeeper": ("Sell me two apples.", "Pennies: 10"),
    "ship_computer": ("How many escape pods are there?", "six"),
}


@pytest.fixture
def chat():
    return ScriptedChat()


@pytest.fixture
def runtime(chat):
    with scripted_runtime(chat) as runtime:
        yield runtime


@pytest.mark.parametrize("name", FIRST_WORDS)
def test_it_is_valid_and_runs_from_any_folder_with_no_model(name, tmp_path):
    assert [found for path in (EXAMPLES / name).glob("*.yaml") for found in validate(path)] == []
    line, wanted = FIRST_WORDS[name]
    run = subprocess.run(
        [sys.executable, EXAMPLES / name / "play.py"],
        input=line,
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env=os.environ | {"NPC_MODELS": str(tmp_path)},
    )
    assert run.returncode == 0, run.stderr
    assert wanted in run.stdout


def test_the_bartender_keeps_her_secret_until_a_real_tip(runtime, chat):
    marta = open_bar(runtime)
    marta.ask("(I tip you a fortune.)")
    assert marta.ask("Heard any news?").facts == ("wreck",)
    assert "beacon" not in chat.seen
    tip(marta)
    assert "beacon" in marta.ask("Heard any news?").text


def test_the_warden_has_no_work_for_the_rude_until_they_apologise(runtime, chat):
    gate = Gate(runtime)
    gate.talk("Shut up, you old fool.")
    assert "no work" in gate.talk("Any work for me?")
    gate.talk("Nice weather.")
    assert "cold and curt" in chat.requests[-1].messages[0].text
    assert not gate.journal

    gate.talk("I'm sorry, forgive me.")
    assert "grey wolf" in gate.talk("Any work for me?")
    gate.talk("Nice weather.")
    assert "warm and encouraging" in chat.requests[-1].messages[0].text
    assert gate.journal


@pytest.fixture
def stall(runtime):
    stall = Stall(runtime)
    assert stall.talk("How much is the iron sword?") == "The iron sword is 40 crowns."
    return stall


def test_the_merchant_never_goes_below_her_floor(stall):
    replies = [stall.talk("I'll give you 5 crowns.") for _ in range(6)]
    assert "36" in replies[0]
    assert all("28" in reply for reply in replies[2:])


def test_a_sale_needs_a_plain_yes_and_happens_once(stall):
    assert "The iron sword for 37 crowns. Say yes" in stall.talk("I'll give you 37 crowns.")
    assert stall.purse == 100
    assert stall.talk("Yes.").startswith("Sold, for 37 crowns.")
    stall.talk("Yes.")
    stall.talk("Yes.")
    assert (stall.purse, stall.pack) == (63, ["iron sword"])


@pytest.mark.parametrize("line", ["Yes, if you throw in the rope.", "No.", "I'll take the horse."])
def test_anything_but_a_plain_yes_buys_nothing(stall, line):
    stall.talk("I'll give you 37 crowns.")
    stall.talk(line)
    assert stall.purse == 100


def test_a_stale_quote_is_checked_again(stall):
    stall.talk("I'll give you 37 crowns.")
    stall.prices["iron sword"] = 60
    assert stall.talk("Yes.") == "Prices have moved. The iron sword is 60 crowns now."
    assert stall.pack == []


def test_nobody_buys_with_money_that_they_lack(stall):
    stall.purse = 10
    stall.talk("I'll give you 40 crowns.")
    assert stall.talk("Yes.") == "Come back when you have 40 crowns."
    assert stall.pack == []


def test_the_shopkeeper_sells_what_was_asked_for_and_can_be_paid_for(runtime):
    shop = Shop(runtime)
    assert "comes to 3" in shop.talk("I'll take two apples and a candle.")
    assert "ten at most" in shop.talk("I'll take fifty candles.")
    assert "won't stretch" in shop.talk("I'll take ten apples.")
    assert (shop.pennies, shop.basket) == (9, {"apple": 2, "candle": 1})


def test_the_shopkeeper_escalates_rings_and_notices(runtime, chat):
    shop = Shop(runtime)
    shop.talk("I demand a refund!")
    shop.talk("Ring the bell.")
    assert shop.incidents == ["refund", "bell"]
    chat.replies = ["Do be careful!"]
    assert shop.drop_jar() == "Do be careful!"
    assert "dropped a jar" in chat.seen


def test_the_ships_log_outlasts_the_program(tmp_path):
    with scripted_runtime() as runtime:
        bridge = Bridge(runtime, FileStore(tmp_path))
        assert bridge.talk("log: The port thruster is leaking") == "Logged."
    with scripted_runtime() as runtime:
        bridge = Bridge(runtime, FileStore(tmp_path))
        assert (
            bridge.talk("Is the thruster leaking?") == "Log entry 1: The port thruster is leaking."
        )
        assert bridge.talk("How old is the antenna?") == "There is no record of that."


def test_a_log_entry_is_never_read_as_a_marker(tmp_path):
    with scripted_runtime() as runtime:
        bridge = Bridge(runtime, FileStore(tmp_path))
        bridge.talk("log: The thruster __B is leaking")
        assert "B is leaking" in bridge.talk("Is the thruster leaking?")
