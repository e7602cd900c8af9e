"""Reading a case's characters as the runtime needs them, from the case's own files alone."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.content.files import under
from npc_authoring import Condition, ContentError, Document, Problem, unknown_name
from npc_runtime import NpcError, Workflow
from npc_runtime.agent.role import Role, load_role
from npc_runtime.graph.nodes import ChooseFact, ClassifyAttributesLLM, GenerateAndSpeak, Pause
from npc_runtime.knowledge.passages import read_passages
from npc_runtime.models import ModelStore
from npc_runtime.reading.dimensions import Dimension
from npc_runtime.tools.authoring import KINDS, json_schema

ENGINES = ("piper", "espeak")
_A_SLIP = 0.85
_RESUMED_AT = {"tell": ChooseFact, "reply": GenerateAndSpeak}

Roles = Mapping[str, Role]
Examples = Mapping[str, tuple[str, ...]]


class Written(Protocol):
    @property
    def file(self) -> Path: ...
    @property
    def workflow(self) -> Path: ...


def read_roles(
    people: Mapping[str, Written], files: Mapping[str, Path], examples: Examples
) -> Roles:
    """Raises one ContentError with the problems of all of them."""
    voices = {name: path for name, path in files.items() if name.startswith("voices/")}
    read = partial(load_role, files=under("lore", files) | voices)
    roles, problems = {}, list[Problem]()
    for name, person in people.items():
        try:
            role = read(person.file, person.workflow)
            roles[name] = replace(role, workflow=_taught(role.workflow, examples, person.workflow))
            problems += (
                *_unfit_workflow(role, person.workflow),
                *_unfit_voice(role, person, voices),
            )
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return roles


def passages(role: Role) -> Iterator[tuple[Condition | None, Problem]]:
    """Each passage of a character's lore: its condition, and its text with its place."""
    for path in role.lore:
        yield from ((p.when, Problem(p.text, path, p.line)) for p in read_passages(path))


def schemas() -> dict[str, dict[str, Any]]:
    return {kind: json_schema(kind) for kind in KINDS}


def _taught(workflow: Workflow, examples: Examples, path: Path) -> Workflow:
    """The workflow, with a case's own examples added to those of the dimension "act"."""

    def with_examples(dimension: Dimension) -> object:
        if dimension.name != "act":
            return dimension
        had = dimension.examples
        for act in examples.keys() - had.keys():
            others = {*had, *examples} - {act}
            if get_close_matches(act, others, cutoff=_A_SLIP):
                raise NpcError(unknown_name("label", act, others))
        both = {act: (*had.get(act, ()), *examples.get(act, ())) for act in {**had, **examples}}
        lines = {act: tuple(dict.fromkeys(lines)) for act, lines in both.items()}
        labels = tuple(dict.fromkeys([*dimension.labels, *lines])) if dimension.labels else ()
        return dimension.model_dump() | {"examples": lines, "labels": labels}

    nodes = dict(workflow.nodes)
    for name, node in workflow.nodes.items():
        if isinstance(node, ClassifyAttributesLLM):
            try:
                taught = [*map(with_examples, node.dimensions)]
                nodes[name] = workflow.changed(name, {"dimensions": taught})
            except NpcError as error:
                raise ContentError(
                    [Problem(f'with the case\'s "acts": {error}', path, 1)]
                ) from None
    return Workflow(nodes, start=workflow.start, variables=workflow.variables)


def _unfit_workflow(role: Role, path: Path) -> Iterator[Problem]:
    nodes = role.workflow.nodes
    if sum(isinstance(node, Pause) for node in nodes.values()) != 1:
        yield Problem("the game needs one Pause node, at which its rules decide", path, 1)
    for name, kind in _RESUMED_AT.items():
        if not isinstance(nodes.get(name), kind):
            yield Problem(f'the game needs a {kind.__name__} node named "{name}"', path, 1)


def _unfit_voice(role: Role, person: Written, voices: Mapping[str, Path]) -> Iterator[Problem]:
    """A voice is one of the catalogue's. A model file is a program of sorts, and never loaded."""
    if (profile := role.voice) is None:
        return
    profiles = {Path(name).stem: path for name, path in voices.items()}
    own = profiles.get(str(role.character.voice))
    known = [entry.name for entry in ModelStore().entries if entry.kind == "voice"]
    faults = []
    if profile.engine not in ENGINES:
        faults.append(("engine", unknown_name("engine", profile.engine, ENGINES)))
    elif profile.engine == "piper":
        named = [("voice", profile.voice), *(("languages", v) for v in profile.languages.values())]
        valid = known if own else [*known, *profiles]
        faults += [(key, unknown_name("voice", v, valid)) for key, v in named if v not in known]
    for key, message in faults:
        yield Document.read(own or person.file).problem((key,), message)
