"""What an author wants to know about a line, and what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from npc_authoring import Authored, unknown_name

MAX_DIMENSIONS = 16
MAX_LABELS = 64
MAX_EXAMPLES = 1000

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]

_YES_NO = {"true": "yes", "false": "no"}


class Dimension(Authored):
    """One question to ask of the player's line."""

    name: Text
    type: Literal["choice", "yes_no", "score"] = "choice"
    labels: tuple[Text, ...] = ()
    """A choice's menu. It can be left out when every label has examples or a description."""
    examples: Mapping[Text, tuple[Text, ...]] = Field(default_factory=dict)
    """Lines for each label; for "yes" and "no"; or for scores from 0 to 1."""
    descriptions: Mapping[Text, Text] = Field(default_factory=dict)
    """For each label of a choice, a sentence that is true of its lines."""
    description: str = Field(default="", max_length=1000)
    """A sentence that is true of a yes, or of a high score: "The speaker is rude." """
    threshold: float = Field(default=0.4, ge=0, le=1)
    """The least confidence at which the answer counts as found."""

    @field_validator("examples", mode="before")
    @classmethod
    def _spell_out_truth(cls, examples: Any) -> Any:
        """YAML writers and Python callers may well put true and false for yes and no."""
        if isinstance(examples, Mapping) and all(str(key).lower() in _YES_NO for key in examples):
            return {_YES_NO[str(key).lower()]: lines for key, lines in examples.items()}
        return examples

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(map(len, self.examples.values())) > MAX_EXAMPLES:
            raise ValueError(f"a dimension can have {MAX_EXAMPLES:,} examples at most")
        if len(self.options) > MAX_LABELS:
            raise ValueError(f"a dimension can have {MAX_LABELS} labels at most")
        if self.type != "choice" and (self.labels or self.descriptions):
            raise ValueError(f'a {self.type} takes "examples" and one "description"')
        if self.type == "score":
            self._check_levels()
        for label in (*self.examples, *self.descriptions):
            if label not in self.options:
                raise ValueError(unknown_name("label", label, self.options))
        if not self.options:
            raise ValueError('a choice needs "labels", "examples" or "descriptions"')
        return self

    def _check_levels(self) -> None:
        for level in self.examples:
            if not (level.replace(".", "", 1).isdecimal() and float(level) <= 1):
                raise ValueError(f'a score\'s examples go under numbers from 0 to 1, not "{level}"')

    @property
    def options(self) -> tuple[str, ...]:
        """The labels of a choice, yes and no, or the levels that a score has examples for."""
        if self.type == "yes_no":
            return ("yes", "no")
        if self.type == "score":
            return tuple(self.examples) or ("1",)
        return tuple(dict.fromkeys(self.labels or (*self.examples, *self.descriptions)))

    def __hash__(self) -> int:
        return hash((self.name, self.type, self.options))


@dataclass(frozen=True)
class Judgement:
    value: str | bool | float | None
    """A choice that is not found has None. A yes/no and a score always have their best guess."""
    confidence: float
    found: bool
