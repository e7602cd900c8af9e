"""A ship's computer. Say "log: the port thruster is leaking", and ask about it later."""

import sys
from pathlib import Path

from npc_runtime import (
    Character,
    Event,
    Fact,
    FileStore,
    InMemoryStore,
    Paused,
    Runtime,
    Store,
    Workflow,
)
from npc_runtime.graph.nodes import (
    CannedResponse,
    ChooseFact,
    GenerateAndSpeak,
    Pause,
    RegexGuardrail,
)

HALCYON = Character(
    name="Halcyon",
    persona="You are the calm, exact computer of a freighter.",
    world="The freighter Long Patience is a starship, far from any port.",
    lore=(str(Path(__file__).with_name("manual.md")),),
    unknown=("There is no record of that.",),
    small_talk=("Standing by.",),
)

WORKFLOW = Workflow(
    {
        "listen": RegexGuardrail(
            patterns=(r"^log\s*:\s*\S",),
            keep_in_history=True,
            triggered_exit="record",
            not_triggered_exit="search",
        ),
        "record": Pause(default_exit="logged"),
        "logged": CannedResponse(responses=("Logged.", "Entry recorded.")),
        "search": ChooseFact(default_exit="reply"),
        "reply": GenerateAndSpeak(remarks=0),
    }
)


class Bridge:
    def __init__(self, runtime: Runtime, store: Store) -> None:
        self.store = store
        self.computer = runtime.agent(HALCYON, workflow=WORKFLOW, audio=False)
        if saved := store.get("halcyon"):
            self.computer.restore(saved)

    def talk(self, line: str) -> str:
        reply = self.computer.ask(line, self.handle)
        self.store.put("halcyon", self.computer.snapshot())
        return reply.text

    def handle(self, event: Event) -> None:
        if isinstance(event, Paused):
            # A fact is authored text, in which __NAME__ would be a marker.
            entry = event.line.partition(":")[2].replace("_", " ").strip().rstrip(".")[:500]
            number = len(self.computer.facts) + 1
            self.computer.facts.add(
                Fact(id=f"log_{number}", text=f"{entry}.", say=(f"Log entry {number}: {entry}.",))
            )
            self.computer.resume()


def main() -> None:
    """The log is kept in the folder that is given, or else until the program ends."""
    print(__doc__)
    with Runtime() as runtime:
        bridge = Bridge(runtime, FileStore(sys.argv[1]) if sys.argv[1:] else InMemoryStore())
        for line in sys.stdin:
            print("Halcyon:", bridge.talk(line))


if __name__ == "__main__":
    main()
