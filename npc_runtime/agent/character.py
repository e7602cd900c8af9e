"""The character file."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from npc_authoring import Authored
from npc_runtime.agent.variables import MAX_VARIABLES, Variable
from npc_runtime.engines.chat import Sampling
from npc_runtime.knowledge.facts import Fact, Line, Lines, Name, Names
from npc_runtime.languages import LANGUAGE_CODE

Prose = Annotated[str, Field(max_length=20_000)]
Era = Literal["old", "industrial", "present", "future"]


def listed_variables(written: Any) -> Any:
    """`{trust: 0}` is short for `[{name: trust, value: 0}]`."""
    if not isinstance(written, dict):
        return written
    return [
        {"name": name, **(value if isinstance(value, dict) else {"value": value})}
        for name, value in written.items()
    ]


_EITHER_FORM = BeforeValidator(listed_variables, list[Variable] | dict[str, Any])


class Context(Authored):
    """How much of the talk the model sees."""

    tokens: int = Field(default=1024, ge=128, le=131_072)
    """The most that a prompt and its reply may take. Old turns go first; the persona stays."""
    turns: int | None = Field(default=None, ge=0, le=100)
    """Turns shown word for word: by default none where replies are checked, else 4."""


class Character(Authored):
    """Someone to talk to. Only `name` and `persona` are required."""

    version: Literal[1] = 1
    name: Name
    persona: Prose = Field(min_length=1)
    """Their manner, addressed to them: "You are a blunt, thrifty miller." """
    world: Prose = ""
    """The setting, in a sentence or two. The guard judges from it what does not belong."""
    era: Era | None = None
    """What the world knows of, for the guard. By default it is read from `world`."""
    language: str = Field(default="en", pattern=LANGUAGE_CODE)
    voice: Name | None = None
    """A catalogue voice, or a profile in a `voices` folder."""
    names: Names = ()
    """Names for the speech recogniser to listen for."""
    examples: Lines = ()
    """Lines that show the model their way of speaking."""
    moods: dict[Name, Line] = Field(default_factory=dict)
    """One example line for each mood. The model sees it, and it is never recited."""
    mood_half_life: float = Field(default=3, ge=0)
    """The turns in which a mood fades to half; 0 for never."""
    variables: Annotated[tuple[Variable, ...], _EITHER_FORM, Field(max_length=MAX_VARIABLES)] = ()
    facts: tuple[Fact, ...] = ()
    include: Names = ()
    """Files of shared facts, each with a `facts` list."""
    lore: Names = ()
    """Markdown files. Each "## heading" starts a passage."""
    unknown: Lines = ()
    """For a question that no fact answers."""
    deflect: Lines = ()
    """For a line that the guard catches."""
    small_talk: Lines = ()
    """For small talk, when the model has nothing fit to say or there is no model."""
    again: Lines = ()
    """Said before a fact that has only one wording, when it has just been given already."""
    unsure: Lines = ()
    """Said before a fact that is the nearest to the question, and may well not answer it."""
    workflow: Name | None = None
    sampling: Sampling = Field(default_factory=Sampling)
    context: Context = Field(default_factory=Context)


class SharedFacts(Authored):
    """A file of facts that several characters include."""

    version: Literal[1] = 1
    facts: tuple[Fact, ...]
