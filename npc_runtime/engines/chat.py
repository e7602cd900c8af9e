"""The chat model, as the rest of the library sees it."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pydantic import Field

from npc_authoring import Authored


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str


class Sampling(Authored):
    """How the model picks its words."""

    temperature: float = Field(default=0.7, ge=0, le=2)
    top_k: int = Field(default=40, ge=1, le=1000)
    top_p: float = Field(default=1.0, gt=0, le=1)
    min_p: float = Field(default=0.08, ge=0, le=1)
    repeat_penalty: float = Field(default=1.1, ge=1, le=2)
    max_tokens: int = Field(default=80, ge=1, le=1024)
    seed: int | None = Field(default=None, ge=0, lt=2**32 - 1)


@dataclass(frozen=True)
class Request:
    sequence: str
    """Names the cached sequence to work in: one for each agent and purpose."""
    messages: tuple[Message, ...]
    opening: str = ""
    """The start of the reply, which the model carries on from."""
    lasting: int = 0
    """How many of the first messages are the same in every request and every run."""
    sampling: Sampling = field(default_factory=Sampling)
    grammar: str | None = None
    schema: Mapping[str, Any] | None = None
    prompted: str = ""
    """Words to put in the model's mouth, after the opening. They count as written. Only a hint."""
    allows: Callable[[str], bool] | None = field(default=None, compare=False, repr=False)
    """Given the reply so far, opening included, whether to go on that way. Only a hint."""
    background: bool = field(default=False, compare=False, repr=False)
    """Work in small steps, since a player may want the processor at any moment."""
    proceed: Callable[[], None] = field(default=lambda: None, compare=False, repr=False)
    """Called before each step. It may wait, and it raises to cancel."""


class ChatEngine(Protocol):
    """Every method may be called from any thread, and blocks."""

    @property
    def context_tokens(self) -> int:
        """The most tokens that a prompt and its reply can have together."""

    def count(self, messages: Sequence[Message], opening: str = "") -> int:
        """The tokens in this prompt."""

    def read(self, request: Request, *, unfinished: bool = False) -> None:
        """Cache the prompt ahead of need. `unfinished`: its last message is still being typed."""

    def write(self, request: Request) -> Generator[str, None, None]:
        """The reply, piece by piece. A line break comes last if the model finished by itself."""

    def weigh(self, request: Request, words: Sequence[str]) -> list[float]:
        """For each word, the chance that the reply goes on with it. They differ from the start."""

    def close(self) -> None: ...
