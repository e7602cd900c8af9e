"""Every accuracy figure, in one run.

python -m benchmarks.accuracy DATA_DIR [--only PART ...] [--with-chat-model]
"""

import argparse
from pathlib import Path

from benchmarks import guard, haggling, judging, knowledge, reading, sentences, templates
from npc_runtime import Runtime
from npc_runtime.tools import acceptance


def probes(data_dir: Path) -> None:
    """Each interview is played to the character beside it."""
    everything = []
    with Runtime() as runtime:
        for lines in sorted((data_dir / "probes").glob("*.jsonl")):
            agent = runtime.agent(lines.with_suffix(".yaml"), audio=False)
            agent.wait_until_warm()
            if not runtime.has_chat_model:
                raise SystemExit('This needs the chat model. Run "npc models pull".')
            results = list(acceptance.play(agent, acceptance.read_lines(lines)))
            print(*(result for result in results if result.failure), sep="\n")
            print(f"{lines.stem}\n{acceptance.figures(results)}\n", flush=True)
            everything += results
            agent.close()
    print(f"All characters\n{acceptance.figures(everything)}")


QUICK = {
    "guard": guard.report,
    "reading": reading.report,
    "knowledge": knowledge.report,
    "templates": templates.report,
    "sentences": sentences.report,
}
WITH_CHAT_MODEL = {"probes": probes, "haggling": haggling.report, "judging": judging.report}


def main() -> None:
    parts = QUICK | WITH_CHAT_MODEL
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts)
    parser.add_argument(
        "--with-chat-model", action="store_true", help=f"also {', '.join(WITH_CHAT_MODEL)}"
    )
    options = parser.parse_args()
    if not options.data.is_dir():
        parser.error(f"{options.data} is not a folder")
    for name in options.only or (parts if options.with_chat_model else QUICK):
        print(f"\n== {name} ==", flush=True)
        parts[name](options.data)


if __name__ == "__main__":
    main()
