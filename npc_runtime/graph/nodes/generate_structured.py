import json
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from npc_runtime.agent.events import Structured
from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import Sampling
from npc_runtime.errors import NpcError
from npc_runtime.graph import schemas
from npc_runtime.graph.node import Exit, Node, Template
from npc_runtime.reply.prompt import Prompter


class GenerateStructured(Node):
    """Has the model answer as data, for the game and not for the player. It is not checked."""

    system_prompt: Template = ""
    """Added to the persona."""
    grammar: str | None = None
    """A GBNF grammar with a rule named root. The answer is then text."""
    json_schema: Annotated[dict[str, Any], AfterValidator(schemas.checked)] | None = Field(
        default=None, alias="schema"
    )
    """A JSON Schema. The answer is then parsed."""
    max_tokens: int = Field(default=256, ge=1, le=1024)
    """An answer that needs more is an error."""
    default_exit: Exit = ""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.grammar is None) == (self.json_schema is None):
            raise ValueError('give either "grammar" or "schema"')
        return self

    def run(self, turn: Turn) -> str:
        if (chat := turn.chat) is None:
            raise NpcError("A structured answer needs a chat model, and none is loaded.")
        context = [finding.text for finding in turn.findings]
        context += [*(memory.retold for memory in turn.memories), *turn.directions]
        if self.json_schema is not None:
            context.append(f"Answer in JSON of this form: {json.dumps(self.json_schema)}")
        request = replace(
            Prompter(turn, chat, self.system_prompt).request(context),
            sequence=f"{turn.state.id}/structured",
            sampling=Sampling(temperature=0, repeat_penalty=1, max_tokens=self.max_tokens),
            grammar=self.grammar,
            schema=schemas.for_grammar(self.json_schema, bounds=True),
        )
        text = "".join(turn.write(request))
        try:
            if not text.endswith("\n"):
                raise ValueError(f"it was not finished after {self.max_tokens} tokens")
            value = text.removesuffix("\n") if self.json_schema is None else json.loads(text)
            if self.json_schema and (reason := schemas.misfit(value, self.json_schema)):
                raise ValueError(reason)
        except ValueError as error:
            raise NpcError(f"The model's answer cannot be used: {error}.") from None
        turn.emit(Structured, value)
        return self.default_exit
