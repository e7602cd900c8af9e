"""A sentence with blanks, and the words that can fill them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.views import Blank, Word
from game.ui import paper, portrait, widgets
from game.ui.flow import Flow
from game.ui.gui import Action, Control
from game.ui.theme import FADED, PAGE_BODY, PAGE_LABEL, WAX, Style

if TYPE_CHECKING:
    from game.screens.app import App

Parts = Sequence[str | Blank]
CLOSING = ".,;:!?’”'"


class Blanks:
    def __init__(self, app: App) -> None:
        self.app, self.gui = app, app.gui
        self.answers: dict[str, str] = {}
        self._open = ""

    def filled(self, parts: Parts) -> bool:
        return all(blank.id in self.answers for blank in _blanks(parts))

    def sentence(self, flow: Flow, parts: Parts, size: float = 22) -> None:
        gui, style = self.gui, PAGE_BODY.sized(size)
        height = round(gui.wrap("x", 100, style).height + 6)
        space = gui.span("a a", style) - gui.span("aa", style)
        for index, part in enumerate(parts):
            if isinstance(part, str):
                words = part.split()
                # Punctuation that follows a blank has been set with it.
                for word in words[bool(index and _closing(part)) :]:
                    gui.write(word, flow.beside(gui.span(word, style), height, space), style)
                continue
            following = parts[index + 1] if index + 1 < len(parts) else ""
            tail = _closing(following) if isinstance(following, str) else ""
            width = round(max(gui.span(self._word(part), style) + 26, 110))
            after = gui.span(tail, style) + 3 if tail else 0
            rect = flow.beside(width + after, height, space)
            self._blank(part, FRect(rect.topleft, (rect.w - after, height)), parts, style)
            gui.write(tail, FRect(rect.right - after + 2, rect.y, after + 4, height), style)

    def words(self, flow: Flow, parts: Parts) -> None:
        blank = self._opened(parts)
        if blank is None:
            return
        names = all(word.id in self.app.case.people for word in blank.words)
        flow.text("Choose a name" if names else "Choose a word", PAGE_LABEL)
        for word in blank.words:
            chosen = self.answers.get(blank.id) == word.id
            choose = partial(self._choose, parts, blank, word.id)
            if names:
                self._person(word, flow.beside(141, 150, gap=8), choose, chosen)
            else:
                flow.chip(word.text, choose, widgets.SLIP, "tick" if chosen else "")

    def _person(self, word: Word, card: FRect, choose: Action, chosen: bool) -> None:
        gui = self.gui
        gui.sheet(paper.SLIP_LIT if gui.add(Control(word.text, card, choose)) else paper.SLIP, card)
        portrait.medallion(gui, self.app.stage.art, word.id, (card.centerx, card.y + 62), 100)
        name = FRect(card.x + 6, card.bottom - 36, card.w - 12, 30)
        gui.write(word.text, name, PAGE_BODY, "centre")
        if chosen:
            gui.seal((card.right - 26, card.y + 94), 40)

    def _opened(self, parts: Parts) -> Blank | None:
        blanks = _blanks(parts)
        return next((blank for blank in blanks if blank.id == self._open), next(iter(blanks), None))

    def _word(self, blank: Blank) -> str:
        return next((w.text for w in blank.words if w.id == self.answers.get(blank.id)), "")

    def _blank(self, blank: Blank, rect: FRect, parts: Parts, style: Style) -> None:
        def open_it() -> None:
            self._open = blank.id

        gui, word = self.gui, self._word(blank)
        lit = gui.add(Control(word or "Blank", rect, open_it, id=f"blank {blank.id}"))
        opened = blank == self._opened(parts)
        gui.sheet(paper.SLIP_LIT if lit else paper.SLIP, rect)
        if opened:
            gui.fill(FRect(rect.x + 4, rect.bottom - 3, rect.w - 8, 3), WAX)
        shown = word or ("?" if opened else "…")
        gui.write(shown, rect.inflate(-12, -2), style.tinted(WAX if word else FADED), "centre")

    def _choose(self, parts: Parts, blank: Blank, word: str) -> None:
        self.answers[blank.id] = word
        self._open = next((b.id for b in _blanks(parts) if b.id not in self.answers), blank.id)


def _blanks(parts: Parts) -> list[Blank]:
    return [part for part in parts if isinstance(part, Blank)]


def _closing(text: str) -> str:
    return text.split()[0] if text and text[0] in CLOSING else ""
