"""The runtime and the baseline on one interview, one after the other."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from npc_authoring import printable
from npc_runtime.bench.figures import Results, Timed, comparison, summary
from npc_runtime.bench.interview import Interview
from npc_runtime.bench.peers import BASELINE, run_peer
from npc_runtime.bench.player import Player
from npc_runtime.errors import NpcError
from npc_runtime.runtime import Runtime

# The baseline does nothing before Enter, so a pasted line is the same to it as a typed one.
_BASELINES_WAY = {"typed": "typed", "pasted": "typed", "spoken": "spoken"}


def race(interview: Interview, ways: Sequence[str], file: Path | None = None) -> Results:
    """Prints each run, and saves the turns, as soon as it has finished."""
    results = Results(setting=interview.setting)
    save(results, file)
    print(printable(f"First audio. {results.setting}"), flush=True)
    needed = list(dict.fromkeys(_BASELINES_WAY[way] for way in ways))
    for way, turns in run_peer(BASELINE, interview, needed):
        record(results, f"baseline {way}", turns, file)
    for way in ways:
        record(results, way, turns := list(play(interview, way)), file)
        theirs = results.runs[f"baseline {_BASELINES_WAY[way]}"]
        print(*comparison(turns, "the baseline", theirs), sep="\n", flush=True)
    return results


def play(interview: Interview, way: str) -> Iterator[Timed]:
    """On a new runtime, so that nothing is left over from the same lines put another way."""
    with Runtime(interview.chat_file) as runtime:
        agent, player = runtime.agent(interview.role), Player(runtime)
        player.wait_until_ready()
        for at, line in enumerate(interview.lines):
            if way == "spoken":
                yield player.speak(agent, line, interview.recordings[at].read_bytes())
            else:
                yield player.type(agent, line) if way == "typed" else player.paste(agent, line)


def record(results: Results, name: str, turns: list[Timed], file: Path | None) -> None:
    results.runs[name] = turns
    print(summary(name.capitalize(), turns), flush=True)
    save(results, file)


def save(results: Results, file: Path | None) -> None:
    try:
        if file:
            file.write_text(results.model_dump_json(indent=1), encoding="utf-8")
    except OSError as error:
        raise NpcError(f"Cannot write {file}: {error.strerror}.") from error
