"""The licences of everything in a shipped folder, gathered in one place."""

import re
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

from npc_runtime.models import Entry

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\b(OFL|L?GPL)\b", re.IGNORECASE)
_CODE = {".py", ".pyi", ".pyc"}


def _declared(package: Distribution) -> str:
    """As the package declares it, in whichever of the three customary fields."""
    fields = package.metadata
    classifiers = [c for c in fields.get_all("Classifier", ()) if c.startswith("License ::")]
    declared = [
        *fields.get_all("License-Expression", ()),
        *(text for text in fields.get_all("License", ()) if len(text) < 80),
        ", ".join(classifier.rpartition(" :: ")[2] for classifier in classifiers),
    ]
    return next(filter(None, declared), "see its files")


def write_licences(folder: Path, packages: Iterable[Distribution], models: Iterable[Entry]) -> None:
    folder.mkdir()
    lines = [f"Python {sys.version.split()[0]}: PSF-2.0, in ../python"]
    for package in sorted(packages, key=lambda package: package.name.lower()):
        for file in package.files or ():
            if _LICENCE_FILE.search(str(file)) and file.suffix not in _CODE:
                copy = folder / package.name / "-".join(part for part in file.parts if part != "..")
                copy.parent.mkdir(exist_ok=True)
                shutil.copy(str(file.locate()), copy)
        note = "" if (folder / package.name).exists() else " (the package has no licence text)"
        lines.append(f"{package.name} {package.version}: {_declared(package)}{note}")
    lines += [f"{m.name} ({m.kind}): {m.licence}, from {m.sources[0].repo}" for m in models]
    (folder / "INDEX.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
