"""`npc models`: list, fetch and remove models."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich import filesize
from rich.console import Console
from rich.progress import BarColumn, TaskID, TextColumn
from rich.progress import Progress as Bars
from rich.table import Table

from npc_runtime.models import Entry, Kind, ModelStore, Progress
from npc_runtime.models.progress import OnProgress

app = typer.Typer(help="List, fetch and remove models.", no_args_is_help=True)


@app.command("list")
def list_models(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Show the catalogue, and which models are here."""
    store = ModelStore()
    if as_json:
        typer.echo(json.dumps([_record(store, entry) for entry in store.entries], indent=2))
        return
    table = Table("Name", "Kind", "Size", "State", "Licence", box=None)
    table.columns[0].no_wrap = table.columns[3].no_wrap = True
    for entry in store.entries:
        state = "here" if store.path(entry.name) else "not fetched"
        state += ", default" if store.uses(entry) else ""
        table.add_row(entry.name, entry.kind, filesize.decimal(entry.size), state, entry.licence)
    Console().print(table)
    typer.echo(f"\nFolder: {store.folder}")


@app.command()
def pull(
    names: Annotated[
        list[str] | None, typer.Argument(help="With no name, all the defaults.", metavar="[NAME]")
    ] = None,
) -> None:
    """Fetch models. A download that was stopped carries on, and a damaged model is replaced."""
    store = ModelStore()
    named = [store.entry(name) for name in names or ()]
    for entry in named or filter(store.uses, store.entries):
        if store.is_damaged(entry.name):
            typer.echo(f"{entry.name} is damaged, and will be fetched again.", err=True)
            store.remove(entry.name)
    if not named:
        pull_missing(store)
        typer.echo(f"The default models are in {store.folder}")
    for entry in named:
        with _bars() as draw:
            path = store.pull(entry.name, draw)
        typer.echo(path)


@app.command()
def remove(names: Annotated[list[str], typer.Argument(metavar="NAME")]) -> None:
    """Delete models, and any unfinished downloads of them."""
    store = ModelStore()
    for entry in [store.entry(name) for name in names]:
        removed = store.remove(entry.name)
        typer.echo(f"Removed {entry.name}." if removed else f"{entry.name} was not here.")


def pull_missing(store: ModelStore, kinds: Collection[Kind] | None = None) -> None:
    """Fetch the defaults that are missing, with progress on standard error. Raises ModelError."""
    if missing := store.missing(kinds):
        size = filesize.decimal(sum(entry.size for entry in missing))
        typer.echo(f"Fetching models ({size} once built) into {store.folder}", err=True)
        with _bars() as draw:
            store.pull_defaults(draw, kinds=kinds)


def _record(store: ModelStore, entry: Entry) -> dict[str, object]:
    path = store.path(entry.name)
    return {
        "name": entry.name,
        "kind": entry.kind,
        "path": path and str(path),
        "default": store.uses(entry),
        "size": entry.size,
        "licence": entry.licence,
    }


@contextmanager
def _bars() -> Iterator[OnProgress]:
    """A bar for each model on a terminal, and a line for each step in a log."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[state]}")
    bars = Bars(*columns, console=console, disable=not console.is_terminal)
    tasks: dict[str, TaskID] = {}
    logged: set[str] = set()

    def draw(now: Progress) -> None:
        if now.name not in tasks:
            tasks[now.name] = bars.add_task(now.name, state="")
        if bars.disable and (line := f"{now.name}: {now.step}") not in logged:
            logged.add(line)
            typer.echo(line, err=True)
        state: str = now.step
        if now.step == "downloading":
            state = f"{filesize.decimal(now.done)} of {filesize.decimal(now.total)}"
        share = 1 if now.step == "done" else now.done / max(now.total, 1)
        bars.update(tasks[now.name], completed=share, total=1, state=state)

    with bars:
        yield draw
