"""Authors' tools as plain functions, for the command line and for other front ends."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from npc_authoring import ContentError, Document, Problem, unknown_name
from npc_runtime.agent.character import Character, SharedFacts
from npc_runtime.agent.role import check_shared_facts, load_role
from npc_runtime.audio.profile import VOICE_FILE_SUFFIX, VoiceProfile, find_profile
from npc_runtime.errors import NpcError
from npc_runtime.graph.diagram import flowchart
from npc_runtime.graph.reference import describe_node, describe_nodes
from npc_runtime.graph.registry import node_types
from npc_runtime.graph.workflow import Workflow
from npc_runtime.graph.workflow_file import WorkflowFile
from npc_runtime.models import ModelStore

__all__ = ["KINDS", "describe_node", "describe_nodes", "json_schema", "mermaid", "validate"]

KINDS: Mapping[str, type[BaseModel]] = {
    "facts": SharedFacts,
    "voice": VoiceProfile,
    "character": Character,
    "workflow": WorkflowFile,
}


def validate(path: str | Path, kind: str | None = None) -> tuple[Problem, ...]:
    """Every problem in the file and in the files that it names. Its keys tell its kind."""
    if kind:
        _model(kind)
    path, problems = Path(path), list[Problem]()
    try:
        document = Document.read(path)
        match kind or _kind_of(document):
            case "character":
                problems += _unknown_voice(document, path)
                load_role(path)
            case "workflow":
                Workflow.of(document)
            case "facts":
                problems += check_shared_facts(document)
            case "voice":
                problems += _unknown_voice(document, path)
                document.validate(VoiceProfile)
    except ContentError as error:
        problems += error.problems
    return ContentError(problems).problems


def mermaid(source: str | Path | Workflow) -> str:
    """A flowchart of a workflow, or of a character's workflow."""
    if isinstance(source, Workflow):
        return flowchart(source)
    document = Document.read(Path(source))
    is_workflow = _kind_of(document) == "workflow"
    return flowchart(Workflow.of(document) if is_workflow else load_role(Path(source)).workflow)


def json_schema(kind: str) -> dict[str, Any]:
    """For an editor's completion and checks. It cannot see what `validate` sees between files."""
    schema = _model(kind).model_json_schema(schema_generator=_AsWritten)
    if kind == "workflow":
        types = node_types()
        refs, params = models_json_schema(
            [(node, "validation") for node in types.values()], schema_generator=_AsWritten
        )
        schema["$defs"] |= params["$defs"]
        entry = schema["$defs"]["NodeEntry"]
        entry["properties"]["type"] = {"enum": sorted(types)}
        entry["allOf"] = [
            {
                "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
                "then": {"properties": {"params": refs[node, "validation"]}},
            }
            for name, node in types.items()
        ]
    return {"$schema": _AsWritten.schema_dialect, **schema}


class _AsWritten(GenerateJsonSchema):
    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        """Where a list of names or lines is wanted, one by itself will do."""
        made = super().function_before_schema(schema)
        is_texts = made.get("type") == "array" and made["items"].get("type") == "string"
        return {"anyOf": [made, made["items"]]} if is_texts else made


def _model(kind: str) -> type[BaseModel]:
    if kind not in KINDS:
        raise NpcError(unknown_name("kind of file", kind, KINDS))
    return KINDS[kind]


def _kind_of(document: Document) -> str:
    """The kind that knows most of the file's keys. Of equals, the one with the fewest keys."""
    keys = set(document.data) if isinstance(document.data, Mapping) else set()
    known = {
        kind: len(keys & {field.alias or name for name, field in model.model_fields.items()})
        for kind, model in KINDS.items()
    }
    return max(known, key=known.__getitem__) if any(known.values()) else "character"


def _unknown_voice(document: Document, path: Path) -> Iterator[Problem]:
    """In play such a voice only costs the audio, so loading lets it pass."""
    name = document.data.get("voice") if isinstance(document.data, Mapping) else None
    if not isinstance(name, str) or not name:
        return
    try:
        is_profile = _kind_of(document) == "voice"
        profile = document.validate(VoiceProfile) if is_profile else find_profile(name, path.parent)
    except ContentError:
        return
    voices = [entry.name for entry in ModelStore().entries if entry.kind == "voice"]
    for voice in (profile.voice, *profile.languages.values()) if profile.engine == "piper" else ():
        if not voice.endswith(VOICE_FILE_SUFFIX) and voice not in voices:
            yield document.problem(("voice",), unknown_name("voice", voice, voices))
