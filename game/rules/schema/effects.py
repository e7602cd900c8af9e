"""The closed list of things that a case can make happen.

To add one, write a class here and list it in `EFFECTS`. Its first field is its key in YAML. The
loader, the checker and the solver need no change.
"""

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, PlainValidator, ValidationInfo

from game.rules.schema.names import (
    ALWAYS,
    Change,
    FlagId,
    Id,
    Many,
    Minutes,
    PersonId,
    RoomId,
    Text,
    ThingId,
    When,
)
from npc_authoring import Authored, unknown_name

if TYPE_CHECKING:
    from game.rules.night import Night


class Effect(Authored):
    @abstractmethod
    def apply(self, night: "Night") -> None: ...

    @property
    def gains(self) -> tuple[str, ...]:
        """The variables that this makes true, for the solver."""
        return ()

    @property
    def losses(self) -> tuple[str, ...]:
        """The variables that this makes false, now or later."""
        return ()


class Give(Effect):
    give: ThingId

    def apply(self, night: "Night") -> None:
        night.give(self.give)

    @property
    def gains(self) -> tuple[str, ...]:
        return (f"has.{self.give}",)


class Take(Effect):
    take: ThingId

    def apply(self, night: "Night") -> None:
        night.values[f"has.{self.take}"] = False

    @property
    def losses(self) -> tuple[str, ...]:
        return (f"has.{self.take}",)


class Set(Effect):
    set: FlagId
    minutes: Minutes = 0
    """If given, the flag clears itself after this long."""

    def apply(self, night: "Night") -> None:
        night.values[self.set] = True
        if self.minutes:
            night.state.timers[self.set] = night.minutes + self.minutes

    @property
    def gains(self) -> tuple[str, ...]:
        return (self.set,)

    @property
    def losses(self) -> tuple[str, ...]:
        return (self.set,) if self.minutes else ()


class Clear(Effect):
    clear: FlagId

    def apply(self, night: "Night") -> None:
        night.values[self.clear] = False

    @property
    def losses(self) -> tuple[str, ...]:
        return (self.clear,)


class Trust(Effect):
    trust: PersonId
    by: Change = 1

    def apply(self, night: "Night") -> None:
        night.adjust(f"trust.{self.trust}", self.by)


class Suspicion(Effect):
    suspicion: PersonId
    by: Change = 1

    def apply(self, night: "Night") -> None:
        night.adjust(f"suspicion.{self.suspicion}", self.by)


class Move(Effect):
    move: PersonId
    to: RoomId

    def apply(self, night: "Night") -> None:
        night.values[f"where.{self.move}"] = self.to
        state = night.state
        if state.phase == "inquiry" and state.talking == self.move and self.to != state.room:
            night.stop_talking()


class Wait(Effect):
    wait: Minutes

    def apply(self, night: "Night") -> None:
        night.pass_time(self.wait)


class Coins(Effect):
    coins: Annotated[int, Field(strict=True, ge=-10_000, le=10_000)]

    def apply(self, night: "Night") -> None:
        night.add_coins(self.coins)


class Narrate(Effect):
    narrate: Text
    sound: Id = ""

    def apply(self, night: "Night") -> None:
        night.tell("narration", self.narrate, sound=self.sound)


class Speak(Effect):
    speak: Text
    by: PersonId

    def apply(self, night: "Night") -> None:
        night.speak(self.by, self.speak)


class Promise(Effect):
    promise: Text

    def apply(self, night: "Night") -> None:
        night.note("promise", self.promise)


class CallWatch(Effect):
    call_watch: Literal[True]

    def apply(self, night: "Night") -> None:
        night.state.watch_called = True


EFFECTS: dict[str, type[Effect]] = {
    next(iter(kind.model_fields)): kind
    for kind in (
        *(Give, Take, Set, Clear, Trust, Suspicion, Move),
        *(Wait, Coins, Narrate, Speak, Promise, CallWatch),
    )
}


def _effect(written: object, info: ValidationInfo) -> Effect:
    if not isinstance(written, dict) or not written:
        raise ValueError('an effect is a "key: value" line, such as "wait: 10"')
    named = [key for key in written if key in EFFECTS]
    if not named:
        raise ValueError(unknown_name("effect", next(iter(written)), EFFECTS))
    if len(named) > 1:
        raise ValueError(f'"{named[0]}" and "{named[1]}" are two effects; start each with "- "')
    return EFFECTS[named[0]].model_validate(written, context=info.context)


Effects = Many[Annotated[Effect, PlainValidator(_effect)]]


class Outcome(Authored):
    """Narration and effects, under a condition."""

    when: When = ALWAYS
    text: Text = ""
    sound: Id = ""
    do: Effects = ()
