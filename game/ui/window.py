"""The window, and the keyboard's habits."""

import os
import warnings
from collections.abc import Iterator

import pygame
from pygame import Event, FRect, Rect, display, key

from game.ui import paper
from game.ui.canvas import HEIGHT, WIDTH, Canvas
from game.ui.gui import ARROWS

REPEATING = {*ARROWS, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_PAGEUP, pygame.K_PAGEDOWN}


class NoWindow(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, title: str, full_screen: bool) -> None:
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            display.init()
        except pygame.error as error:
            raise NoWindow(f"No window can be opened: {error}.") from error
        if display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise NoWindow("No window can be opened, as there is no display. Try `npc chat`.")
        pygame.font.init()
        if display.get_driver() in ("x11", "windows"):
            # These can update part of a window; going through the GPU would send all of it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        display.set_caption(title)
        width, height = display.get_desktop_sizes()[0]
        fitting = min(width / WIDTH, height / HEIGHT)
        scale = max(min(1, fitting), fitting * 2 / 3)
        size = round(WIDTH * scale), round(HEIGHT * scale)
        self.canvas = Canvas(display.set_mode(size, pygame.RESIZABLE))
        # Only the display module can update part of a window, and only a Window comes back from
        # full screen at its old size. This deprecated call is the one bridge between them.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._handle = pygame.Window.from_display_module()
        self._handle.minimum_size = WIDTH // 2, HEIGHT // 2
        self._full_screen = False
        self.set_full_screen(full_screen)
        display.set_icon(paper.seal(64, 1))
        key.set_repeat(380, 32)
        key.stop_text_input()
        self._caret: Rect | None = None
        self._down: set[int] = set()

    def set_title(self, title: str) -> None:
        display.set_caption(title)

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen == self._full_screen:
            return
        self._full_screen = full_screen
        if full_screen:
            self._handle.set_fullscreen(desktop=True)
        else:
            self._handle.set_windowed()
        self._refit()

    def events(self) -> Iterator[Event]:
        for event in pygame.event.get():
            if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self._refit()
            elif event.type == pygame.WINDOWFOCUSLOST:
                self._down.clear()
            elif event.type == pygame.KEYUP:
                self._down.discard(event.key)
            elif event.type == pygame.KEYDOWN:
                if event.key in self._down and event.key not in REPEATING:
                    continue
                self._down.add(event.key)
            yield event

    def show(self, caret: FRect | None) -> None:
        """Put the frame on the screen, and any input method's window by the caret."""
        if dirty := self.canvas.paint():
            display.update(dirty)
        place = self.canvas.to_window(caret) if caret else None
        if place and not self._caret:
            key.start_text_input()
        if place and place != self._caret:
            key.set_text_input_rect(place)
        if self._caret and not place:
            key.stop_text_input()
        self._caret = place

    def close(self) -> None:
        del self._handle
        display.quit()

    def _refit(self) -> None:
        self.canvas.resize(display.get_surface() or self.canvas.target)
