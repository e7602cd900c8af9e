"""A player who types and speaks at a fixed pace, and listens to each reply."""

import time
from collections.abc import Callable

import psutil

from npc_runtime.agent.agent import Agent
from npc_runtime.agent.events import Audio, Done, Error, Heard, Notice, Paused, Sentence, ToolCalled
from npc_runtime.bench.figures import Said, Timed
from npc_runtime.engines.speech import HEARING_RATE
from npc_runtime.errors import NpcError
from npc_runtime.runtime import Runtime

LETTERS_A_SECOND = 8
ENTER_AFTER = 0.3
CHUNK_SECONDS = 0.02
_PATIENCE = 300
_QUIET_SECONDS, _QUIET_LOAD = 0.25, 0.1


def sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.perf_counter()))


def type_out(
    line: str, draft: Callable[[str], None], wait: Callable[[float], None] = sleep_until
) -> None:
    """Returns when Enter is due."""
    began = time.perf_counter()
    for typed in range(len(line)):
        wait(began + typed / LETTERS_A_SECOND)
        draft(line[: typed + 1])
    wait(began + (len(line) - 1) / LETTERS_A_SECOND + ENTER_AFTER)


def wait_for_quiet(at_most: float, pid: int | None = None, window: float = _QUIET_SECONDS) -> None:
    """Once a process has stopped working, waiting longer can change no figure."""
    process, deadline = psutil.Process(pid), time.perf_counter() + at_most
    while (now := time.perf_counter()) < deadline:
        before = sum(process.cpu_times()[:2])
        sleep_until(min(now + window, deadline))
        if sum(process.cpu_times()[:2]) - before < window * _QUIET_LOAD:
            return


class Player:
    """Each method plays one turn. The next may start as the reply's last word ends."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def wait_until_ready(self) -> None:
        """A missing model would make the figures those of some other product."""
        self._runtime.wait_until_idle()
        for event in self._runtime.poll():
            if isinstance(event, Notice | Error):
                raise NpcError(f"Nothing was measured. {event.message}")

    def type(self, agent: Agent, line: str) -> Timed:
        type_out(line, agent.draft)
        return self.paste(agent, line)

    def paste(self, agent: Agent, line: str) -> Timed:
        sent = time.perf_counter()
        return self._listen(agent, agent.say(line), line, sent)

    def speak(self, agent: Agent, line: str, pcm: bytes) -> Timed:
        """The talk key is let go as the recording ends."""
        size, began = 2 * round(CHUNK_SECONDS * HEARING_RATE), time.perf_counter()
        for start in range(0, len(pcm), size):
            chunk = pcm[start : start + size]
            sleep_until(began + (start + len(chunk)) / 2 / HEARING_RATE)
            agent.hear(chunk)
        released = began + len(pcm) / 2 / HEARING_RATE
        return self._listen(agent, agent.hear(b"", end=True), line, released)

    def _listen(self, agent: Agent, turn: int | None, line: str, sent: float) -> Timed:
        timed, by_model, done = Timed(line=line), False, False
        while not done:
            if not (events := self._runtime.poll(_PATIENCE)):
                raise NpcError(f'There was no answer to "{line}" in {_PATIENCE} seconds.')
            at = time.perf_counter() - sent
            for event in (e for e in events if (e.agent, e.turn) == (agent.id, turn)):
                match event:
                    case Heard(text=text):
                        timed.heard = text
                    case Paused() | ToolCalled(waits=True):
                        agent.resume()
                    case Sentence(source=source):
                        by_model = source == "model"
                    case Audio(clip=clip):
                        said = Said(text=clip.text, at=at, seconds=clip.seconds, by_model=by_model)
                        timed.said.append(said)
                    case Error(message=message):
                        raise NpcError(message)
                    case Done():
                        done = True
        if timed.said:
            wait_for_quiet(sent + timed.playback[-1][1] - time.perf_counter())
        return timed
