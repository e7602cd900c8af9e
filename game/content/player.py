"""A thorough player, who finds the endings through the real rules and by chips alone."""

from collections.abc import Iterator

from game.rules import Case, Decision, Game, Reading
from game.rules.schema.puzzles import WHO

MAX_ROUNDS = 50


def endings_reached(case: Case) -> set[str]:
    """Stop after each round of the house, and try every way of ending the night from there."""
    game = Game(case)
    if game.phase == "prologue":
        game.skip_prologue()
    found = set(_endings_from(game))
    for _ in range(MAX_ROUNDS):
        before = _knowledge(game)
        _make_a_round(game)
        found.update(_endings_from(game))
        if found == case.script.endings.keys() or _knowledge(game) == before:
            break
    return found


def _knowledge(game: Game) -> set[str]:
    return {name for name, value in game.world_variables().items() if value is True}


def _make_a_round(game: Game) -> None:
    for room in game.case.script.rooms:
        if game.phase == "inquiry":
            game.go(room)
        for spot in game.view.room().spots:
            if game.phase == "inquiry":
                game.examine(spot.id)
        for person in game.view.room().people:
            if game.phase == "inquiry":
                _interview(game, person.id)
                game.leave()
        _infer(game)


def _infer(game: Game) -> None:
    for puzzle in game.view.inferences():
        if not puzzle.solved:
            blanks = game.case.script.inferences[puzzle.id].blanks
            game.infer(puzzle.id, {name: blank.answer for name, blank in blanks.items()})


def _interview(game: Game, person: str) -> None:
    _listen(game, game.approach(person))
    tones = game.case.tones
    readings = [thing.reading for thing in game.view.things()] + [
        chip.reading
        for chip in game.view.chips()
        if chip.reading.intent != "accuse"
        and not (chip.kind == "tone" and tones[chip.reading.tone].suspicion > 0)
    ]
    for reading in readings:
        if game.talking:
            _say(game, reading)


def _say(game: Game, reading: Reading) -> None:
    decision = game.respond(reading)
    _listen(game, decision)
    if decision.confirm and game.talking:
        trial = game.copy()
        trial.respond(Reading(intent="agree"))
        _listen(
            game, game.respond(Reading(intent="agree" if trial.phase == game.phase else "refuse"))
        )


def _listen(game: Game, decision: Decision) -> None:
    game.heard(decision.person, decision.text, decision.fact)


def _endings_from(game: Game) -> Iterator[str]:
    late = game.copy()
    while late.phase == "inquiry":
        late.wait()
    _infer(late)
    for moment in (game, late):
        for words in _accusations(moment):
            trial = moment.copy()
            trial.accuse(words)
            if trial.phase == "last_word":
                talkative = trial.copy()
                _interview(talkative, talkative.talking)
                for ending in (trial, talkative):
                    ending.finish()
                    yield ending.view.ending().id
            elif trial.phase == "ended":
                yield trial.view.ending().id


def _accusations(game: Game) -> Iterator[dict[str, str]]:
    accusation = game.case.script.accusation
    if accusation.can_be_solved(game.world_variables()):
        yield accusation.answers
    yield from ({WHO: person} for person in game.case.people)
