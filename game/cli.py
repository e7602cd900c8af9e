"""The `nine-candles` command."""

import io
import logging
import os
import sys
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.content.folders import FIRST_CASE
from game.modding.commands import CaseName, ModsFolder, check, new, schemas
from npc_authoring import ContentError

if TYPE_CHECKING:
    from rich.progress import Progress

    from game.talk import Talk

LARGEST_LOG = 1_000_000

Model = Annotated[
    str | None, typer.Option(help="For this run: a catalogue name, a GGUF file, or 'none'.")
]
Offline = Annotated[bool, typer.Option("--offline", help="Download nothing.")]
SavesFolder = Annotated[
    Path | None, typer.Option(file_okay=False, help="The folder for saves, settings and the log.")
]

command = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class DownloadBar:
    """Shows in the terminal the download that the window shows."""

    def __init__(self, talk: "Talk") -> None:
        self._talk = talk
        self._bar: Progress | None = None

    def update(self) -> None:
        status = self._talk.status
        if not status.downloading:
            self.close()
            return
        if self._bar is None:
            from rich import console, progress

            self._bar = progress.Progress(console=console.Console(stderr=True, markup=False))
            self._bar.add_task("", total=1)
            self._bar.start()
        what = f"Fetching {status.downloading.lower()}"
        self._bar.update(self._bar.task_ids[0], description=what, completed=status.progress)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


@command.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    case: Annotated[str, typer.Option(help="A case's id or folder.")] = FIRST_CASE,
    model: Model = None,
    offline: Offline = False,
    saves: SavesFolder = None,
    mods: ModsFolder = None,
) -> None:
    """Play. Models are fetched in the background on the first run."""
    if not context.invoked_subcommand:
        play(case, model, offline, saves, mods)


@command.command()
def play(
    case: CaseName,
    model: Model = None,
    offline: Offline = False,
    saves: SavesFolder = None,
    mods: ModsFolder = None,
) -> None:
    """Play a case or a mod. Edits to its files are taken up as you play."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.modding.casebook import Casebook
    from game.modding.library import Library
    from game.saves import Saves, data_folder
    from game.screens.app import App
    from game.screens.loop import run
    from game.settings import SettingsFile
    from game.talk import Talk
    from game.ui.window import NoWindow

    folder = saves or data_folder()
    preferences = SettingsFile(folder / "settings.json")
    chosen = preferences.settings.model if model is None else None if model == "none" else model
    try:
        log = _log_to(folder / "nine-candles.log")
        library = Library(mods)
        casebook = Casebook(library, library.edition(case, preferences.settings.mods_off))
        loaded = casebook.first()
        talk = Talk(loaded, model=chosen, download=not offline)
        with closing(talk), closing(DownloadBar(talk)) as bar:
            app = App(loaded, talk, Saves(folder), preferences, casebook)
            ended_well = run(app, log, bar.update)
    except (ContentError, NoWindow, OSError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    raise typer.Exit(0 if ended_well else 1)


@command.command()
def ship(
    folder: Annotated[Path, typer.Argument(help="The new folder.")],
    model: Annotated[
        str, typer.Option(help="A catalogue name, a GGUF file, or 'none'.")
    ] = "default",
    prepare: Annotated[
        list[str] | None, typer.Option(metavar="CASE", help="Make audio ahead for this case only.")
    ] = None,
) -> None:
    """Build a folder that plays with no Python and no network."""
    from game.talk.shipping import ship_game

    ship_game(folder, prepare or (), model)


for modders_command in (new, check, schemas):
    command.command()(modders_command)


def _log_to(file: Path) -> str:
    """Says where the log is. A folder that cannot be written is no reason not to play."""
    handler: logging.Handler = logging.StreamHandler()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(file, "a", LARGEST_LOG, 1, encoding="utf-8")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")
    return str(file) if isinstance(handler, RotatingFileHandler) else "the terminal"


def main() -> None:
    # A case may use letters that this terminal cannot show.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # While sounddevice starts, on another thread, it sends descriptor 2 to the null device.
    if (terminal := sys.__stderr__) and sys.stderr is terminal:
        sys.stderr = os.fdopen(os.dup(2), "w", 1, terminal.encoding, "backslashreplace")
    try:
        command()
    except (ContentError, OSError) as error:
        sys.exit(str(error))
