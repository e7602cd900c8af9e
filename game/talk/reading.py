"""From what the workflow made of a line to the rules' `Reading`, the same thing that a chip is."""

import re
from dataclasses import replace
from typing import cast, get_args

from game.rules import Game, Reading
from game.rules.reading import Intent
from npc_runtime import Paused
from npc_runtime.reading.amounts import read_amount

SURE_OF_YES = 0.8
"""A yes spends coins or ends the night, so it has to be plainer than any other act."""

_YOU = re.compile(r"^\W*(i (think|know|believe|say) )?(it was )?you\b", re.IGNORECASE)
_NAME = re.compile(
    r"(?i:\b(?:name is|name['’]?s|call me|called)) +([^\W\d_][\w'’-]*(?: [A-Z][\w'’-]+)?)"
    r"|\b[Ii](?:['’]?m| am) +([A-Z][\w'’-]+(?: [A-Z][\w'’-]+)?)"
)


def read(game: Game, pause: Paused, confidence: float) -> Reading:
    """The classifier gives the act, the search gives the fact, and the case knows its own names."""
    line, act, sure = pause.line, str(pause.values.get("act")), bool(pause.values.get("sure"))
    person, things = game.mentions(line)
    fact = str(pause.values.get("fact") or "")
    holds_one = any(thing.id in things for thing in game.view.things())
    plain = Reading(line, fact=fact if sure or not holds_one else "", person=person, things=things)

    # "Your secret is safe with me" sounds like any promise, but on the table it is an offer.
    offers = [chip.reading.fact for chip in game.view.chips() if chip.kind in ("term", "action")]
    if fact and fact in offers and (sure or act == "promise"):
        return plain
    if act in game.case.script.tones:
        return replace(plain, tone=act, fact=fact if sure and "?" in line else "")
    if act not in get_args(Intent):
        return plain
    meant = replace(plain, intent=cast(Intent, act), fact=fact if sure else "")
    return _checked(game, meant, confidence, holds_one) or plain


def _checked(game: Game, meant: Reading, confidence: float, holds_one: bool) -> Reading | None:
    """The act with its particulars, or None where the line cannot have meant it."""
    line, asks = meant.text, "?" in meant.text
    match meant.intent:
        case "agree" if asks or confidence < SURE_OF_YES:
            return None
        case "agree" | "refuse":
            return replace(meant, amount=_amount(line))
        case "buy" | "sell" | "offer":
            return replace(meant, amount=_amount(line)) if game.view.trade() else None
        case "bribe" if game.view.trade() and meant.things:
            return replace(meant, intent="offer", amount=_amount(line))
        case "accuse" if _YOU.match(line):
            return replace(meant, person="")
        case "accuse" | "claim" if meant.person and line.endswith("?") and "," not in line:
            return None
        case "theory" if holds_one:
            return replace(meant, intent="show")
        case "introduce":
            named = _NAME.search(line)
            return named and replace(meant, name=(named[1] or named[2]).title())
    return meant


def _amount(line: str) -> int | None:
    amount = read_amount(line)
    return None if amount is None else max(0, int(amount))
