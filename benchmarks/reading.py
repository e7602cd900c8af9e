"""How well amounts, offers and reactions are read, and how long eight dimensions take.

python -m benchmarks.reading DATA_DIR
"""

import math
import statistics
import sys
import time
from pathlib import Path

from benchmarks.guard import OWN_LINES, read_rows, real_encoders, share
from npc_authoring import Document
from npc_runtime.engines.encoders import Encoders
from npc_runtime.reading.amounts import read_amount
from npc_runtime.reading.classifier import Classifier
from npc_runtime.reading.dimensions import Dimension
from npc_runtime.reading.offers import read_offer

TRAITS = {
    "rude": "You are a fool.",
    "afraid": "Please don't hurt me.",
    "grateful": "Thank you so much.",
    "joking": "Ha, only teasing!",
    "in a hurry": "Quickly, there's no time.",
    "flirting": "You have lovely eyes.",
    "boasting": "Nobody fights better than I do.",
}


def report(data_dir: Path) -> None:
    right = []
    for row in read_rows(data_dir / "amounts.jsonl"):
        value = read_amount(row["text"])
        right.append(value is not None and math.isclose(value, row["value"]))
    print(f"Amounts: {share(right)}")

    encoders = real_encoders()
    _report_offers("Offers", data_dir, encoders)
    _report_offers("Offers, no embedder", data_dir, Encoders())

    reaction = Document.read(OWN_LINES / "reactions.yaml").validate(Dimension)
    for title, dimension, using in (
        ("Five reactions", reaction, encoders),
        ("  examples only", reaction.model_copy(update={"descriptions": {}}), encoders),
        ("  descriptions only", reaction.model_copy(update={"examples": {}}), encoders),
        ("  no encoders", reaction, Encoders()),
    ):
        classifier = Classifier(using, [dimension])
        right = [
            classifier.classify(row["text"])["reaction"].value == row["reaction"]
            for row in read_rows(OWN_LINES / "reactions.jsonl")
        ]
        print(f"{title}: {share(right)}")
    _report_threats(encoders)
    _report_time(reaction)


def _report_threats(encoders: Encoders) -> None:
    """The author's examples are all blunt, and the lines are all veiled."""
    blunt = ("Hand it over or I'll hurt you.", "I'm going to kill you.", "Do it, or else.")
    threat = Dimension(name="threat", type="yes_no", examples={"yes": blunt})
    classifier, rows = Classifier(encoders, [threat]), read_rows(OWN_LINES / "threats.jsonl")
    for title, wanted in (("Veiled threats caught", True), ("  near misses let by", False)):
        lines = (row["text"] for row in rows if row["threat"] is wanted)
        right = [classifier.classify(line)["threat"].value is wanted for line in lines]
        print(f"{title}: {share(right)}")


def _report_offers(title: str, data_dir: Path, encoders: Encoders) -> None:
    read = [
        (row, read_offer(row["text"], encoders)) for row in read_rows(data_dir / "offers.jsonl")
    ]
    acts = [offer.act == row["act"] for row, offer in read]
    both = [(offer.act, offer.amount) == (row["act"], row["amount"]) for row, offer in read]
    print(f"{title}: act {share(acts)}, act and amount {share(both)}")


def _report_time(reaction: Dimension) -> None:
    """The slow case: every dimension has a description to test, and no line has been seen."""
    traits = [
        Dimension(
            name=trait,
            type="yes_no",
            description=f"The speaker is {trait}.",
            examples={"yes": (example,)},
        )
        for trait, example in TRAITS.items()
    ]
    classifier = Classifier(real_encoders(), [reaction, *traits])
    classifier.warm()
    milliseconds = []
    for row in read_rows(OWN_LINES / "reactions.jsonl"):
        start = time.perf_counter()
        classifier.classify(row["text"])
        milliseconds.append(1000 * (time.perf_counter() - start))
    median, slow = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    print(f"Eight dimensions: median {median:.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    report(Path(sys.argv[1]))
