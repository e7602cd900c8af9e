"""From a lorebook's entries to passages of lore."""

import re
from collections import Counter

from npc_runtime.tools.importing.formats import Entry, Lorebook
from npc_runtime.tools.importing.wording import Wording, pieces

LONGEST_PASSAGE = 1500
LONGEST_HEADING = 160

_DECORATOR = re.compile(r"^@@@?(\w+).*\n?", re.MULTILINE)
_PATTERN = re.compile(r"/.+/[a-z]*")
_NOT_A_HEADING = re.compile(r"^[ \t#]+", re.MULTILINE)
_TIMED = ("sticky", "cooldown", "delay", "group")


class Lore:
    def __init__(self, wording: Wording, losses: list[str]) -> None:
        self.passages: dict[str, str] = {}
        self._wording, self._losses = wording, losses
        self._used: Counter[str] = Counter()

    def add(self, title: str, text: str) -> None:
        heading = " ".join(self._wording.prose(title).replace("#", " ").split())[:LONGEST_HEADING]
        heading = heading.strip() or "Untitled"
        for piece in pieces(self._wording.prose(text), LONGEST_PASSAGE):
            unique = heading
            while unique in self.passages:
                self._used[heading] += 1
                unique = f"{heading} {self._used[heading] + 1}"
            self.passages[unique] = _NOT_A_HEADING.sub("", piece)

    def add_book(self, book: Lorebook) -> None:
        if book.entries:
            self._losses.append(
                "lorebook order, position, depth and budget: the search picks passages by meaning"
            )
        for number, entry in enumerate(book.entries, 1):
            self._add_entry(entry, number)

    def _add_entry(self, entry: Entry, number: int) -> None:
        keys = [key for key in entry.keys if key and not _PATTERN.fullmatch(key)]
        title = entry.comment or entry.name or next(iter(keys), f"Entry {number}")
        label = f'lorebook entry "{" ".join(title.split())[:60]}"'
        decorators = list(dict.fromkeys(_DECORATOR.findall(entry.content)))
        barred = "dont_activate" in decorators and "activate" not in decorators
        if entry.disable or not entry.enabled or barred:
            self._losses.append(f"{label}: it is switched off")
            return
        others = [key for key in keys if key.lower() not in title.lower()]
        heading = f"{title} ({', '.join(others)})" if others else title
        self.add(heading, _DECORATOR.sub("", entry.content))

        # SillyTavern keeps these on the entry in its own files, and in `extensions` on a card.
        settings = entry.extensions | (entry.model_extra or {})
        by_chance = settings.get("useProbability", True) and settings.get("probability") not in (
            None,
            100,
        )
        rules = {
            "constant": entry.constant,
            "secondary keys": entry.selective and any(entry.secondary_keys),
            "keys that are patterns": any(map(_PATTERN.fullmatch, entry.keys)),
            "probability": by_chance,
            **{name: settings.get(name) for name in _TIMED},
            **{f"@@{name}": True for name in decorators},
        }
        if dropped := [rule for rule, applies in rules.items() if applies]:
            self._losses.append(
                f"{label}: {', '.join(dropped)}. It is found whenever it is asked for"
            )

    def markdown(self) -> str:
        return "\n".join(f"## {heading}\n\n{text}\n" for heading, text in self.passages.items())
