"""Every file of a case by its name, with any mods laid over it.

Content never opens a path that it was given. It looks the name up here, so there is no name for
anything outside a case's own folders.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from game.content import media
from game.content.folders import MOD_FILE, STOCK, parts_of
from npc_authoring import ContentError, Problem

MAX_ENTRIES = 5000
MAX_DEPTH = 6
MAX_TEXT_BYTES = 256 * 2**10
MAX_ALL_TEXT_BYTES = 2 * 2**20

Files = dict[str, Path]
Stamp = frozenset[tuple[str, int, int]]

_TEXT = (".yaml", ".yml", ".json", ".md")
_FLAT_PORTRAIT = re.compile(r"(art/portraits/[^/]+)\.png")
_DRAWINGS = "art/svg"


def gather(case: Path, mods: Sequence[Path] = ()) -> Files:
    """The game's stock files, then the case's, then each mod's. A later file replaces another."""
    files: Files = {}
    for folder in (STOCK, case, *mods):
        layer = survey(folder)
        # A portrait in one piece stands in for all the layers of the one beneath.
        for flat in filter(None, map(_FLAT_PORTRAIT.fullmatch, list(layer))):
            files = {name: at for name, at in files.items() if not name.startswith(f"{flat[1]}/")}
            layer[f"{flat[1]}/base.png"] = layer.pop(flat[0])
        files |= layer
    files.pop(MOD_FILE, None)
    return files


def under(folder: str, files: Mapping[str, Path]) -> Files:
    """The files in one of a case's folders, by their names within it."""
    start = f"{folder}/"
    return {name.removeprefix(start): at for name, at in files.items() if name.startswith(start)}


def stamp(folders: Sequence[Path]) -> Stamp:
    """Differs from an earlier one if any file has been added, removed or changed since."""
    try:
        entries = [entry for folder in folders for _, entry in _entries(folder)]
        stats = [(entry.path, entry.stat(follow_symlinks=False)) for entry in entries]
    except OSError:
        return frozenset()
    return frozenset((path, stat.st_mtime_ns, stat.st_size) for path, stat in stats)


def survey(folder: Path) -> Files:
    """The files of one case or mod. Raises ContentError if any is unsafe to open."""
    files: Files = {}
    problems: list[Problem] = []
    try:
        entries = _entries(folder)
        if len(entries) > MAX_ENTRIES:
            raise ContentError([Problem(f"a case may hold {MAX_ENTRIES:,} files at most", folder)])
        for name, entry in entries:
            if fault := _fault(name, entry):
                problems.append(Problem(fault, Path(entry.path)))
            elif entry.is_file() and name.endswith((*_TEXT, *media.SUFFIXES)):
                files[name] = Path(entry.path)
        texts = (path for name, path in files.items() if name.endswith(_TEXT))
        if sum(path.stat().st_size for path in texts) > MAX_ALL_TEXT_BYTES:
            message = f"a case may hold {MAX_ALL_TEXT_BYTES // 2**20} MiB of text at most"
            problems.append(Problem(message, folder))
    except OSError as error:
        problems.append(
            Problem(f"cannot be read: {error.strerror}", Path(error.filename or folder))
        )
    if problems:
        raise ContentError(problems)
    return files


def _fault(name: str, entry: os.DirEntry[str]) -> str | None:
    if _is_link(entry):
        return "this is a link, and a case may not hold any; copy the file instead"
    if entry.is_dir() and name.count("/") >= MAX_DEPTH:
        return f"a case's folders may be {MAX_DEPTH} deep at most"
    if not entry.is_file():
        return None
    if entry.name.endswith(_TEXT) and entry.stat().st_size > MAX_TEXT_BYTES:
        return f"a text file may hold {MAX_TEXT_BYTES // 2**10} KiB at most; split this one"
    return media.fault(Path(entry.path))


def _is_link(entry: os.DirEntry[str]) -> bool:
    """A junction on Windows is no symbolic link, but it too resolves to somewhere else."""
    if entry.is_symlink():
        return True
    path = Path(entry.path)
    return entry.is_dir() and path.resolve() != path.parent.resolve() / path.name


def _entries(folder: Path) -> list[tuple[str, os.DirEntry[str]]]:
    walks = (_walk(path, prefix) for prefix, path in parts_of(folder).items() if path.is_dir())
    return list(islice((entry for walk in walks for entry in walk), MAX_ENTRIES + 1))


def _walk(folder: Path, prefix: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            name = prefix + entry.name
            if entry.name.startswith(".") or name == _DRAWINGS:
                continue
            yield name, entry
            if entry.is_dir() and not _is_link(entry) and name.count("/") < MAX_DEPTH:
                yield from _walk(Path(entry.path), f"{name}/")
