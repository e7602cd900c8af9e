"""How far someone trusts the player, and how far they are on their guard."""

from pygame import FRect

from game.rules.views import Person
from game.ui import paper
from game.ui.gui import Gui
from game.ui.theme import FADED, LABEL, MIST

STEPS = 5
PIP = 11


def draw_standing(gui: Gui, person: Person, rect: FRect, on_paper: bool = False) -> None:
    style = LABEL.sized(11).tinted(FADED if on_paper else MIST)
    empty = paper.SLIP._replace(cut="round", corner=8) if on_paper else paper.WELL
    scales = ("Trust", person.trust, paper.CHIP_LIT), ("Suspicion", person.suspicion, paper.BEAD)
    row = STEPS * (PIP + 4)
    spans = [min(gui.span(name, style), rect.w / 2 - row - 10) for name, _, _ in scales]
    x = rect.x if on_paper else rect.centerx - (sum(spans) + 2 * row + 40) / 2
    for (name, level, full), span in zip(scales, spans, strict=True):
        gui.write(name, FRect(x, rect.y, span, rect.h), style)
        for step in range(STEPS):
            pip = FRect(x + span + 8 + step * (PIP + 4), rect.centery - PIP / 2, PIP, PIP)
            gui.sheet(full if step < level else empty, pip)
        x += span + row + 30
