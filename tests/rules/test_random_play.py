"""A thousand seeded nights of aimless play, saved and loaded along the way."""

import json
import random
import typing

import pytest

from game.rules import Game, Intent, Reading
from game.rules.views import Blank
from game.saves import Saves

BATCHES, NIGHTS = 10, 100
STEPS_COMPARED = 15


def fill(parts, rng):
    return {part.id: rng.choice(part.words).id for part in parts if isinstance(part, Blank)}


def misreading(game, rng):
    script, person = game.case.script, game.case.people[game.talking]
    return Reading(
        text="mumble",
        tone=rng.choice(["", "", "sarcasm", *script.tones]),
        intent=rng.choice(typing.get_args(Intent)),
        fact=rng.choice(["", rng.choice(list(person.facts.by_id))]),
        person=rng.choice(["", "nobody", *game.case.people]),
        things=tuple(rng.sample(["nothing", *script.things], rng.randrange(3))),
        amount=rng.choice([None, rng.randrange(-2, 15)]),
        name=rng.choice(["", "Ada"]),
    )


def a_line(game, rng):
    view, roll = game.view, rng.random()
    if roll < 0.15:
        return misreading(game, rng)
    if roll < 0.45:
        return rng.choice(view.things()).reading
    if roll < 0.6 and (trade := view.trade()) and trade.wares:
        ware = rng.choice(trade.wares)
        return rng.choice([ware.reading, ware.offer(rng.randrange(13))])
    chips = view.chips()
    return rng.choice([chip for chip in chips if chip.fresh and roll < 0.8] or chips).reading


def an_action(game, rng):
    """One of the things that the views offer now."""
    view, roll = game.view, rng.random()
    if game.phase == "prologue":
        choice = rng.randrange(len(view.beat().choices) or 1)
        return ("advance", choice) if roll < 0.9 else ("skip_prologue",)
    if game.phase == "ended":
        return ("retry",) if view.ending().can_retry else None
    if game.talking and roll < 0.8:
        return "respond", a_line(game, rng)
    if game.phase == "last_word":
        return rng.choice([("finish",), ("approach", game.talking)])
    roll = rng.random()
    if game.phase == "watch" or roll < 0.02:
        words, answers = fill(view.accusation().parts, rng), game.case.script.accusation.answers
        return "accuse", {b: answers[b] for b in words} if rng.random() < 0.3 else words
    if roll < 0.15 and (puzzles := [p for p in view.inferences() if not p.solved]):
        return "infer", puzzles[0].id, fill(puzzles[0].parts, rng)
    if roll < 0.18:
        return ("hint",) if view.hints().more else rng.choice([("wait",), ("leave",)])
    if roll < 0.38:
        return "go", rng.choice(list(game.case.script.rooms))
    room = view.room()
    if roll < 0.6 and room.people:
        return "approach", rng.choice(room.people).id
    return "examine", rng.choice([spot for spot in room.spots if spot.fresh] or room.spots).id


def take(game, action, interrupted):
    name, *arguments = action
    result = getattr(game, name)(*arguments)
    if name not in ("respond", "approach"):
        return result
    assert "__" not in result.text
    assert result.fact != "shrug" or arguments[0].intent == "show", "a line was locked when needed"
    return result, interrupted or game.heard(result.person, result.text, result.fact)


def read_the_notebook(view):
    pages = (view.status, view.map, view.testimony, view.timeline, view.notes, view.inferences)
    return [page() for page in (*pages, view.things, view.terms, view.accusation, view.log)]


def win(game):
    """Let the night run out from wherever the player has got to, and solve the case."""
    while not (game.phase == "ended" and game.view.ending().won):
        if game.phase == "watch":
            offered = [part for part in game.view.accusation().parts if isinstance(part, Blank)]
            answers = game.case.script.accusation.answers
            game.accuse({blank.id: answers[blank.id] for blank in offered})
        else:
            onward = {"prologue": "skip_prologue", "inquiry": "wait", "last_word": "finish"}
            getattr(game, onward.get(game.phase, "retry"))()
        yield


def play(start, seed, saves):
    rng, case = random.Random(seed), start.case
    game, unsaved, compared = start.copy(), None, 0
    steps = rng.randrange(20, 250)
    on_disk, in_memory = rng.randrange(steps), rng.randrange(steps)
    for step in range(steps):
        if step == on_disk:
            saves.write("1", game)
            unsaved, game, compared = game, saves.read("1", case)[0], STEPS_COMPARED
        elif step == in_memory:
            loaded = Game.restore(case, json.loads(json.dumps(game.snapshot())))
            unsaved, game, compared = game, loaded, STEPS_COMPARED
        if (action := an_action(game, rng)) is None:
            break
        interrupted = rng.random() < 0.1
        result = take(game, action, interrupted)
        if compared:
            assert take(unsaved, action, interrupted) == result
            compared -= 1
            if not compared:
                assert unsaved.snapshot() == game.snapshot()
                assert read_the_notebook(unsaved.view) == read_the_notebook(game.view)
    assert game.view.status().coins >= 0
    assert game.view.status().goal or game.phase != "inquiry"
    assert all(moves < 50 for moves, _ in enumerate(win(game))), "a dead end"


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_night_crashes_or_dead_ends_and_a_loaded_game_goes_on_the_same(inn, tmp_path, batch):
    # Aimless play seldom gets far, so half of the nights begin part of the way through.
    starts = [Game(inn.game.case)] * 3
    for head_start in (inn.find_the_weapon, inn.learn_he_was_deaf):
        head_start()
        starts.append(inn.game.copy())
    inn.examine("judges_room", "cord", "desk")
    inn.approach("harriet")
    inn.chip("What is in the box")
    starts.append(inn.game)
    saves = Saves(tmp_path)
    for seed in range(batch * NIGHTS, (batch + 1) * NIGHTS):
        try:
            play(starts[seed % len(starts)], seed, saves)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
