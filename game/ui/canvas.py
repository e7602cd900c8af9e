"""Draws in logical units at the window's real size, and repaints only what has changed.

Screens describe every frame in full as a list of stamps. Their surfaces come from caches, so
comparing the list with the last one gives the dirty rectangles.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.ui.theme import NIGHT

WIDTH, HEIGHT = 1280, 720
WHOLE = FRect(0, 0, WIDTH, HEIGHT)
Point = tuple[float, float]
Size = tuple[int, int]


class Stamp(NamedTuple):
    surface: Surface
    at: tuple[int, int]
    visible: tuple[int, int, int, int]
    alpha: int
    blend: int


class Canvas:
    def __init__(self, target: Surface) -> None:
        self._stamps: list[Stamp] = []
        self.resize(target)

    def resize(self, target: Surface) -> None:
        self.target = target
        self.scale = min(target.width / WIDTH, target.height / HEIGHT)
        self.view = Rect((0, 0), self.pixels(WIDTH, HEIGHT))
        self.view.center = target.get_rect().center
        self._clip = self.view
        self._painted: list[Stamp] | None = None

    def pixels(self, width: float, height: float) -> Size:
        return max(1, round(width * self.scale)), max(1, round(height * self.scale))

    def to_window(self, rect: FRect) -> Rect:
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        return Rect((self.view.x + left, self.view.y + top), self.pixels(rect.w, rect.h))

    def to_logical(self, point: Point) -> Point:
        return (point[0] - self.view.x) / self.scale, (point[1] - self.view.y) / self.scale

    def stamp(self, surface: Surface, at: Point, alpha: float = 1, blend: int = 0) -> None:
        x = self.view.x + round(at[0] * self.scale)
        y = self.view.y + round(at[1] * self.scale)
        seen = self._clip.clip((x, y), surface.size)
        if seen and alpha > 0:
            opacity = round(255 * min(alpha, 1))
            visible = (seen.x, seen.y, seen.w, seen.h)
            self._stamps.append(Stamp(surface, (x, y), visible, opacity, blend))

    def centred(self, surface: Surface, at: Point, alpha: float = 1, blend: int = 0) -> None:
        half = 2 * self.scale
        self.stamp(
            surface, (at[0] - surface.width / half, at[1] - surface.height / half), alpha, blend
        )

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self._clip
        self._clip = outer.clip(self.to_window(rect))
        try:
            yield
        finally:
            self._clip = outer

    def begin(self) -> None:
        self._stamps = []

    def paint(self) -> list[Rect]:
        """Bring the target up to date, and return the parts of it that changed."""
        if self._painted is None:
            dirty = [self.target.get_rect()]
        else:
            changed = set(self._stamps).symmetric_difference(self._painted)
            dirty = _merged([Rect(stamp.visible) for stamp in changed])
        areas = [Rect(stamp.visible) for stamp in self._stamps] if dirty else []
        for area in dirty:
            self.target.fill(NIGHT, area)
            for index in area.collidelistall(areas):
                _blit(self.target, self._stamps[index], area.clip(areas[index]))
        self._painted = self._stamps
        return dirty

    def picture(self) -> Surface:
        """A copy of what was last painted."""
        return self.target.subsurface(self.view.clip(self.target.get_rect())).copy()

    def proof(self) -> Surface:
        """What has been stamped since `begin`, painted apart from the window."""
        proof = Surface(self.target.size)
        for stamp in self._stamps:
            _blit(proof, stamp, Rect(stamp.visible))
        return proof.subsurface(self.view.clip(proof.get_rect()))


def _blit(target: Surface, stamp: Stamp, area: Rect) -> None:
    if stamp.alpha < 255:
        stamp.surface.set_alpha(stamp.alpha)
    target.blit(stamp.surface, area, area.move(-stamp.at[0], -stamp.at[1]), stamp.blend)
    if stamp.alpha < 255:
        stamp.surface.set_alpha(255)


def _merged(rects: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
