"""How much of the Mustache specification the Transform node's templates pass.

python -m benchmarks.templates DATA_DIR
"""

import html
import json
import sys
from pathlib import Path

from benchmarks.guard import share
from npc_runtime.graph.templates import render


def report(data_dir: Path) -> None:
    files = sorted((data_dir / "spec" / "mustache").glob("*.json"))
    cases = [case for file in files for case in json.loads(file.read_bytes())["tests"]]
    given = [(render(c["template"], c["data"], c.get("partials")), c["expected"]) for c in cases]
    # Prompts are not HTML, so the cases that expect escaping differ on purpose.
    print(
        f"Mustache, expecting no HTML escaping: {share([a == html.unescape(b) for a, b in given])}"
    )
    print(f"Mustache, to the letter: {share([a == b for a, b in given])}")


if __name__ == "__main__":
    report(Path(sys.argv[1]))
