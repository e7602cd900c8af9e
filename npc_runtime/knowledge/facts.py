"""What a character knows: authored facts, and the changes that the game makes to them in play."""

import threading
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError

from npc_authoring import Authored, Condition, Unlocking, Variables, unknown_name
from npc_runtime.errors import NpcError

MAX_TEXT = 2000
MAX_VARIANTS = 100

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)]
_ONE_OR_MANY = BeforeValidator(lambda value: [value] if isinstance(value, str | int) else value)
Names = Annotated[tuple[Name, ...], _ONE_OR_MANY]
Lines = Annotated[tuple[Line, ...], _ONE_OR_MANY, Field(max_length=MAX_VARIANTS)]


class Fact(Authored):
    """One thing that a character holds to be so. An authored lie is a fact like any other."""

    id: Name
    text: Line
    """The fact in plain words, in the first person. Search and the check read this."""
    asks: Lines = ()
    """Questions that the fact answers: optional, and the best aid to search."""
    say: Lines = ()
    """Ways to say it aloud. Without any, `text` is spoken."""
    when: Condition | None = None
    """The fact is locked until this holds."""
    replaces: Names = ()
    """Facts that are retired while this one is unlocked."""
    shown: Names = ()
    """Things to which this fact is the answer, when the game presents them."""
    verbatim: bool = False
    """The authored words are the whole reply: the model adds nothing."""

    @property
    def spoken(self) -> tuple[str, ...]:
        return self.say or (self.text,)


class _Changes(BaseModel):
    """Only what play changed, so that a save still takes up later edits to the character file."""

    version: Literal[1]
    added: list[Fact]
    changed: dict[str, dict[str, Any]]
    removed: list[str]


class Facts:
    """One character's facts. Any thread may read them while another changes them."""

    def __init__(self, authored: Iterable[Fact] = ()) -> None:
        self._authored: dict[str, Fact] = {}
        for fact in authored:
            if self._authored.setdefault(fact.id, fact) is not fact:
                raise NpcError(f'two facts have the id "{fact.id}"')
        # Replaced whole on each change, so that readers need no lock.
        self._now = self._authored
        self._indexed = Unlocking(self._now)
        self._lock = threading.Lock()

    def __iter__(self) -> Iterator[Fact]:
        """Every fact, locked ones included."""
        return iter(self._now.values())

    def __len__(self) -> int:
        return len(self._now)

    def __contains__(self, fact_id: object) -> bool:
        return fact_id in self._now

    def get(self, fact_id: str) -> Fact:
        """The fact with this id, locked or not."""
        facts = self._now
        if fact_id not in facts:
            raise NpcError(unknown_name("fact", fact_id, facts))
        return facts[fact_id]

    def add(self, fact: Fact) -> None:
        """Add a fact, in place of any that has the same id."""
        with self._lock:
            self._now = self._now | {fact.id: fact}

    def change(self, fact_id: str, **fields: object) -> Fact:
        """Change some fields. New `text` drops the old `say`, which would state the old fact."""
        if fields.get("id", fact_id) != fact_id:
            raise NpcError("a fact keeps its id; remove it and add another")
        with self._lock:
            fact = _changed(self.get(fact_id), {"say": ()} | fields if "text" in fields else fields)
            self._now = self._now | {fact_id: fact}
        return fact

    def remove(self, fact_id: str) -> None:
        with self._lock:
            gone = self.get(fact_id)
            self._now = {key: fact for key, fact in self._now.items() if fact is not gone}

    def unlocked(self, variables: Variables) -> tuple[Fact, ...]:
        """The facts whose condition holds, less those that one of them replaces."""
        return self._unlocking().unlocked(variables)

    def shown(self, thing: str, variables: Variables) -> Fact | None:
        """The answer to being shown a thing. One with a condition wins, and then the last."""
        return self._unlocking().shown(thing, variables)

    def _unlocking(self) -> Unlocking[Fact]:
        """Made when it is next needed, so that adding many facts costs one index."""
        indexed, facts = self._indexed, self._now
        if indexed.by_id is not facts:
            indexed = self._indexed = Unlocking(facts)
        return indexed

    def snapshot(self) -> dict[str, Any]:
        facts, authored = self._now, self._authored
        return _Changes(
            version=1,
            added=[fact for fact in facts.values() if fact.id not in authored],
            changed={
                key: _differences(authored[key], fact)
                for key, fact in facts.items()
                if key in authored and fact != authored[key]
            },
            removed=[key for key in authored if key not in facts],
        ).model_dump(mode="json")

    def restore(self, state: Mapping[str, Any]) -> None:
        """Go back to the authored facts plus the saved changes. A bad state changes nothing."""
        try:
            changes = _Changes.model_validate(state)
        except ValidationError as invalid:
            raise NpcError(f"these saved facts cannot be read: {first_reason(invalid)}") from None
        facts = {
            key: _changed(fact, changes.changed[key]) if key in changes.changed else fact
            for key, fact in self._authored.items()
            if key not in changes.removed
        }
        with self._lock:
            self._now = facts | {fact.id: fact for fact in changes.added}


def first_reason(invalid: ValidationError) -> str:
    error = invalid.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, error["loc"])), error["msg"]]))


def _changed(fact: Fact, fields: Mapping[str, object]) -> Fact:
    try:
        return Fact.model_validate({**fact.model_dump(), **fields, "id": fact.id})
    except ValidationError as invalid:
        raise NpcError(f'cannot change the fact "{fact.id}": {first_reason(invalid)}') from None


def _differences(before: Fact, after: Fact) -> dict[str, Any]:
    old, new = before.model_dump(mode="json"), after.model_dump(mode="json")
    differences = {field: value for field, value in new.items() if value != old[field]}
    return {"say": new["say"]} | differences if "text" in differences else differences
