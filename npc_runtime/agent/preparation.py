"""Doing an agent's work before it is asked for: warming it, and running ahead on drafts."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile

from npc_runtime.agent.conductor import Conductor
from npc_runtime.agent.events import Opened
from npc_runtime.agent.services import Services
from npc_runtime.agent.state import State
from npc_runtime.agent.turn import Cancelled, Turn
from npc_runtime.engines.whisper import WhisperHearing
from npc_runtime.errors import ModelError, NpcError
from npc_runtime.graph.walk import walk
from npc_runtime.reply import markers
from npc_runtime.reply.sentences import split
from npc_runtime.reply.stock_lines import stock_lines

# The openings whose audio is made before an agent counts as warm.
_FIRST_LINES = 48
# A draft that stops inside a word is left this long, since another letter is likely on its way.
_MID_WORD_SECONDS = 0.14
_WARMING, _RECORDING = 1, 0

_log = logging.getLogger(__name__)


class Preparation:
    def __init__(self, state: State, services: Services, conductor: Conductor) -> None:
        self.wanted_at = 0.0
        """When the player last came near. The latest is warmed first."""
        self._state, self._services, self._conductor = state, services, conductor
        self._drafts: list[Turn] = []
        self._warming: Turn | None = None
        self._newer = threading.Event()
        self._settled = threading.Event()
        """Set once the agent is warm, or has been closed."""

    def warm(self) -> None:
        """Start again, as after a change of model or language."""
        with self._state.lock:
            self._stop_warming()
            if not self._conductor.closed:
                self._warming = turn = self._conductor.new_turn("warming")
                self._services.chores.add(self._warm(turn), lambda: (_WARMING, self.wanted_at))

    def hasten(self) -> None:
        self.wanted_at = time.monotonic()
        if self._settled.is_set():
            self.read_latest()

    def wait(self, timeout: float | None) -> bool:
        return self._settled.wait(timeout) and not self._conductor.closed

    def close(self) -> None:
        self._stop_warming()
        self._settled.set()

    def read_latest(self) -> None:
        """Read in the talk so far, unless a draft of the next line is doing so."""
        with self._state.lock:
            if all(draft.cancelled for draft in self._drafts):
                self.draft("")

    def draft(self, text: str) -> None:
        """Run the turn ahead on this text."""
        with self._state.lock:
            if self._conductor.active or self._conductor.closed:
                return
            for earlier in self._drafts:
                earlier.superseded = True
            self._newer.set()
            self._newer = threading.Event()
            turn = self._conductor.new_turn("draft", text.strip())
            self._drafts.append(turn)
            mid_word = text[-1:].isalnum()
            turn.half_typed = not mid_word and not turn.line.endswith((".", "?", "!"))
            newer = self._newer if mid_word else None
            # An interpreter that is shutting down takes no more work.
            with suppress(RuntimeError):
                self._services.drafts.submit(self._rehearse, turn, newer)

    def drop_drafts(self) -> None:
        with self._state.lock:
            for draft in self._drafts:
                draft.cancel()
            self._newer.set()

    def _stop_warming(self) -> None:
        if self._warming:
            self._warming.cancel()

    def _rehearse(self, turn: Turn, newer: threading.Event | None) -> None:
        try:
            if newer:
                newer.wait(turn.trace.started + _MID_WORD_SECONDS - time.perf_counter())
            if turn.superseded or turn.cancelled:
                return
            if turn.line:
                walk(turn)
            else:
                for node in list(self._state.nodes.values()):
                    node.warm(turn)
        except (Cancelled, Exception):
            # The real turn will meet the same trouble, and report it.
            _log.debug("A draft was dropped", exc_info=True)
        finally:
            with self._state.lock:
                self._drafts.remove(turn)

    def _warm(self, turn: Turn) -> Iterator[None]:
        state, services = self._state, self._services
        if turn.cancelled:
            return
        openings, rest = self._sentences(turn) if turn.voiced else ([], [])
        # The nodes come after these, since they may have to wait for their models.
        steps: list[Callable[[], None]] = []
        if turn.voiced and state.role.voice:
            steps.append(partial(services.voices.load, state.role.voice, state.language))
        if turn.voiced and isinstance(services.hearing, WhisperHearing):
            steps.append(services.hearing.load)
        steps += [partial(node.warm, turn) for node in state.nodes.values()]
        steps += [partial(self._record, sentence) for sentence in openings[:_FIRST_LINES]]
        for step in steps:
            try:
                turn.proceed()
                step()
            except Cancelled:
                return
            except (NpcError, ValueError) as error:
                services.notice(str(error))
            except Exception:
                _log.exception("Warming %s failed", state.id)
            yield
        with state.lock:
            if not self._settled.is_set() and not turn.cancelled:
                services.mailbox.put(Opened(state.id, 0))
                self._settled.set()
        later = [*openings[_FIRST_LINES:], *rest]
        recording = map(self._record, takewhile(lambda _: not turn.cancelled, later))
        services.chores.add(recording, lambda: (_RECORDING, self.wanted_at))

    def _sentences(self, turn: Turn) -> tuple[list[str], list[str]]:
        """The authored sentences: those that open a line, likeliest first, and then the others."""
        state = self._state
        unlocked = state.facts.unlocked(turn.variables)
        lines = [
            *stock_lines(state, "unknown"),
            *(fact.spoken[0] for fact in unlocked),
            *stock_lines(state, "again"),
            *stock_lines(state, "unsure"),
            *stock_lines(state, "deflect"),
            *(line for node in state.nodes.values() for line in node.authored_lines()),
            *(line for fact in state.facts for line in fact.spoken),
            *stock_lines(state, "small_talk"),
        ]
        sentences = [split(line, state.language) for line in dict.fromkeys(lines)]
        openings = [first for whole in sentences for first in whole[:1]]
        return openings, [later for whole in sentences for later in whole[1:]]

    def _record(self, sentence: str) -> None:
        state = self._state
        if state.role.voice and not markers.named_in(sentence):
            # A missing voice has had its notice already.
            with suppress(ModelError):
                self._services.voices.prepare(sentence, state.role.voice, state.language)
