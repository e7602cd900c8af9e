"""What is written in the notebook. All of it comes from the rules."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.views import Moment, Puzzle, Testimony
from game.screens.blanks import Blanks
from game.screens.cards import KINDS, thing_picture
from game.screens.standing import draw_standing
from game.ui import paper, portrait, widgets
from game.ui.flow import Flow
from game.ui.gui import Control
from game.ui.textbox import TextBox
from game.ui.theme import BRASS, FADED, PAGE_ASIDE, PAGE_BODY, PAGE_HEADING, PAGE_LABEL, WAX

if TYPE_CHECKING:
    from game.screens.app import App

LOG_LINES = 100
SMALLER = PAGE_BODY.sized(17)


class Spread:
    """Two facing pages."""

    def __init__(self, app: App) -> None:
        self.app, self.gui, self.game = app, app.gui, app.night.game
        self.view = self.game.view
        self.chosen = ""

    def left(self, flow: Flow) -> None:
        raise NotImplementedError

    def right(self, flow: Flow) -> None:
        raise NotImplementedError

    def right_length(self, width: float) -> float | None:
        """Given by a right page that opens at its end."""
        return None

    def heading(self, flow: Flow, title: str) -> None:
        flow.text(title, PAGE_HEADING, gap=2)
        flow.rule(12)

    def entry(self, id: str, label: str, rect: FRect) -> None:
        """The ground of a line in an index, which turns the facing page to its subject."""
        if self.gui.add(Control(label, rect, partial(self.choose, id))):
            self.gui.sheet(paper.SLIP_LIT, rect)
        elif id == self.chosen:
            self.gui.sheet(paper.SLIP, rect)
        if id == self.chosen:
            self.gui.fill(FRect(rect.x + 1, rect.y + 5, 3, rect.h - 10), WAX)

    def choose(self, id: str) -> None:
        self.chosen = id

    def statements(self, flow: Flow, statements: Sequence[Testimony]) -> None:
        for said in statements:
            name = self.app.case.people[said.person].name
            label = f"{name} · {said.time}" + (" · withdrawn" if said.withdrawn else "")
            top = flow.text(label, PAGE_LABEL.sized(12), gap=0, indent=44).y
            self.gui.seal((flow.view.x + 17, top + 19), 34, 0.35 if said.withdrawn else 1)
            style = PAGE_ASIDE if said.withdrawn else SMALLER
            flow.text(f"“{said.text}”", style, gap=12, indent=44)


class People(Spread):
    def left(self, flow: Flow) -> None:
        self.heading(flow, "People")
        for person in self.view.people():
            self.chosen = self.chosen or person.id
            row = flow.take(92, gap=4)
            self.entry(person.id, person.name, row)
            portrait.medallion(
                self.gui, self.app.stage.art, person.id, (row.x + 54, row.centery), 76
            )
            words = FRect(row.x + 110, row.y + 12, row.w - 120, 38)
            self.gui.write(person.name, words, PAGE_HEADING.sized(28))
            self.gui.write(person.role, FRect(words.x, words.bottom, words.w, 28), PAGE_ASIDE)

    def right(self, flow: Flow) -> None:
        person = self.view.person(self.chosen)
        self.heading(flow, person.name)
        draw_standing(self.gui, person, flow.take(22), on_paper=True)
        if person.stage:
            flow.text(person.stage.capitalize(), PAGE_ASIDE)
        flow.text(person.text, PAGE_BODY, gap=14)
        self.statements(flow, [said for said in self.view.testimony() if said.person == person.id])
        if write_up := self.app.talk.write_up(person.id):
            flow.text("From your interviews", PAGE_LABEL)
            for sentence in write_up:
                flow.text(f"“{sentence}”", PAGE_ASIDE)


class Clues(Spread):
    def left(self, flow: Flow) -> None:
        self.heading(flow, "Clues")
        things = self.view.things()
        self.chosen = self.chosen or next((thing.id for thing in things), "")
        for thing in things:
            tile = flow.beside(112, 116)
            self.entry(thing.id, thing.name, tile)
            picture = FRect(tile.x + 8, tile.y + 4, 96, 72)
            thing_picture(self.gui, self.app.stage.art, thing, picture, wait=False)
            name = FRect(tile.x + 6, tile.y + 76, tile.w - 12, 38)
            self.gui.write(thing.name, name, PAGE_BODY.sized(14), "centre")
        if not things:
            flow.text("Nothing yet. Look closely at whatever is marked in a room.", PAGE_ASIDE)

    def right(self, flow: Flow) -> None:
        if not self.chosen:
            return
        thing = self.view.thing(self.chosen)
        if thing.picture:
            row = flow.take(282, gap=14)
            self.gui.sheet(paper.PANEL._replace(shadow=0), row)
            picture = FRect(row.centerx - 176, row.y + 9, 352, 264)
            thing_picture(self.gui, self.app.stage.art, thing, picture)
        flow.text(KINDS[thing.kind], PAGE_LABEL, gap=0)
        self.heading(flow, thing.name)
        flow.text(thing.text, PAGE_BODY)


class Statements(Spread):
    def left(self, flow: Flow) -> None:
        self.heading(flow, "Testimony")
        flow.text(
            "A seal means that it was said for the record. It may still be a lie.", PAGE_ASIDE
        )
        flow.take(2)
        self.statements(flow, self.view.testimony()[::-1])

    def right(self, flow: Flow) -> None:
        self.heading(flow, "Your own words")
        flow.text("Hunches, promises and bluffs. People remember them too.", PAGE_ASIDE, gap=14)
        for note in reversed(self.view.notes()):
            flow.text(f"{note.kind} · {note.time}", PAGE_LABEL.sized(12), gap=0)
            flow.text(note.text, SMALLER, gap=12)


class Timeline(Spread):
    def left(self, flow: Flow) -> None:
        self.heading(flow, "Timeline")
        self._moments(flow, self._halves()[0])

    def right(self, flow: Flow) -> None:
        flow.take(10)
        self._moments(flow, self._halves()[1])

    def _halves(self) -> tuple[Sequence[Moment], Sequence[Moment]]:
        moments = self.view.timeline()
        split = max(6, len(moments) // 2)
        return moments[:split], moments[split:]

    def _moments(self, flow: Flow, moments: Sequence[Moment]) -> None:
        for moment in moments:
            words = f"In doubt: {moment.text}" if moment.doubted else moment.text
            row = flow.text(words, PAGE_ASIDE if moment.doubted else SMALLER, gap=14, indent=96)
            time = FRect(row.x, row.y - 2, 64, 26)
            self.gui.write(moment.time, time, SMALLER.tinted(WAX)._replace(face="bold"), "right")
            self.gui.fill(FRect(row.x + 79.5, row.y, 1, row.h + 14), BRASS)
            self.gui.sheet(paper.DOT, FRect(row.x + 76, row.y + 8, 8, 8))


class Inferences(Spread):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.blanks: dict[str, Blanks] = defaultdict(lambda: Blanks(app))

    def left(self, flow: Flow) -> None:
        self.heading(flow, "Inferences")
        puzzles = self.view.inferences()
        unsolved_first = sorted(puzzles, key=lambda puzzle: puzzle.solved)
        self.chosen = self.chosen or next((puzzle.id for puzzle in unsolved_first), "")
        for puzzle in puzzles:
            row = flow.take(60)
            self.entry(puzzle.id, puzzle.title, row)
            mark = "tick" if puzzle.solved else "quill"
            self.gui.icon(mark, (row.x + 28, row.centery), 22, FADED if puzzle.solved else WAX)
            self.gui.write(puzzle.title, FRect(row.x + 54, row.y + 3, row.w - 62, 54), PAGE_BODY)
        flow.take(4)
        flow.text("When the things you know add up to something, it appears here.", PAGE_ASIDE)

    def right(self, flow: Flow) -> None:
        for puzzle in self.view.inferences():
            if puzzle.id == self.chosen:
                self._puzzle(flow, puzzle)

    def _puzzle(self, flow: Flow, puzzle: Puzzle) -> None:
        self.heading(flow, puzzle.title)
        if puzzle.solved:
            flow.text(puzzle.text, PAGE_BODY.sized(21), gap=16)
            self.gui.seal(flow.take(76).center, 72)
            return
        blanks = self.blanks[puzzle.id]
        blanks.sentence(flow, puzzle.parts, 21)
        flow.take(10)
        blanks.words(flow, puzzle.parts)
        flow.take(14)

        def conclude() -> None:
            self.app.night.happen(self.game.infer(puzzle.id, dict(blanks.answers)))

        ready = blanks.filled(puzzle.parts)
        flow.button("Conclude", conclude if ready else None, widgets.PRIMARY)
        if cost := self.app.case.script.clock.wrong_inference:
            flow.text(f"A wrong conclusion costs {cost} minutes.", PAGE_ASIDE, align="centre")


class Hints(Spread):
    def left(self, flow: Flow) -> None:
        status, hints = self.view.status(), self.view.hints()
        self.heading(flow, "What next?")
        flow.text(status.goal, PAGE_BODY.sized(21), gap=16)
        hours, minutes = divmod(status.minutes_left, 60)
        flow.text(f"It is {status.time}. You have {hours} h {minutes} min left.", PAGE_ASIDE)
        flow.text("Each hint says more than the last, and the third says it outright.", PAGE_ASIDE)
        flow.take(12)
        think = self._think if hints.more else None
        label = f"Think it over ({hints.cost} minutes)"
        flow.button(label, think, widgets.PRIMARY, "candle", id="Hint")

    def right(self, flow: Flow) -> None:
        self.heading(flow, "Hints")
        given = self.view.hints().given
        for number, hint in enumerate(given, 1):
            flow.text(f"Hint {number}", PAGE_LABEL, gap=0)
            flow.text(hint, PAGE_BODY, gap=16)
        if not given:
            flow.text("You have asked for none on this part of the case.", PAGE_ASIDE)

    def _think(self) -> None:
        self.app.night.happen(self.game.hint())


class Log(Spread):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.search = TextBox("Search", self._search)
        self._search()

    def choose(self, id: str) -> None:
        super().choose(id)
        self._search()

    def _search(self, _text: str = "") -> None:
        self.lines = self.view.log(self.search.text.strip(), self.chosen)

    def left(self, flow: Flow) -> None:
        self.heading(flow, "Everything said")
        self.search.draw(self.gui, flow.take(44, gap=14), "Search for a word")
        if self.gui.focus == "tab Log" and not self.gui.by_keyboard:
            self.gui.focus = self.search.label
        for id, name in [("", "Everyone"), *((p.id, p.name) for p in self.view.people())]:
            row = flow.take(44, gap=4)
            self.entry(id, name, row)
            self.gui.write(name, row.inflate(-40, -4), PAGE_BODY.sized(21))

    def right_length(self, width: float) -> float:
        unseen = Flow(self.gui, FRect(0, 0, width, 0))
        self.right(unseen)
        return unseen.y

    def right(self, flow: Flow) -> None:
        if len(self.lines) > LOG_LINES:
            flow.text(f"The latest {LOG_LINES} lines. Search to find earlier ones.", PAGE_ASIDE)
        for line in self.lines[-LOG_LINES:]:
            label = f"{line.speaker} · {line.time}" + (" · testimony" if line.sealed else "")
            style = PAGE_LABEL.sized(11)
            indent = 40 * line.by_player
            flow.text(label, style.tinted(FADED) if line.by_player else style, 0, indent)
            flow.text(line.text, PAGE_ASIDE if line.by_player else SMALLER, 10, indent)
        if not self.lines:
            flow.text("Nobody has said that." if self.search.text else "Nothing yet.", PAGE_ASIDE)


PAGES: dict[str, Callable[[App], Spread]] = {
    "People": People,
    "Clues": Clues,
    "Testimony": Statements,
    "Timeline": Timeline,
    "Inferences": Inferences,
    "Hints": Hints,
    "Log": Log,
}
