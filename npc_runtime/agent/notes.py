"""The note-taker. Its answer is a list of sentence numbers, so it cannot add a word."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from npc_runtime.agent.events import Notes
from npc_runtime.agent.services import Services
from npc_runtime.agent.state import State
from npc_runtime.agent.turn import Cancelled, Origin, Turn
from npc_runtime.engines.chat import Message, Request, Sampling
from npc_runtime.errors import NpcError
from npc_runtime.reply.summary import most_telling

_MOST_CONSIDERED = 12
# After warming an agent, and before making its audio.
_URGENCY = (0.5,)
_BRIEF = (
    "You take notes on interviews. From the numbered statements, pick the {count} that matter "
    "most: those with names, times, places and deeds. Answer with a JSON list of their numbers."
)


class NoteTaker:
    def __init__(
        self, state: State, services: Services, new_turn: Callable[[Origin], Turn]
    ) -> None:
        self._state, self._services, self._new_turn = state, services, new_turn
        self._pending: list[Turn] = []

    def write_up(self, count: int, said: Sequence[str] | None) -> None:
        if count < 1:
            raise NpcError(f"A write-up has one sentence at least, not {count}.")
        state = self._state
        with state.lock:
            if said is None:
                is_open = state.openness()
                spoken = (s for exchange in state.conversation.history for s in exchange.spoken)
                said = [s.text for s in spoken if s.fact and is_open(s.fact)]
            self._pending.append(turn := self._new_turn("warming"))
        self._services.chores.add(self._take(turn, tuple(said), count), lambda: _URGENCY)

    def stop(self) -> None:
        with self._state.lock:
            for turn in self._pending:
                turn.cancel()
            self._services.mailbox.withdraw(
                lambda event: isinstance(event, Notes) and event.agent == self._state.id
            )

    def _take(self, turn: Turn, said: Sequence[str], count: int) -> Iterator[None]:
        sentences: tuple[str, ...] = ()
        with suppress(Cancelled):
            sentences = _chosen(turn, said, count)
        with self._state.lock:
            self._pending.remove(turn)
            if not turn.cancelled:
                self._services.mailbox.put(Notes(self._state.id, 0, sentences))
        yield


def _chosen(turn: Turn, said: Sequence[str], count: int) -> tuple[str, ...]:
    """At most `count` of the sentences, in the order in which they were said."""
    said = list(dict.fromkeys(said))
    ranked = most_telling(said, turn.state.language)[: max(count, _MOST_CONSIDERED)]
    if len(ranked) > count:
        # Without the model's opinion, the most telling ones stand.
        with suppress(NpcError, ValueError, TypeError):
            ranked = list(dict.fromkeys([*_picked(turn, sorted(ranked), said, count), *ranked]))
    return tuple(said[at] for at in sorted(ranked[:count]))


def _picked(turn: Turn, offered: list[int], said: Sequence[str], count: int) -> list[int]:
    numbered = dict(enumerate(offered, 1))
    listing = "\n".join(f"{number}. {said[at]}" for number, at in numbered.items())
    numbers = {"enum": list(numbered)}
    request = Request(
        "note-taker",
        (Message("system", _BRIEF.format(count=count)), Message("user", listing)),
        sampling=Sampling(temperature=0, max_tokens=8 * count + 8),
        schema={"type": "array", "items": numbers, "minItems": count, "maxItems": count},
    )
    return [numbered[n] for n in json.loads("".join(turn.write(request))) if n in numbered]
