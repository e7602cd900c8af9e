"""A character together with the files that it names, all checked against each other."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from npc_authoring import ContentError, Document, Place, Problem, unknown_name
from npc_runtime.agent.character import Character, SharedFacts, listed_variables
from npc_runtime.agent.variables import Variable, sound_part
from npc_runtime.audio.profile import VoiceProfile, find_profile, listed_profile
from npc_runtime.graph.default import default_workflow
from npc_runtime.graph.scope import Scope
from npc_runtime.graph.workflow import Workflow
from npc_runtime.graph.workflow_file import WorkflowReader
from npc_runtime.knowledge.facts import Fact
from npc_runtime.knowledge.passages import read_passages
from npc_runtime.reply.stock_lines import Occasion

Result = TypeVar("Result")
Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Role:
    character: Character
    workflow: Workflow
    variables: tuple[Variable, ...]
    facts: tuple[Fact, ...]
    lore: tuple[Path, ...]
    voice: VoiceProfile | None


@dataclass(frozen=True)
class _Placed:
    fact: Fact
    document: Document
    place: Place


def load_role(
    source: Path | Character,
    workflow: Workflow | Path | None = None,
    files: Mapping[str, Path] | None = None,
) -> Role:
    """Raises one ContentError with every problem in the character and its files.

    For a character from a stranger, `files` gives all that it may name, by those names. A voice
    profile's name there is `voices/NAME.yaml`.
    """
    if isinstance(source, Path):
        return _Loader(Document.read(source), source.parent, files).role(workflow)
    return _Loader(Document(source.model_dump(mode="json")), Path(), files).role(workflow)


def check_shared_facts(document: Document) -> list[Problem]:
    """What can be told without a character, which declares the variables."""
    loader = _Loader(document, Path())
    loader.attempt(lambda: document.validate(SharedFacts))
    loader.facts([document])
    return loader.problems


class _Loader:
    def __init__(
        self, document: Document, folder: Path, allowed: Mapping[str, Path] | None = None
    ) -> None:
        self._document = document
        self._folder = folder
        self._allowed = allowed
        self.problems: list[Problem] = []

    def role(self, given: Workflow | Path | None) -> Role:
        character = self._character()
        graph = self._graph(character, given)
        variables = self._merged(graph.variables if graph else (), character.variables)
        included = (self._shared(path) for path in self._files("include", character.include))
        placed = self.facts([*filter(None, included), self._document])
        lore = tuple(self._files("lore", character.lore))
        voice = self.attempt(partial(self._voice, character.voice)) if character.voice else None
        # What an unreadable workflow declares is unknown, so nothing can be called undeclared.
        if graph:
            self._check_names(character, placed, lore, Scope.of(variables, graph.nodes))
        if self.problems or graph is None:
            raise ContentError(self.problems)
        workflow = Workflow(graph.nodes, start=graph.start, variables=variables)
        return Role(character, workflow, variables, tuple(p.fact for p in placed), lore, voice)

    def attempt(self, read: Callable[[], Result]) -> Result | None:
        try:
            return read()
        except ContentError as error:
            self.problems += error.problems
            return None

    def facts(self, documents: list[Document]) -> list[_Placed]:
        placed: dict[str, _Placed] = {}
        for document in documents:
            written = document.data.get("facts") if isinstance(document.data, Mapping) else ()
            for at, entry in enumerate(written if isinstance(written, list) else ()):
                fact = _sound(Fact, entry, {"id": f"?{at}", "text": "?"})
                if fact.id in placed:
                    twice = f'the fact id "{fact.id}" is used twice'
                    self.problems.append(document.problem(("facts", at, "id"), twice))
                placed[fact.id] = _Placed(fact, document, ("facts", at))
        return list(placed.values())

    def _character(self) -> Character:
        """The character, less the parts that have mistakes, so that the rest is checked too."""
        if character := self.attempt(lambda: self._document.validate(Character)):
            return character
        if not isinstance(data := self._document.data, Mapping):
            raise ContentError(self.problems)
        written = listed_variables(data.get("variables"))
        sound = filter(None, map(sound_part, written if isinstance(written, list) else ()))
        return _sound(Character, {**data, "variables": list(sound)}, {"name": "?", "persona": "?"})

    def _shared(self, path: Path) -> Document | None:
        if document := self.attempt(lambda: Document.read(path)):
            self.attempt(partial(document.validate, SharedFacts))
        return document

    def _voice(self, name: str) -> VoiceProfile:
        if self._allowed is None:
            return find_profile(name, self._folder)
        return listed_profile(name, self._allowed)

    def _files(self, key: str, names: tuple[str, ...]) -> Iterator[Path]:
        for at, name in enumerate(names):
            relative = PurePosixPath(name.replace("\\", "/"))
            if self._allowed is not None:
                if str(relative) in self._allowed:
                    yield self._allowed[str(relative)]
                else:
                    others = (other for other in self._allowed if other.endswith(relative.suffix))
                    self._report((key, at), unknown_name("file", name, others))
            elif (path := self._folder / relative).is_file():
                yield path
            else:
                beside = (f.name for f in path.parent.glob("*") if f.suffix == path.suffix)
                self._report((key, at), unknown_name("file", name, beside))

    def _graph(
        self, character: Character, given: Workflow | Path | None
    ) -> Workflow | WorkflowReader | None:
        if given is None and not character.workflow:
            return default_workflow()
        source = given or next(self._files("workflow", (str(character.workflow),)), None)
        if not isinstance(source, Path):
            return source
        if (document := self.attempt(lambda: Document.read(source))) is None:
            return None
        reader = WorkflowReader(document, character.variables)
        self.problems += reader.problems
        return reader

    def _merged(
        self, declared: tuple[Variable, ...], own: tuple[Variable, ...]
    ) -> tuple[Variable, ...]:
        """A character's value overrides its workflow's, and keeps the workflow's type."""
        merged = {variable.name: variable for variable in declared}
        first_at: dict[str, int] = {}
        for at, variable in enumerate(own):
            place = ("variables", at)
            if first_at.setdefault(variable.name, at) != at:
                self._report(place, f'the variable name "{variable.name}" is used twice')
            under = merged.get(variable.name, variable).model_dump()
            try:
                given = variable.model_dump(exclude_defaults=True)
                merged[variable.name] = Variable.model_validate(under | given)
            except ValidationError as invalid:
                self.problems += self._document.problems(invalid, place)
        return tuple(merged.values())

    def _check_names(
        self, character: Character, placed: list[_Placed], lore: tuple[Path, ...], scope: Scope
    ) -> None:
        ids = {each.fact.id for each in placed}
        for each in placed:
            fact = each.fact
            found = [("when", message) for message in scope.condition(fact.when)]
            found += [("replaces", unknown_name("fact", n, ids)) for n in set(fact.replaces) - ids]
            found += [("say" if fact.say else "text", m) for m in scope.lines(fact.spoken)]
            self.problems += [each.document.problem((*each.place, key), m) for key, m in found]
        for key in get_args(Occasion):
            for at, line in enumerate(getattr(character, key)):
                self.problems += [self._document.problem((key, at), m) for m in scope.lines([line])]
        for path in lore:
            for passage in self.attempt(partial(read_passages, path)) or ():
                mistakes = scope.condition(passage.when)
                self.problems += [Problem(mistake, path, passage.line) for mistake in mistakes]

    def _report(self, place: Place, message: str) -> None:
        self.problems.append(self._document.problem(place, message))


def _sound(model: type[Model], written: Any, stand_ins: Mapping[str, str]) -> Model:
    """The record without the keys that have mistakes, which are reported with the whole file."""
    try:
        return model.model_validate(written)
    except ValidationError as invalid:
        wrong = {error["loc"][0] if error["loc"] else None for error in invalid.errors()}
    kept = {} if None in wrong else {k: v for k, v in written.items() if k not in wrong}
    return model.model_validate({**stand_ins, **{k: v for k, v in kept.items() if v is not None}})
