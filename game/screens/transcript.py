"""The conversation so far, as slips of paper that fill with words as they are spoken."""

from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from game.talk import Subtitle
from game.ui import paper
from game.ui.flow import GUTTER, Flow, scrolling
from game.ui.gui import Gui
from game.ui.theme import AMBER, ASIDE, BODY, PAGE_LABEL, SEPIA, SPEECH
from game.ui.typewriter import Typewriter

KEPT = 40
SAID = SPEECH.sized(23).tinted(SEPIA)
ASKED = BODY.sized(18)
CUE = ASIDE.tinted(AMBER)
SEAL_ROOM = 56
# Words run a little ahead of the voice, as the eye does.
LEAD = 1.25


@dataclass
class Slip:
    kind: Literal["asked", "spoken", "cue", "said", "sealed"]
    words: Typewriter


class Transcript:
    def __init__(self) -> None:
        self.slips: list[Slip] = []
        self.voiced = False
        """Whether the latest sentence came with audio."""
        self._replying = False

    @property
    def done(self) -> bool:
        return all(slip.words.done for slip in self.slips)

    @property
    def mid_testimony(self) -> bool:
        return self._replying and self.slips[-1].kind == "sealed"

    def ask(self, text: str, spoken: bool) -> None:
        self.finish()
        self._add(Slip("spoken" if spoken else "asked", Typewriter(text, 0, len(text))))

    def cue(self, text: str) -> None:
        self._add(Slip("cue", Typewriter(text, 0, len(text))))

    def say(self, subtitle: Subtitle, pace: float) -> None:
        self.voiced = bool(subtitle.seconds)
        if subtitle.seconds:
            self.finish()
            instant = pace > 1000
            pace = pace if instant else LEAD * len(subtitle.text) / subtitle.seconds
        kind: Literal["said", "sealed"] = "sealed" if subtitle.sealed else "said"
        # Only testimony stands under the seal: what is added to it goes on a slip of its own.
        if self._replying and self.slips[-1].kind == kind:
            words = self.slips[-1].words
            words.text, words.pace = f"{words.text} {subtitle.text}", pace
        else:
            self._add(Slip(kind, Typewriter(subtitle.text, pace)))
        self._replying = True

    def end_reply(self, unsworn: bool = False) -> None:
        if unsworn and self.mid_testimony:
            self.slips[-1].kind = "said"
        self._replying = False

    def advance(self, elapsed: float) -> None:
        for slip in self.slips:
            if not slip.words.done:
                slip.words.advance(elapsed)
                return

    def finish(self) -> None:
        for slip in self.slips:
            slip.words.finish()

    def _add(self, slip: Slip) -> None:
        self.slips = [*self.slips[-KEPT:], slip]
        self._replying = False

    def draw(self, gui: Gui, rect: FRect, thinking: bool) -> None:
        begun = [slip for slip in self.slips if slip.words.letters]
        sizes = [_size(gui, slip, rect.w - GUTTER) for slip in begun]
        content = sum(height + 8 for _, height in sizes) + 38 * thinking
        with scrolling(gui, "transcript", rect, end=content) as flow:
            flow.take(max(0, rect.h - content), gap=0)
            for slip, (width, height) in zip(begun, sizes, strict=True):
                row = flow.take(height, gap=8)
                if row.colliderect(rect):
                    _draw_slip(gui, slip, row, width)
            if thinking:
                _draw_thinking(gui, flow)


def _size(gui: Gui, slip: Slip, column: float) -> tuple[int, int]:
    text = slip.words.text
    if slip.kind == "cue":
        return round(column), round(gui.wrap(text, column - 8, CUE).height)
    if slip.kind in ("asked", "spoken"):
        block = gui.wrap(text, column - 140, ASKED)
        return round(block.width + 32 + 24 * (slip.kind == "spoken")), round(block.height + 14)
    sealed = slip.kind == "sealed"
    block = gui.wrap(text, column - 76 - SEAL_ROOM * sealed, SAID)
    label = gui.wrap("Testimony", column, PAGE_LABEL).height * sealed
    return round(column - 32), round(block.height + label + 26)


def _draw_slip(gui: Gui, slip: Slip, row: FRect, width: int) -> None:
    text = slip.words.text
    if slip.kind == "cue":
        gui.set(gui.wrap(text, row.w - 8, CUE), row.move(4, 0), "left")
    elif slip.kind in ("asked", "spoken"):
        rect = FRect(row.right - width, row.y, width, row.h)
        gui.sheet(paper.CHIP, rect)
        block = gui.wrap(text, row.w - 140, ASKED)
        gui.set(block, FRect(rect.right - 16 - block.width, rect.y + 7, block.width, 0), "left")
        if slip.kind == "spoken":
            gui.icon("microphone", (rect.x + 21, rect.centery), 17)
    else:
        rect, sealed = FRect(row.topleft, (width, row.h)), slip.kind == "sealed"
        gui.sheet(paper.SLIP, rect)
        words = Flow(gui, FRect(rect.x + 22, rect.y + 13, width - 44 - SEAL_ROOM * sealed, row.h))
        if sealed:
            words.text("Testimony", PAGE_LABEL, gap=0)
            gui.seal((rect.right - 40, rect.centery), 58)
        block = gui.wrap(text, row.w - 76 - SEAL_ROOM * sealed, SAID)
        gui.set(block, words.take(block.height), "left", shown=slip.words.shown)


def _draw_thinking(gui: Gui, flow: Flow) -> None:
    rect = FRect(flow.take(30, gap=8).topleft, (72, 30))
    gui.sheet(paper.SLIP, rect)
    for dot in range(3):
        alpha = 1 if int(gui.now * 4) % 3 == dot else 0.3
        gui.sheet(paper.DOT, FRect(rect.x + 17 + dot * 15, rect.y + 11, 8, 8), alpha)
