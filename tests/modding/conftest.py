import struct
import zlib

import pytest
from typer.testing import CliRunner

from game.cli import command
from game.modding.library import Library
from game.modding.new import new_case
from game.modding.review import review


class Folder:
    """A case or mod as its author has it."""

    def __init__(self, path, library):
        self.path, self.library = path, library

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def edit(self, name, old, new):
        """Returns "file:line:", as a remark about the changed line should start."""
        text = (self.path / name).read_text(encoding="utf-8")
        self.write(name, text.replace(old, new, 1))
        return f"{(self.path / name).name}:{text[: text.index(old)].count(chr(10)) + 1}:"

    def draw(self, name, width=1, height=1):
        """A PNG that claims a size."""
        header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
        self.write(
            name, b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))
        )

    def check(self):
        return review(self.library.alone(self.path))


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "Игры é 酒場")


@pytest.fixture
def case(library):
    new_case(library.folder / "salad")
    return Folder(library.folder / "salad", library)


@pytest.fixture
def mod(case, library):
    folder = Folder(library.folder / "dressing", library)
    folder.write("mod.yaml", "format: 1\ntitle: Dressing\nchanges: salad\n")
    return folder


@pytest.fixture
def run():
    return lambda *words: CliRunner().invoke(command, [str(word) for word in words])
