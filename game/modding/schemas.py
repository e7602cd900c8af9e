"""JSON Schemas, for completion and checks in editors."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.content.scenery import Layout, Presentation
from game.modding.library import Manifest
from game.rules.schema.case import Script
from game.rules.schema.cast import Role
from game.rules.schema.effects import EFFECTS
from game.rules.schema.names import Id, Passage
from game.talk import roles

FOLDER = ".schemas"


def write_schemas(case: Path) -> list[Path]:
    (case / FOLDER).mkdir(exist_ok=True)
    paths = []
    for kind, schema in (roles.schemas() | _own_schemas()).items():
        paths.append(case / FOLDER / f"{kind}.json")
        paths[-1].unlink(missing_ok=True)
        paths[-1].write_text(json.dumps(schema, indent=1) + "\n", encoding="utf-8")
    return paths


def _own_schemas() -> dict[str, dict[str, Any]]:
    scene = create_model("Case", __base__=Script, people=(dict[Id, Role], ...))
    models: dict[str, type[BaseModel]] = {
        "case": scene,
        "mod": Manifest,
        "layout": Layout,
        "presentation": Presentation,
    }
    dialect = {"$schema": _AsWritten.schema_dialect}
    made = {
        kind: dialect | m.model_json_schema(schema_generator=_AsWritten)
        for kind, m in models.items()
    }
    # Any section may stand in another file.
    del made["case"]["required"]
    made["case"]["description"] = "Any of a case's sections."
    return made


class _AsWritten(GenerateJsonSchema):
    """The short forms that authors may use, which the models' types do not show."""

    ignored_warning_kinds = {"non-serializable-default"}  # noqa: RUF012

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        made = super().function_before_schema(schema)
        if made.get("type") == "array":
            return {"anyOf": [made["items"], made]}
        return {"anyOf": [{"type": "string"}, made]} if Passage.__name__ in str(made) else made

    def function_plain_schema(
        self, schema: core_schema.PlainValidatorFunctionSchema
    ) -> JsonSchemaValue:
        """Only conditions, which say that they are text, and effects are read by a function."""
        if schema.get("json_schema_input_schema", {}).get("type") == "str":
            return {"type": ["string", "boolean"]}
        kinds = (TypeAdapter(kind).core_schema for kind in EFFECTS.values())
        return {"anyOf": [self.generate_inner(kind) for kind in kinds]}
