"""Prices, stock and haggling. Coins and goods move only in `close`, after a yes."""

from game.rules.night import Night
from game.rules.reading import Reading, Reply
from game.rules.schema.cast import Person, Stall, Ware
from game.rules.state import Pending

LINES = (
    *("wares", "quote", "counter", "floor", "deal", "sold", "too_poor", "sold_out"),
    *("bid", "bought", "no_bid", "barred"),
)


def asking(night: Night, person: Person, thing: str, ware: Ware) -> int:
    return night.state.counts.get(f"asking.{person.id}.{thing}", ware.price)


def in_stock(night: Night, person: Person, thing: str, ware: Ware) -> bool:
    return night.count(f"sold.{person.id}.{thing}") < ware.stock


def is_haggling(night: Night) -> bool:
    return bool(night.state.ware) and night.state.line[1] in LINES


def bargain(night: Night, person: Person, reading: Reading) -> Reply | None:
    stall = person.part.stall
    if stall is None:
        return Reply("bribe", "wary") if reading.intent == "offer" else None
    if not stall.open.holds(night.values):
        return Reply("barred", "angry")
    # Who buys and who sells is settled by the thing, since the two are easily misread.
    sides = (stall.buys, stall.sells) if reading.intent == "sell" else (stall.sells, stall.buys)
    named = [thing for side in sides for thing in reading.things if thing in side]
    if not named and reading.things and reading.intent == "sell":
        return Reply("no_bid")
    thing = named[0] if named else night.state.ware
    if not thing:
        return Reply("wares")
    night.state.ware = thing
    night.values["marker.item"] = night.script.things[thing].called
    if thing in stall.buys and night.holds(thing):
        return _bid(night, thing, stall.buys[thing])
    if thing in stall.sells:
        return _haggle(night, person, thing, stall.sells[thing], reading)
    return Reply("no_bid")


def close(night: Night, person: Person, deal: Pending) -> Reply:
    """Checks everything again, since the world may have changed since the question."""
    stall, thing, price = person.part.stall or Stall(), deal.subject, deal.price
    night.state.ware = ""
    if not stall.open.holds(night.values):
        return Reply("barred", "angry")
    if deal.about == "sale":
        if thing not in stall.buys or not night.holds(thing):
            return Reply("no_bid")
        night.values[f"has.{thing}"] = False
        night.add_coins(price)
        return Reply(
            "bought", "warm", remember=f"The player sold me {_goods(night, thing, price)}."
        )
    if thing not in stall.sells:
        return Reply("sold_out")
    if refusal := _unavailable(night, person, thing, stall.sells[thing]):
        return refusal
    if night.coins < price:
        return Reply("too_poor")
    night.tally(f"sold.{person.id}.{thing}")
    night.add_coins(-price)
    night.give(thing)
    return Reply("sold", "warm", remember=f"I sold the player {_goods(night, thing, price)}.")


def _goods(night: Night, thing: str, price: int) -> str:
    return f"{night.script.things[thing].called} for {night.script.currency.amount(price)}"


def _bid(night: Night, thing: str, price: int) -> Reply:
    night.values["marker.price"] = price
    night.state.pending = Pending(f"Sell {_goods(night, thing, price)}?", "sale", thing, price)
    return Reply("bid")


def _unavailable(night: Night, person: Person, thing: str, ware: Ware) -> Reply | None:
    if not in_stock(night, person, thing, ware):
        return Reply("sold_out")
    if night.holds(thing):
        return Reply("never_mind", "amused", "You are still carrying the last one.")
    return None


def _haggle(night: Night, person: Person, thing: str, ware: Ware, reading: Reading) -> Reply:
    """Give ground one step at a time, never below the floor."""
    if refusal := _unavailable(night, person, thing, ware):
        return refusal
    price = asking(night, person, thing, ware)
    lowest_now = max(ware.lowest, price - ware.step)
    offer = reading.amount
    if offer is None and (reading.intent == "agree" or ware.floor is None):
        offer = price
    if offer is None and reading.intent != "offer":
        line = "quote"
    elif offer is None or offer < lowest_now:
        price, line = lowest_now, "floor" if lowest_now == ware.lowest else "counter"
    else:
        price = min(offer, price)
        line = "deal" if night.coins >= price else "too_poor"
    night.state.counts[f"asking.{person.id}.{thing}"] = price
    night.values["marker.price"] = price
    if line == "deal":
        question = f"Buy {_goods(night, thing, price)}?"
        night.state.pending = Pending(question, "purchase", thing, price)
    return Reply(line)
