import pygame
import pytest

from game.ui.gui import Gui
from game.ui.window import Window


@pytest.fixture(scope="module")
def window():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_VIDEODRIVER", "dummy")
        window = Window("test", full_screen=False)
        pygame.event.clear()
        yield window
        window.close()


@pytest.fixture
def gui(window):
    window.canvas.resize(pygame.Surface((1280, 720)))
    return Gui(window.canvas, lambda: None)
