"""JSON Schemas: checking one, fitting it to a grammar, and holding an answer to it."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

_MOST_LISTED = 256
_FRACTION_STEPS = 100
# A grammar spells each count out by recursion, so large ones are left to validation.
_COUNTS = ("minLength", "maxLength", "minItems", "maxItems")
_MOST_COUNTED = 200


def checked(schema: dict[str, Any]) -> dict[str, Any]:
    """Raises ValueError unless it is a schema that refers to nothing outside itself."""
    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"this is not a JSON Schema: {error.message}") from None
    own = {f"#/{key}/{name}" for key in ("$defs", "definitions") for name in schema.get(key, ())}
    for reference in _references(schema):
        if reference not in own:
            raise ValueError(f'"{reference}" is not one of the schema\'s own $defs')
    return schema


def misfit(value: Any, schema: Mapping[str, Any]) -> str | None:
    """Why a value does not fit. The grammar cannot express every rule of a schema."""
    from jsonschema import Draft202012Validator

    error = next(Draft202012Validator(schema).iter_errors(value), None)
    return error and f"{error.json_path}: {error.message}"


def for_grammar(schema: Any, *, bounds: bool) -> Any:
    """The schema as llama.cpp can follow it. That ignores `bounds` unless the values are listed."""
    if isinstance(schema, list):
        return [for_grammar(part, bounds=bounds) for part in schema]
    if not isinstance(schema, Mapping):
        return schema
    if bounds and schema.get("type") in ("integer", "number") and (values := _values(schema)):
        return {"enum": values}
    return {
        key: for_grammar(part, bounds=bounds)
        for key, part in schema.items()
        if not (key in _COUNTS and isinstance(part, int | float) and part > _MOST_COUNTED)
    }


def _values(schema: Mapping[str, Any]) -> list[int | float]:
    low = schema.get("minimum", schema.get("exclusiveMinimum"))
    high = schema.get("maximum", schema.get("exclusiveMaximum"))
    if low is None or high is None or high - low > _MOST_LISTED or {"enum", "const"} & set(schema):
        return []
    values: list[int | float] = list(range(math.ceil(low), math.floor(high) + 1))
    if schema["type"] == "number":
        steps = range(_FRACTION_STEPS + 1)
        values += [round(low + (high - low) * step / _FRACTION_STEPS, 6) for step in steps]
    return [value for value in dict.fromkeys(values) if not misfit(value, schema)]


def _references(part: Any) -> Iterator[str]:
    if isinstance(part, Mapping):
        yield from (part[k] for k in ("$ref", "$dynamicRef") if isinstance(part.get(k), str))
    if isinstance(part, Mapping | list):
        for inner in part.values() if isinstance(part, Mapping) else part:
            yield from _references(inner)
