"""Writing an imported character, never over another file."""

import io
import re
from pathlib import Path

from ruamel.yaml import YAML

from npc_runtime.errors import NpcError
from npc_runtime.tools.importing.character import Imported

LONGEST_STEM = 40


def write(imported: Imported, folder: Path) -> list[Path]:
    """The character's file, and then its lore if it has any."""
    words = re.findall(r"[^\W_]+", imported.character["name"].lower())
    stem = "_".join(words)[:LONGEST_STEM] or "character"
    lore = {folder / f"{stem}.md": imported.lore} if imported.lore else {}
    texts = {folder / f"{stem}.yaml": _yaml(imported, [path.name for path in lore])} | lore
    if taken := next((path for path in texts if path.exists()), None):
        raise NpcError(f"{taken} is already there. Move it, or choose another --to or --name.")
    begun = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            with path.open("x", encoding="utf-8") as file:
                begun.append(path)
                file.write(text)
    except OSError as error:
        # Half a character would stand in the way of the next attempt.
        for path in begun:
            path.unlink()
        raise NpcError(f"Cannot write in {folder}: {error.strerror}.") from None
    return list(texts)


def _yaml(imported: Imported, lore: list[str]) -> str:
    """The creator's notes stay in comments: the card format bars them from prompts."""
    remarks = f"Imported from {imported.credit}.\n{imported.creator_notes}".splitlines()
    text = io.StringIO()
    for remark in remarks:
        text.write(f"# {''.join(filter(str.isprintable, remark))}".rstrip() + "\n")
    yaml = YAML()
    yaml.width = 100
    yaml.indent(sequence=4, offset=2)
    yaml.dump(imported.character | ({"lore": lore} if lore else {}), text)
    return text.getvalue()
