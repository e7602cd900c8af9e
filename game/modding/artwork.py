"""Mistakes in a case's art folder, and pictures and sounds that it names but lacks."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from game.content.files import gather, survey, under
from game.content.loader import Sources
from game.content.reading import TooMuch
from game.content.scenery import PRESENTATION, Layout, Presentation
from game.modding.walking import everything
from game.rules import Case
from game.rules.schema.case import variable_names
from npc_authoring import Document, Place, Problem, unknown_name

Wanted = tuple[Place, str, str]
"""Where it is named, the folder, and the name."""


def artwork_problems(sources: Sources, case: Case | None) -> list[Problem]:
    reader, before = sources.reader, len(sources.reader.problems)
    problems: list[Problem] = []
    try:
        for name, path in under("art", sources.files).items():
            if name.endswith(".yaml") and (document := reader.read(path)):
                problems += _mistakes(name.removesuffix(".yaml"), document, case)
    except TooMuch:
        pass  # The reader has said why.
    return [*problems, *reader.problems[before:]]


def missing_artwork(case: Case, sources: Sources, mods: Sequence[Path]) -> Iterator[Problem]:
    for place, folder, name in _wanted(case):
        if message := _missing(case, folder, name):
            yield sources.problem(place, message)
    path = case.files.get(f"art/{PRESENTATION}.yaml")
    document = sources.reader.documents.get(path) if path else None
    if document and not list(_mistakes(PRESENTATION, document, case)):
        sounds = filter(None, document.validate(Presentation).sounds)
        missing = filter(None, (_missing(case, "sound", name) for name in sounds))
        yield from (document.problem((), message) for message in missing)
    yield from _strays(case, mods)


def _mistakes(name: str, document: Document, case: Case | None) -> Iterator[Problem]:
    context = {}
    if case:
        facts = {person.id: person.facts.by_id for person in case.people.values()}
        context["variable"] = set(variable_names(case.script.flags, case.script.things, facts))
    try:
        model = Presentation if name == PRESENTATION else Layout
        layout = model.model_validate(document.data, context=context)
    except ValidationError as invalid:
        yield from document.problems(invalid)
        return
    if case is None or not isinstance(layout, Layout):
        return
    rooms = case.script.rooms
    room = rooms.get(name.removeprefix("rooms/"))
    for kind, boxes, valid in (
        ("room", layout.rooms, rooms),
        ("spot", layout.spots, room and room.spots),
    ):
        for box in boxes.keys() - valid if valid is not None else ():
            yield document.problem((f"{kind}s", box), unknown_name(kind, box, valid or ()))
    for layer in layout.layers:
        if message := _missing(case, f"art/{name}", layer):
            yield document.problem(("layers", layer), message)


def _wanted(case: Case) -> Iterator[Wanted]:
    for place, value in everything(case):
        key = next((step for step in reversed(place) if isinstance(step, str)), "")
        if isinstance(value, str) and value and place[0] != "flags":
            if key in ("sound", "ambience"):
                yield place, "sound", value
            elif key == "picture":
                yield place, "art/clues" if place[0] == "things" else "art/screens", value
    # A case may go without art. One that has some of a kind is taken to want the rest.
    if under("art/rooms", case.files):
        yield from ((("rooms", room), f"art/rooms/{room}", "back") for room in case.script.rooms)
    for person in case.people:
        if under("art/portraits", case.files):
            yield ("people", person), f"art/portraits/{person}", "base"
        if under("art/figures", case.files):
            yield ("people", person), "art/figures", person


def _missing(case: Case, folder: str, name: str) -> str | None:
    file = name + (".ogg" if folder == "sound" else ".png")
    there = under(folder, case.files)
    return None if file in there else f"in {folder}/: {unknown_name('file', file, there)}"


def _strays(case: Case, mods: Sequence[Path]) -> Iterator[Problem]:
    """A misspelt file in a mod would replace nothing, and never be noticed."""
    if not mods:
        return
    original, named = gather(case.folder), {name for _, _, name in _wanted(case)}
    for mod in mods:
        for name, path in survey(mod).items():
            beside = under(name.rpartition("/")[0], original)
            in_use = name in original or name not in case.files or path.stem in named
            if not in_use and path.suffix != ".md" and beside:
                yield Problem(
                    f"this replaces nothing: {unknown_name('file', path.name, beside)}", path
                )
