"""Immediate-mode input: drawing a control is what makes it usable, by mouse and by keyboard."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Event, FRect, Vector2

from game.ui import icons, paper, text
from game.ui.canvas import WHOLE, Canvas, Point
from game.ui.theme import AMBER, BRASS, Colour, Style

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]
ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
ARROWS = {
    pygame.K_LEFT: Vector2(-1, 0),
    pygame.K_RIGHT: Vector2(1, 0),
    pygame.K_UP: Vector2(0, -1),
    pygame.K_DOWN: Vector2(0, 1),
}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
WHEEL_STEP = 56


@dataclass
class Pane:
    """Where a scrolling area stands."""

    rect: FRect
    offset: float = 0
    content: float = 0

    @property
    def slack(self) -> float:
        return max(0, self.content - self.rect.h)

    def move(self, distance: float) -> None:
        self.offset = min(max(0, self.offset + distance), self.slack)

    def reveal(self, rect: FRect) -> None:
        self.move(max(0, rect.bottom + 8 - self.rect.bottom) or min(0, rect.y - 8 - self.rect.y))


@dataclass
class Control:
    label: str
    rect: FRect
    press: Action | None = None
    keys: Callable[[Event], bool] | None = None
    """Offered key events while it has the focus; returns whether it used one."""
    drag: Callable[[Point, bool], object] | None = None
    """Told where the held pointer is, and whether it has only just gone down."""
    release: Action | None = None
    id: str = ""
    pane: Pane | None = None

    def covers(self, point: Point) -> bool:
        inside_pane = self.pane is None or self.pane.rect.collidepoint(point)
        return inside_pane and self.rect.collidepoint(point)


class Gui:
    def __init__(self, canvas: Canvas, clicked: Action) -> None:
        self.canvas = canvas
        self.now = 0.0
        self.look = text.Look(canvas.scale)
        self.controls: dict[str, Control] = {}
        self.panes: dict[str, Pane] = {}
        self.focus = ""
        self.by_keyboard = False
        self.pointer: Point = (-1, -1)
        self.caret: FRect | None = None
        """Where text is being typed, if it is."""
        self._clicked = clicked
        self._hovered = ""
        self._focus_at: Point = (0, 0)
        self._held: Control | None = None
        self._shown_panes: list[Pane] = []
        self._pane: Pane | None = None

    def begin(self, look: text.Look) -> None:
        under = self.under_pointer()
        self._hovered = under.id if under else ""
        self.look, self.controls, self._shown_panes, self.caret = look, {}, [], None
        self.canvas.begin()

    def add(self, control: Control) -> bool:
        """Make a control usable for this frame, and say whether to draw it lit."""
        control.id = control.id or control.label
        while control.id in self.controls:
            control.id += "+"
        control.pane = self._pane
        self.controls[control.id] = control
        return control.id == (self.focus if self.by_keyboard else self._hovered)

    def keep_focus(self) -> None:
        """If the focused control has gone, pass the focus to the one nearest to where it was."""
        if self.focus not in self.controls and self.controls:
            was = self._focus_at if self.focus else None
            near = sorted(self.controls.values(), key=lambda c: _apart(c.rect, was))
            self.focus = near[0].id
        if focused := self.controls.get(self.focus):
            self._focus_at = focused.rect.center

    @contextmanager
    def inside(self, pane: Pane) -> Iterator[None]:
        self._shown_panes.append(pane)
        self._pane = pane
        try:
            with self.canvas.clipped(pane.rect):
                yield
        finally:
            self._pane = None

    def under_pointer(self) -> Control | None:
        return next((c for c in reversed(self.controls.values()) if c.covers(self.pointer)), None)

    # Input

    def handle(self, event: Event) -> bool:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer, self.by_keyboard = self.canvas.to_logical(event.pos), False
            return self._mouse(event)
        if event.type == pygame.MOUSEWHEEL:
            return self._scroll(-event.y * WHEEL_STEP)
        focused = self.controls.get(self.focus)
        if focused and focused.keys and focused.keys(event):
            return True
        return event.type == pygame.KEYDOWN and self._key(event, focused)

    def let_go(self) -> None:
        held, self._held = self._held, None
        if held and held.release:
            held.release()

    def _mouse(self, event: Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            if self._held and self._held.drag:
                self._held.drag(self.pointer, False)
            return False
        if event.button != pygame.BUTTON_LEFT:
            return False
        if event.type == pygame.MOUSEBUTTONUP:
            self.let_go()
            return False
        control = self._held = self.under_pointer()
        if control is None:
            return False
        self.focus = control.id
        if control.drag:
            control.drag(self.pointer, True)
        else:
            self._press(control)
        return True

    def _key(self, event: Event, focused: Control | None) -> bool:
        if event.key in (*ENTER, pygame.K_SPACE):
            if focused is None or (event.key == pygame.K_SPACE and self.caret):
                return False
            self.by_keyboard = True
            self._press(focused)
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._scroll(300 if event.key == pygame.K_PAGEDOWN else -300)
        elif event.key == pygame.K_TAB and self.controls:
            order = list(self.controls)
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            index = order.index(focused.id) + step if focused else 0
            self._move_focus(self.controls[order[index % len(order)]])
        elif event.key in ARROWS and self.controls:
            first = next(iter(self.controls.values()))
            self._move_focus(self._towards(focused, ARROWS[event.key]) if focused else first)
        else:
            return False
        return True

    def _press(self, control: Control) -> None:
        if control.press:
            self._clicked()
            control.press()

    def _move_focus(self, control: Control) -> None:
        self.focus, self.by_keyboard = control.id, True
        if control.pane:
            control.pane.reveal(control.rect)

    def _towards(self, start: Control, way: Vector2) -> Control:
        def cost(control: Control) -> float:
            nearest = FRect(start.rect.center, (0, 0)).clamp(control.rect).topleft
            step = Vector2(nearest) - start.rect.center
            leaving = 400 if start.pane and control.pane is not start.pane else 0
            return abs(step.dot(way)) + 3 * abs(step.cross(way)) + leaving

        ahead = [
            control
            for control in self.controls.values()
            if (Vector2(control.rect.center) - start.rect.center).dot(way) > 4
        ]
        return min(ahead, key=cost, default=start)

    def _scroll(self, distance: float) -> bool:
        panes = [pane for pane in self._shown_panes if pane.slack]
        under = [pane for pane in panes if pane.rect.collidepoint(self.pointer)]
        for pane in (panes if self.by_keyboard else under or panes)[-1:]:
            pane.move(distance)
        return bool(panes)

    # Drawing

    def wrap(self, words: str, width: float, style: Style) -> text.Block:
        return text.wrap(words, width, style, self.look)

    def span(self, words: str, style: Style) -> float:
        return self.wrap(words, WHOLE.w, style).width

    def write(
        self,
        words: str,
        rect: FRect,
        style: Style,
        align: Align = "left",
        down: float = 0.5,
        alpha: float = 1,
        shown: float = 1,
    ) -> None:
        """Text that always fits its box. `down` places it; `shown` is the part written so far."""
        block = text.fit(words, rect.w, rect.h, style, self.look)
        top = rect.y + (rect.h - block.height) * down
        self.set(block, FRect(rect.x, top, rect.w, block.height), align, alpha, shown)

    def set(
        self, block: text.Block, rect: FRect, align: Align, alpha: float = 1, shown: float = 1
    ) -> None:
        letters = round(shown * sum(map(len, block.lines)))
        for row, line in enumerate(block.lines):
            x = rect.x + (rect.w - block.span(line)) * ALIGNED[align]
            y = rect.y + row * block.leading + block.drop
            if letters >= len(line):
                self.canvas.stamp(block.surface(line), (x, y), alpha)
            elif letters > 0:
                with self.canvas.clipped(FRect(x, y, block.span(line[:letters]), WHOLE.h)):
                    self.canvas.stamp(block.surface(line), (x, y), alpha)
            letters -= len(line)

    def sheet(self, stock: paper.Stock, rect: FRect, alpha: float = 1) -> None:
        width, height, scale = round(rect.w), round(rect.h), self.canvas.scale
        if stock.shadow:
            at = rect.x - paper.SHADOW_MARGIN, rect.y - paper.SHADOW_MARGIN + 6
            self.canvas.stamp(paper.shadow(width, height, scale), at, stock.shadow * alpha)
        self.canvas.stamp(paper.sheet(stock, width, height, scale), rect.topleft, alpha)

    def fill(self, rect: FRect, colour: Colour, alpha: float = 1) -> None:
        if rect.w > 0:
            with self.canvas.clipped(rect):
                strip = paper.solid(self.canvas.pixels(WHOLE.w, rect.h), colour)
                self.canvas.stamp(strip, rect.topleft, alpha)

    def shade(self, rect: FRect, *stops: int, across: bool = False) -> None:
        self.canvas.stamp(paper.shade(self.canvas.pixels(*rect.size), stops, across), rect.topleft)

    def icon(
        self, name: str, at: Point, size: float = 22, colour: Colour = AMBER, alpha: float = 1
    ) -> None:
        self.canvas.centred(icons.icon(name, size, colour, self.canvas.scale), at, alpha)

    def flourish(self, at: Point, width: int = 260, colour: Colour = BRASS) -> None:
        self.canvas.centred(paper.flourish(width, colour, self.canvas.scale), at)

    def marker(self, at: Point, fresh: bool) -> None:
        """A star on what is new, and a faint ring on what has been seen."""
        self.canvas.centred(paper.marker(fresh, self.canvas.scale), at)

    def seal(self, at: Point, size: int, alpha: float = 1) -> None:
        self.canvas.centred(paper.seal(size, self.canvas.scale), at, alpha)


def _apart(rect: FRect, point: Point | None) -> float:
    return 0 if point is None else Vector2(rect.center).distance_to(point)
