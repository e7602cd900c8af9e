"""Text that appears letter by letter."""

from dataclasses import dataclass


@dataclass
class Typewriter:
    text: str
    pace: float
    """Letters a second."""
    letters: float = 0

    @property
    def done(self) -> bool:
        return self.letters >= len(self.text)

    @property
    def shown(self) -> float:
        return 1 if self.done else self.letters / len(self.text)

    def advance(self, elapsed: float) -> None:
        self.letters = min(len(self.text), self.letters + self.pace * elapsed)

    def finish(self) -> None:
        self.letters = len(self.text)
