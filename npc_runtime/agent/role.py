"""A character together with the files that it names, all checked against each other."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from npc_authoring import ContentError, Document, Place, Problem, unknown_name
from npc_runtime.agent.character import Character, SharedFacts
from npc_runtime.agent.variables import Variable
from npc_runtime.audio.profile import VoiceProfile, find_profile
from npc_runtime.graph.default import default_workflow
from npc_runtime.graph.scope import Scope
from npc_runtime.graph.workflow import Workflow
from npc_runtime.knowledge.facts import Fact
from npc_runtime.knowledge.passages import read_passages

Result = TypeVar("Result")


@dataclass(frozen=True)
class Role:
    character: Character
    workflow: Workflow
    variables: tuple[Variable, ...]
    facts: tuple[Fact, ...]
    lore: tuple[Path, ...]
    voice: VoiceProfile | None


def load_role(source: Path | Character, workflow: Workflow | Path | None = None) -> Role:
    """Raises one ContentError with every problem in the character and its files."""
    if isinstance(source, Path):
        return _Loader(Document.read(source), source.parent).role(workflow)
    return _Loader(Document(source.model_dump(mode="json")), Path()).role(workflow)


class _Loader:
    def __init__(self, document: Document, folder: Path) -> None:
        self._document = document
        self._folder = folder
        self._problems: list[Problem] = []

    def role(self, given: Workflow | Path | None) -> Role:
        character = self._character()
        workflow = self._workflow(character, given)
        variables = _merged(workflow.variables, character.variables)
        workflow = workflow.with_variables(variables)
        placed = self._facts(character)
        lore = tuple(filter(None, self._files("lore", character.lore)))
        voice = self._attempt(
            lambda: find_profile(character.voice, self._folder) if character.voice else None
        )
        # What a broken workflow declares is unknown, so nothing can be called undeclared.
        if not any(problem.file != self._document.file for problem in self._problems):
            self._check_names(character, placed, lore, Scope.of(variables))
        if self._problems:
            raise ContentError(self._problems)
        return Role(character, workflow, variables, tuple(f for f, _, _ in placed), lore, voice)

    def _attempt(self, read: Callable[[], Result]) -> Result | None:
        try:
            return read()
        except ContentError as error:
            self._problems += error.problems
            return None

    def _character(self) -> Character:
        """The character, less the parts that have mistakes, so that the rest is checked too."""
        try:
            return Character.model_validate(self._document.data)
        except ValidationError as invalid:
            self._problems += self._document.problems(invalid)
            if not isinstance(self._document.data, Mapping):
                raise ContentError(self._problems) from None
            sound = _without([error["loc"] for error in invalid.errors()], self._document.data)
            return Character.model_validate({"name": "?", "persona": "?"} | sound)

    def _files(self, key: str, names: tuple[str, ...]) -> Iterator[Path | None]:
        for at, name in enumerate(names):
            path = self._folder / name.replace("\\", "/")
            if path.is_file():
                yield path
                continue
            beside = (file.name for file in path.parent.glob(f"*{path.suffix}"))
            self._problems.append(
                self._document.problem((key, at), unknown_name("file", name, beside))
            )
            yield None

    def _workflow(self, character: Character, given: Workflow | Path | None) -> Workflow:
        if given is None and character.workflow:
            (given,) = self._files("workflow", (character.workflow,))
        if isinstance(path := given, Path):
            given = self._attempt(lambda: Workflow.load(path, character.variables))
        return given if isinstance(given, Workflow) else default_workflow()

    def _facts(self, character: Character) -> list[tuple[Fact, Document, Place]]:
        sources = [(character.facts, self._document)]
        for path in filter(None, self._files("include", character.include)):
            if shared := self._attempt(partial(_shared_facts, path)):
                sources.insert(-1, shared)
        placed: dict[str, tuple[Fact, Document, Place]] = {}
        for facts, document in sources:
            for at, fact in enumerate(facts):
                if fact.id in placed:
                    twice = f'the fact id "{fact.id}" is used twice'
                    self._problems.append(document.problem(("facts", at, "id"), twice))
                placed[fact.id] = (fact, document, ("facts", at))
        return list(placed.values())

    def _check_names(
        self,
        character: Character,
        placed: list[tuple[Fact, Document, Place]],
        lore: tuple[Path, ...],
        scope: Scope,
    ) -> None:
        ids = {fact.id for fact, _, _ in placed}
        for fact, document, place in placed:
            found = [("when", message) for message in scope.condition(fact.when)]
            found += [("replaces", unknown_name("fact", n, ids)) for n in set(fact.replaces) - ids]
            found += [("say" if fact.say else "text", m) for m in scope.lines(fact.spoken)]
            self._problems += [document.problem((*place, key), message) for key, message in found]
        for key in ("unknown", "deflect", "small_talk"):
            lines = getattr(character, key)
            self._problems += [self._document.problem((key,), m) for m in scope.lines(lines)]
        for path in lore:
            for passage in self._attempt(partial(read_passages, path)) or ():
                mistakes = scope.condition(passage.when)
                self._problems += [Problem(mistake, path, passage.line) for mistake in mistakes]


def _shared_facts(path: Path) -> tuple[tuple[Fact, ...], Document]:
    document = Document.read(path)
    return document.validate(SharedFacts).facts, document


def _without(mistakes: list[Place], data: Mapping[str, Any]) -> dict[str, Any]:
    """Drop each key that has a mistake. A bad fact leaves a stand-in, so that places still hold."""
    sound = dict(data)
    for key, *inside in filter(None, mistakes):
        if key == "facts" and inside and isinstance(at := inside[0], int) and key in sound:
            written = data["facts"][at]
            usable = isinstance(written, Mapping) and ("facts", at, "id") not in mistakes
            sound["facts"] = list(sound["facts"])
            sound["facts"][at] = {"id": written["id"] if usable else f"?{at}", "text": "?"}
        else:
            sound.pop(str(key), None)
    return sound


def _merged(declared: tuple[Variable, ...], own: tuple[Variable, ...]) -> tuple[Variable, ...]:
    """A character's value overrides its workflow's, and keeps the workflow's type."""
    merged = {variable.name: variable for variable in declared}
    for variable in own:
        given = variable.model_dump(exclude_defaults=True)
        merged[variable.name] = merged.get(variable.name, variable).model_copy(update=given)
    return tuple(merged.values())
