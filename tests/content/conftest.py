import shutil
from pathlib import Path

import pytest

from game.content import check_case

EXAMPLE = Path(__file__).parents[2] / "game" / "modding" / "template"


class Draft:
    """A modder's copy of the example case."""

    def __init__(self, folder):
        self.folder = shutil.copytree(EXAMPLE, folder)

    def edit(self, old, new, file="case.yaml"):
        """Returns "file:line:", as a problem with the changed line should start."""
        path = self.folder / file
        text = path.read_text(encoding="utf-8")
        line = text[: text.index(old)].count("\n") + 1
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return f"{path.name}:{line}:"

    def problems(self):
        found = check_case(self.folder).problems
        return [f"{problem.file.name}:{problem.line}: {problem.message}" for problem in found]


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path / "Игры é 酒場")
