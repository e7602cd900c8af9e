"""Going through all that an author wrote."""

from collections.abc import Iterator, Mapping

from pydantic import BaseModel

from game.rules import Case
from npc_authoring import Place


def everything(case: Case) -> Iterator[tuple[Place, object]]:
    """Each record and value in the scene files, with the keys that lead to it."""
    yield from within(case.script)
    yield from within({name: person.part for name, person in case.people.items()}, ("people",))


def within(value: object, place: Place = ()) -> Iterator[tuple[Place, object]]:
    yield place, value
    if isinstance(value, BaseModel):
        value = {name: getattr(value, name) for name in type(value).model_fields}
    if isinstance(value, list | tuple):
        value = dict(enumerate(value))
    for key, inner in value.items() if isinstance(value, Mapping) else ():
        yield from within(inner, (*place, key))
