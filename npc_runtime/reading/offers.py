"""Reading a line of haggling: what the speaker is doing, and the price named."""

import re
from dataclasses import dataclass
from typing import Literal, cast

from npc_runtime.engines.encoders import Encoders
from npc_runtime.errors import NpcError
from npc_runtime.languages import is_english
from npc_runtime.reading.amounts import Amount, read_amounts
from npc_runtime.reading.head import MAX_CHARACTERS
from npc_runtime.reading.shipped import both_embedders, shipped_head

Act = Literal["offer", "accept", "reject", "ask_price", "other"]

# Accepting moves money, so a doubtful yes is read as no answer at all.
LEAST_SCORE_TO_ACCEPT = 0.4

_HEDGED = re.compile(
    r"^\W*$|^[\w ]{1,30}\?$|\b(?:if|unless|maybe|perhaps|might)\b"
    r"|(?:\bnot|n['’]t|\b(?:do|wo|ca)nt|\bnever) (?:\w+ )?(?:agree|accept|deal|take|buy|pay)",
    re.IGNORECASE,
)
_PRICE_CUE = re.compile(
    r"\b(?:for|pay|give you|offer|about|say|do|take|make it|call it|to|at)\W{1,3}$", re.IGNORECASE
)
_TURNED_DOWN = re.compile(r"(?:\bnot|n['’]t|\bthan|\bof)(?: pay(?:ing)?)? $", re.IGNORECASE)
_COUNTS_GOODS = re.compile(
    r" (?!(?:for|and|or|then|each|apiece|is|it|if|but|a|per|take|final|max|tops|please|do|sound"
    r"|instead|now|up|to|in|on|ok|okay|i|you|that|would|will|work|enough)s?\b)[a-z]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Offer:
    act: Act
    amount: int | float | None = None
    """The price named, for an offer. Every other act has None, even if the line has a number."""


def read_offer(line: str, encoders: Encoders | None = None, language: str = "en") -> Offer:
    if not is_english(language):
        raise NpcError(
            f'Offers can be read only in English, not "{language}". '
            "Use a classifier with your own example lines, and read_amount."
        )
    line = line[:MAX_CHARACTERS]
    amounts = read_amounts(line)
    embedder = None if encoders is None else both_embedders(encoders)
    scores = shipped_head("act", embedder).scores(_in_digits(line, amounts))
    prices = [amount for amount in amounts if amount.value >= 0]
    if not prices:
        del scores["offer"]
    act = cast(Act, max(scores, key=scores.__getitem__))
    if act == "offer":
        return Offer(act, max(reversed(prices), key=lambda price: _rank(line, price)).value)
    if act == "accept" and (scores[act] < LEAST_SCORE_TO_ACCEPT or _HEDGED.search(line.strip())):
        return Offer("other")
    return Offer(act)


def _in_digits(line: str, amounts: list[Amount]) -> str:
    """The head has only to know that there is a number, however it was spelled."""
    pieces, reached = [], 0
    for amount in amounts:
        # "a penny" and "sixpence" carry their coin with them.
        coin = " coins" if re.search(r"^a (?!hundred|thousand|dozen)|pence$", amount.text) else ""
        pieces += [line[reached : amount.start], str(amount.value), coin]
        reached = amount.end
    return "".join([*pieces, line[reached:]])


def _rank(line: str, amount: Amount) -> tuple[bool, ...]:
    """Of several numbers, which is likeliest the price. Among equals the last one stands."""
    before = line[max(amount.start - 20, 0) : amount.start]
    return (
        amount.money or not _COUNTS_GOODS.match(line, amount.end),
        not _TURNED_DOWN.search(before),
        amount.money or bool(_PRICE_CUE.search(before)),
    )
