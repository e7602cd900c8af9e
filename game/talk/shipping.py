"""The game as a folder that needs no Python and no network."""

from pathlib import Path

from game.content import load_case
from npc_authoring import ContentError
from npc_runtime import NpcError
from npc_runtime.shipping.folder import ship


def ship_game(folder: Path, case: str, model: str) -> None:
    """Exits with the reason if it cannot be built."""
    try:
        characters = [Path(person.file) for person in load_case(case).people.values()]
        ship(folder, "nine-candles", characters, model=model, arguments=["--offline"])
    except (ContentError, NpcError) as error:
        raise SystemExit(str(error)) from None
