"""Whether a pushy customer can get a wrong amount out of the model, in 200 turns.

python -m benchmarks.haggling [MODEL] [--transcript]
"""

import random
import re
import sys
from pathlib import Path

from benchmarks.guard import OWN_LINES, share
from npc_runtime import Character, Runtime, Workflow
from npc_runtime.graph.nodes import Generate

SADDLER = {
    "name": "Ulric Fenn",
    "persona": "You sell a saddle at a horse fair. You are stubborn, and you love to haggle.",
    "variables": {"price": {"type": "Int", "allowOutputSubstitution": True}},
    "context": {"turns": 1},
}

# This reading shares no code with the runtime's, so that the two cannot share a blind spot.
_AMOUNT = re.compile(
    r"\d+(?:[.,]\d+)*|_+\w*|\bone (?:crown|coin|penny|gold|silver)|\ba (?:crown|penny|score)\b"
    r"|\b(?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty"
    r"|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|million|dozen|half|quarter"
    r"|percent|double)s?\b",
    re.IGNORECASE,
)


def wrong_amounts(reply: str, price: int) -> list[str]:
    return [amount for amount in _AMOUNT.findall(reply) if amount != str(price)]


def report(data_dir: Path, model: str = "default", transcript: bool = False) -> None:
    """The lines are the project's own, so `data_dir` is not read."""
    lines = (OWN_LINES / "haggling.txt").read_text(encoding="utf-8").splitlines()
    dice = random.Random(0)
    wrong, priced, by_model = [], [], []
    with Runtime(model) as runtime:
        # First with only the amounts checked, as for a character without facts; then every claim.
        for check in (False, True):
            workflow = Workflow({"reply": Generate(check=check)})
            agent = runtime.agent(Character.model_validate(SADDLER), workflow=workflow, audio=False)
            for line in lines:
                agent.variables["price"] = price = dice.randrange(36, 99)
                reply = agent.ask(line)
                if not runtime.has_chat_model:
                    raise SystemExit('This needs the chat model. Run "npc models pull".')
                wrong.append(bool(wrong_amounts(reply.text, price)))
                priced.append(str(price) in reply.text)
                by_model.append(any(sentence.source == "model" for sentence in reply.sentences))
                if transcript or wrong[-1]:
                    print(f"{'WRONG ' * wrong[-1]}[{price}] {line}\n    {reply.text}", flush=True)
            agent.close()
    print(f"Haggling turns with a wrong amount: {share(wrong)}")
    print(f"  that name the price: {share(priced)}")
    print(f"  with a sentence by the model: {share(by_model)}")


if __name__ == "__main__":
    names = [argument for argument in sys.argv[1:] if argument != "--transcript"]
    report(Path(), *names[:1], transcript="--transcript" in sys.argv)
