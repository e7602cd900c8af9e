"""From a folder of YAML to a Case, or to every mistake in it."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.characters import CharacterFile
from game.content.folders import MAIN_FILE, find_case, lore_folder
from game.rules.conversation import stock_lines
from game.rules.schema.case import Case, Script, variable_names
from game.rules.schema.cast import Person, Role
from game.rules.schema.names import ID_PATTERN
from npc_authoring import ContentError, Document, Place, Problem, unknown_name

Names = Mapping[str, Collection[str]]
_SECTIONS = (*Script.model_fields, "people")


class Sources:
    """The YAML files of a case's folder, merged. A section may stand in any one of them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sections: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self.is_whole = True
        self._documents: dict[str | int, Document] = {}
        for path in sorted(folder.glob("[!.]*.y*ml")):
            try:
                self._merge(Document.read(path))
            except ContentError as error:
                self.problems += error.problems
                self.is_whole = False

    def problem(self, place: Place, message: str) -> Problem:
        return self._document(place).problem(place, message)

    def report(self, invalid: ValidationError, under: Place = ()) -> None:
        errors = invalid.errors()
        for at, error in enumerate(errors):
            place = (*under, *error["loc"])
            # A section is not missing just because its file could not be read, nor a list empty
            # just because its entries have mistakes.
            unread = not self.is_whole and place and place[0] not in self.sections
            if not unread and not (error["type"] == "too_short" and _has_cause(error, errors)):
                self.problems.append(self._document(place).problems(invalid, under)[at])

    def keys(self, section: str) -> list[str]:
        entries = self.sections.get(section)
        return list(entries) if isinstance(entries, dict) else []

    def _document(self, place: Place) -> Document:
        nowhere = Document({}, self.folder / MAIN_FILE)
        return self._documents.get(place[0], nowhere) if place else nowhere

    def _merge(self, document: Document) -> None:
        if not isinstance(document.data, dict):
            raise ContentError([document.problem((), 'this should be a set of "key: value" lines')])
        for section, value in document.data.items():
            if section not in _SECTIONS:
                message = unknown_name("section", section, _SECTIONS)
                self.problems.append(document.problem((section,), message))
                self.is_whole = False
            elif section in self.sections:
                message = f'"{section}" is already in {self._documents[section].file}'
                self.problems.append(document.problem((section,), message))
            else:
                self.sections[section], self._documents[section] = value, document


def _has_cause(error: ErrorDetails, errors: list[ErrorDetails]) -> bool:
    depth = len(error["loc"])
    return any(len(e["loc"]) > depth and e["loc"][:depth] == error["loc"] for e in errors)


def load_case(case: str | Path) -> Case:
    """A shipped case by its id, or any case by its folder. Raises ContentError."""
    return build_case(Sources(find_case(case)))


def build_case(sources: Sources) -> Case:
    if not sources.sections and not sources.problems:
        raise ContentError([sources.problem((), "the file is empty")])
    files = _character_files(sources)
    names = _names(sources, files)
    script = None
    try:
        sections = {key: value for key, value in sources.sections.items() if key != "people"}
        script = Script.model_validate(sections, context=names)
    except ValidationError as invalid:
        sources.report(invalid)
    people = {person.id: person for person in _people(sources, files, names)}
    if script:
        sources.problems += _unanswered_topics(sources, script, files)
    if script is None or sources.problems:
        raise ContentError(sources.problems)
    return Case(script, people, sources.folder)


def _character_files(sources: Sources) -> dict[str, CharacterFile]:
    if sources.is_whole and not sources.keys("people"):
        sources.problems.append(sources.problem(("people",), 'a case needs "people", by their ids'))
    files = {}
    for name in sources.keys("people"):
        if re.fullmatch(ID_PATTERN, name):
            path = lore_folder(sources.folder) / f"{name}.yaml"
            files[name] = CharacterFile(path, sources.problems)
        else:
            message = f'"{name}" cannot be an id; use small letters, digits and "_"'
            sources.problems.append(sources.problem(("people", name), message))
    return files


def _names(sources: Sources, files: Mapping[str, CharacterFile]) -> Names:
    """What may be referred to. Names from a file that could not be read go unchecked."""
    sections = {"person": "people", "room": "rooms", "thing": "things", "tone": "tones"}
    names: dict[str, Collection[str]] = {
        kind: sources.keys(section)
        for kind, section in (sections | {"flag": "flags"}).items()
        if sources.is_whole or section in sources.sections
    }
    if "flag" in names:
        names["flag"] = [f"case.{flag}" for flag in names["flag"]]
    if {"flag", "thing", "person"} <= names.keys() and all(f.is_whole for f in files.values()):
        facts = {name: file.ids for name, file in files.items()}
        names["variable"] = set(variable_names(sources.keys("flags"), names["thing"], facts))
    return names


def _people(sources: Sources, files: Mapping[str, CharacterFile], names: Names) -> Iterator[Person]:
    for name, file in files.items():
        own = {**names, "fact": file.ids} if file.is_whole else names
        facts = file.facts(own)
        try:
            part = Role.model_validate(sources.sections["people"][name], context=own)
        except ValidationError as invalid:
            sources.report(invalid, ("people", name))
            continue
        needed = (*stock_lines(part), *sources.keys("tones"))
        if file.is_whole and (missing := sorted(set(needed) - file.ids)):
            message = f"the rules need facts with these ids: {', '.join(missing)}"
            sources.problems.append(Problem(message, file.path, 1))
        yield Person(name, part, file.path, facts)


def _unanswered_topics(
    sources: Sources, script: Script, files: Mapping[str, CharacterFile]
) -> Iterator[Problem]:
    """A topic for everyone needs an answer from everyone, or the gap would single someone out."""
    for name, file in files.items():
        for at, topic in enumerate(script.topics):
            if file.is_whole and topic.fact and topic.fact not in file.ids:
                message = f"for {name}: {unknown_name('fact', topic.fact, file.ids)}"
                yield sources.problem(("topics", at, "fact"), message)
