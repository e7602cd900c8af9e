"""A quest giver with two attitudes. Ask for work, insult him, ask again, and apologise."""

import sys
from pathlib import Path

from npc_runtime import Event, Paused, Runtime, Sentence


class Gate:
    def __init__(self, runtime: Runtime) -> None:
        self.warden = runtime.agent(Path(__file__).with_name("warden.yaml"), audio=False)
        self.journal: set[str] = set()

    def talk(self, line: str) -> str:
        return self.warden.ask(line, self.handle).text

    def handle(self, event: Event) -> None:
        """A game with frames calls this for each event of `runtime.poll()`."""
        match event:
            case Paused(values={"intent": "insult"}):
                self.warden.variables["offended"] = True
                self.warden.resume("bristle")
            case Paused(values={"intent": "apology"}) if self.warden.variables["offended"]:
                self.warden.variables["offended"] = False
                self.warden.resume("forgive")
            case Paused():
                self.warden.resume()
            case Sentence(fact="quest"):
                self.journal.add("Hunt the grey wolf")


def main() -> None:
    print(__doc__)
    with Runtime() as runtime:
        gate = Gate(runtime)
        for line in sys.stdin:
            print("Osric:", gate.talk(line))
        print("Journal:", ", ".join(gate.journal) or "empty")


if __name__ == "__main__":
    main()
