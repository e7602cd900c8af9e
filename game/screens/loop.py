"""Runs frames until the player quits, and keeps their progress through any error."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.screens.app import App
from game.screens.dialog import tell
from npc_authoring import printable

FRAMES_A_SECOND = 60
# After a stall, carry on from where things were.
LONGEST_STEP = 0.1
MOST_ERRORS = 3

log = logging.getLogger(__name__)


def run(app: App, log_place: str, each_frame: Callable[[], None]) -> bool:
    """Returns whether the game ended at the player's wish."""
    clock = pygame.Clock()
    errors = 0
    try:
        with suppress(KeyboardInterrupt):
            while app.running and errors < MOST_ERRORS:
                elapsed = min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_STEP)
                errors += not guarded_frame(app, elapsed, log_place)
                each_frame()
        app.night.put_down()
    finally:
        app.shut_down()
    return errors < MOST_ERRORS


def guarded_frame(app: App, elapsed: float, log_place: str) -> bool:
    """Run a frame. If it fails, save the night, say so, and return to the title."""
    try:
        app.frame(elapsed)
    except Exception as error:
        log.exception("Unexpected error")
        kept = " Your place is kept: choose Continue." if app.night.rescue() else ""
        message = f"The game met an error.{kept} Details are in {log_place}"
        print(printable(f"{message}\n{error}"), file=sys.stderr)
        app.to_title()
        tell(app, "The candle guttered", message)
        return False
    return True
