"""A bartender with a secret. Ask for news, type /tip, and ask again."""

import sys
from pathlib import Path

from npc_runtime import Agent, Runtime


def open_bar(runtime: Runtime) -> Agent:
    return runtime.agent(Path(__file__).with_name("bartender.yaml"), audio=False)


def tip(marta: Agent) -> None:
    """Only game code can do this. Saying that you tip her changes nothing."""
    marta.variables["tips"] = int(marta.variables["tips"]) + 1
    marta.mood.set("warm")


def main() -> None:
    print(__doc__)
    with Runtime() as runtime:
        marta = open_bar(runtime)
        for line in sys.stdin:
            if line.strip() == "/tip":
                tip(marta)
                print("(She pockets the coin.)")
            else:
                print("Marta:", marta.ask(line).text)


if __name__ == "__main__":
    main()
