"""From a folder of YAML to a Case, or to every mistake in it."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.content.characters import CharacterFile
from game.content.files import gather, under
from game.content.folders import MAIN_FILE, find_case
from game.content.reading import Reader, TooMuch
from game.rules.conversation import stock_lines
from game.rules.schema.case import Case, Script, variable_names
from game.rules.schema.cast import Person, Role
from game.rules.schema.names import ID_PATTERN
from npc_authoring import ContentError, Document, Place, Problem, unknown_name

MAX_PEOPLE = 16

Names = Mapping[str, Collection[str]]
_SECTIONS = (*Script.model_fields, "people")
_SCENE_FILE = re.compile(r"[^/]+\.ya?ml")


class Sources:
    """The YAML files of a case's folder, merged. A section may stand in any one of them."""

    def __init__(self, folder: Path, mods: Sequence[Path] = ()) -> None:
        self.folder, self.files, self.reader = folder, gather(folder, mods), Reader()
        self.sections: dict[str, Any] = {}
        self.problems = self.reader.problems
        self.is_whole = True
        self._documents: dict[str | int, Document] = {}
        try:
            for name in sorted(filter(_SCENE_FILE.fullmatch, self.files)):
                self._merge(self.reader.read(self.files[name]))
            self.characters = _character_files(self)
        except TooMuch:
            raise ContentError(self.problems) from None

    def problem(self, place: Place, message: str) -> Problem:
        return self._document(place).problem(place, message)

    def report(self, invalid: ValidationError, under: Place = ()) -> None:
        errors = invalid.errors()
        caused = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
        worded: dict[Path | None, list[Problem]] = {}
        for at, error in enumerate(errors):
            place = (*under, *error["loc"])
            # A section is not missing just because its file could not be read, nor a list empty
            # just because its entries have mistakes.
            unread = not self.is_whole and place and place[0] not in self.sections
            if not unread and not (error["type"] == "too_short" and error["loc"] in caused):
                document = self._document(place)
                if document.file not in worded:
                    worded[document.file] = document.problems(invalid, under)
                self.problems.append(worded[document.file][at])

    def keys(self, section: str) -> list[str]:
        entries = self.sections.get(section)
        return list(entries) if isinstance(entries, dict) else []

    def _document(self, place: Place) -> Document:
        nowhere = Document({}, self.folder / MAIN_FILE)
        return self._documents.get(place[0], nowhere) if place else nowhere

    def _merge(self, document: Document | None) -> None:
        if document is None or not isinstance(document.data, dict):
            if document:
                message = 'this should be a set of "key: value" lines'
                self.problems.append(document.problem((), message))
            self.is_whole = False
            return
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


def load_case(case: str | Path, mods: Sequence[Path] = ()) -> Case:
    """A shipped case by its id, or any case by its folder. Raises ContentError."""
    return build_case(Sources(find_case(case), mods))


def build_case(sources: Sources) -> Case:
    files = sources.characters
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
    return Case(script, people, sources.folder, sources.files)


def _character_files(sources: Sources) -> dict[str, CharacterFile]:
    if not sources.sections and not sources.problems:
        raise ContentError([sources.problem((), "the file is empty")])
    if sources.is_whole and not sources.keys("people"):
        sources.problems.append(sources.problem(("people",), 'a case needs "people", by their ids'))
    if len(sources.keys("people")) > MAX_PEOPLE:
        raise ContentError(
            [sources.problem(("people",), f"a case has {MAX_PEOPLE} people at most")]
        )
    files, lore = {}, under("lore", sources.files)
    for name in sources.keys("people"):
        if re.fullmatch(ID_PATTERN, name):
            files[name] = CharacterFile(f"{name}.yaml", lore, sources.reader)
            if f"{name}.yaml" not in lore:
                message = f"in lore/: {unknown_name('file', f'{name}.yaml', lore)}"
                sources.problems.append(sources.problem(("people", name), message))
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
            sources.problems.append(Problem(message, file.file, 1))
        yield Person(name, part, file.file, file.workflow, facts)


def _unanswered_topics(
    sources: Sources, script: Script, files: Mapping[str, CharacterFile]
) -> Iterator[Problem]:
    """A topic for everyone needs an answer from everyone, or the gap would single someone out."""
    for name, file in files.items():
        for at, topic in enumerate(script.topics):
            if file.is_whole and topic.fact and topic.fact not in file.ids:
                message = f"for {name}: {unknown_name('fact', topic.fact, file.ids)}"
                yield sources.problem(("topics", at, "fact"), message)
