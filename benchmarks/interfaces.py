"""First audio through each interface, for one of the game's characters and a tenfold one.

    python -m benchmarks.interfaces [--lines 2] [--only game python chat bridge] [--sizes 1 10]

All four run the game's workflow. The game and `npc chat` are also timed at the speaker of the
private sound server (tests/sound_server.py), which adds the device's own delay.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from game.content import load_case
from game.content.folders import FIRST_CASE
from game.rules import Game
from game.talk import Frame, Subtitle, Talk
from npc_runtime import Runtime
from npc_runtime.agent.role import load_role
from npc_runtime.bench.figures import ms
from npc_runtime.bench.player import Player, sleep_until, type_out, wait_for_quiet
from tests.sound_server import RATE, SoundServer, running_sound_server, wait_until

# Each way has lines of its own, since a line that has been heard before is read sooner.
LINES = {
    "typed": ("Where were you all evening?", "What a foul night.", "Who went up?", "I am cold."),
    "pasted": ("What did you think of him?", "You look tired.", "Any news?", "Cheer up a bit."),
}
WARM_UP = "Tell me about yourself."
NPC = (sys.executable, "-m", "npc_runtime")
PATIENCE = 600
AUDIBLE = 0.01
FRAME = 1 / 60
_TRADERS = "Abel Bess Cole Dinah Enoch Faith Giles Hester Isaac Joan Kit Lydia Miles Nell Owen Prue"
_GOODS = "barley cheese flax honey leather malt nails oats pitch salt tallow vinegar"
_MONTHS = "January February March April May June July August September October November December"

Times = dict[str, float]
Ask = Callable[[str, bool], Times]
"""Given a line and whether to type it, the seconds until its first audio, by where it is taken."""


@dataclass(frozen=True)
class Stage:
    person: str
    character: Path
    model: str
    server: SoundServer

    @contextmanager
    def speaker(self, times: Times) -> Iterator[Callable[[], None]]:
        """Call what it yields at Enter. Leaving waits for the first sound after that."""
        with self.server.record() as tape:
            entered = []
            yield lambda: entered.append(time.monotonic())

            def onsets() -> Any:
                moments = tape.began + np.flatnonzero(np.abs(tape.samples) > AUDIBLE) / RATE
                return moments[moments > entered[0]]

            wait_until(lambda: len(onsets()), PATIENCE)
            times["at the speaker"] = onsets()[0] - entered[0]

    def wait_for_silence(self) -> None:
        with self.server.record() as tape:
            wait_until(lambda: len(s := tape.samples) > RATE and abs(s[-RATE:]).max() < AUDIBLE)


@contextmanager
def game(stage: Stage) -> Iterator[Ask]:
    case = load_case(FIRST_CASE)
    night = Game(case)
    night.skip_prologue()
    rooms = night.view.map()
    night.go(next(room.id for room in rooms if stage.person in [p.id for p in room.people]))
    with closing(Talk(case, model=stage.model, download=False)) as talk:

        def frames_until(done: Callable[[Frame], object]) -> None:
            while not done(talk.update()):
                time.sleep(FRAME)

        def frames_to(moment: float) -> None:
            frames_until(lambda _: time.perf_counter() + FRAME > moment)
            sleep_until(moment)

        def finish() -> None:
            frames_until(lambda frame: talk.skip() or not frame.busy)
            stage.wait_for_silence()

        def ask(line: str, typed: bool) -> Times:
            times: Times = {}
            with stage.speaker(times) as enter:
                if typed:
                    type_out(line, talk.draft, frames_to)
                enter()
                sent = time.perf_counter()
                talk.say(line)
                frames_until(lambda frame: any(isinstance(e, Subtitle) for e in frame.events))
                times["subtitle"] = time.perf_counter() - sent
            finish()
            return times

        talk.recast({stage.person: load_role(stage.character)})
        talk.start(night)
        frames_until(lambda _: talk.is_ready(stage.person))
        wait_for_quiet(PATIENCE, window=1)
        talk.begin(stage.person)
        finish()
        yield ask


@contextmanager
def python(stage: Stage) -> Iterator[Ask]:
    with Runtime(stage.model) as runtime:
        agent, player = runtime.agent(stage.character), Player(runtime)
        player.wait_until_ready()
        yield lambda line, typed: {
            "audio": (player.type if typed else player.paste)(agent, line).said[0].at
        }


@contextmanager
def chat(stage: Stage) -> Iterator[Ask]:
    """A terminal gives no drafts, so a line from a pipe is the same as a typed one."""
    with _started("chat", stage.character, "--aloud", "--model", stage.model) as child:

        def ask(line: str, typed: bool) -> Times:
            times: Times = {}
            with stage.speaker(times) as enter:
                enter()
                sent = time.perf_counter()
                print(line, file=child.stdin, flush=True)
                child.stdout.read(1)
                times["text"] = time.perf_counter() - sent
            child.stdout.readline()
            stage.wait_for_silence()
            return times

        wait_for_quiet(PATIENCE, child.pid, window=1)
        yield ask


@contextmanager
def bridge(stage: Stage) -> Iterator[Ask]:
    with _started("serve", "--model", stage.model) as child:
        events = map(json.loads, child.stdout)

        def send(op: str, **fields: str) -> None:
            print(json.dumps({"op": op, **fields}), file=child.stdin, flush=True)

        def until(name: str) -> None:
            while (event := next(events))["event"] != name:
                if event["event"] == "paused":
                    send("resume")
                elif event["event"] in {"error", "notice", "done"}:
                    raise SystemExit(f'Awaiting "{name}", the bridge said: {event}')

        def ask(line: str, typed: bool) -> Times:
            if typed:
                type_out(line, lambda text: send("draft", text=text))
            sent = time.perf_counter()
            send("say", text=line)
            until("audio")
            times = {"audio": time.perf_counter() - sent}
            until("done")
            wait_for_quiet(3, child.pid)
            return times

        send("open", character=str(stage.character))
        until("opened")
        wait_for_quiet(PATIENCE, child.pid, window=1)
        yield ask


def _started(*arguments: str | Path) -> subprocess.Popen[str]:
    pipe = subprocess.PIPE
    return subprocess.Popen([*NPC, *arguments], stdin=pipe, stdout=pipe, encoding="utf-8")


def enlarged(character: Path, times: int) -> Path:
    """With so many times the facts. The new ones share their spoken words, to spare the voice."""
    written = YAML(typ="safe").load(character)
    dealings = product(_MONTHS.split(), _GOODS.split(), _TRADERS.split())
    written["facts"] += [
        {
            "id": f"dealing_{number}",
            "text": f"Last {month} I bought {goods} from {trader}.",
            "asks": [f"What did {trader} sell you in {month}?"],
            "say": "That is in the old ledger.",
        }
        for number, (month, goods, trader) in enumerate(
            islice(dealings, len(load_role(character).facts) * (times - 1))
        )
    ]
    larger = character.with_stem(f"{character.stem}_{times}")
    larger.write_text(json.dumps(written), encoding="utf-8")
    return larger


def measure(name: str, stage: Stage, count: int) -> None:
    with INTERFACES[name](stage) as ask:
        ask(WARM_UP, False)
        for way in ["pasted"] if name == "chat" else LINES:
            turns = [ask(line, way == "typed") for line in LINES[way][:count]]
            for place in turns[0]:
                times = [turn[place] for turn in turns]
                middle, each = ms(statistics.median(times)), ", ".join(map(ms, times))
                print(f"  {name}, {way}, {place}: median {middle} ({each})", flush=True)


INTERFACES = {interface.__name__: interface for interface in (python, game, bridge, chat)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="default", help="a name or a GGUF file")
    parser.add_argument("--lines", type=int, default=2, choices=range(1, 5))
    parser.add_argument("--only", nargs="+", choices=INTERFACES, default=list(INTERFACES))
    parser.add_argument("--sizes", nargs="+", type=int, default=[1, 10], choices=range(1, 11))
    options = parser.parse_args()
    case = load_case(FIRST_CASE)
    person, written = next(iter(case.people.items()))
    with TemporaryDirectory() as scratch, running_sound_server() as server:
        for name, path in case.files.items():
            if name.startswith(("lore/", "voices/")):
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, Path(scratch, name))
        for size in options.sizes:
            character = enlarged(Path(scratch, "lore", written.file.name), size)
            print(f"{len(load_role(character).facts)} facts", flush=True)
            for name in options.only:
                measure(name, Stage(person, character, options.model, server), options.lines)


if __name__ == "__main__":
    main()
