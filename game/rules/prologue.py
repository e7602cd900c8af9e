"""The pages before the inquiry."""

from game.rules.night import Night
from game.rules.reading import RuleError


def turn_to(night: Night, first: int) -> None:
    """Open the first page from here on whose condition holds, or begin the inquiry."""
    beats = night.script.prologue
    fitting = (at for at in range(first, len(beats)) if beats[at].when.holds(night.values))
    night.state.beat = next(fitting, len(beats))
    if night.state.beat == len(beats):
        night.enter("inquiry")


def advance(night: Night, choice: int) -> None:
    beat = night.script.prologue[night.state.beat]
    if not 0 <= choice < max(1, len(beat.choices)):
        raise RuleError(f"this page has no choice {choice}")
    if beat.speaker:
        night.record(beat.speaker, beat.text)
    night.do(beat.do)
    if beat.choices:
        night.do(beat.choices[choice].do)
    turn_to(night, night.state.beat + 1)
