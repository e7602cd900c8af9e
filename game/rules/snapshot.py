"""Fitting a saved state to a case that may have been edited since."""

from game.rules.manner import STAGES
from game.rules.night import MOST, first_values
from game.rules.reading import RuleError
from game.rules.schema.case import Case
from game.rules.state import State

HIGHEST = {"trust": MOST, "suspicion": MOST, "stage": len(STAGES) - 1}
LARGEST = 10**9


def fit_to_case(state: State, case: Case) -> State:
    """What the case has gained starts fresh, and what it has lost is dropped."""
    script, people = case.script, case.people
    fresh = first_values(case)
    for name, value in state.values.items():
        if name in fresh and type(value) is not type(fresh[name]):
            raise RuleError(f"{name} cannot be {value!r}")
    for name, number in (*state.values.items(), *state.counts.items()):
        highest = HIGHEST.get(name.partition(".")[0], LARGEST)
        if isinstance(number, int) and not 0 <= number <= highest:
            raise RuleError(f"{name} must be from 0 to {highest}")
    state.values = {name: state.values.get(name, value) for name, value in fresh.items()}
    for place in (f"where.{person}" for person in people):
        if state.values[place] not in script.rooms:
            state.values[place] = fresh[place]
    if state.room not in script.rooms:
        state.room = script.start.room
    if state.phase == "last_word":
        state.talking = script.accusation.culprit
    if state.talking not in people:
        state.talking, state.pending = "", None
    if state.ware not in script.things:
        state.ware = ""
    if state.phase == "prologue" and not 0 <= state.beat < len(script.prologue):
        state.phase = "inquiry"
    if state.phase == "ended" and state.ending not in script.endings:
        raise RuleError(f'the case no longer has the ending "{state.ending}"')
    state.log = [said for said in state.log if said.person in people]
    state.bluffs = [b for b in state.bluffs if b.listener in people and b.witness in people]
    state.testimony = [t for t in state.testimony if f"heard.{t.person}.{t.fact}" in fresh]
    return state
