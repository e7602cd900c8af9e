"""A whole case: its places, things, clock, hints and endings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from game.rules.schema.cast import Person, Tone, Topic
from game.rules.schema.effects import Effects, Outcome
from game.rules.schema.names import (
    ALWAYS,
    Id,
    Many,
    Minutes,
    Money,
    Mood,
    PersonId,
    Prose,
    RoomId,
    Text,
    ThingId,
    When,
)
from game.rules.schema.puzzles import Accusation, Inference
from npc_authoring import Authored, Variables

TimeOfDay = Annotated[str, StringConstraints(pattern=r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$")]


class Thing(Authored):
    name: Text
    kind: Literal["clue", "finding", "item"] = "clue"
    text: Prose
    picture: Id = ""
    words: Many[Text] = ()
    """What the player may call it."""
    presenting: Text = ""
    """What the player says on showing it."""

    @property
    def called(self) -> str:
        """The name as it stands inside a sentence."""
        article, space, rest = self.name.partition(" ")
        return article.lower() + space + rest if article in {"The", "A", "An"} else self.name


class Spot(Authored):
    label: Text
    looks: Many[Outcome] = Field(min_length=1)
    """The first whose condition holds is what the player finds."""
    way_out: bool = False
    """A door or a stair: once it has been looked at, it opens the map."""

    @model_validator(mode="after")
    def _always_says_something(self) -> Self:
        if self.looks[-1].when != ALWAYS or not self.looks[-1].text:
            raise ValueError('the last of "looks" needs a text and no condition')
        return self

    def look(self, values: Variables) -> int:
        return next(at for at, look in enumerate(self.looks) if look.when.holds(values))


class Room(Authored):
    name: Text
    text: Prose
    open: When = ALWAYS
    shut: Text = "It is locked."
    public: bool = False
    """What is said here reaches the others."""
    ambience: Many[Id] = ()
    spots: dict[Id, Spot] = Field(default_factory=dict)


class Choice(Authored):
    label: Text
    do: Effects = ()


class Beat(Authored):
    """One page of the prologue."""

    text: Text
    when: When = ALWAYS
    speaker: PersonId = ""
    mood: Mood = "neutral"
    picture: Id = ""
    room: RoomId = ""
    people: Many[PersonId] = ()
    sound: Id = ""
    tip: Text = ""
    choices: tuple[Choice, ...] = ()
    do: Effects = ()


class Start(Authored):
    room: RoomId
    coins: Money = 0
    things: Many[ThingId] = ()


class Clock(Authored):
    starts: TimeOfDay
    minutes: Annotated[Minutes, Field(ge=1)]
    discovery: Minutes = 10
    hint: Minutes = 10
    wait: Annotated[Minutes, Field(ge=1)] = 10
    wrong_inference: Minutes = 10
    wrong_accusation: Minutes = 30
    cooling: Annotated[Minutes, Field(ge=1)] = 30
    """Everyone's suspicion falls by one each time that this long has passed."""

    def time(self, elapsed: int) -> str:
        hours, minutes = map(int, self.starts.split(":"))
        hours, minutes = divmod(hours * 60 + minutes + elapsed, 60)
        return f"{hours % 12 or 12}:{minutes:02}"


class Watch(Authored):
    """Whoever hears the final accusation."""

    called: Text
    on_time: Text
    warning: Text
    sent_back: Text
    supplies: tuple[Outcome, ...] = ()
    """What it finds for the player when the clock runs out."""


class Currency(Authored):
    one: Text = "coin"
    many: Text = "coins"

    def amount(self, count: int) -> str:
        return f"{count} {self.one if count == 1 else self.many}"


class Goal(Authored):
    when: When = ALWAYS
    until: When
    goal: Text
    steps: tuple[Text, ...] = Field(min_length=3, max_length=3)


class Moment(Authored):
    time: Text
    text: Text
    when: When = ALWAYS
    doubted: When | None = None


class Ending(Authored):
    title: Text
    when: When = ALWAYS
    picture: Id = ""
    text: Prose


class Script(Authored):
    """Every section of a case but `people`, which the loader reads beside the character files."""

    format: Literal[1, "1"]
    id: Id
    version: Text
    title: Text
    player: Text
    """What the player is called until they give a name."""
    start: Start
    clock: Clock
    currency: Currency = Field(default_factory=Currency)
    flags: dict[Id, Text] = Field(default_factory=dict)
    things: dict[Id, Thing] = Field(default_factory=dict)
    rooms: dict[Id, Room] = Field(min_length=1)
    tones: dict[Id, Tone] = Field(default_factory=dict)
    acts: dict[Id, Many[Text]] = Field(default_factory=dict)
    """Lines that players of this case might type, under the tone or intent that they mean."""
    topics: tuple[Topic, ...] = ()
    prologue: tuple[Beat, ...] = ()
    rules: dict[Id, Outcome] = Field(default_factory=dict)
    """Each happens once, as soon as its condition holds."""
    inferences: dict[Id, Inference] = Field(default_factory=dict)
    hints: dict[Id, Goal] = Field(default_factory=dict)
    timeline: tuple[Moment, ...] = ()
    accusation: Accusation
    watch: Watch
    endings: dict[Id, Ending] = Field(min_length=1)
    """The first whose condition holds."""
    epilogues: Prose = ()

    @model_validator(mode="after")
    def _always_ends(self) -> Self:
        if list(self.endings.values())[-1].when != ALWAYS:
            raise ValueError('the last of "endings" is for all other cases, and has no condition')
        return self

    @property
    def examples(self) -> dict[str, tuple[str, ...]]:
        """What the case adds to its workflow's examples. A tone's own chips are among them."""
        says = {name: tone.says for name, tone in self.tones.items()}
        return {act: (*says.get(act, ()), *self.acts.get(act, ())) for act in says | self.acts}


@dataclass(frozen=True)
class Case:
    script: Script
    people: Mapping[str, Person]
    folder: Path
    files: Mapping[str, Path]
    """Every file by its name within the case, with any mods laid over it."""

    @property
    def id(self) -> str:
        return self.script.id

    @property
    def title(self) -> str:
        return self.script.title

    @property
    def tones(self) -> Mapping[str, Tone]:
        return self.script.tones

    def topics(self, person: Person) -> tuple[Topic, ...]:
        return (*person.part.topics, *self.script.topics)


def variable_names(
    flags: Iterable[str], things: Iterable[str], facts: Mapping[str, Iterable[str]]
) -> Iterator[str]:
    """Every variable that a condition may read. `facts` gives each person's fact ids."""
    yield from (f"night.{name}" for name in ("minutes", "coins", "solved", "watch", "named"))
    yield from (f"case.{flag}" for flag in flags)
    yield from (f"has.{thing}" for thing in things)
    for person, ids in facts.items():
        families = ("trust", "suspicion", "stage", "where", "blamed", "promised")
        yield from (f"{family}.{person}" for family in families)
        yield from (f"heard.{person}.{fact}" for fact in ids)
