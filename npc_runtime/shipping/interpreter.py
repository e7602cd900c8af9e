"""Copying the running Python, and writing the launchers that start it."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from npc_runtime.errors import NpcError

HERE = "<here>"
"""Stands for the shipped folder in a launcher's variables."""

_UNNEEDED = shutil.ignore_patterns(
    "site-packages", "__pycache__", "test", "idlelib", "ensurepip", "turtledemo", "config-*"
)


def copy_python(target: Path) -> Path:
    """The interpreter and its standard library, laid out as they are. Returns the program."""
    if sysconfig.get_config_var("PYTHONFRAMEWORK"):
        raise NpcError(
            "A framework build of Python cannot be moved. Ship from an environment made with: "
            "uv venv --managed-python"
        )
    base = Path(sys.base_prefix).resolve()
    if os.name == "nt":
        program, parts = base / "python.exe", [base / "DLLs", *base.glob("*.dll")]
    else:
        program, parts = Path(sys.executable).resolve(), list(base.glob("lib/lib[pP]ython*"))
    library = Path(sysconfig.get_path("stdlib")).resolve()
    for source in (program, library, *parts):
        copy = target / source.relative_to(base)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, copy, ignore=_UNNEEDED, ignore_dangling_symlinks=True)
        else:
            shutil.copy2(source, copy)
    for licence in (base / "LICENSE.txt", library / "LICENSE.txt"):
        if licence.is_file():
            shutil.copy(licence, target)
    return target / program.relative_to(base)


def write_launcher(
    folder: Path, name: str, python: Path, arguments: Sequence[str], variables: Mapping[str, str]
) -> Path:
    """A script in `folder` that runs its Python, wherever the folder has been put."""
    program = f"{HERE}/{python.relative_to(folder).as_posix()}"
    variables = {
        "PYTHONHOME": f"{HERE}/python",
        "PYTHONPATH": f"{HERE}/packages",
        "PYTHONNOUSERSITE": "1",
        "PYTHONSAFEPATH": "1",
        **variables,
    }
    if os.name == "nt":
        path, ending = folder / f"{name}.cmd", "\r\n"
        settings = [f'set "{key}={value}"' for key, value in variables.items()]
        command = f'"{program}" {subprocess.list2cmdline(arguments)} %*'
        lines = ["@echo off", "setlocal", *settings, command]
        lines = [line.replace(f"{HERE}/", "%~dp0") for line in lines]
    else:
        path, ending = folder / name, "\n"
        libraries = f'"{HERE}/python/lib${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"'
        lines = [
            "#!/bin/sh",
            'case $0 in */*) here=${0%/*} ;; *) here=. ;; esac; here=$(CDPATH= cd "$here" && pwd)',
            *(f'export {key}="{value}"' for key, value in variables.items()),
            f"export LD_LIBRARY_PATH={libraries}",
            f'exec "{program}" {shlex.join(arguments)} "$@"',
        ]
        lines = [line.replace(HERE, "$here") for line in lines]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline=ending)
    path.chmod(0o755)
    return path
