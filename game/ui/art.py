"""Loads a case's pictures at the size they are shown, on a worker. Any of them may be missing."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, FRect, Rect, Surface, transform

from game.ui.canvas import Canvas, Point, Size
from game.ui.paper import cut_round

# Enough for a room, its people, a portrait and a close-up, with room to go back and forth.
SCREENFULS_KEPT = 16

log = logging.getLogger(__name__)


class Sprite(NamedTuple):
    """A picture without its empty margins. Its alpha is premultiplied, so edges scale cleanly."""

    surface: Surface
    offset: tuple[int, int] = (0, 0)

    def draw(self, canvas: Canvas, at: Point) -> None:
        scale = canvas.scale
        x, y = round(at[0] * scale) + self.offset[0], round(at[1] * scale) + self.offset[1]
        blend = BLEND_PREMULTIPLIED if self.surface.get_flags() & SRCALPHA else 0
        canvas.stamp(self.surface, (x / scale, y / scale), blend=blend)


class Art:
    def __init__(self, files: Mapping[str, Path], canvas: Canvas) -> None:
        self.files, self.canvas = files, canvas
        self._worker = ThreadPoolExecutor(1, "art")
        self._sprites: OrderedDict[Hashable, Future[Sprite | None]] = OrderedDict()

    def sprite(self, name: str, size: Point, wait: bool = True) -> Sprite | None:
        """Without `wait`, this is None until the picture has loaded."""
        pixels = self.canvas.pixels(*size)
        return self._cached((name, pixels), lambda: self._scaled(name, pixels), wait)

    def has(self, name: str) -> bool:
        return f"{name}.png" in self.files

    def draw(self, name: str, rect: FRect, wait: bool = True) -> bool:
        if sprite := self.sprite(name, rect.size, wait):
            sprite.draw(self.canvas, rect.topleft)
        return sprite is not None

    def blurred(self, names: tuple[str, ...], size: Point, wait: bool = True) -> Sprite | None:
        """Pictures laid over each other, out of focus."""
        pixels = self.canvas.pixels(*size)

        def make() -> Sprite:
            return Sprite(out_of_focus(self._stacked(names, (640, 360)), pixels, 2, 190))

        return self._cached((names, pixels), make, wait)

    def medallion(self, names: tuple[str, ...], part: FRect, side: float) -> Sprite | None:
        """A round cutting from layers; `part` is in fractions of their size."""
        pixels = self.canvas.pixels(side, side)

        def make() -> Sprite:
            whole = self._stacked(names, (round(pixels[0] / part.w), round(pixels[1] / part.h)))
            cutting = Rect((part.x * whole.width, part.y * whole.height), pixels)
            return Sprite(cut_round(whole.subsurface(cutting)).premul_alpha())

        return self._cached((names, "medallion", pixels), make, wait=False)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _cached(
        self, key: Hashable, make: Callable[[], Sprite | None], wait: bool
    ) -> Sprite | None:
        future = self._sprites.get(key)
        if future is None:
            self._make_room()
        # What is wanted now does not queue behind what is only being fetched ahead.
        if wait and (future is None or future.cancel()):
            future = Future()
            future.set_result(make())
        self._sprites[key] = future = future or self._worker.submit(make)
        self._sprites.move_to_end(key)
        return future.result() if wait or future.done() else None

    def _make_room(self) -> None:
        spare = SCREENFULS_KEPT * self.canvas.view.w * self.canvas.view.h
        for key, future in reversed(list(self._sprites.items())):
            if future.done() and (sprite := future.result()):
                spare -= sprite.surface.width * sprite.surface.height
                if spare < 0:
                    del self._sprites[key]

    def _read(self, name: str) -> Surface | None:
        if not self.has(name):
            return None
        try:
            return pygame.image.load(self.files[f"{name}.png"]).convert_alpha().premul_alpha()
        except (OSError, pygame.error) as error:
            log.info("No picture %s: %s", name, error)
            return None

    def _scaled(self, name: str, pixels: Size) -> Sprite | None:
        if (picture := self._read(name)) is None:
            return None
        scaled = transform.smoothscale(picture, pixels)
        drawn = scaled.get_bounding_rect()
        return Sprite(scaled.subsurface(drawn).copy(), drawn.topleft)

    def _stacked(self, names: tuple[str, ...], pixels: Size) -> Surface:
        stack = Surface(pixels, SRCALPHA)
        stack.fill((36, 48, 80))
        for layer in filter(None, map(self._read, names)):
            stack.blit(transform.smoothscale(layer, pixels), special_flags=BLEND_PREMULTIPLIED)
        return stack


def out_of_focus(picture: Surface, pixels: Size, radius: int, light: int) -> Surface:
    small = transform.smoothscale(picture.convert(), (427, 240))
    small = transform.box_blur(transform.box_blur(small, radius), radius)
    small.fill((light, light, min(255, light + 14)), special_flags=pygame.BLEND_RGB_MULT)
    return transform.smoothscale(small, pixels)
