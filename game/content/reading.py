"""Reading a case's YAML within one allowance, since aliases can multiply in file after file."""

from pathlib import Path

from npc_authoring import ContentError, Document, Problem

MAX_VALUES = 20_000
MAX_ALL_VALUES = 200_000
MAX_UNREADABLE = 3


class TooMuch(Exception):
    """Reading stops here, and the problems found so far are all that is reported."""


class Reader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.documents: dict[Path, Document | None] = {}
        self._values = 0

    def read(self, path: Path) -> Document | None:
        """None for a file that cannot be read; its problem is then among `problems`."""
        if path not in self.documents:
            self.documents[path] = self._parsed(path)
        if sum(document is None for document in self.documents.values()) >= MAX_UNREADABLE:
            raise TooMuch
        if self._values > MAX_ALL_VALUES:
            message = f"a case may hold {MAX_ALL_VALUES:,} values at most, counting its aliases"
            self.problems.append(Problem(message, path))
            raise TooMuch
        return self.documents[path]

    def _parsed(self, path: Path) -> Document | None:
        try:
            document = Document.read(path)
        except ContentError as error:
            self.problems += error.problems
            return None
        if len(document.lines) > MAX_VALUES:
            message = f"a file may hold {MAX_VALUES:,} values at most, counting its aliases"
            self.problems.append(Problem(message, path))
            return None
        self._values += len(document.lines)
        return document
