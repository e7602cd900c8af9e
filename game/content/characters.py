"""The facts in a character's file. The runtime reads the rest of it."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, StringConstraints, ValidationError

from game.rules.facts import OWN_VARIABLES, Fact, Facts
from game.rules.schema.names import FactId, Many, Text, ThingId, When
from npc_authoring import Authored, ContentError, Document, Problem, Value


def _initial_values(written: object) -> object:
    """The runtime also takes `{trust: {value: 0}}` and `[{name: trust, value: 0}]`."""
    if isinstance(written, list) and all(isinstance(entry, dict) for entry in written):
        written = {str(entry.get("name")): entry for entry in written}
    if not isinstance(written, dict):
        return written
    return {k: v.get("value") if isinstance(v, dict) else v for k, v in written.items()}


class _Sheet(BaseModel):
    include: Many[str] | None = None
    variables: Annotated[dict[str, Value | None] | None, BeforeValidator(_initial_values)] = None
    facts: list[object] | None = None


class _WrittenFact(Authored):
    id: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    text: Text
    asks: Many[Text] = ()
    say: Many[Text] = ()
    when: When | None = None
    replaces: Many[FactId] = ()
    shown: Many[ThingId] = ()


class CharacterFile:
    """Read in two steps, since facts may name what other characters have said."""

    def __init__(self, path: Path, problems: list[Problem]) -> None:
        self.path, self._problems = path, problems
        self.is_whole = True
        self._sheets: list[tuple[Document, _Sheet]] = []
        self._read(path, set())

    @property
    def ids(self) -> set[str]:
        written = (entry.get("id") for *_, entry in self._entries() if isinstance(entry, dict))
        return {str(name).strip() for name in written if name is not None}

    def facts(self, names: Mapping[str, Collection[str]]) -> Facts:
        variables = {k: v for _, sheet in self._sheets for k, v in (sheet.variables or {}).items()}
        context = dict(names)
        if "variable" in names:
            context["variable"] = {*names["variable"], *OWN_VARIABLES, *variables}
        facts: dict[str, Fact] = {}
        for document, at, entry in self._entries():
            try:
                fact = _WrittenFact.model_validate(entry, context=context)
            except ValidationError as invalid:
                self._problems += document.problems(invalid, ("facts", at))
                continue
            if fact.id in facts:
                message = f'two facts have the id "{fact.id}"'
                self._problems.append(document.problem(("facts", at), message))
            spoken = fact.say or (fact.text,)
            facts[fact.id] = Fact(fact.id, fact.text, spoken, fact.when, fact.replaces, fact.shown)
        return Facts(facts.values(), {k: v for k, v in variables.items() if v is not None})

    def _entries(self) -> Iterator[tuple[Document, int, object]]:
        for document, sheet in self._sheets:
            yield from ((document, at, entry) for at, entry in enumerate(sheet.facts or ()))

    def _read(self, path: Path, seen: set[Path]) -> None:
        seen.add(path.resolve())
        try:
            document = Document.read(path)
            sheet = document.validate(_Sheet)
        except ContentError as error:
            self._problems += error.problems
            self.is_whole = False
            return
        for at, name in enumerate(sheet.include or ()):
            included = (path.parent / name).resolve() if name.isprintable() else None
            if included is None or not included.is_relative_to(self.path.parent.resolve()):
                message = f"include: {name!r} is not in the folder of the character files"
                self._problems.append(document.problem(("include", at), message))
                self.is_whole = False
            elif included not in seen:
                self._read(included, seen)
        self._sheets.append((document, sheet))
