"""Passing notices, and the captions of sounds."""

from dataclasses import dataclass

from pygame import FRect

from game.ui import paper
from game.ui.canvas import WHOLE, Point
from game.ui.gui import Gui
from game.ui.theme import BODY

AT_ONCE = 3
FADE = 0.25
WIDTH = 360
STYLE = BODY.sized(16)


@dataclass
class Toast:
    text: str
    icon: str
    age: float = 0

    @property
    def life(self) -> float:
        return min(2.4 + len(self.text) / 22, 14)


class Toasts:
    def __init__(self) -> None:
        self.waiting: list[Toast] = []

    def add(self, text: str, icon: str = "candle") -> None:
        if all(toast.text != text for toast in self.waiting):
            self.waiting.append(Toast(text, icon))

    def update(self, elapsed: float) -> None:
        for toast in self.waiting[:AT_ONCE]:
            toast.age += elapsed
        self.waiting = [toast for toast in self.waiting if toast.age < toast.life]

    def draw(self, gui: Gui, corner: Point) -> None:
        """From a corner near the top they pile downwards, and otherwise upwards."""
        left, edge = corner
        way = 1 if edge < WHOLE.centery else -1
        for toast in self.waiting[:AT_ONCE]:
            alpha = min(1, toast.age / FADE, (toast.life - toast.age) / FADE)
            block = gui.wrap(toast.text, WIDTH, STYLE)
            rect = FRect(left, 0, round(block.width + 58), round(min(block.height, 190) + 14))
            rect.centery = edge + way * rect.h / 2
            gui.sheet(paper.TAG, rect, alpha)
            if toast.icon == "seal":
                gui.seal((rect.x + 23, rect.centery), 26, alpha)
            else:
                gui.icon(toast.icon, (rect.x + 23, rect.centery), 18, alpha=alpha)
            words = FRect(rect.x + 44, rect.y + 7, WIDTH, rect.h - 13)
            gui.write(toast.text, words, STYLE, alpha=alpha)
            edge += way * (rect.h + 6)
