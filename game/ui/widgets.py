"""Buttons, chips, sliders and the like."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.ui import paper
from game.ui.canvas import WHOLE, Point
from game.ui.gui import Action, Control, Gui
from game.ui.theme import AMBER, BODY, BRASS, CREAM, LABEL, MIST, SEPIA, SLATE, Colour, Style

SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class Kind(NamedTuple):
    stock: paper.Stock
    lit: paper.Stock
    style: Style
    accent: Colour = AMBER


PLAIN = Kind(paper.BUTTON, paper.BUTTON_LIT, BODY)
PRIMARY = Kind(paper.PRIMARY, paper.BUTTON_LIT, BODY, CREAM)
CHIP = Kind(paper.CHIP, paper.CHIP_LIT, BODY.sized(17))
SPENT = Kind(paper.WELL, paper.CHIP_LIT, BODY.sized(17).tinted(MIST), MIST)
DEED = Kind(paper.PRIMARY._replace(cut="round", corner=8), paper.CHIP_LIT, BODY.sized(17), CREAM)
SLIP = Kind(paper.SLIP, paper.SLIP_LIT, BODY.tinted(SEPIA), SEPIA)


def button(
    gui: Gui,
    label: str,
    rect: FRect,
    press: Action | None,
    kind: Kind = PLAIN,
    icon: str = "",
    id: str = "",
) -> None:
    """With no action it is drawn faint. A square one shows only its icon."""
    lit = press is not None and gui.add(Control(label, rect, press, id=id))
    alpha = 1 if press else 0.55
    gui.sheet(kind.lit if lit else kind.stock, rect, alpha)
    style, accent = (kind.style.tinted(SEPIA), SEPIA) if lit else (kind.style, kind.accent)
    if icon and rect.w < rect.h * 1.5:
        gui.icon(icon, rect.center, 22, accent, alpha)
        return
    words = rect.inflate(-20, -4)
    if icon:
        span = min(gui.span(label, style), words.w - 28)
        words = FRect(rect.centerx - span / 2 + 14, words.y, span, words.h)
        gui.icon(icon, (words.x - 18, rect.centery), 20, accent, alpha)
    gui.write(label, words, style, "centre")


def natural_width(gui: Gui, label: str, kind: Kind, icon: str = "") -> float:
    return round(gui.span(label, kind.style) + (58 if icon else 28))


def tag(gui: Gui, words: str, at: Point, icon: str = "", alpha: float = 1) -> None:
    """A small label centred on a point, and kept on the screen."""
    style = BODY.sized(18)
    block = gui.wrap(words, 720, style)
    indent = 28 if icon else 0
    rect = FRect(0, 0, round(block.width + indent + 32), round(block.height + 12))
    rect.center = at
    rect.clamp_ip(WHOLE.inflate(-16, -16))
    gui.sheet(paper.TAG, rect, alpha)
    if icon:
        gui.icon(icon, (rect.x + 24, rect.centery), 18, alpha=alpha)
    inner = FRect(rect.x + 16 + indent, rect.y + 6, block.width, block.height)
    gui.set(block, inner, "centre", alpha)


def tabs(
    gui: Gui,
    rect: FRect,
    names: Sequence[str],
    chosen: str,
    choose: Callable[[str], None],
    fresh: Collection[str] = (),
) -> None:
    gui.fill(FRect(rect.x, rect.y, rect.w, 1), BRASS, 0.5)
    width = min(140, rect.w // max(1, len(names)))
    for index, name in enumerate(names):
        tab = FRect(rect.x + index * width, rect.y, width, rect.h)
        lit = gui.add(Control(name, tab, partial(choose, name), id=f"tab {name}"))
        if lit:
            gui.sheet(paper.CHIP_LIT, tab.inflate(-4, -6))
        colour = SEPIA if lit else AMBER if name == chosen else MIST
        gui.write(name, tab.inflate(-24, -6), LABEL.sized(14).tinted(colour), "centre")
        if name == chosen:
            gui.fill(FRect(tab.x + 8, tab.y - 1, tab.w - 16, 3), AMBER)
        elif name in fresh and not lit:
            reach = min(gui.span(name, LABEL.sized(14)), tab.w - 24) / 2
            gui.icon("spark", (tab.centerx + reach + 7, tab.centery - 5), 11)


def gauge(gui: Gui, rect: FRect, fraction: float, colour: Colour = AMBER) -> None:
    gui.fill(rect, SLATE)
    gui.fill(FRect(rect.topleft, (round(rect.w * min(fraction, 1)), rect.h)), colour)


def slider(gui: Gui, label: str, rect: FRect, value: float, move: Callable[[float], None]) -> None:
    track = FRect(rect.x + 18, rect.centery - 2, rect.w - 100, 4)

    def settle(wanted: float) -> None:
        move(round(min(max(wanted, 0), 1) * 20) / 20)

    def drag(at: Point, _first: bool) -> None:
        settle((at[0] - track.x) / track.w)

    keys = _sideways(lambda step: settle(value + step * 0.05))
    lit = gui.add(Control(label, rect, keys=keys, drag=drag))
    gui.sheet(paper.WELL_LIT if lit else paper.WELL, rect)
    gauge(gui, track, value)
    gui.sheet(paper.CHIP_LIT, FRect(track.x + track.w * value - 8, rect.centery - 8, 16, 16))
    figure = FRect(track.right + 8, rect.y, 62, rect.h)
    gui.write(f"{value:.0%}", figure, BODY.sized(17), "right")


def stepper(gui: Gui, label: str, rect: FRect, shown: str, step: Callable[[int], None]) -> None:
    """One of several values, with an arrow on each side."""

    def drag(at: Point, first: bool) -> None:
        if first:
            step(-1 if at[0] < rect.x + rect.w / 3 else 1)

    lit = gui.add(Control(label, rect, lambda: step(1), _sideways(step), drag))
    gui.sheet(paper.WELL_LIT if lit else paper.WELL, rect)
    gui.icon("back", (rect.x + 18, rect.centery), 16, AMBER if lit else MIST)
    gui.icon("next", (rect.right - 18, rect.centery), 16, AMBER if lit else MIST)
    gui.write(shown, rect.inflate(-68, -4), BODY.sized(18), "centre")


def _sideways(step: Callable[[int], None]) -> Callable[[Event], bool]:
    def keys(event: Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in SIDEWAYS:
            return False
        step(SIDEWAYS[event.key])
        return True

    return keys
