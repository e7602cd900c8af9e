"""How many of the published golden rules for sentence ends the splitter keeps.

python -m benchmarks.sentences DATA_DIR
"""

import json
import sys
from pathlib import Path

from npc_runtime.reply.sentences import split


def report(data_dir: Path) -> None:
    rows = (data_dir / "spec" / "golden_rules.jsonl").read_text(encoding="utf-8").splitlines()
    rules = [json.loads(row) for row in rows if row]
    missed = [rule["input"] for rule in rules if split(rule["input"]) != rule["expected"]]
    for text in missed:
        print(f"  missed: {split(text)}")
    print(f"Golden rules: {len(rules) - len(missed)} of {len(rules)}")


if __name__ == "__main__":
    report(Path(sys.argv[1]))
