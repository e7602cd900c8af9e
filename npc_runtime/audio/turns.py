"""When the player's turn starts and ends: by the talk key, or by the voice alone."""

import re
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from npc_runtime.audio.ear import FRAME_SECONDS, Frame
from npc_runtime.audio.listener import LONGEST_SECONDS
from npc_runtime.audio.samples import to_pcm
from npc_runtime.engines.speech import SILENCE_BELOW, SPEECH_ABOVE, SURELY_SPEECH

KEY_PRE_ROLL, VOICE_PRE_ROLL = 0.3, 0.5
LAST_SYLLABLE = 0.25
FALSE_ALARM = 0.35
AFTER_A_QUESTION, AFTER_A_STATEMENT, THINKING_PAUSE = 0.6, 1.0, 1.8

_SPEECH_TO_HUSH, _SPEECH_TO_BEGIN, _SURE_TO_BEGIN = 2, 4, 3
_SHORTEST_DOUBT, _LONGEST_DOUBT = 0.35, 2.0
# The recogniser closes nearly every line with a stop, so the last word is the better sign.
_DANGLING = re.compile(
    r"\b(a|an|the|and|or|but|if|because|your|my|his|their|than|whether|uh|um|er)\W*$"
    r"|\b(about|of|to|with|at|in|for|from|was|were|is|are|did|that|when|where|so|well)[^\w?]*$"
    r"|(\.\.\.|[…,\w-])$",
    re.IGNORECASE,
)


class Partner(Protocol):
    """The character who is being spoken to: an Agent."""

    @property
    def id(self) -> str: ...
    @property
    def heard_so_far(self) -> str: ...
    def hear(self, pcm: bytes, end: bool = False) -> object: ...
    def cancel(self, played: float | None = None) -> object: ...


class _State(Enum):
    IDLE = auto()
    DOUBTFUL = auto()
    SPEAKING = auto()
    KEY_DOWN = auto()
    KEY_UP = auto()


class TurnTaker:
    """Passes the player's speech to a partner.

    The first sign of speech only calls `hush(True)`, which is quick and can be taken back with
    `hush(False)`. `interrupt` is called once it is sure that the player is speaking.
    """

    def __init__(self, interrupt: Callable[[], None], hush: Callable[[bool], None]) -> None:
        self.hands_free = False
        self._interrupt, self._hush = interrupt, hush
        self._partner: Partner | None = None
        self._state = _State.IDLE
        self._before: deque[Frame] = deque(maxlen=_frames(VOICE_PRE_ROLL + _LONGEST_DOUBT))
        self._age = self._quiet = 0
        """Counts of frames: in this state, and since the last speech."""
        self._signs: list[Frame] = []
        """The speech that has been heard while in doubt."""
        self._room = 0

    @property
    def partner(self) -> Partner | None:
        return self._partner

    @partner.setter
    def partner(self, partner: Partner | None) -> None:
        if partner is not self._partner:
            self.abandon()
            self._partner = partner

    @property
    def listening(self) -> bool:
        return self._state not in (_State.IDLE, _State.DOUBTFUL)

    def press(self) -> None:
        if self.listening:
            self._enter(_State.KEY_DOWN)
        elif self._partner:
            doubted = self._age if self._state is _State.DOUBTFUL else 0
            self._begin(_State.KEY_DOWN, doubted + _frames(KEY_PRE_ROLL))

    def release(self) -> None:
        """A key let go in the middle of a word waits for the end of it."""
        if self._state is _State.KEY_DOWN:
            self._enter(_State.KEY_UP)
            if self._quiet:
                self.end()

    def abandon(self) -> None:
        """Drop the line that the player has begun."""
        if self._partner and self.listening:
            self._partner.cancel()
        self._rest()

    def end(self) -> None:
        was_listening = self.listening
        self._rest()
        if self._partner and was_listening:
            self._partner.hear(b"", end=True)

    def take(self, frame: Frame) -> None:
        is_speech = frame.speech >= (SPEECH_ABOVE if self._quiet else SILENCE_BELOW)
        self._quiet = 0 if is_speech else self._quiet + 1
        self._age += 1
        if self.listening:
            self._send([frame])
            if self._room <= 0 or self._is_over():
                self.end()
            return
        self._before.append(frame)
        if self.hands_free and self._partner and not frame.echo:
            self._watch(frame, is_speech)
        elif self._state is _State.DOUBTFUL:
            self._rest()

    def _watch(self, frame: Frame, is_speech: bool) -> None:
        if self._state is _State.IDLE:
            if not is_speech or frame.musical:
                return
            self._enter(_State.DOUBTFUL)
            self._signs = []
        if is_speech:
            self._signs.append(frame)
        signs = [sign for sign in self._signs if not sign.musical]
        sure = sum(sign.speech >= SURELY_SPEECH for sign in signs)
        # The stroke of a bell can pass for a syllable, but then it rings on.
        is_voice = (
            sure >= max(_SURE_TO_BEGIN, len(self._signs) - len(signs))
            and sum(not sign.suspect for sign in self._signs) >= _SPEECH_TO_BEGIN
            and any(sign.voiced for sign in signs)
        )
        if is_voice and self._age >= _frames(_SHORTEST_DOUBT):
            self._begin(_State.SPEAKING, self._age + _frames(VOICE_PRE_ROLL))
        elif self._quiet >= _frames(FALSE_ALARM) or self._age >= _frames(_LONGEST_DOUBT):
            self._rest()
        elif len(signs) >= _SPEECH_TO_HUSH or sure:
            self._hush(True)

    def _is_over(self) -> bool:
        if self._state is _State.KEY_UP:
            return self._quiet > 0 or self._age >= _frames(LAST_SYLLABLE)
        if self._state is _State.KEY_DOWN or not self._partner:
            return False
        return not self.hands_free or self._quiet >= _frames(patience(self._partner.heard_so_far))

    def _begin(self, state: _State, frames_before: int) -> None:
        self._enter(state)
        self._room = _frames(LONGEST_SECONDS) - 1
        self._interrupt()
        self._send(list(self._before)[-frames_before:])
        self._before.clear()

    def _send(self, frames: list[Frame]) -> None:
        self._room -= len(frames)
        if self._partner:
            self._partner.hear(b"".join(to_pcm(frame.samples) for frame in frames))

    def _rest(self) -> None:
        self._enter(_State.IDLE)
        self._hush(False)

    def _enter(self, state: _State) -> None:
        self._state, self._age = state, 0


def patience(heard: str) -> float:
    """How many seconds of silence end a turn in which this has been heard."""
    if not heard or _DANGLING.search(heard):
        return THINKING_PAUSE
    return AFTER_A_QUESTION if heard.endswith(("?", "？", "؟")) else AFTER_A_STATEMENT


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)
