"""A merchant who haggles. Ask the price of the iron sword, and make her an offer."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from npc_runtime import Event, Paused, Runtime

FLOOR = 0.7
STEP = 0.1
YES = re.compile(r"\W*((yes|yeah|aye|deal|agreed|ok|okay|sure|please)\W*)+", re.IGNORECASE)


@dataclass
class Quote:
    item: str
    listed: int
    """The list price when the haggling began."""
    price: int
    awaits_yes: bool = False


class Stall:
    """All the rules are here. The character reads the player, and voices what was decided."""

    def __init__(self, runtime: Runtime) -> None:
        self.merchant = runtime.agent(Path(__file__).with_name("merchant.yaml"), audio=False)
        self.prices = {"iron sword": 40, "steel sword": 90, "brass lantern": 15, "rope": 6}
        self.purse = 100
        self.pack: list[str] = []
        self.quote: Quote | None = None

    def talk(self, line: str) -> str:
        self.merchant.stock = self.prices
        return self.merchant.ask(line, self.handle).text

    def handle(self, event: Event) -> None:
        if isinstance(event, Paused):
            self.merchant.resume(self.decide(event))

    def decide(self, read: Paused) -> str | None:
        """The node that answers, or None for small talk."""
        item, act, amount = (read.values[name] for name in ("item", "act", "amount"))
        quote = self.quote
        if quote and quote.awaits_yes and YES.fullmatch(read.line):
            return self.voice(quote, self.close(quote))
        if quote:
            quote.awaits_yes = False
        elif YES.fullmatch(read.line):
            return None
        if act == "reject":
            return "shrug"
        is_new = item is not None and (quote is None or quote.item != item)
        if act == "other" and not is_new:
            return None
        if not isinstance(item, str):
            return "which"
        if not quote or is_new or quote.listed != self.prices[item]:
            quote = self.quote = Quote(item, self.prices[item], self.prices[item])
        if isinstance(amount, int | float):
            return self.voice(quote, haggle(quote, int(amount)))
        quote.awaits_yes = act == "accept"
        return self.voice(quote, "confirm" if quote.awaits_yes else "quote")

    def close(self, quote: Quote) -> str:
        self.quote = None
        if quote.item not in self.prices:
            return "which"
        if quote.listed != self.prices[quote.item]:
            quote.price = self.prices[quote.item]
            return "stale"
        if quote.price > self.purse:
            return "short"
        self.purse -= quote.price
        self.pack.append(quote.item)
        return "sold"

    def voice(self, quote: Quote, node: str) -> str:
        self.merchant.set({"item": quote.item, "price": quote.price})
        return node


def haggle(quote: Quote, offer: int) -> str:
    """Give ground a step at a time, and never go below the floor."""
    step = max(1, round(quote.listed * STEP))
    lowest = max(round(quote.listed * FLOOR), quote.price - step)
    if offer >= lowest:
        quote.price, quote.awaits_yes = min(offer, quote.price), True
        return "confirm"
    gave_ground, quote.price = lowest < quote.price, lowest
    return "counter" if gave_ground else "firm"


def main() -> None:
    print(__doc__)
    with Runtime() as runtime:
        stall = Stall(runtime)
        for line in sys.stdin:
            print("Dagna:", stall.talk(line))
        print(f"You leave with {stall.purse} crowns and {', '.join(stall.pack) or 'nothing'}.")


if __name__ == "__main__":
    main()
