"""The people of a case: what they can be asked, and how they react."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.rules.facts import Facts
from game.rules.reading import Intent, Reading
from game.rules.schema.effects import Effects
from game.rules.schema.names import (
    ALWAYS,
    Change,
    FactId,
    Many,
    Money,
    Mood,
    Passage,
    PersonId,
    Prose,
    RoomId,
    Text,
    ThingId,
    ToneId,
    When,
)
from npc_authoring import Authored, Variables

Trigger = tuple[str, str]
GREETING: Trigger = ("greeting", "")


class Tone(Authored):
    """A manner of speaking, and what it does to any listener."""

    label: Text
    says: Many[Text] = Field(min_length=1)
    """What its chip has the player say, in turn."""
    trust: Change = 0
    suspicion: Change = 0
    affection: Change = 0
    """For someone who can be courted. Any negative number drops a whole stage."""
    mood: Mood = "neutral"
    cue: Text = ""


class Topic(Authored):
    """A chip. It stands for a line that the player could have typed."""

    label: Text
    says: Text = ""
    fact: FactId = ""
    intent: Intent = ""
    person: PersonId = ""
    kind: Literal["topic", "action", "term"] = "topic"
    when: When = ALWAYS

    @model_validator(mode="after")
    def _means_something(self) -> Self:
        if not (self.fact or self.intent):
            raise ValueError('a topic needs a "fact" or an "intent"')
        return self

    @cached_property
    def reading(self) -> Reading:
        return Reading(
            self.says or self.label, intent=self.intent, fact=self.fact, person=self.person
        )


class Reaction(Authored):
    """What someone does about a line. The first one that fits is taken."""

    shown: Many[ThingId] = ()
    asked: Many[FactId] = ()
    tone: Many[ToneId] = ()
    intent: Many[Intent] = ()
    greeting: bool = False
    when: When = ALWAYS
    say: FactId
    mood: Mood | None = None
    cue: Text = ""
    confirm: Text = ""
    """A question to the player. `do` and `then` wait for a yes."""
    do: Effects = ()
    then: FactId = ""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.triggers:
            raise ValueError('a reaction needs "shown", "asked", "tone", "intent" or "greeting"')
        if bool(self.confirm) != bool(self.then):
            raise ValueError('"confirm" and "then" (the line that follows a yes) go together')
        return self

    @property
    def triggers(self) -> list[Trigger]:
        kinds = {"shown": self.shown, "asked": self.asked, "tone": self.tone, "intent": self.intent}
        named = [(kind, name) for kind, names in kinds.items() for name in names]
        return [*named, GREETING] if self.greeting else named


class Ware(Authored):
    price: Money
    floor: Money | None = None
    """The least that haggling can reach. Without it the price is fixed."""
    step: Annotated[int, Field(strict=True, ge=1)] = 1
    stock: Annotated[int, Field(strict=True, ge=1)] = 1

    @model_validator(mode="after")
    def _floor_is_below_price(self) -> Self:
        if self.lowest > self.price:
            raise ValueError(f"the floor ({self.floor}) is above the price ({self.price})")
        return self

    @property
    def lowest(self) -> int:
        return self.price if self.floor is None else self.floor


class Stall(Authored):
    sells: dict[ThingId, Ware] = Field(default_factory=dict)
    buys: dict[ThingId, Money] = Field(default_factory=dict)
    open: When = ALWAYS
    closed: Text = "Closed for now."


class Terms(Authored):
    """While `when` holds, the topics of kind `term` are on the table."""

    when: When
    demand: Prose


class Role(Authored):
    """A person as the case's files describe them."""

    name: Text
    role: Text
    text: Prose
    room: RoomId
    words: Many[Text] = ()
    """Other things that the player may call them."""
    sealed: Many[FactId] = ()
    """Facts that enter the notebook as testimony once heard."""
    moods: dict[FactId, Mood] = Field(default_factory=dict)
    topics: tuple[Topic, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    witnesses: dict[PersonId, When] = Field(default_factory=dict)
    """When "so-and-so saw you" is no bluff."""
    perceives: tuple[Passage, ...] = ()
    favours: ToneId = ""
    """The tone that wins them over. Without it, they cannot be courted."""
    stall: Stall | None = None
    terms: Terms | None = None


class Person:
    """A role together with the character file that holds its lines."""

    def __init__(
        self, person_id: str, part: Role, file: Path, workflow: Path, facts: Facts
    ) -> None:
        self.id, self.part, self.file, self.facts = person_id, part, file, facts
        self.name, self.role, self.workflow = part.name, part.role, workflow
        self.triggers: dict[Trigger, list[Reaction]] = {}
        for reaction in part.reactions:
            for trigger in reaction.triggers:
                self.triggers.setdefault(trigger, []).append(reaction)

    def reaction(self, trigger: Trigger, values: Variables) -> Reaction | None:
        return next((r for r in self.triggers.get(trigger, ()) if r.when.holds(values)), None)

    def reaction_to_asking(self, fact: str, values: Variables) -> Reaction | None:
        """Asking for a variant of a fact is asking for the fact."""
        found = (self.reaction(("asked", name), values) for name in self.facts.lineage(fact))
        return next(filter(None, found), None)
