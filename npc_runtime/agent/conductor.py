"""Running one agent's turns in order, and ending each of them properly however it goes."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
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
Ending = Future[Exception | None]

MAX_WAITING_TURNS = 64
_RESULTS_KEPT = 32

_log = logging.getLogger(__name__)


class Conductor:
    """A stopped turn ends at once, for the game. Its work unwinds afterwards, to no effect."""

    def __init__(self, state: State, services: Services, voiced: bool) -> None:
        self.voiced = voiced
        self.closed = False
        self.trace = Trace()
        self.active: tuple[Turn, ...] = ()
        """The running turn, and those that wait behind it."""
        self.on_rest: Callable[[], None] = lambda: None
        self._state, self._services = state, services
        self._ahead = Memo(_RESULTS_KEPT)
        self._queue: deque[tuple[Turn, Job, Ending]] = deque()
        self._worker: threading.Thread | None = None
        self._latest: Turn | None = None
        self._before_latest: Conversation | None = None
        self._unanswered: Turn | None = None
        """A turn that was stopped while the game owed it an answer, which may still come."""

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
    ) -> tuple[Turn, Ending]:
        with self._state.lock:
            if self.closed:
                raise NpcError(f'The agent "{self._state.id}" has been closed.')
            if len(self.active) >= MAX_WAITING_TURNS:
                raise NpcError(f"An agent can have {MAX_WAITING_TURNS} turns waiting at most.")
            turn, ending = self.new_turn(origin, line, mailbox), Ending()
            self._state.turns = turn.id
            self._latest, self._before_latest = turn, None
            self.active += (turn,)
            self._queue.append((turn, job, ending))
            if self._worker is None:
                # An idle agent holds no thread, and a paused one does not keep the process alive.
                name = f"npc-{self._state.id}"
                self._worker = threading.Thread(target=self._work, name=name, daemon=True)
                self._worker.start()
            return turn, ending

    def answered(self, happening: str) -> Turn | None:
        """The turn that the game is resuming, or None if that one has been stopped since."""
        with self._state.lock:
            turn = next((turn for turn in self.active if turn.waiting), None)
            late, self._unanswered = self._unanswered, None
            # The game cannot be answering an event that it has yet to collect.
            if turn and not (late and turn.mailbox.holds(turn.waiting)):
                return turn
            if late is None:
                raise NpcError(f'The agent "{self._state.id}" is not paused.')
            if happening and not late.caught:
                self._state.witness(happening)
            return None

    def cancel(self, played: float | None = None) -> None:
        """Stop every turn. `played` is how much of the latest reply's audio was heard."""
        with self._state.lock:
            self._state.revoicer.forget()
            if played is not None and not self.active:
                self._trim_latest(played)
            for turn in self.active:
                self._stop(turn, played)

    def discard(self) -> None:
        """Stop every turn and keep nothing of them, since the state is about to be replaced."""
        with self._state.lock:
            for turn in filter(None, [*self.active, self._unanswered]):
                turn.caught = True
            self.cancel()
            self._withdraw_speech(self._services.mailbox)
            self._latest = None
            self._ahead.clear()

    def take_back(self) -> None:
        state = self._state
        with state.lock:
            if (turn := self._latest) is None:
                raise NpcError("There is no turn to take back.")
            self._latest = None
            state.revoicer.forget()
            if turn in self.active:
                self._stop(turn, None)
            self._withdraw_speech(turn.mailbox, turn.id)
            if before := self._before_latest:
                # What the game has told the agent since then still happened.
                happenings = state.conversation.happenings
                state.conversation = before.model_copy(update={"happenings": happenings})
                state.memory.forget_turn(turn.id)

    def close(self) -> None:
        with self._state.lock:
            self.closed = True
            self.cancel()
            self._services.mailbox.withdraw(lambda event: event.agent == self._state.id)

    def join(self) -> None:
        if worker := self._worker:
            worker.join()

    def _stop(self, turn: Turn, played: float | None) -> None:
        asked = turn.waiting
        if asked and not turn.mailbox.withdraw(lambda event: event is asked):
            self._unanswered = turn
        turn.cancel()
        # Until the line has been acted on, the guard may have been about to catch it.
        acted_on = bool(turn.spoken or turn.choice)
        withdrawn = self._withdraw_speech(turn.mailbox, turn.id)
        unsent = sum(isinstance(event, Sentence) for event in withdrawn)
        sent = turn.spoken[: len(turn.spoken) - unsent]
        turn.spoken = list(sent if played is None else heard_part(sent, played))
        self._end(turn, None, keep_line=acted_on)

    def _trim_latest(self, played: float) -> None:
        """Audio outlasts its turn, so the player may interrupt one that has already ended."""
        *earlier, last = self._state.conversation.history or [None]
        if last and self._latest and last.turn == self._latest.id:
            self._withdraw_speech(self._services.mailbox, last.turn)
            heard = replace(last, spoken=heard_part(last.spoken, played))
            self._state.update(history=(*earlier, heard))

    def _withdraw_speech(self, mailbox: Mailbox, turn: int | None = None) -> list[Event]:
        return mailbox.withdraw(
            lambda event: (
                isinstance(event, Sentence | Audio)
                and event.agent == self._state.id
                and turn in (event.turn, None)
            )
        )

    def _work(self) -> None:
        give_way_to_frames()
        while queued := self._next():
            turn, job, ending = queued
            ending.set_result(self._run(turn, job))

    def _next(self) -> tuple[Turn, Job, Ending] | None:
        with self._state.lock:
            if self._queue:
                return self._queue.popleft()
            self._worker = None
            self.on_rest()
            return None

    def _run(self, turn: Turn, job: Job) -> Exception | None:
        state = self._state
        failure: Exception | None = None
        with state.lock:
            if turn.cancelled:
                return None
            self.trace = turn.trace
            if turn is self._latest:
                self._before_latest = state.conversation
        try:
            with nullcontext() if turn.in_background else self._services.floor.held():
                job(turn)
        except Cancelled:
            pass
        except NpcError as error:
            failure = error
        except BaseException as error:
            # Even a node that calls sys.exit() owes the game its Done.
            failure = error if isinstance(error, Exception) else RuntimeError(repr(error))
            _log.exception("A turn of %s failed", state.id)
        with state.lock:
            if turn.cancelled:
                return None
            self._end(turn, failure, keep_line=failure is None)
        return failure

    def _end(self, turn: Turn, failure: Exception | None, *, keep_line: bool) -> None:
        state = self._state
        self.active = tuple(other for other in self.active if other is not turn)
        self._ahead.clear()
        if not turn.caught and (turn.spoken or (turn.line and keep_line)):
            state.record(Exchange(turn.id, turn.line, tuple(turn.spoken)))
            state.mood.fade()
        turn.trace.mark("done")
        events: list[Event] = [Done(state.id, turn.id, joined(turn.spoken), turn.cancelled)]
        if failure:
            known = isinstance(failure, NpcError)
            events.insert(0, Error(state.id, turn.id, str(failure) if known else repr(failure)))
        turn.mailbox.put(*events)
