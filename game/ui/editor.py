"""One line of text being edited: caret, selection, words, undo and history."""

import regex

LONGEST_LINE = 300
KEPT = 100


class Editor:
    def __init__(self, limit: int = LONGEST_LINE) -> None:
        self.limit = limit
        self.text = ""
        self.caret = 0
        self.anchor = 0
        """The other end of the selection."""
        self._history: list[str] = []
        self._recalled = 0
        """How many lines back in the history the text came from."""
        self._unsent = ""
        self._undo: list[str] = []

    @property
    def selection(self) -> slice:
        return slice(min(self.caret, self.anchor), max(self.caret, self.anchor))

    @property
    def selected(self) -> str:
        return self.text[self.selection]

    def insert(self, typed: str) -> None:
        """Replace the selection. Line breaks become spaces, and the excess is left out."""
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        room = self.limit - len(before) - len(after)
        spaced = regex.sub(r"[\r\n\t\p{Zl}\p{Zp}]+|\p{Zs}", " ", typed[: 4 * self.limit])
        clean = "".join(filter(str.isprintable, spaced))[:room]
        if before + clean + after != self.text:
            self._undo = [*self._undo[-KEPT:], self.text]
        self.text = before + clean + after
        self.place(len(before + clean))

    def place(self, index: int, select: bool = False) -> None:
        self.caret = min(max(index, 0), len(self.text))
        if not select:
            self.anchor = self.caret

    def move(self, way: int, word: bool = False, select: bool = False) -> None:
        if self.selected and not select and not word:
            self.place(self.selection.start if way < 0 else self.selection.stop)
        else:
            self.place(self._next_stop(way, word), select)

    def erase(self, way: int, word: bool = False) -> None:
        if not self.selected:
            self.place(self._next_stop(way, word), select=True)
        self.insert("")

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        for word in regex.finditer(r"\w+", self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()

    def undo(self) -> None:
        if self._undo:
            self._show(self._undo.pop())

    def recall(self, back: int) -> None:
        """Step through earlier lines, and back to the one that was being written."""
        if not self._recalled:
            self._unsent = self.text
        self._recalled = min(max(self._recalled + back, 0), len(self._history))
        self._show(self._history[-self._recalled] if self._recalled else self._unsent)

    def submit(self) -> str:
        line = self.text.strip()
        if line and self._history[-1:] != [line]:
            self._history = [*self._history[-KEPT:], line]
        self._recalled, self._undo = 0, []
        self._show("")
        return line

    def stops(self) -> list[int]:
        """Where the caret may stand: never between a letter and its accent."""
        return [0, *(letter.end() for letter in regex.finditer(r"\X", self.text))]

    def _show(self, text: str) -> None:
        self.text = text
        self.place(len(text))

    def _next_stop(self, way: int, word: bool) -> int:
        stops = self.stops()
        if word:
            words = regex.finditer(r"[\w'’]+", self.text)
            stops = [found.start() if way < 0 else found.end() for found in words]
        if way < 0:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=len(self.text))
