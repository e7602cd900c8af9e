"""Mistakes in a case's files, shown over the game until they are mended."""

from collections.abc import Sequence
from textwrap import shorten

from pygame import FRect

from game.ui import paper
from game.ui.gui import Gui
from game.ui.theme import BODY, EMBER, SMALL
from npc_authoring import Problem

AT_ONCE = 3
LONGEST = 260
BANNER = FRect(300, 116, 680, 0)
STYLE = BODY.sized(16)


def describe(problem: Problem) -> str:
    """With only the end of its path, which is all that tells one file from another."""
    file = "/".join(problem.file.parts[-3:]) if problem.file else ""
    where = ":".join(str(part) for part in (file, problem.line) if part)
    return shorten(
        str(Problem(f"{where}: {problem.message}".lstrip(": "))), LONGEST, placeholder="..."
    )


def draw(gui: Gui, problems: Sequence[Problem]) -> None:
    if not problems:
        return
    more = f" And {len(problems) - AT_ONCE} more." if problems[AT_ONCE:] else ""
    lines = [(describe(problem), STYLE) for problem in problems[:AT_ONCE]]
    lines.append((f"The game goes on as it was until this is mended.{more}", SMALL.tinted(EMBER)))
    blocks = [gui.wrap(text, BANNER.w - 36, style) for text, style in lines]
    height = round(sum(block.height + 6 for block in blocks)) + 16
    gui.sheet(paper.TAG, FRect(BANNER.topleft, (BANNER.w, height)))
    top = BANNER.y + 11
    for block in blocks:
        gui.set(block, FRect(BANNER.x + 18, top, block.width, block.height), "left")
        top += block.height + 6
