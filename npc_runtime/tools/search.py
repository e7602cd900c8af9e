"""`npc search`: what a line finds in a character's facts and lore, and why."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from npc_authoring import printable
from npc_runtime.knowledge.choice import Candidate, Choice
from npc_runtime.tools.options import Settings, variables_in

_SIGNALS = {
    "coverage": "same words",
    "likeness": "like words",
    "meaning": "meaning",
    "nearest_ask": "nearest ask",
    "reply": "answers it",
}
_FLAGS = {
    "is_subject_leaning": "follows on from the line before",
    "type_lacking": "lacks the sort of answer wanted",
    "name_missing": "lacks a name in the line",
}


def search(
    character: Path,
    line: str,
    settings: Settings = None,
    after: Annotated[
        list[str] | None, typer.Option(metavar="LINE", help="An earlier line, for a follow-up.")
    ] = None,
) -> None:
    """Show what a line finds in a character's facts and lore, and why."""
    from npc_runtime.agent.role import load_role
    from npc_runtime.agent.variables import VariableSet
    from npc_runtime.engines.loading import load_encoders
    from npc_runtime.knowledge.facts import Facts
    from npc_runtime.knowledge.library import Library
    from npc_runtime.machine import cache_folder
    from npc_runtime.models import ModelStore

    role = load_role(character)
    sheet = role.character
    variables = VariableSet(role.variables)
    variables.set(variables_in(settings))
    with closing(Library(cache_folder() / "index", load_encoders(ModelStore()))) as library:
        if library.encoders.embedder is None:
            typer.echo('Searching by words alone. "npc models pull" adds meaning.', err=True)
        chooser = library.chooser(
            Facts(role.facts),
            name=sheet.name,
            world=sheet.world,
            lore=library.lore(role.lore, sheet.language) if role.lore else None,
            language=sheet.language,
            names=sheet.names,
        )
        subject = None
        for said in after or ():
            subject = chooser.choose(said, variables, subject).subject
        for row in _explained(chooser.choose(line, variables, subject)):
            print(printable(row))


def _explained(choice: Choice) -> Iterator[str]:
    stated = ", ".join(finding.id for finding in choice.findings)
    certainty = "sure" if choice.sure else "not sure"
    yield f"searched for: {choice.query}"
    yield f"move: {choice.move}" + (f" with {stated} ({certainty})" if stated else "")
    if choice.chances:
        yield "chances: " + ", ".join(f"{move} {p:.2f}" for move, p in choice.chances.items())
    for candidate in choice.candidates:
        yield ""
        yield f"{candidate.score:.2f}  {candidate.id} ({candidate.kind}): {candidate.text}"
        yield f"      {', '.join(_reasons(candidate))}"


def _reasons(candidate: Candidate) -> Iterator[str]:
    signals = candidate.signals
    for name, label in _SIGNALS.items():
        if name in signals and (name != "nearest_ask" or signals["has_asks"]):
            yield f"{label} {signals[name]:.2f}"
    yield from (label for name, label in _FLAGS.items() if signals.get(name))
