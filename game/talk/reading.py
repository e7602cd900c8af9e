"""From what the workflow made of a line to the rules' `Reading`, the same thing that a chip is."""

import re
from dataclasses import dataclass, replace
from typing import cast, get_args

from game.rules import Game, Reading
from game.rules.reading import Intent
from npc_runtime import Paused
from npc_runtime.reading.amounts import read_amount

PLAINLY = 0.8
"""A yes spends coins or ends the night, and a goodbye ends the talk: both have to be this sure."""
SHORTEST_REMARK = 5
"""In words. While haggling, any shorter line with a number in it is an offer."""

_PUT_AS_QUESTIONS = ("buy", "sell", "offer", "bribe", "accuse", "repeat")
_QUESTION = re.compile(
    r"\W*((so|and|but|then|well)\W+)?"
    r"(who|whose|what(?! an? )|when|where|why|how|which|did|does|do you|is|are|was|were"
    r"|has|have you|had|can|could|would|will|may)\b",
    re.IGNORECASE,
)
_ABOUT_YOU = re.compile(
    r"\W*(i (think|know|believe|say) )?(it was |was it |did |are )?you\b(?! think)", re.IGNORECASE
)
_PRESUMES_GUILT = re.compile(
    r"\b(why|how|when) (did|could|would) you (kill|murder)\b", re.IGNORECASE
)
_NAME = re.compile(
    r"(?i:\b(?:name is|name['’]?s|call me|i['’]?m called)) +([^\W\d_][\w'’-]*(?: [A-Z][\w'’-]+)?)"
    r"|\b[Ii](?:['’]?m| am) +([A-Z][\w'’-]+(?: [A-Z][\w'’-]+)?)"
)


@dataclass
class Hunches:
    """What the workflow reported on its way to the pause."""

    confidence: float = 0
    candidates: tuple[str, ...] = ()


def chip_named(game: Game, line: str) -> Reading | None:
    """Whoever types a topic's label, or its question, means that topic."""
    words = re.findall(r"\w+", line.casefold())
    for chip in game.view.chips():
        wordings = (re.findall(r"\w+", text.casefold()) for text in (chip.label, chip.reading.text))
        if chip.kind in ("topic", "person") and words in wordings:
            return replace(chip.reading, text=line)
    return None


def read(game: Game, pause: Paused, hunches: Hunches, cut_short: bool) -> Reading:
    """The classifier gives the act, the search gives the fact, and the case knows its own names."""
    line, act, sure = pause.line, str(pause.values.get("act")), bool(pause.values.get("sure"))
    fact = str(pause.values.get("fact") or "")
    if act == "go_on" and cut_short:
        return Reading(line, intent="repeat")
    if act == "request" and hunches.candidates:
        fact = hunches.candidates[0]
    person, things = game.mentions(line)
    shows = any(thing.id in things for thing in game.view.things())
    # A clue in the hand outweighs a doubtful search.
    doubtful = shows and not sure and act != "request"
    plain = Reading(line, fact="" if doubtful else fact, person=person, things=things)

    # "Your secret is safe with me" sounds like any promise, but on the table it is an offer.
    terms = [chip.reading.fact for chip in game.view.chips() if chip.kind == "term"]
    nearest = next((name for name in hunches.candidates[:2] if name in terms), "")
    if nearest and (act == "promise" or (nearest == fact and act != "bribe")):
        return replace(plain, fact=nearest)

    if game.phase == "inquiry" and _PRESUMES_GUILT.search(line):
        return Reading(line, intent="accuse")

    asks = bool(_QUESTION.match(line))
    trade, is_curt = game.view.trade(), len(line.split()) < SHORTEST_REMARK
    haggles = trade and trade.haggling and is_curt and not (asks or shows)
    if haggles and act not in ("agree", "refuse") and _amount(line) is not None:
        act = "offer"
    if act in game.case.script.tones and not (asks and fact):
        return replace(plain, tone=act, fact=fact if sure and "?" in line else "")
    if act in get_args(Intent) and (act in _PUT_AS_QUESTIONS or not asks):
        meant = replace(plain, intent=cast(Intent, act), fact="")
        return _particulars(game, meant, hunches.confidence, shows) or plain
    return plain


def _particulars(game: Game, meant: Reading, confidence: float, shows: bool) -> Reading | None:
    """The act with its amount, name or target, or None where the line cannot have meant it."""
    line = meant.text
    match meant.intent:
        case "agree" | "farewell" if "?" in line or confidence < PLAINLY:
            return None
        case "agree" | "refuse":
            return replace(meant, amount=_amount(line))
        case "repeat":
            return None if meant.things or meant.person else meant
        case "buy" if not (_amount(line) or "?" in line or _QUESTION.match(line)):
            return _order(game, meant)
        case "buy" | "sell" | "offer":
            return replace(meant, amount=_amount(line)) if game.view.trade() else None
        case "bribe" if game.view.trade() and meant.things:
            return replace(meant, intent="offer", amount=_amount(line))
        case "accuse" if _ABOUT_YOU.match(line):
            return replace(meant, person="")
        case "accuse" if _QUESTION.match(line):
            return None
        case "theory" | "claim" if shows:
            return replace(meant, intent="show")
        case "introduce":
            named = _NAME.search(line)
            return replace(meant, name=(named[1] or named[2]).title()) if named else None
    return meant


def _order(game: Game, meant: Reading) -> Reading | None:
    """Whoever says that they will take a thing, and can pay, offers its asking price."""
    if (trade := game.view.trade()) is None:
        return None
    named = (ware for ware in trade.wares if ware.id in meant.things and not ware.selling)
    return replace(meant, amount=next((w.price for w in named if w.price <= trade.coins), None))


def _amount(line: str) -> int | None:
    amount = read_amount(line)
    return None if amount is None else max(0, int(amount))
