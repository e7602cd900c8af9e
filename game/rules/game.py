"""The one door to the rules: actions in, happenings out."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import TypeAdapter, ValidationError

from game.rules import conversation, deduction, hearsay, mentions, prologue
from game.rules.night import Night, first_values
from game.rules.reading import Decision, Happening, Reading, RuleError
from game.rules.schema.case import Case
from game.rules.schema.cast import Person
from game.rules.schema.names import paragraphs
from game.rules.snapshot import fit_to_case
from game.rules.state import Phase, State
from game.rules.view import View
from npc_authoring import Value, unknown_name

_STATE = TypeAdapter(State)


class Game:
    """Nothing here is random or timed: the same actions always give the same game."""

    def __init__(self, case: Case, state: State | None = None) -> None:
        self.case = case
        self._night = Night(case, state or State(case.script.start.room, first_values(case)))
        self._state = self._night.state
        self.view = View(self._night)
        if state is None:
            prologue.turn_to(self._night, 0)
            self._night.settle()

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def talking(self) -> str:
        return self._state.talking

    @property
    def room(self) -> str:
        return self._state.room

    @property
    def progress(self) -> int:
        """Grows as the game is played, so that two saves can be compared."""
        return self._state.beat + sum(self._state.counts.values()) + len(self._state.log)

    def advance(self, choice: int = 0) -> list[Happening]:
        self._require("prologue")
        prologue.advance(self._night, choice)
        return self._night.settle()

    def skip_prologue(self) -> list[Happening]:
        """The player gets all that it gives, and the first of each choice."""
        self._require("prologue")
        happenings = []
        while self.phase == "prologue":
            happenings += self.advance()
        return [happening for happening in happenings if happening.kind == "phase"]

    def go(self, room: str) -> list[Happening]:
        self._require("inquiry")
        night, rooms = self._night, self.case.script.rooms
        if room not in rooms:
            raise RuleError(unknown_name("room", room, rooms))
        night.stop_talking()
        if not rooms[room].open.holds(night.values):
            night.tell("narration", rooms[room].shut, sound="door")
        elif room != self._state.room:
            self._state.room = room
            hearsay.spread(night)
        return night.settle()

    def examine(self, spot: str) -> list[Happening]:
        self._require("inquiry")
        night, spots = self._night, self.case.script.rooms[self._state.room].spots
        if spot not in spots:
            raise RuleError(unknown_name("spot", spot, spots))
        night.stop_talking()
        look = spots[spot].look(night.values)
        night.tally(f"looked.{self._state.room}.{spot}.{look}")
        night.play(spots[spot].looks[look])
        return night.settle()

    def wait(self) -> list[Happening]:
        self._require("inquiry")
        self._night.stop_talking()
        hearsay.spread(self._night)
        self._night.pass_time(self.case.script.clock.wait)
        return self._night.settle()

    def hint(self) -> list[Happening]:
        self._require("inquiry")
        deduction.hint(self._night)
        return self._night.settle()

    def infer(self, inference: str, words: Mapping[str, str]) -> list[Happening]:
        self._require("inquiry", "watch", "last_word")
        deduction.infer(self._night, inference, words)
        return self._night.settle()

    def accuse(self, words: Mapping[str, str]) -> list[Happening]:
        self._require("inquiry", "watch")
        deduction.accuse(self._night, words)
        return self._night.settle()

    def finish(self) -> list[Happening]:
        self._require("last_word")
        deduction.end(self._night)
        return self._night.settle()

    def retry(self) -> list[Happening]:
        self._require("ended")
        if self._night.values["night.solved"]:
            raise RuleError("the case is solved")
        deduction.retry(self._night)
        return self._night.settle()

    def approach(self, person: str) -> Decision:
        self._require("inquiry", "last_word")
        here = [other.id for other in self._night.people_in(self._state.room)]
        if person not in ([self.talking] if self.phase == "last_word" else here):
            raise RuleError(f"{self._person(person).name} cannot be spoken to here and now")
        self._night.stop_talking()
        self._state.talking = person
        return conversation.greet(self._night, self._person(person))

    def respond(self, reading: Reading) -> Decision:
        if not self.talking:
            raise RuleError("nobody is listening")
        return conversation.respond(self._night, self._person(self.talking), reading)

    def heard(self, person: str, text: str, fact: str | None = None) -> list[Happening]:
        """Log words that reached the player. Testimony counts from this moment, and not before."""
        conversation.hear(self._night, self._person(person), text, fact)
        return self._night.settle()

    def leave(self) -> list[Happening]:
        """The last conversation ends only with `finish`."""
        if self.phase != "last_word":
            self._night.stop_talking()
        return self._night.settle()

    def mentions(self, text: str) -> tuple[str, tuple[str, ...]]:
        return mentions.mentions(self.case, text, self.talking)

    def is_sealed(self, person: str, fact: str | None) -> bool:
        return fact in self._person(person).part.sealed

    def perceptions(self, person: str) -> tuple[str, ...]:
        return paragraphs(self._person(person).part.perceives, self._night.values)

    def world_variables(self) -> dict[str, Value]:
        return dict(self._night.values)

    def variables_of(self, person: str) -> dict[str, Value]:
        speaker, line = self._state.line
        return dict(self._night.outlook(self._person(person), line if speaker == person else ""))

    def copy(self) -> Self:
        return type(self)(self.case, self._state.copy())

    def snapshot(self) -> dict[str, Any]:
        """Plain data, fit for JSON."""
        return dict(_STATE.dump_python(self._state, mode="json"))

    @classmethod
    def restore(cls, case: Case, snapshot: object) -> Self:
        try:
            state = _STATE.validate_python(snapshot)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            where = ".".join(map(str, error["loc"])) or "state"
            raise RuleError(f"{where}: {error['msg']}") from None
        return cls(case, fit_to_case(state, case))

    def _person(self, person: str) -> Person:
        if person not in self.case.people:
            raise RuleError(unknown_name("person", person, self.case.people))
        return self.case.people[person]

    def _require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise RuleError(f'that cannot be done in the phase "{self.phase}"')
