"""Two agents talking to each other, whenever the player leaves the processor free."""

from concurrent.futures import Future
from functools import partial

from npc_runtime.agent import jobs
from npc_runtime.agent.conductor import Conductor, Job
from npc_runtime.agent.history import joined
from npc_runtime.agent.turn import Turn
from npc_runtime.errors import NpcError

MAX_REPLIES = 100


def _open(line: str, turn: Turn) -> None:
    turn.proceed()
    jobs.recite(line, turn)


class Dialogue:
    """Each line is an ordinary turn of its speaker. A player's line to either one ends it."""

    def __init__(self, first: Conductor, second: Conductor, opening: str, replies: int) -> None:
        if first is second or not 0 <= replies <= MAX_REPLIES:
            raise NpcError(f"A dialogue needs two agents, and {MAX_REPLIES} replies at most.")
        self.finished = False
        self._speakers = [first, second]
        self._replies = replies
        self._begin(partial(_open, jobs.one_line(opening)), "")

    def stop(self) -> None:
        """Let the line in progress be the last."""
        self._replies = 0

    def _begin(self, job: Job, line: str) -> None:
        speaker, listener = self._speakers
        turn, ending = speaker.start(job, "agent", line)
        ending.add_done_callback(partial(self._pass_on, turn, listener.latest_turn))

    def _pass_on(self, turn: Turn, listener_turn: int, _: Future[Exception | None]) -> None:
        self._speakers.reverse()
        listener = self._speakers[0]
        distracted = listener.closed or listener.latest_turn != listener_turn
        if turn.cancelled or distracted or not turn.spoken or not self._replies:
            self.finished = True
            return
        self._replies -= 1
        try:
            self._begin(jobs.answer, joined(turn.spoken)[: jobs.MAX_LINE])
        except NpcError:
            # The listener has just been closed, or has too many turns waiting.
            self.finished = True
