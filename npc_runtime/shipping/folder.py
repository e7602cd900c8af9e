"""Putting the shipped folder together."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from npc_runtime.agent.chats import DEFAULT, DEFAULT_VARIABLE, NONE
from npc_runtime.agent.role import Role, load_role
from npc_runtime.engines.server import names_a_server
from npc_runtime.errors import NpcError
from npc_runtime.models import Entry, ModelStore
from npc_runtime.shipping.interpreter import HERE, copy_python, write_launcher
from npc_runtime.shipping.licences import write_licences
from npc_runtime.shipping.packages import copy_program

_OWN_MODEL = "models/chat.gguf"


def ship(
    target: Path,
    program: str,
    characters: Mapping[Path, Path | None],
    *,
    all_voices: bool = False,
    model: str = DEFAULT,
    content: Path | None = None,
    without: Collection[str] = (),
    arguments: Sequence[str] = (),
    report: Callable[[str], None] = print,
) -> None:
    """Build `target` whole, or not at all. Each command of the program gets a launcher there.

    `characters` gives each file with its workflow, or with None if the file names its own.
    `arguments` are always passed to the command that has the program's own name.
    """
    target = target.resolve()
    if target.exists():
        raise NpcError(f"{target} exists already. Name a new folder.")
    if content and (not content.is_dir() or target.is_relative_to(content.resolve())):
        raise NpcError(f"{content} has to be a folder, and one that does not hold {target}.")
    store = ModelStore()
    model = store.default("chat").name if model == DEFAULT else model
    entries = _models(store, model, [load_role(*files) for files in characters.items()], all_voices)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".shipping-", dir=target.parent) as scratch:
            folder = Path(scratch, "folder")
            report("Copying Python and the program")
            python = copy_python(folder / "python")
            packages = copy_program(program, folder / "packages", without)
            report("Copying the models")
            for entry in entries:
                shutil.copytree(store.folder / entry.name, folder / "models" / entry.name)
            if _is_file(model):
                shutil.copy(model, folder / _OWN_MODEL)
            if content:
                shutil.copytree(content, folder / "content")
            write_licences(folder / "licences", packages, entries)
            variables = {
                "NPC_MODELS": f"{HERE}/models",
                "NPC_CACHE": f"{HERE}/cache",
                DEFAULT_VARIABLE: f"{HERE}/{_OWN_MODEL}" if _is_file(model) else model,
                "HF_HUB_OFFLINE": "1",
            }
            for command in packages[0].entry_points:
                if command.group in ("console_scripts", "gui_scripts"):
                    start = f"import sys, pkgutil; sys.argv[0] = {command.name!r}; "
                    start += f"sys.exit(pkgutil.resolve_name({command.value!r})())"
                    given = arguments if command.name == packages[0].name else ()
                    write_launcher(folder, command.name, python, ["-c", start, *given], variables)
            report("Preparing indexes, prompts and audio")
            module = ["-m", "npc_runtime.shipping.prepare"]
            _prepare(write_launcher(folder, "prepare", python, module, variables), characters)
            folder.rename(target)
    except OSError as error:
        raise NpcError(f"Cannot build {target}: {error}") from None
    report(f"Built {target}. Read licences/INDEX.txt before you pass it on.")


def _is_file(model: str) -> bool:
    return model.lower().endswith(".gguf")


def _models(store: ModelStore, model: str, roles: Sequence[Role], all_voices: bool) -> list[Entry]:
    """The chat model, the defaults that read and hear, and the voices of these characters."""
    if names_a_server(model):
        raise NpcError(
            "A shipped folder is offline. Ship --model none, and name the server in code."
        )
    if _is_file(model) and not Path(model).is_file():
        raise NpcError(f"There is no chat model at {model}.")
    profiles = [role.voice for role in roles if role.voice and role.voice.engine == "piper"]
    voices = {voice for each in profiles for voice in (each.voice, *each.languages.values())}
    voices |= {entry.name for entry in store.entries if all_voices and entry.default}
    entries = [
        entry
        for entry in store.entries
        if entry.kind != "chat"
        and (entry.name in voices if entry.kind == "voice" else entry.default)
    ]
    entries += [] if model == NONE or _is_file(model) else [store.entry(model)]
    if missing := [entry.name for entry in entries if store.path(entry.name) is None]:
        raise NpcError(f"Fetch the models first: npc models pull {' '.join(missing)}")
    return entries


def _prepare(launcher: Path, characters: Mapping[Path, Path | None]) -> None:
    files = [(str(file), workflow and str(workflow)) for file, workflow in characters.items()]
    job = json.dumps([str(launcher.parent), files])
    prepared = subprocess.run(
        [launcher], input=job, capture_output=True, text=True, errors="replace"
    )
    if prepared.returncode:
        raise NpcError(f"The shipped program does not run cleanly:\n{prepared.stderr[-2000:]}")
    launcher.unlink()
