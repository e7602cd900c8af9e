import random

import pytest

from npc_runtime import Paused, Variable
from npc_runtime.graph import nodes as n
from npc_runtime.reading.stock import match_item

STOCK = [
    *("iron sword", "steel sword", "longsword", "+1 dagger", "+2 dagger", "battle axe", "bow"),
    *("crossbow", "round shield", "tower shield", "chain mail", "leather boots", "leather gloves"),
    *("healing potion", "greater healing potion", "potion of speed", "silver ring", "gold ring"),
    *(
        "brass lantern",
        "lamp oil",
        "coil of rope",
        "tent",
        "bedroll",
        "wool cloak",
        "loaf of bread",
    ),
    *(
        "cheese",
        "apple",
        "map of the marshes",
        "compass",
        "shovel",
        "fishing rod",
        "hunter's knife",
    ),
    *("whetstone", "torch", "saddle", "arrow", "spell book", "crème brûlée", "cart", "card"),
]


@pytest.mark.parametrize(
    ("line", "item"),
    [
        ("what would you want for that lantern over there", "brass lantern"),
        ("I need a lantern for the mines, how much?", "brass lantern"),
        ("my wife sent me out for cheese. whats it cost", "cheese"),
        ("how much r ur torches", "torch"),
        ("price of the compas?", "compass"),
        ("how much is the chainmail", "chain mail"),
        ("what about the long sword", "longsword"),
        ("how much for some rope", "coil of rope"),
        ("a speed potion, what's that going to run me", "potion of speed"),
        ("two healing potions please", "healing potion"),
        ("And the greater healing potion?", "greater healing potion"),
        ("I'll give you 10 gold for the silver ring", "silver ring"),
        ("would you take 2 for the +1 dagger", "+1 dagger"),
        ("Those boots look warm. How much?", "leather boots"),
        ("that sword, the steel one", "steel sword"),
        ("forget the bow, how much is the crossbow", "crossbow"),
        ("My bow snapped. What do you charge for a knife?", "hunter's knife"),
        ("how much is the creme brulee", "crème brûlée"),
        ("what does the map cost", "map of the marshes"),
        ("Would you sell me that nice shiny axe?", "battle axe"),
    ],
)
def test_a_natural_line_finds_its_item(line, item):
    assert match_item(line, STOCK, "tent", "en") == item


@pytest.mark.parametrize(
    "line",
    [
        "how much is a sword",
        "how much is the shield",
        "how much is the silver sword",
        "I'll give you 10 silver for the ring",
        "how much is the horse",
        "Nice horse. How much?",
        "20 for the horse",
        "how much for the bow and the saddle",
        "how much for the bow and a horse",
        "how much for a healing potion and a greater healing potion",
        "how much is the lesser healing potion",
        "how much is a potion of flying",
        "what does a bow string cost",
        "how much is a string for my bow",
        "how much to mend the saddle",
        "forget the saddle, how much is the horse",
        "anything cheaper than the saddle?",
        "how much is the other one",
        "how much is iron",
        "how much is the +3 dagger",
        "how much is the carp",
        "how much is the paddle",
    ],
)
def test_in_doubt_no_item_is_matched(line):
    assert match_item(line, STOCK, "tent", "en") is None


@pytest.mark.parametrize(
    ("line", "item"),
    [
        ("how much was that again?", "iron sword"),
        ("I'll pay in silver", "iron sword"),
        ("come on, I have children to feed, 12 crowns", "iron sword"),
        ("ten for the sword", "iron sword"),
        ("and the steel one?", "steel sword"),
    ],
)
def test_haggling_stays_with_its_item(line, item):
    assert match_item(line, STOCK, "iron sword", "en") == item


@pytest.fixture
def shop(stage):
    def opened(replies=None):
        return stage(
            {
                "match": n.MatchItem(found_exit="wait", not_found_exit="which"),
                "wait": n.Pause(default_exit="reply"),
                "reply": n.Generate(quotes="The __ITEM__ is __PRICE__."),
                "which": n.CannedResponse(responses="Which?"),
            },
            replies,
            [
                Variable(name="item", type="String", allow_output_substitution=True),
                Variable(name="price", type="Int", allow_output_substitution=True),
            ],
        )

    return opened


def test_each_of_forty_items_gets_its_own_price_while_the_stock_changes(shop):
    scene, dice = shop(), random.Random(1)
    assert len(STOCK) == 40
    for item in dice.sample(STOCK, 40):
        scene.agent.stock = prices = dict(zip(STOCK, dice.sample(range(2, 999), 40), strict=True))
        assert scene.answer(f"How much is the {item}?") == f"The {item} is {prices[item]}."
        del prices[item]
        scene.agent.stock = prices
        assert scene.answer("How much is it?") == "Which?"


def test_a_price_that_changes_at_the_pause_is_the_one_given(shop):
    scene = shop()
    scene.agent.stock = {"tent": 30}

    def restock(event):
        if isinstance(event, Paused):
            scene.agent.stock = {"tent": 35}

    def discount(event):
        if isinstance(event, Paused):
            scene.agent.variables["price"] = 20

    assert scene.agent.ask("How much is the tent?", restock).text == "The tent is 35."
    assert scene.agent.ask("How much is the tent?", discount).text == "The tent is 20."
    assert scene.answer("How much is the tent?") == "The tent is 35."


def test_the_model_cannot_put_the_price_on_another_item(shop):
    scene = shop(["The saddle is __PRICE__.", "And __PRICE__ buys a saddle too."])
    scene.agent.stock = {"tent": 30, "saddle": 80}
    assert scene.answer("How much is the tent?") == "The tent is 30."
