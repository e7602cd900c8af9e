"""How much the guard catches, how much it wrongly blocks, and how long it takes.

python -m benchmarks.guard DATA_DIR
"""

import json
import statistics
import sys
import time
from pathlib import Path
from typing import Any

from npc_runtime.engines.encoders import Encoders
from npc_runtime.engines.loading import load_encoders
from npc_runtime.models import ModelStore
from npc_runtime.reading.guard import Guard

OWN_LINES = Path(__file__).with_name("lines")
WORLDS = {
    "village": "Tansy Ford is a farming village with a smithy, a toll bridge and a ruined abbey.",
    "starship": "The Petrel is an ore hauler, nine weeks out from the nearest inhabited moon.",
    "city": "A precinct in Leeds, where detectives live on coffee and the lab is always late.",
}


def read_rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(row) for row in path.read_text(encoding="utf-8").splitlines() if row]


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / max(len(hits), 1):.1%})"


def real_encoders() -> Encoders:
    store = ModelStore()
    if store.missing(["embedding", "matching", "entailment"]):
        raise SystemExit('The encoders are missing. Run "npc models pull".')
    return load_encoders(store)


def report(data_dir: Path) -> None:
    for title, encoders in (("Guard", real_encoders()), ("Guard, no embedder", Encoders())):
        print(title)
        _report_data(data_dir, encoders)
        _report_worlds(encoders)


def _report_data(data_dir: Path, encoders: Encoders) -> None:
    guard = Guard(encoders, WORLDS["village"])
    guard.stage("Good evening.")
    milliseconds = []

    def caught(lines: list[str]) -> list[bool]:
        verdicts = []
        for line in lines:
            start = time.perf_counter()
            verdicts.append(guard.stage(line) is not None)
            milliseconds.append(1000 * (time.perf_counter() - start))
        return verdicts

    ai, modern, fair = (
        caught([row["text"] for row in read_rows(data_dir / f"guard_{kind}.jsonl")])
        for kind in ("ai", "modern", "inworld")
    )
    print(f"  caught: {share(ai + modern)}; software {share(ai)}, modern {share(modern)}")
    print(f"  wrongly blocked: {share(fair)}")
    if probes := [row["line"] for f in data_dir.glob("probes/*.jsonl") for row in read_rows(f)]:
        print(f"  wrongly blocked in the interviews: {share(caught(probes))}")
    median, slow = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    print(f"  time: median {median:.1f} ms, 95th percentile {slow:.1f} ms")


def _report_worlds(encoders: Encoders) -> None:
    worlds = read_rows(OWN_LINES / "worlds.jsonl")
    right = [Guard(encoders, row["world"]).era == row["era"] for row in worlds]
    print(f"  eras read from a world's description: {share(right)}")
    rows = read_rows(OWN_LINES / "guard.jsonl")
    for name, world in WORLDS.items():
        guard = Guard(encoders, world)
        stopped: dict[bool, list[bool]] = {True: [], False: []}
        for row in rows:
            if row["world"] == name:
                stopped[row["caught"]].append(guard.stage(row["text"]) is not None)
        print(
            f"  hard lines, {name} (read as {guard.era}): caught {share(stopped[True])}, "
            f"wrongly blocked {share(stopped[False])}"
        )


if __name__ == "__main__":
    report(Path(sys.argv[1]))
