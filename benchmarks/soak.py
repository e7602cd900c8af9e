"""Many turns on the real models, with everything that an impatient player does in between.

python -m benchmarks.soak [--model NAME] [--turns N]
"""

import argparse
import json
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import psutil
import soxr

from benchmarks.scale import Peak, game_roles
from npc_runtime import Agent, Audio, Done, Error, Event, Notice, Paused, Runtime, Sentence

HANG_SECONDS = 300
SMALL_TALK = ("Good evening.", "You look tired.", "Why?", "I hate this rain.", "Tell me more.")
MOVES = {
    "wait": 10,
    "cancel": 3,
    "interrupt": 3,
    "walk off": 2,
    "take back": 1,
    "load": 1,
    "reopen": 0.3,
}


class Soak:
    def __init__(self, runtime: Runtime, seed: int) -> None:
        self.runtime, self.dice = runtime, random.Random(seed)
        self.roles = game_roles()
        for id, role in self.roles.items():
            runtime.agent(role, id=id)
        self.agent = self._anyone()
        self.saved = json.dumps(runtime.snapshot())
        self.unfinished: set[tuple[str, int]] = set()
        self.counts: Counter[str] = Counter()
        self.faults: list[str] = []
        self.last_audio: Audio | None = None

    def turn(self) -> None:
        agent, dice = self.agent, self.dice
        self.unfinished.add((agent.id, self._begin(agent)))
        (move,) = dice.choices(list(MOVES), list(MOVES.values()))
        self.counts[move] += 1
        if move == "wait":
            self.finish()
            if dice.random() < 0.2:
                self.saved = json.dumps(self.runtime.snapshot())
            return
        self._take(self.runtime.poll(dice.random() / 2))
        time.sleep(dice.random() / 5)
        if move in {"cancel", "walk off"}:
            agent.cancel(dice.choice([None, dice.uniform(0, 3)]))
        if move == "take back":
            agent.take_back()
        elif move == "load":
            self.runtime.restore(json.loads(self.saved))
        elif move == "reopen":
            agent.close()
            self.unfinished = {turn for turn in self.unfinished if turn[0] != agent.id}
            self.agent = self.runtime.agent(self.roles[agent.id], id=agent.id)
        elif move == "walk off":
            self.agent = self._anyone()
            self.agent.warm()

    def finish(self) -> None:
        while self.unfinished:
            if not (events := self.runtime.poll(HANG_SECONDS)):
                sys.exit(f"Nothing happened for {HANG_SECONDS} s in {self.unfinished}")
            self._take(events)

    def _anyone(self) -> Agent:
        return self.runtime.agents[self.dice.choice(list(self.roles))]

    def _begin(self, agent: Agent) -> int:
        if self.last_audio and self.dice.random() < 0.05:
            self.counts["spoken"] += 1
            clip = self.last_audio.clip
            samples = soxr.resample(np.frombuffer(clip.pcm, np.int16), clip.rate, 16_000)
            return agent.hear(samples.tobytes(), end=True) or 0
        asks = [ask for fact in agent.facts for ask in fact.asks]
        line = self.dice.choice(self.dice.choice([asks, SMALL_TALK]))
        if self.dice.random() < 0.3:
            agent.draft(line[: self.dice.randint(1, len(line))])
        return agent.say(line)

    def _take(self, events: list[Event]) -> None:
        for event in events:
            turn = (event.agent, event.turn)
            if event.turn and turn not in self.unfinished:
                self.faults.append(f"{type(event).__name__} after the end of {turn}")
            match event:
                case Paused():
                    self.runtime.agents[event.agent].resume()
                case Done():
                    self.unfinished.discard(turn)
                case Audio():
                    self.last_audio = event
                case Sentence(source=source):
                    self.counts[f"{source} sentences"] += 1
                case Error(message=message) | Notice(message=message):
                    self.faults.append(message)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    process, peak = psutil.Process(), Peak()
    with (
        tempfile.TemporaryDirectory() as folder,
        Runtime(options.model, cache=Path(folder)) as runtime,
    ):
        soak = Soak(runtime, options.seed)
        for number in range(1, options.turns + 1):
            soak.turn()
            if number % max(1, options.turns // 20) == 0:
                so_far = f"{peak}, {process.num_threads()} threads, {len(soak.faults)} faults"
                print(f"turn {number}: {so_far}", flush=True)
        soak.finish()
    print(dict(soak.counts), f"{len(soak.faults)} faults", *soak.faults, sep="\n")
    sys.exit(bool(soak.faults))


if __name__ == "__main__":
    main()
