"""Whether the speed and the memory hold up: among many characters, and after many turns.

    python -m benchmarks.scale [SECTION ...] [--lines 6] [--turns 500] [--agents 50]

Each section runs in a new process. "prepare" fills the caches that a second start finds, and
measures nothing. "start" needs the private sound server of tests/sound_server.py.
"""

import argparse
import json
import multiprocessing
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

import psutil

from benchmarks.interfaces import LINES as INQUIRY
from game.content import load_case
from game.content.folders import FIRST_CASE
from game.talk.roles import Roles, read_roles
from npc_runtime import Agent, Fact, Opened, Runtime
from npc_runtime.agent.role import Role
from npc_runtime.bench.figures import Timed, median, ms, summary
from npc_runtime.bench.interview import Interview
from npc_runtime.bench.player import Player
from npc_runtime.machine import cache_folder
from npc_runtime.testing import scripted_runtime
from tests.sound_server import running_sound_server

CAST_SIZE, LONG_TALK = 5, 200
SPOKEN_EVERY = 5
SAMPLE_SECONDS = 0.02
FIRST_READY = """
import sys, time
from game.content import load_case
from game.content.folders import FIRST_CASE
from game.talk import Talk
case = load_case(FIRST_CASE)
talk = Talk(case, model=sys.argv[1], download=False)
while not any(map(talk.is_ready, case.people)):
    talk.update()
    time.sleep(1 / 60)
print("ready" if talk.status.chat else "no chat model", flush=True)
talk.close()
"""

Options = argparse.Namespace


class Peak:
    """The most memory that this process has held."""

    def __init__(self) -> None:
        self._process, self.bytes = psutil.Process(), 0
        threading.Thread(target=self._watch, daemon=True).start()

    def __str__(self) -> str:
        return f"{self._process.memory_info().rss / 1e9:.2f} GB, peak {self.bytes / 1e9:.2f} GB"

    def _watch(self) -> None:
        while True:
            self.bytes = max(self.bytes, self._process.memory_info().rss)
            time.sleep(SAMPLE_SECONDS)


def namesake(role: Role, number: int) -> Role:
    """The name opens the prompt, so no two of them share a cached one."""
    name = f"{role.character.name} {number}"
    return replace(role, character=role.character.model_copy(update={"name": name}))


def with_secrets(role: Role, count: int) -> Role:
    """One more for each level of trust."""
    secrets = (
        Fact(id=f"secret_{n}", text=f"I hid {n + 1} crowns in the well.", when=f"trust >= {n}")
        for n in range(1, count + 1)
    )
    return replace(role, facts=(*role.facts, *secrets))


def long_talk(role: Role) -> dict[str, Any]:
    """A snapshot holds only text, so scripted engines can play the turns in moments."""
    with scripted_runtime() as runtime:
        agent = runtime.agent(role, audio=False)
        for line in islice(cycle(Interview.read().lines), LONG_TALK - 1):
            agent.ask(line)
        return agent.snapshot()


def game_roles() -> Roles:
    case = load_case(FIRST_CASE)
    return read_roles(case.people, case.files, case.script.examples)


def game_cast(runtime: Runtime) -> list[Agent]:
    return [runtime.agent(role, id=id) for id, role in game_roles().items()]


def prepare(options: Options) -> None:
    interview = Interview.read(model=options.model)
    with Runtime(interview.chat_file) as runtime:
        game_cast(runtime)
        runtime.agent(interview.role)
        for number in range(CAST_SIZE):
            runtime.agent(namesake(interview.role, number))
        Player(runtime).wait_until_ready()
    print(f"The prompts, the authored audio and {len(interview.recordings)} lines are cached.")


def changes(options: Options) -> None:
    """The same lines each time, put to the first of five characters unless it says otherwise."""
    interview = Interview.read(model=options.model, count=options.lines)
    role, lines = with_secrets(interview.role, options.lines), interview.lines
    at_length = long_talk(role)
    with Runtime(interview.chat_file) as runtime:
        player = Player(runtime)
        cast = [runtime.agent(namesake(role, number)) for number in range(CAST_SIZE)]
        first, ask = cast[0], player.paste if options.pasted else player.type
        player.wait_until_ready()
        # Heard once, the lines are in the encoders' caches for the usual run as for the others.
        for line in lines:
            player.paste(first, line)
        saved = runtime.snapshot()

        def run(before: Callable[[int], object], agents: list[Agent]) -> list[Timed]:
            runtime.restore(saved)
            player.wait_until_ready()
            turns = []
            for at, (line, agent) in enumerate(zip(lines, cycle(agents))):
                before(at)
                turns.append(ask(agent, line))
            return turns

        print(summary("Usual", usual := run(lambda _: None, [first])), flush=True)
        for name, before, agents in (
            ("After a change of character", lambda _: None, cast[::-1]),
            ("After an unlocked secret", lambda at: first.set({"trust": at + 1}), [first]),
            ("After a load", lambda _: runtime.restore(saved), [first]),
            ("During a write-up", lambda at: _start_write_up(runtime, cast[-1], at), [first]),
            (f"At turn {LONG_TALK}", lambda at: at or first.restore(at_length), [first]),
        ):
            print(summary(name, turns := run(before, agents)))
            print(f"  {_against_usual(turns, usual)}", flush=True)

        waits = [_time_to_give_way(runtime, first, at) for at in range(len(lines))]
        print(f"A write-up gives way: median {ms(statistics.median(waits))}, most {ms(max(waits))}")
        for agent in cast:
            agent.restore(at_length)
        _save_and_load(runtime)


def _against_usual(turns: list[Timed], usual: list[Timed]) -> str:
    told = f"{median(turns) / median(usual):.2f} times the usual"
    now, then = ([turn for turn in run if turn.model_first] for run in (turns, usual))
    if now and then:
        told += f"; where the model opens, {ms(median(now))} against {ms(median(then))}"
    return told


def _start_write_up(runtime: Runtime, agent: Agent, number: int) -> None:
    """Of other sentences each time, so that the model has them all to read."""
    runtime.wait_until_idle()
    said = [fact.text for fact in agent.facts]
    runtime.write_up(agent, 3, [f"On day {number + 1}: {text}" for text in said])
    time.sleep(0.3)


def _time_to_give_way(runtime: Runtime, agent: Agent, number: int) -> float:
    """From the talk key going down, and held in silence, to the last sign of work."""
    _start_write_up(runtime, agent, number)
    pressed = last_busy = time.perf_counter()
    while time.perf_counter() - last_busy < 1:
        agent.hear(b"")
        used = time.process_time()
        time.sleep(SAMPLE_SECONDS)
        if time.process_time() - used > SAMPLE_SECONDS / 4:
            last_busy = time.perf_counter()
    agent.cancel()
    return last_busy - pressed


def _save_and_load(runtime: Runtime) -> None:
    began = time.perf_counter()
    text = json.dumps(runtime.snapshot())
    saved = time.perf_counter()
    runtime.restore(json.loads(text))
    print(
        f"{CAST_SIZE} agents of {LONG_TALK} turns, {len(text) // 1000} kB: "
        f"save {ms(saved - began)}, load {ms(time.perf_counter() - saved)}"
    )


def memory(options: Options) -> None:
    """The game's characters, on its workflow, with their voices. Every fifth line is spoken."""
    interview = Interview.read(model=options.model)
    recordings, peak = cycle(interview.recordings), Peak()
    with Runtime(interview.chat_file) as runtime:
        cast, player = game_cast(runtime), Player(runtime)
        player.wait_until_ready()
        print(f"{len(cast)} characters, warm: {peak}", flush=True)
        lines = cycle((*INQUIRY["typed"], *INQUIRY["pasted"], *interview.lines))
        for turn in range(1, options.turns + 1):
            agent = cast[turn // 4 % len(cast)]
            if turn % SPOKEN_EVERY:
                player.paste(agent, f"{next(lines)} That makes {turn}.")
            else:
                player.speak(agent, "", next(recordings).read_bytes())
            if turn % max(options.turns // 10, 1) == 0:
                print(f"After {turn} turns: {peak}", flush=True)


def crowd(options: Options) -> None:
    """It has a cache of its own, so as not to push the game's prompts out of the usual one."""
    interview, peak = Interview.read(model=options.model), Peak()
    with Runtime(interview.chat_file, cache=cache_folder() / "bench" / "crowd") as runtime:
        began = time.perf_counter()
        agents = [runtime.agent(namesake(interview.role, n)) for n in range(options.agents)]
        nearest = agents[len(agents) // 2]
        nearest.warm()
        warm: dict[str, float] = {}
        while len(warm) < len(agents):
            opened = (event for event in runtime.poll(None) if isinstance(event, Opened))
            warm |= {event.agent: time.perf_counter() - began for event in opened}
        print(
            f"{len(agents)} agents warm in {max(warm.values()):.0f} s; the nearest was number "
            f"{list(warm).index(nearest.id) + 1}, after {warm[nearest.id]:.1f} s. {peak}",
            flush=True,
        )
        player, line = Player(runtime), interview.lines[0]
        player.wait_until_ready()
        idle = [runtime.agents[id] for id in list(warm)[: options.lines]]
        # A second line straight after shows how much of the first was the coming back.
        pairs = [(player.paste(a, line), player.paste(a, "How are you today?")) for a in idle]
        print(summary("Pasted small talk to those idle longest", [first for first, _ in pairs]))
        print(summary("Their next line", [second for _, second in pairs]))
        print(f"Afterwards: {peak}")


def start(options: Options) -> None:
    """From starting Python, through the game's own Talk, with no window."""
    command = [sys.executable, "-c", FIRST_READY, options.model]
    with running_sound_server():
        for _ in range(3):
            began = time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
                said = game.stdout.readline().strip()
                print(f"First character: {said} after {time.perf_counter() - began:.1f} s")


SECTIONS = {section.__name__: section for section in (prepare, start, changes, memory, crowd)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", help=f"by default all: {', '.join(SECTIONS)}")
    parser.add_argument("--model", default="default", help="a name or a GGUF file")
    parser.add_argument("--lines", type=int, default=6, help="for each figure of first audio")
    parser.add_argument("--pasted", action="store_true", help="for changes: no typing time")
    parser.add_argument("--turns", type=int, default=500, help="for memory")
    parser.add_argument("--agents", type=int, default=50, help="for crowd")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(unknown)}")
    for name in options.sections or SECTIONS:
        print(f"\n== {name} ==", flush=True)
        section = multiprocessing.get_context("spawn").Process(
            target=SECTIONS[name], args=[options]
        )
        section.start()
        section.join()
        if section.exitcode:
            raise SystemExit(section.exitcode)


if __name__ == "__main__":
    main()
