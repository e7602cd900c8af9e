"""Running one agent's turns in order, and ending each of them properly however it goes."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace

from npc_runtime.agent.events import Audio, Done, Error, Event, Sentence
from npc_runtime.agent.history import Exchange, heard_part, joined
from npc_runtime.agent.mailbox import Mailbox
from npc_runtime.agent.memo import Memo
from npc_runtime.agent.services import Services
from npc_runtime.agent.state import Conversation, State
from npc_runtime.agent.trace import Trace
from npc_runtime.agent.turn import Cancelled, Origin, Turn
from npc_runtime.errors import NpcError
from npc_runtime.machine import give_way_to_frames

Job = Callable[[Turn], None]

MAX_WAITING_TURNS = 64
_RESULTS_KEPT = 32

_log = logging.getLogger(__name__)


class Conductor:
    def __init__(self, state: State, services: Services, voiced: bool) -> None:
        self.voiced = voiced
        self.closed = False
        self.waited_in_vain = False
        """Whether a turn was stopped while it waited for the game."""
        self.trace = Trace()
        self.active: list[Turn] = []
        """The running turn, and those that wait behind it."""
        self.on_rest: Callable[[], None] = lambda: None
        self._state, self._services = state, services
        self._ahead = Memo(_RESULTS_KEPT)
        self._before_last: tuple[int, Conversation] | None = None
        self._worker = ThreadPoolExecutor(1, f"npc-{state.id}", initializer=give_way_to_frames)

    @property
    def latest_turn(self) -> int:
        return self._state.turns

    def new_turn(self, origin: Origin, line: str = "", mailbox: Mailbox | None = None) -> Turn:
        """The next turn. It takes up its number only when it is started."""
        state, services = self._state, self._services
        mailbox = mailbox or services.mailbox
        return Turn(
            state, services, mailbox, self._ahead, state.turns + 1, origin, line, self.voiced
        )

    def start(
        self, job: Job, origin: Origin, line: str = "", mailbox: Mailbox | None = None
    ) -> tuple[Turn, Future[Exception | None]]:
        with self._state.lock:
            if self.closed:
                raise NpcError(f'The agent "{self._state.id}" has been closed.')
            if sum(not turn.cancelled for turn in self.active) >= MAX_WAITING_TURNS:
                raise NpcError(f"An agent can have {MAX_WAITING_TURNS} turns waiting at most.")
            turn = self.new_turn(origin, line, mailbox)
            self._state.turns = turn.id
            self.active.append(turn)
            return turn, self._worker.submit(self._run, turn, job)

    def cancel(self, played: float | None = None) -> None:
        """Stop every turn. `played` is how much of the latest reply's audio was heard."""
        with self._state.lock:
            running = [turn for turn in self.active if not turn.cancelled]
            for turn in running:
                self._stop(turn, played)
            if played is not None and not running:
                self._trim_latest(played)

    def discard(self) -> None:
        """Stop every turn and keep nothing of them, since the state is about to be replaced."""
        with self._state.lock:
            self.cancel()
            for turn in self.active:
                turn.caught = True
            self._before_last = None
            self._ahead.clear()

    def take_back(self) -> None:
        with self._state.lock:
            if (last := self._before_last) is None:
                raise NpcError("There is no turn to take back.")
            self.discard()
            turn, before = last
            # What the game has told the agent since then still happened.
            happenings = self._state.conversation.happenings
            self._state.conversation = before.model_copy(update={"happenings": happenings})
            self._state.memory.forget_turn(turn)

    def close(self) -> None:
        with self._state.lock:
            self.closed = True
            self.cancel()
            self._services.mailbox.withdraw(lambda event: event.agent == self._state.id)
        self._worker.shutdown(wait=False)

    def join(self) -> None:
        self._worker.shutdown()

    def _stop(self, turn: Turn, played: float | None) -> None:
        self.waited_in_vain |= turn.waiting is not None
        turn.cancel()
        withdrawn = turn.mailbox.withdraw(lambda event: self._is_speech_of(turn.id, event))
        unsent = sum(isinstance(event, Sentence) for event in withdrawn)
        sent = turn.spoken[: len(turn.spoken) - unsent]
        turn.spoken = list(sent if played is None else heard_part(sent, played))

    def _trim_latest(self, played: float) -> None:
        """Audio outlasts its turn, so the player may interrupt one that has already ended."""
        state = self._state
        for turn in self.active:
            turn.spoken = list(heard_part(turn.spoken, played))
        *earlier, last = state.conversation.history or [None]
        if last and last.turn == state.turns:
            self._services.mailbox.withdraw(lambda event: self._is_speech_of(last.turn, event))
            state.update(history=(*earlier, replace(last, spoken=heard_part(last.spoken, played))))

    def _is_speech_of(self, turn: int, event: Event) -> bool:
        mine = (event.agent, event.turn) == (self._state.id, turn)
        return mine and isinstance(event, Sentence | Audio)

    def _run(self, turn: Turn, job: Job) -> Exception | None:
        failure = None
        try:
            with self._state.lock:
                if turn.cancelled:
                    turn.caught = True
                    raise Cancelled
                self.trace = turn.trace
                self._before_last = (turn.id, self._state.conversation)
            with nullcontext() if turn.in_background else self._services.floor.held():
                job(turn)
        except Cancelled:
            pass
        except Exception as error:
            failure = error
            if not isinstance(error, NpcError):
                _log.exception("A turn of %s failed", self._state.id)
        self._end(turn, failure)
        return failure

    def _end(self, turn: Turn, failure: Exception | None) -> None:
        state = self._state
        with state.lock:
            self.active.remove(turn)
            self._ahead.clear()
            if not turn.caught and (turn.spoken or (turn.line and not failure)):
                state.record(Exchange(turn.id, turn.line, tuple(turn.spoken)))
                state.mood.fade()
            turn.trace.mark("done")
            events: list[Event] = [Done(state.id, turn.id, joined(turn.spoken), turn.cancelled)]
            if failure:
                known = isinstance(failure, NpcError)
                events.insert(0, Error(state.id, turn.id, str(failure) if known else repr(failure)))
            # A caller who blocks on this turn has to be let go even now.
            if not self.closed or turn.mailbox is not self._services.mailbox:
                turn.mailbox.put(*events)
            if not self.closed and not self.active:
                self.on_rest()
