"""First audio, spoken, through Pipecat: the models, prompt and recordings of `npc bench`.

Pipecat goes into an environment of its own, outside the project:

    uv venv ../pipecat
    uv pip install --python ../pipecat "pipecat-ai[whisper,piper]==1.15.0" \\
        "llama-cpp-python[server]==0.3.38"
    npc bench --json bench.json
    python -m benchmarks.pipecat_peer ../pipecat/bin/python bench.json

It plays the lines that the file has, and adds its turns to the file. pipecat_bot.py says how
Pipecat is tuned.
"""

import argparse
from pathlib import Path

from npc_runtime.bench.figures import Results, comparison
from npc_runtime.bench.interview import Interview
from npc_runtime.bench.peers import run_peer
from npc_runtime.bench.race import record

BOT = Path(__file__).with_name("pipecat_bot.py")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("python", type=Path, help="of the environment that has Pipecat")
    parser.add_argument("results", type=Path, help="from npc bench --json")
    parser.add_argument("--model", default="default", help="a name or a GGUF file")
    options = parser.parse_args()
    results = Results.model_validate_json(options.results.read_bytes())
    if not (ours := results.runs.get("spoken")):
        parser.error(f"{options.results} has no spoken turns")
    interview = Interview.read(model=options.model, count=len(ours))
    if interview.setting != results.setting:
        parser.error(f'the file is of "{results.setting}", not of "{interview.setting}"')
    for _, turns in run_peer(BOT, interview, ["spoken"], options.python):
        record(results, "pipecat spoken", turns, options.results)
        print("Ours, spoken:", *comparison(ours, "Pipecat", turns), sep="\n")


if __name__ == "__main__":
    main()
