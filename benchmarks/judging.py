"""Judging by the encoders against judging by the chat model, on a sample of the five reactions.

python -m benchmarks.judging
"""

import random
import statistics
from pathlib import Path

from benchmarks.guard import OWN_LINES, read_rows, share
from npc_authoring import Document
from npc_runtime import Character, Dimension, Runtime, Workflow
from npc_runtime.graph.nodes import ClassifyAttributesLLM

SAMPLE = 30


def report(data_dir: Path) -> None:
    """The lines are the project's own, so `data_dir` is not read."""
    reaction = Document.read(OWN_LINES / "reactions.yaml").validate(Dimension)
    rows = random.Random(0).sample(read_rows(OWN_LINES / "reactions.jsonl"), SAMPLE)
    guard = Character(name="Guard", persona="You keep watch.")
    with Runtime() as runtime:
        for judge in ("encoders", "model"):
            node = ClassifyAttributesLLM(dimensions=(reaction,), judge=judge)
            agent = runtime.agent(guard, id=judge, workflow=Workflow({"judge": node}), audio=False)
            agent.wait_until_warm()
            if judge == "model" and not runtime.has_chat_model:
                raise SystemExit('This needs the chat model. Run "npc models pull".')
            right, seconds = [], []
            for row in rows:
                agent.ask(row["text"])
                right.append(agent.trace.values["reaction"] == row["reaction"])
                seconds.append(agent.trace.timings["done"])
            median = 1000 * statistics.median(seconds)
            print(f"Five reactions, by the {judge}: {share(right)}, median {median:.0f} ms")


if __name__ == "__main__":
    report(Path())
