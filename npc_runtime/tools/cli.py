"""The `npc` command. Each command imports what it needs, so that the others start at once."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from npc_authoring import ContentError, printable
from npc_runtime.errors import NpcError
from npc_runtime.models import ModelStore
from npc_runtime.tools import models
from npc_runtime.tools.bench import bench
from npc_runtime.tools.graph import graph
from npc_runtime.tools.importing import import_character
from npc_runtime.tools.nodes import nodes
from npc_runtime.tools.options import Model, Settings, runtime_for, variables_in
from npc_runtime.tools.say import say
from npc_runtime.tools.schema import schema
from npc_runtime.tools.search import search
from npc_runtime.tools.ship import ship
from npc_runtime.tools.validate import validate

app = typer.Typer(
    help="Talking characters for games, offline.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(models.app, name="models")
app.command()(say)
app.command()(bench)
app.command("import")(import_character)
app.command()(search)
app.command()(ship)
for authors_command in (validate, nodes, graph, schema):
    app.command()(authors_command)


@app.command()
def chat(
    character: Path,
    model: Model = "default",
    settings: Settings = None,
    aloud: Annotated[bool, typer.Option("--aloud", help="Speak the replies.")] = False,
    trace: Annotated[bool, typer.Option("--trace", help="Show each turn's workings.")] = False,
) -> None:
    """Talk to a character, or give it lines on standard input."""
    from npc_runtime.agent.role import load_role
    from npc_runtime.tools.chat import Chat

    if sys.stdin.isatty() and model == "default":
        # A mistake in the file should not have to wait for a download.
        load_role(character)
        models.pull_missing(ModelStore())
    with runtime_for(model) as runtime:
        agent = runtime.agent(character, audio=aloud)
        agent.set(variables_in(settings))
        Chat(agent, aloud=aloud, trace=trace).run()


@app.command()
def serve(
    model: Model = "default",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Listen on loopback TCP; 0 picks a port.")
    ] = None,
    once: Annotated[bool, typer.Option("--once", help="Exit when the TCP client leaves.")] = False,
) -> None:
    """Speak JSON Lines with another engine."""
    from npc_runtime.tools.serve import claim_standard_output, serve_pipe, serve_port

    output = claim_standard_output()
    with runtime_for(model) as runtime:
        if port is None:
            serve_pipe(runtime, output)
        else:
            serve_port(runtime, output, port, once)


@app.command()
def mcp(
    project: Annotated[Path, typer.Argument(help="The only folder that it may use.")] = Path(),
    model: Model = "none",
) -> None:
    """Serve the authors' tools to a coding agent, over standard input and output."""
    from npc_runtime.tools.mcp_server import mcp_server

    mcp_server(project, model).run()


@app.command("eval")
def evaluate(
    character: Path,
    lines: Path,
    model: Model = "default",
    settings: Settings = None,
    transcript: Annotated[bool, typer.Option("--transcript", help="Show every turn.")] = False,
) -> None:
    """Play acceptance lines to a character. Fails if any reply does."""
    from npc_runtime.tools import acceptance

    probes = acceptance.read_lines(lines)
    results = []
    with runtime_for(model) as runtime:
        agent = runtime.agent(character, audio=False)
        agent.set(variables_in(settings))
        acceptance.require_model(runtime, model)
        for result in acceptance.play(agent, probes):
            results.append(result)
            if transcript or result.failure:
                print(result, flush=True)
    print(acceptance.figures(results))
    raise typer.Exit(any(result.failure for result in results))


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app()
    except (NpcError, ContentError) as error:
        sys.exit(printable(str(error)))
    except OSError as error:
        place = f" ({error.filename})" if error.filename else ""
        sys.exit(printable(f"{error.strerror or error}{place}."))
