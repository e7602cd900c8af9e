"""The game as a folder that needs no Python and no network."""

from collections.abc import Sequence
from pathlib import Path

from game.content import load_case
from game.content.folders import shipped_cases
from npc_authoring import ContentError
from npc_runtime import NpcError
from npc_runtime.shipping.folder import ship


def ship_game(folder: Path, prepared: Sequence[str], model: str) -> None:
    """With no cases named, all that ship are prepared. Exits with the reason if it fails."""
    cases = prepared or list(shipped_cases())
    try:
        people = [person for case in cases for person in load_case(case).people.values()]
        files = {person.file: person.workflow for person in people}
        # A mod may use any voice of the catalogue.
        ship(folder, "nine-candles", files, all_voices=True, model=model, arguments=["--offline"])
    except (ContentError, NpcError) as error:
        raise SystemExit(str(error)) from None
