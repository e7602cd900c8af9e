"""A shopkeeper with tools. Buy two apples and a candle, demand a refund, or type /drop."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from npc_runtime import Done, Escalated, Event, Runtime, Sentence, ToolCalled

Goods = Literal["apple", "candle", "soap"]


class Shop:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.pim = runtime.agent(Path(__file__).with_name("shopkeeper.yaml"), audio=False)
        buying = ["I'll take two apples.", "Sell me a candle.", "I'd like to buy some soap."]
        self.pim.tools.add(self.sell, examples=[*buying, "Three candles, please."], wait=True)
        self.pim.tools.add(self.ring_bell, examples=["Ring the bell.", "Sound the alarm!"])
        self.pennies = 12
        self.basket: Counter[str] = Counter()
        self.incidents: list[str] = []

    def sell(self, item: Goods, quantity: Annotated[int, Field(ge=1, le=10)] = 1) -> str:
        """Sell goods to the customer."""
        if quantity > self.pennies:
            return f"The customer could not pay for {quantity} x {item}."
        self.pennies -= quantity
        self.basket[item] += quantity
        self.pim.variables["total"] = int(self.pim.variables["total"]) + quantity
        return f"You sold the customer {quantity} x {item}."

    def ring_bell(self) -> None:
        """Ring the shop's bell."""
        self.incidents.append("bell")

    def talk(self, line: str) -> str:
        self.pim.variables["total"] = 0
        self.pim.say(line)
        return self.frames()

    def drop_jar(self) -> str:
        self.pim.mood.set("afraid", 0.6)
        self.pim.perceive("The customer has dropped a jar on your floor.", speak=True)
        return self.frames()

    def frames(self) -> str:
        """Stands in for the game's loop, until the reply is over."""
        subtitles = []
        while True:
            for event in self.runtime.poll(timeout=1 / 60):
                self.handle(event)
                if isinstance(event, Sentence):
                    subtitles.append(event.text)
                elif isinstance(event, Done):
                    return " ".join(subtitles)

    def handle(self, event: Event) -> None:
        match event:
            case ToolCalled(name="sell", arguments=arguments):
                self.pim.resume(result=self.sell(**arguments))
            case ToolCalled(name="ring_bell"):
                self.ring_bell()
            case Escalated(name=name):
                self.incidents.append(name)


def main() -> None:
    print(__doc__)
    with Runtime() as runtime:
        shop = Shop(runtime)
        for line in sys.stdin:
            print("Pim:", shop.drop_jar() if line.strip() == "/drop" else shop.talk(line))
        print(f"Pennies: {shop.pennies}. Basket: {dict(shop.basket)}. Incidents: {shop.incidents}.")


if __name__ == "__main__":
    main()
