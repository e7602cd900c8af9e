"""A box to type in."""

import sys
from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.ui import paper
from game.ui.canvas import Point
from game.ui.editor import Editor
from game.ui.gui import ENTER, Control, Gui
from game.ui.text import Block
from game.ui.theme import AMBER, ASIDE, BODY, EMBER, SMALL

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
BY_WORD = pygame.KMOD_ALT if sys.platform == "darwin" else pygame.KMOD_CTRL
DOUBLE_CLICK = 0.35
PADDING = 14


class TextBox:
    def __init__(
        self,
        label: str,
        changed: Callable[[str], object] | None = None,
        submitted: Callable[[str], object] | None = None,
    ) -> None:
        self.label = label
        self.editor = Editor()
        self.composing = ""
        """What an input method has not yet committed."""
        self._changed, self._submitted = changed, submitted
        self._scrolled = 0.0
        self._last_click = -1.0
        self._pointed = 0
        self._last_state = ("", 0)
        self._still_since = 0.0

    @property
    def text(self) -> str:
        return self.editor.text

    def submit(self) -> None:
        if self._submitted:
            self._submitted(self.editor.submit())

    def handle(self, event: Event) -> bool:
        before = self.text
        if event.type == pygame.TEXTEDITING:
            self.composing = "".join(filter(str.isprintable, event.text))
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self.editor.insert(event.text if before else event.text.lstrip())
        elif event.type != pygame.KEYDOWN:
            return False
        elif self.composing:
            # Enter, Escape and the arrows belong to the input method until it commits.
            return True
        elif event.key in ENTER:
            self.submit()
            return True
        elif not self._edit(event.key, event.mod):
            return False
        if self.text != before and self._changed:
            self._changed(self.text)
        return True

    def _edit(self, key: int, mod: int) -> bool:
        editor, select, word = self.editor, bool(mod & pygame.KMOD_SHIFT), bool(mod & BY_WORD)
        # AltGr arrives as Ctrl and Alt on Windows, and types a letter.
        command = mod & COMMAND and not mod & pygame.KMOD_ALT
        match key:
            case pygame.K_LEFT | pygame.K_RIGHT if self.text:
                editor.move(-1 if key == pygame.K_LEFT else 1, word, select)
            case pygame.K_HOME | pygame.K_END:
                editor.place(0 if key == pygame.K_HOME else len(self.text), select)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                editor.erase(-1 if key == pygame.K_BACKSPACE else 1, word)
            case pygame.K_UP | pygame.K_DOWN if self._submitted:
                editor.recall(1 if key == pygame.K_UP else -1)
            case pygame.K_a if command:
                editor.select_all()
            case pygame.K_z if command:
                editor.undo()
            case pygame.K_v if command:
                editor.insert(pygame.scrap.get_text())
            case pygame.K_c | pygame.K_x if command and editor.selected:
                pygame.scrap.put_text(editor.selected)
                if key == pygame.K_x:
                    editor.insert("")
            case _:
                return False
        return True

    def draw(self, gui: Gui, rect: FRect, hint: str) -> None:
        editor = self.editor
        inner = rect.inflate(-2 * PADDING, -4)
        full = len(self.text) >= editor.limit
        if full:
            inner.w -= 50
        ruler = gui.wrap("", inner.w, BODY)
        before = self.text[: editor.caret]
        line = before + self.composing + self.text[editor.caret :]
        caret = ruler.span(before + self.composing)
        self._scrolled = min(self._scrolled, caret, max(0, ruler.span(line) + 3 - inner.w))
        self._scrolled = max(self._scrolled, caret + 3 - inner.w)
        left, top = inner.x - self._scrolled, inner.centery - ruler.leading / 2

        def drag(at: Point, first: bool) -> None:
            self._point(gui.now, ruler, at[0] - left, first)

        gui.add(Control(self.label, rect, keys=self.handle, drag=drag))
        focused = gui.focus == self.label
        gui.sheet(paper.WELL_LIT if focused else paper.WELL, rect)
        if full:
            gui.write(
                "Full", FRect(inner.right, inner.y, 50, inner.h), SMALL.tinted(EMBER), "right"
            )
        if not line:
            gui.write(hint, inner.inflate(-12, 0), ASIDE, alpha=0.85)
        gui.caret = FRect(left + caret, top, 2, ruler.leading)
        with gui.canvas.clipped(inner):
            if editor.selected:
                start = ruler.span(self.text[: editor.selection.start])
                width = ruler.span(self.text[: editor.selection.stop]) - start
                seen = FRect(left + start, top, width, ruler.leading).clip(inner)
                gui.fill(seen, AMBER, 0.35)
            gui.canvas.stamp(ruler.surface(line), (left, top + ruler.drop))
            if self.composing:
                start = ruler.span(before)
                gui.fill(FRect(left + start, top + ruler.leading - 1, caret - start, 1), AMBER)
            if focused and self._caret_lit(gui.now):
                gui.fill(gui.caret, AMBER)

    def _caret_lit(self, now: float) -> bool:
        if (state := (self.text, self.editor.caret)) != self._last_state:
            self._last_state, self._still_since = state, now
        return (now - self._still_since) % 1.1 < 0.65

    def _point(self, now: float, ruler: Block, x: float, first: bool) -> None:
        index = min(self.editor.stops(), key=lambda stop: abs(ruler.span(self.text[:stop]) - x))
        shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        if first and now - self._last_click < DOUBLE_CLICK and index == self._pointed:
            self.editor.select_word()
        elif first or index != self._pointed:
            self.editor.place(index, select=shift or not first)
        self._pointed = index
        if first:
            self._last_click = now
