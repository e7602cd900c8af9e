"""The facts in a character's file. The runtime reads the rest of it."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError

from game.content.files import Files
from game.content.reading import Reader
from game.rules.facts import OWN_VARIABLES, Fact, Facts
from game.rules.schema.names import FactId, Many, Text, ThingId, When
from npc_authoring import Authored, ContentError, Document, Place, Value, unknown_name

MAX_FACTS = 1000
STOCK_WORKFLOW = "interview.yaml"


def _initial_values(written: object) -> object:
    """The runtime also takes `{trust: {value: 0}}` and `[{name: trust, value: 0}]`."""
    if isinstance(written, list) and all(isinstance(entry, dict) for entry in written):
        written = {str(entry.get("name")): entry for entry in written}
    if not isinstance(written, dict):
        return written
    return {k: v.get("value") if isinstance(v, dict) else v for k, v in written.items()}


class _Sheet(BaseModel):
    include: Annotated[Many[str], Field(max_length=100)] | None = None
    variables: Annotated[dict[str, Value | None] | None, BeforeValidator(_initial_values)] = None
    facts: list[object] | None = None
    workflow: str | None = None


class _WrittenFact(Authored):
    id: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    text: Text
    asks: Many[Text] = ()
    say: Many[Text] = ()
    when: When | None = None
    replaces: Many[FactId] = ()
    shown: Many[ThingId] = ()
    verbatim: bool = False


class CharacterFile:
    """Read in two steps, since facts may name what other characters have said."""

    def __init__(self, name: str, lore: Files, reader: Reader) -> None:
        self.file, self.is_whole = lore.get(name, Path(name)), name in lore
        self.workflow = lore[STOCK_WORKFLOW]
        self._lore, self._reader, self._problems = lore, reader, reader.problems
        self._sheets: list[tuple[Document, _Sheet]] = []
        if self.is_whole:
            self._read(self.file)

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

    def _read(self, path: Path) -> None:
        """Only the character's own file includes others, as in the runtime."""
        if not (own := self._sheet(path)):
            return
        document, sheet = own
        for at, name in enumerate(sheet.include or ()):
            if included := self._find(name, document, ("include", at)):
                self._sheets += filter(None, [self._sheet(included)])
        if sheet.workflow:
            self.workflow = self._find(sheet.workflow, document, ("workflow",)) or self.workflow
        self._sheets.append(own)
        if sum(len(sheet.facts or ()) for _, sheet in self._sheets) > MAX_FACTS:
            message = f"a person may have {MAX_FACTS:,} facts at most"
            self._problems.append(document.problem(("facts",), message))
            self._sheets, self.is_whole = [], False

    def _find(self, name: str, document: Document, place: Place) -> Path | None:
        if path := self._lore.get(str(PurePosixPath(name.replace("\\", "/")))):
            return path
        others = (other for other in self._lore if other.endswith((".yaml", ".yml")))
        message = f"{place[0]}: {unknown_name('file', name, others)}"
        self._problems.append(document.problem(place, message))
        self.is_whole = False
        return None

    def _sheet(self, path: Path) -> tuple[Document, _Sheet] | None:
        try:
            document = self._reader.read(path)
            if document and not document.data:
                self._problems.append(document.problem((), "the file is empty"))
            elif document:
                return document, document.validate(_Sheet)
        except ContentError as error:
            self._problems += error.problems
        self.is_whole = False
        return None
