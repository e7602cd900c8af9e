"""What was said, as the player heard it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from npc_runtime.agent.events import Source

# A clip ends with a short pause, so a sentence has been heard a little before its clip ends.
_HEARD_SHARE = 0.9


@dataclass(frozen=True)
class Spoken:
    text: str
    source: Source
    fact: str | None = None
    seconds: float = 0.0
    """The length of its audio; 0 if it had none."""


@dataclass(frozen=True)
class Exchange:
    turn: int
    line: str
    """What was said to the character; empty if it spoke unprompted."""
    spoken: tuple[Spoken, ...]

    @property
    def reply(self) -> str:
        return joined(self.spoken)


@dataclass(frozen=True)
class Note:
    """One item of a summary: words that were really said, and by whom."""

    turn: int
    text: str
    by_player: bool
    fact: str | None = None


def joined(spoken: Sequence[Spoken]) -> str:
    return " ".join(sentence.text for sentence in spoken)


def heard_part(spoken: Sequence[Spoken], played: float) -> tuple[Spoken, ...]:
    """The reply as far as its audio was played. A sentence that was cut off states no fact."""
    heard = []
    for sentence in spoken:
        if played < sentence.seconds * _HEARD_SHARE:
            words = sentence.text.split()
            if kept := words[: int(len(words) * played / sentence.seconds)]:
                text = " ".join(kept).rstrip(",;:") + "—"
                heard.append(replace(sentence, text=text, fact=None, seconds=played))
            break
        heard.append(sentence)
        played = max(0.0, played - sentence.seconds)
    return tuple(heard)
