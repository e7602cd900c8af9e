"""The note-taker. Its answer is a list of sentence numbers, so it cannot add a word."""

import json
from collections.abc import Sequence
from contextlib import suppress

from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import Message, Request, Sampling
from npc_runtime.errors import NpcError
from npc_runtime.reply.summary import most_telling

_MOST_CONSIDERED = 12
_BRIEF = (
    "You take notes on interviews. From the numbered statements, pick the {count} that matter "
    "most: those with names, times, places and deeds. Answer with a JSON list of their numbers."
)


def write_up(turn: Turn, said: Sequence[str], count: int) -> tuple[str, ...]:
    """At most `count` of the sentences, in the order in which they were said."""
    said = list(dict.fromkeys(said))
    ranked = most_telling(said, turn.state.language)[:_MOST_CONSIDERED]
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
