"""The parts behind one agent, and the moves that concern several of them at once."""

import time
from collections.abc import Callable
from functools import partial

from npc_runtime.agent import jobs
from npc_runtime.agent.conductor import Conductor, Ending, Job
from npc_runtime.agent.events import Done, Event
from npc_runtime.agent.listening import Listening
from npc_runtime.agent.mailbox import Mailbox
from npc_runtime.agent.notes import NoteTaker
from npc_runtime.agent.preparation import Preparation
from npc_runtime.agent.services import Services
from npc_runtime.agent.state import AgentSnapshot, State
from npc_runtime.agent.turn import Resumption, Turn


class Workings:
    """Shared by the agent, which is the game's handle on it, and the runtime, which owns it."""

    def __init__(
        self, state: State, services: Services, audio: bool, on_close: Callable[[bool], None]
    ) -> None:
        self.state, self.services = state, services
        self.conductor = Conductor(state, services, audio)
        self.preparation = Preparation(state, services, self.conductor)
        self.note_taker = NoteTaker(state, services, self.conductor.new_turn)
        self.listening = Listening(state, services, lambda words: self.draft(f"{words} "))
        self.conductor.on_rest = self.preparation.read_latest
        self._on_close = on_close

    def draft(self, text: str) -> None:
        if len(text) <= jobs.MAX_LINE and (line := jobs.one_line(text)):
            self._player_is_here()
            self.preparation.draft(line + " " * text[-1].isspace())

    def hear(self, pcm: bytes, end: bool) -> int | None:
        self._player_is_here()
        if not self.listening.has_begun:
            self.conductor.cancel()
        if (line := self.listening.feed(pcm, end)) is None:
            return None
        return self.interrupt_with(partial(jobs.answer_speech, line), "")[0].id

    def follow_with(self, job: Job, line: str = "") -> int:
        """Start a turn of the game's, behind any that is in progress."""
        with self.state.lock:
            self.preparation.drop_drafts()
            return self.conductor.start(job, "game", jobs.one_line(line))[0].id

    def interrupt_with(
        self, job: Job, line: str, mailbox: Mailbox | None = None
    ) -> tuple[Turn, Ending]:
        """Start a turn of the player's, in place of any that is in progress."""
        self.listening.stop()
        self.preparation.wanted_at = time.monotonic()
        with self.state.lock:
            self.preparation.drop_drafts()
            self.conductor.cancel()
            return self.conductor.start(job, "player", line, mailbox)

    def wait_for(
        self, job: Job, line: str, on_event: Callable[[Event], object] | None = None
    ) -> list[Event]:
        """Run a turn to its `Done`, going on by itself from any pause that is not resumed."""
        mailbox = Mailbox()
        events: list[Event] = []
        turn, ending = self.interrupt_with(job, line, mailbox)
        try:
            while not (events and isinstance(events[-1], Done)):
                for event in mailbox.take(None):
                    events.append(event)
                    if on_event:
                        on_event(event)
                    with self.state.lock:
                        if turn.waiting is event:
                            turn.resume(Resumption())
        except BaseException:
            self.conductor.cancel()
            raise
        if not turn.cancelled and (failure := ending.result()):
            raise failure
        return events

    def restore(self, saved: AgentSnapshot) -> None:
        """The snapshot has been verified."""
        with self.state.lock:
            language = self.state.language
            self._drop_unfinished()
            self.conductor.discard()
            self.state.restore(saved)
            if self.state.language != language:
                self.preparation.warm()

    def close(self, *, forget: bool = False) -> None:
        with self.state.lock:
            if self.conductor.closed:
                return
            self._drop_unfinished()
            self.conductor.close()
            self.preparation.close()
        self._on_close(forget)

    def _drop_unfinished(self) -> None:
        self.listening.stop()
        self.preparation.drop_drafts()
        self.note_taker.stop()

    def _player_is_here(self) -> None:
        self.services.floor.typing()
        self.preparation.wanted_at = time.monotonic()
