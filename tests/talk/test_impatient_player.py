"""Lines, chips and goodbyes in any order, with no waiting for the reply."""

import random

import pytest

from game.talk import Finished, Notice

LINES = (
    *("Where were you tonight?", "I'm so sorry", "You're lying", "I'll see you hang", "Yes", "No"),
    *("I'll take a beer", "Look at this mallet", "Felix saw you", "what is a smartphone"),
)


@pytest.mark.parametrize("seed", range(6))
def test_every_line_ends_once_and_nothing_goes_wrong(inn, seed):
    dice, talk, game = random.Random(seed), inn.talk, inn.game
    inn.search("judges_room", "mallet", "chalk", "body")
    started = 0
    for _ in range(120):
        if game.phase != "inquiry":
            break
        if not game.talking or dice.random() < 0.1:
            talk.leave()
            game.go(dice.choice(["kitchen", "common_room"]))
            talk.begin(dice.choice(game.view.room().people).id)
        elif dice.random() < 0.5:
            talk.draft(line := dice.choice(LINES))
            talk.say(line)
        else:
            talk.chip(dice.choice([*game.view.chips(), *game.view.things()]))
        started += 1
        for _ in range(dice.randrange(4)):
            inn.until(lambda frame: not frame.thinking or dice.random() < 0.5)
    inn.until(lambda frame: not frame.busy)

    assert len(inn.all(Finished)) == started
    assert [notice for notice in inn.all(Notice) if "not downloaded" not in notice.text] == []
