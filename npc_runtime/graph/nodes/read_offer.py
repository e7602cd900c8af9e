from collections.abc import Iterable, Mapping
from typing import get_args

from npc_authoring import Value
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.judging import report
from npc_runtime.graph.node import Exit, Node
from npc_runtime.languages import is_english
from npc_runtime.reading.amounts import read_amount
from npc_runtime.reading.offers import Act, read_offer


class ReadOffer(Node):
    """Reads haggling. It sets `act` (offer, accept, reject, ask_price or other) and `amount`."""

    runs_ahead = True

    default_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        if is_english(turn.state.language):
            offer = read_offer(turn.line, turn.encoders)
            report(turn, {"act": offer.act, "amount": offer.amount})
        else:
            turn.services.notice("ReadOffer reads only amounts in languages other than English.")
            amount = read_amount(turn.line, turn.state.language)
            report(turn, {"act": "other" if amount is None else "offer", "amount": amount})
        return self.default_exit

    def labels(self) -> Mapping[str, Iterable[Value]]:
        return {"act": get_args(Act)}

    def values(self) -> Iterable[str]:
        return ("act", "amount")
