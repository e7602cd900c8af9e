"""The tray under a conversation: topics, tones, evidence, wares and terms."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.views import Chip, Terms, Thing
from game.screens.cards import thing_picture
from game.screens.stall import Stall
from game.ui import paper, widgets
from game.ui.flow import Flow, scrolling
from game.ui.gui import Control
from game.ui.textbox import DOUBLE_CLICK
from game.ui.theme import AMBER, BODY, MIST, PAGE_BODY, PAGE_LABEL, SEPIA, SPEECH

if TYPE_CHECKING:
    from game.screens.app import App

TABS_BY_KIND = {"topic": "Ask", "action": "Ask", "person": "People", "tone": "Manner"}
GROUPS = ("Ask", "People", "Manner")
HEIGHTS = {"Show": 284, "Trade": 304, "Terms": 240}
USUAL_HEIGHT = 176
TABS = 46


class Tray:
    def __init__(self, app: App, choose: Callable[[Chip | Thing], None]) -> None:
        self.app, self.gui, self.view = app, app.gui, app.night.game.view
        self._choose = choose
        self.tab = "Ask"
        self.stall = Stall(app)
        self._bargaining = False
        self._visited: set[str] = set()
        self._asked_at: float | None = None

    def draw(self, left: float, right: float, bottom: float) -> float:
        """Returns the tray's top edge."""
        chips = self.view.chips()
        if answers := [chip for chip in chips if chip.kind == "confirm"]:
            return self._confirmation(answers, FRect(left, bottom - 150, right - left, 150))
        self._asked_at = None
        pages = self._pages(chips)
        if self.tab not in pages:
            self.tab = next(iter(pages), "")
        height = HEIGHTS.get(self.tab, USUAL_HEIGHT) + round(120 * (self.gui.look.zoom - 1))
        rect = FRect(left, bottom - height, right - left, height)
        self.gui.sheet(paper.TRAY, rect)
        fresh = {name for name in GROUPS for chip in _group(chips, name) if chip.fresh}
        self._visited.add(self.tab)
        fresh |= {"Trade"} - self._visited
        row = FRect(rect.x + 12, rect.bottom - TABS + 4, rect.w - 24, TABS - 8)
        widgets.tabs(self.gui, row, list(pages), self.tab, self._turn_to, fresh)
        inside = FRect(rect.x + 14, rect.y + 12, rect.w - 18, rect.h - TABS - 12)
        if self.tab:
            with scrolling(self.gui, f"tray {self.tab}", inside) as flow:
                pages[self.tab](flow)
        return rect.y

    def _pages(self, chips: Sequence[Chip]) -> dict[str, Callable[[Flow], None]]:
        pages: dict[str, Callable[[Flow], None]] = {
            name: partial(self._chips, group) for name in GROUPS if (group := _group(chips, name))
        }
        if things := self.view.things():
            pages["Show"] = partial(self._things, things)
        if trade := self.view.trade():
            pages["Trade"] = partial(self.stall.draw, trade)
        if terms := self.view.terms():
            pages["Terms"] = partial(self._terms, terms)
            if not self._bargaining:
                self.tab = "Terms"
        self._bargaining = terms is not None
        return pages

    def _turn_to(self, tab: str) -> None:
        self.tab = tab

    def _chips(self, chips: Sequence[Chip], flow: Flow) -> None:
        for chip in chips:
            kind = widgets.CHIP if chip.fresh or chip.kind == "tone" else widgets.SPENT
            if chip.kind == "action":
                kind = widgets.DEED
            rect = flow.chip(chip.label, partial(self._choose, chip), kind)
            # In the corner, so that no chip changes size and moves another under the pointer.
            if kind is widgets.SPENT:
                self.gui.icon("tick", (rect.right - 9, rect.y + 9), 13, MIST)

    def _things(self, things: Sequence[Thing], flow: Flow) -> None:
        gui = self.gui
        for thing in things:
            tile = flow.beside(109, 98)
            lit = gui.add(Control(thing.name, tile, partial(self._choose, thing)))
            gui.sheet(paper.CHIP_LIT if lit else paper.CHIP, tile)
            picture = FRect(tile.centerx - 40, tile.y + 2, 80, 60)
            thing_picture(gui, self.app.stage.art, thing, picture, wait=False)
            style = BODY.sized(14).tinted(SEPIA) if lit else BODY.sized(14)
            gui.write(thing.name, FRect(tile.x + 4, tile.y + 60, tile.w - 8, 36), style, "centre")

    def _terms(self, terms: Terms, flow: Flow) -> None:
        gui, column = self.gui, flow.view.w - 40
        height = gui.wrap(terms.demand, column, PAGE_BODY).height
        height += gui.wrap("The demand", column, PAGE_LABEL).height
        paper_rect = flow.take(round(height) + 24, gap=8)
        gui.sheet(paper.SLIP, paper_rect)
        words = Flow(gui, paper_rect.inflate(-40, -22))
        words.text("The demand", PAGE_LABEL, gap=0)
        words.text(terms.demand, PAGE_BODY)
        for option in terms.options:
            flow.chip(option.label, partial(self._choose, option), widgets.DEED)

    def _confirmation(self, answers: Sequence[Chip], rect: FRect) -> float:
        gui = self.gui
        if self._asked_at is None:
            self._asked_at = gui.now
            if gui.focus not in gui.controls:
                gui.focus = answers[-1].label
        gui.sheet(paper.PANEL, rect)
        question = FRect(rect.x + 28, rect.y + 14, rect.w - 56, 66)
        gui.write(self.app.talk.confirm, question, SPEECH.sized(21).tinted(AMBER), "centre")
        width = (question.w - 12 * (len(answers) - 1)) / len(answers)
        for index, chip in enumerate(answers):
            place = FRect(question.x + index * (width + 12), rect.bottom - 64, width, 44)
            kind = widgets.PLAIN if index else widgets.PRIMARY
            widgets.button(gui, chip.label, place, partial(self._answer, chip), kind)
        return rect.y

    def _answer(self, chip: Chip) -> None:
        # The second half of a double click on a topic must not agree to anything.
        if self._asked_at is not None and self.gui.now - self._asked_at > DOUBLE_CLICK:
            self.app.talk.chip(chip)


def _group(chips: Sequence[Chip], name: str) -> list[Chip]:
    def tab(chip: Chip) -> str | None:
        return "People" if chip.reading.intent == "accuse" else TABS_BY_KIND.get(chip.kind)

    deeds_last = sorted(chips, key=lambda chip: chip.kind == "action")
    return [chip for chip in deeds_last if tab(chip) == name]
