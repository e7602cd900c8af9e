from typing import Annotated, ClassVar

from pydantic import Field

from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Holds, Node, Template, VariableName
from npc_runtime.knowledge.facts import Line, Lines
from npc_runtime.languages import is_english
from npc_runtime.reading.offers import read_offer
from npc_runtime.reply.pen import Settings
from npc_runtime.reply.prices import price_variable
from npc_runtime.reply.writer import Writer

_QUOTE_OPENINGS = ("That will be", "My price is", "It costs", "I'm asking", "For you, it's")


class Generate(Node):
    """Gives the reply as text: the chosen facts, and the model's sentences that pass the check."""

    runs_ahead = True
    aloud: ClassVar[bool] = False

    system_prompt: Template = ""
    """Added to the persona. It stays cached only while it renders the same."""
    check: bool | None = None
    """Whether claims must follow from the facts. By default, if there are facts or lore."""
    substitute: bool = Field(default=True, alias="bSubstituteAgentVariables")
    """Whether the model may write markers such as __PRICE__, and no amount of its own."""
    price_variable: VariableName = ""
    """Answers questions about the price. By default, one named for a price, cost, fee or fare."""
    quote_openings: tuple[Line, ...] = Field(default=_QUOTE_OPENINGS, min_length=1)
    """The ways in which the model may lead up to the price."""
    quotes: Annotated[Lines, Holds.LINES] = ()
    """Written lines that name the price, for when the model's does not pass."""
    sentences: int = Field(default=2, ge=1, le=20)
    """The most sentences in a reply that the model writes by itself."""
    remarks: int = Field(default=1, ge=0, le=5)
    """The most sentences that the model adds after an authored line."""
    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        writer = self._writer(turn)
        if variable := self._price_asked(turn):
            writer.quote(variable, self.quote_openings, self.quotes)
        else:
            writer.reply()
        return self.default_exit

    def warm(self, turn: Turn) -> None:
        self._writer(turn).warm()

    def _writer(self, turn: Turn) -> Writer:
        knows_things = bool(turn.state.facts or turn.state.lore)
        settings = Settings(
            aloud=self.aloud,
            grounded=knows_things if self.check is None else self.check,
            substitute=self.substitute,
            system_prompt=self.system_prompt,
            sentences=self.sentences,
            remarks=self.remarks,
        )
        return Writer(turn, settings)

    def _price_asked(self, turn: Turn) -> str | None:
        variable = price_variable(turn, self.price_variable)
        answered = turn.choice and turn.choice.findings and turn.choice.sure
        if not (self.substitute and variable and turn.line) or answered or turn.news:
            return None
        if not is_english(turn.state.language):
            return None
        return (
            variable if read_offer(turn.line, turn.encoders).act in {"ask_price", "offer"} else None
        )


class GenerateAndSpeak(Generate):
    """Generate, with each sentence spoken as soon as it is ready."""

    aloud = True
