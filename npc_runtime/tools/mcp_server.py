"""`npc mcp`: the authors' tools for a coding agent, kept to one project folder."""

import functools
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

from npc_authoring import ContentError, Document, read_text
from npc_runtime.agent.character import Character
from npc_runtime.agent.events import Notice
from npc_runtime.agent.role import load_role
from npc_runtime.errors import NpcError
from npc_runtime.graph.workflow import Workflow
from npc_runtime.runtime import Runtime
from npc_runtime.tools import acceptance
from npc_runtime.tools.authoring import describe_node, describe_nodes

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MAX_WORKFLOW_CHARACTERS = 2**20
MAX_LINES = 500
_SUFFIXES = (".yaml", ".yml", ".json")
_INSTRUCTIONS = (
    "Tools for the workflows of talking game characters. Start with DescribeNodeTypes. "
    "Paths are relative to the project folder. Give `character` when a workflow uses "
    "variables that only the character's file declares."
)


class Validation(BaseModel):
    valid: bool
    problems: list[str]


class Interview(BaseModel):
    passed: bool
    transcript: list[str]
    figures: str
    notices: list[str]
    """What was missing, such as a model."""


class Project:
    """Each public method is a tool, and its docstring is what the coding agent reads."""

    def __init__(self, folder: Path, model: str) -> None:
        if not folder.is_dir():
            raise NpcError(f"The project folder {folder} does not exist.")
        self._folder, self._model = folder.resolve(), model

    def describe_node_types(self, type: str | None = None) -> str:
        """List the node types, or give one type's parameters, defaults and exits."""
        return describe_node(type) if type else describe_nodes()

    def validate_workflow(
        self, text: str | None = None, path: str | None = None, character: str | None = None
    ) -> Validation:
        """Check a workflow, given as YAML or JSON `text` or as a `path`. Lists every mistake."""
        if text is None and path is None:
            raise NpcError('Give the workflow\'s "text" or its "path".')
        file = self._inside(path or "workflow.yaml")
        try:
            self._check(read_text(file) if text is None else text, file, character)
        except ContentError as error:
            return Validation(valid=False, problems=list(map(str, error.problems)))
        return Validation(valid=True, problems=[])

    def write_workflow(self, path: str, text: str, character: str | None = None) -> str:
        """Write a workflow if it is valid. If it is not, the old file stays as it was."""
        file = self._inside(path)
        self._check(text, file, character)
        if file.exists() and not _is_workflow(read_text(file)):
            raise NpcError(f"{path} holds something other than a workflow. Choose another path.")
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            (draft := Path(scratch, file.name)).write_bytes(text.encode())
            draft.replace(file)
        return f"Wrote {path}."

    def read_workflow(self, path: str) -> str:
        """The text of a workflow file, comments included."""
        if not _is_workflow(text := read_text(self._inside(path))):
            raise NpcError(f"{path} is not a workflow.")
        return text

    def play_acceptance_lines(
        self,
        character: str,
        lines: list[acceptance.Probe],
        variables: dict[str, Any] | None = None,
    ) -> Interview:
        """Say the lines to a character in order, as one fresh conversation, and judge each reply.

        A reply has to state the `fact`, match the regular expression `expect`, and not match
        `forbid`. For the kind "secret", the fact must not come out.
        """
        if not 0 < len(lines) <= MAX_LINES:
            raise NpcError(f"Give from 1 to {MAX_LINES} lines.")
        file = self._inside(character)
        with Runtime(self._model) as runtime:
            agent = runtime.agent(file, audio=False)
            agent.set(variables or {})
            acceptance.require_model(runtime, self._model)
            results = list(acceptance.play(agent, lines))
            notices = [event.message for event in runtime.poll() if isinstance(event, Notice)]
        return Interview(
            passed=not any(result.failure for result in results),
            transcript=list(map(str, results)),
            figures=acceptance.figures(results),
            notices=notices,
        )

    def _inside(self, path: str) -> Path:
        file = (self._folder / path).resolve() if path.isprintable() else None
        if file is None or not file.is_relative_to(self._folder):
            raise NpcError(f"{path!r} is outside the project folder.")
        if file.suffix.lower() not in _SUFFIXES:
            raise NpcError(f"{path} should end in {' or '.join(_SUFFIXES)}.")
        return file

    def _check(self, text: str, file: Path, character: str | None) -> None:
        if len(text) > MAX_WORKFLOW_CHARACTERS:
            raise NpcError(f"A workflow may have {MAX_WORKFLOW_CHARACTERS:,} characters at most.")
        document = Document.parse(text, file.relative_to(self._folder))
        if character is None:
            Workflow.of(document)
            return
        # The character's own workflow may be the very one that is broken or not yet written.
        source = self._inside(character)
        declared = Document.read(source).validate(Character).variables
        load_role(source, Workflow.of(document, declared))


def _is_workflow(text: str) -> bool:
    """By a key alone, so that one which no longer parses can still be read and mended."""
    return not text.strip() or "startNode" in text


def _explaining(tool: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """The SDK hides the message of any other error from the client."""

    @functools.wraps(tool)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return tool(*args, **kwargs)
        except (NpcError, ContentError, OSError, UnicodeError) as error:
            raise ToolError(str(error)) from None

    return run


def mcp_server(folder: Path, model: str) -> MCPServer:
    project = Project(folder, model)
    server = MCPServer("npc-runtime", instructions=_INSTRUCTIONS)
    tools: dict[str, Callable[..., object]] = {
        "DescribeNodeTypes": project.describe_node_types,
        "ValidateWorkflow": project.validate_workflow,
        "WriteWorkflow": project.write_workflow,
        "ReadWorkflow": project.read_workflow,
        "PlayAcceptanceLines": project.play_acceptance_lines,
    }
    for name, tool in tools.items():
        server.tool(name)(_explaining(tool))
    return server
