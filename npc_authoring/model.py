"""The base of every record that authors write."""

import re
from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, model_validator
from pydantic import ValidationError as Invalid
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from npc_authoring.problems import unknown_name


class Authored(BaseModel):
    """Frozen data that refuses unknown keys by suggesting the nearest known one."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        validate_by_name=True,
        defer_build=True,
    )

    @model_validator(mode="wrap")
    @classmethod
    def _suggest_keys(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return handler(cls._without_blanks(data))
        except Invalid as invalid:
            errors = [cls._reworded(error) for error in invalid.errors()]
            raise Invalid.from_exception_data(invalid.title, errors) from None

    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """A key with nothing after it, such as `asks:`, means the default."""
        if not isinstance(data, Mapping):
            return data
        known = {key for name, field in cls.model_fields.items() for key in (name, field.alias)}
        return {key: value for key, value in data.items() if value is not None or key not in known}

    @classmethod
    def _reworded(cls, error: ErrorDetails) -> InitErrorDetails:
        kind, message = error["type"], error["msg"].removeprefix("Value error, ")
        if kind == "extra_forbidden" and len(error["loc"]) == 1:
            keys = [field.alias or name for name, field in cls.model_fields.items()]
            kind, message = "unknown_key", unknown_name("key", error["loc"][0], keys)
            if error["input"] is None and re.search(r"[ .!?]", key := str(error["loc"][0])):
                message = f'a comma cuts off "{key:.60}"; put quotation marks around the whole text'
        reason = PydanticCustomError(kind, "{message}", {"message": message})
        return InitErrorDetails(type=reason, loc=error["loc"], input=error["input"])
