"""The cases that can be played, and the mods that change them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.content.files import gather, survey
from game.content.folders import MAIN_FILE, MOD_FILE, find_case, mods_folder, shipped_cases
from game.content.scenery import PRESENTATION
from game.rules.schema.names import Id, Text
from npc_authoring import Authored, ContentError, Document, Problem, unknown_name

MAX_MODS = 200


class Manifest(Authored):
    """mod.yaml. Each other file in the folder replaces the case's file of the same name."""

    format: Literal[1, "1"]
    title: Text
    changes: Id
    """The id of the case."""
    about: Text = ""


@dataclass(frozen=True)
class Edition:
    """A case, and the mods that are laid over it, in order."""

    case: Path
    mods: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Entry:
    folder: Path
    title: str
    about: str = ""
    case: str = ""
    """Its own id or, for a mod, the id of the case that it changes."""
    is_mod: bool = False
    problems: tuple[Problem, ...] = ()


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or mods_folder()).resolve()

    def entries(self) -> list[Entry]:
        """Cases, the shipped ones first, and then mods."""
        cases = [_case(folder) for folder in (*shipped_cases().values(), *self._holding(MAIN_FILE))]
        ids = [entry.case for entry in cases]
        return [*cases, *(_mod(folder, ids) for folder in self._holding(MOD_FILE))]

    def alone(self, name: str | Path) -> Edition:
        """A case with no mods, or a mod over its case."""
        path = Path(name)
        folder = path.parent if path.name == MOD_FILE else path
        if name not in shipped_cases() and (folder / MOD_FILE).is_file():
            return self._under(folder.resolve())
        return Edition(self._find(name))

    def edition(self, name: str | Path, off: Collection[str] = ()) -> Edition:
        """A case with all its mods but those named in `off`, or a mod over its case."""
        if (alone := self.alone(name)).mods:
            return alone
        case = alone.case
        mods = [_mod(mod) for mod in self._holding(MOD_FILE) if mod.name not in off]
        wanted = _case(case).case if mods else ""
        return Edition(case, tuple(m.folder for m in mods if m.case == wanted and not m.problems))

    def _find(self, name: str | Path) -> Path:
        if isinstance(name, str) and name not in shipped_cases() and not Path(name).exists():
            for entry in map(_case, self._holding(MAIN_FILE)):
                if name in (entry.case, entry.folder.name):
                    return entry.folder
        return find_case(name)

    def _under(self, mod: Path) -> Edition:
        cases = {e.case: e.folder for e in reversed(self.entries()) if not e.is_mod}
        entry = _mod(mod, cases)
        if entry.problems:
            raise ContentError(entry.problems)
        return Edition(cases[entry.case], (mod,))

    def _holding(self, file: str) -> list[Path]:
        """An archive often unpacks to a folder inside a folder, so both depths are searched."""
        outer = [folder.resolve() for folder in sorted(self.folder.glob("[!.]*/"))[:MAX_MODS]]
        wrappers = [f for f in outer if not any((f / n).exists() for n in (MAIN_FILE, MOD_FILE))]
        inner = [f for top in wrappers for f in sorted(top.glob("[!.]*/")) if f == f.resolve()]
        folders = [folder for folder in (*outer, *inner)[:MAX_MODS] if (folder / file).exists()]
        return [f for f in folders if file == MOD_FILE or not (f / MOD_FILE).exists()]


def _case(folder: Path) -> Entry:
    try:
        files = gather(folder)
        main = Document.read(files[MAIN_FILE]) if MAIN_FILE in files else Document({})
    except ContentError as error:
        return Entry(folder, folder.name, case=folder.name, problems=error.problems)
    about = ""
    if presentation := files.get(f"art/{PRESENTATION}.yaml"):
        with suppress(ContentError):
            about = _text(Document.read(presentation), "tagline")
    return Entry(
        folder, _text(main, "title") or folder.name, about, _text(main, "id") or folder.name
    )


def _mod(folder: Path, cases: Collection[str] | None = None) -> Entry:
    try:
        path = survey(folder).get(MOD_FILE)
        document = Document.read(path) if path else Document({}, folder / MOD_FILE)
        manifest = document.validate(Manifest)
        if cases is not None and manifest.changes not in cases:
            message = f"changes: {unknown_name('case', manifest.changes, cases)}"
            raise ContentError([document.problem(("changes",), message)])
    except ContentError as error:
        return Entry(folder, folder.name, is_mod=True, problems=error.problems)
    return Entry(folder, manifest.title[:200], manifest.about, manifest.changes, is_mod=True)


def _text(document: Document, key: str) -> str:
    value = document.data.get(key) if isinstance(document.data, dict) else None
    return value[:200] if isinstance(value, str) else ""
