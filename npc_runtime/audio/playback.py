"""The queue of sentences to be played, and what of it the player is hearing."""

import threading
from collections import deque
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from npc_runtime.audio.clip import Clip, Shape
from npc_runtime.audio.samples import from_pcm, resampled, silence
from npc_runtime.engines.encoders import Floats

_FADE_SECONDS = 0.008


class Spoken(Protocol):
    """An Audio or Revoiced event."""

    @property
    def agent(self) -> str: ...
    @property
    def turn(self) -> int: ...
    @property
    def clip(self) -> Clip: ...


@dataclass(frozen=True)
class Sounding:
    """The sentence that the player is hearing."""

    agent: str
    turn: int
    clip: Clip
    seconds: float

    @property
    def progress(self) -> float:
        return self.seconds / self.clip.seconds

    @property
    def shape(self) -> Shape:
        return self.clip.shape_at(self.seconds)


@dataclass(eq=False)
class _Line:
    """Its times are those of the clip that was queued, whatever has taken its place."""

    spoken: Spoken
    voiced: Clip
    sent: float = 0.0
    """Seconds that have gone to the speaker."""
    _converted: dict[int, Floats] = field(default_factory=dict)

    @property
    def pace(self) -> float:
        return self.spoken.clip.seconds / self.voiced.seconds

    def unsent(self, rate: int) -> Floats:
        return self.samples(rate)[round(self.sent / self.pace * rate) :]

    def samples(self, rate: int) -> Floats:
        if rate not in self._converted:
            clip = self.voiced
            self._converted = {rate: resampled(from_pcm(clip.pcm), clip.rate, rate)}
        return self._converted[rate]


@dataclass(frozen=True)
class _Piece:
    line: _Line
    start: float
    end: float
    heard_at: float


class Playback:
    """The speaker's thread calls render(); the game's thread calls the rest."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._lock = threading.Lock()
        self._waiting: deque[_Line] = deque()
        self._sent: deque[_Piece] = deque()
        self._rate = 48_000
        self._fading = silence(0)
        self._held = False
        self._latest: dict[str, tuple[int, float]] = {}
        """Each agent's latest turn, and the seconds of audio that it has had."""
        self._stopped: dict[str, int] = {}

    def add(self, spoken: Spoken) -> None:
        if not spoken.clip.pcm or self._stopped.get(spoken.agent) == spoken.turn:
            return
        turn, seconds = self._latest.get(spoken.agent, (spoken.turn, 0.0))
        earlier = seconds if turn == spoken.turn else 0.0
        self._latest[spoken.agent] = (spoken.turn, earlier + spoken.clip.seconds)
        line = _Line(spoken, spoken.clip)
        line.samples(self._rate)
        with self._lock:
            self._waiting.append(line)

    def revoice(self, spoken: Spoken) -> None:
        """Play this clip in place of its turn's sentence of that text, unless that has begun."""

        def is_due(line: _Line) -> bool:
            queued = line.spoken
            same_turn = (queued.agent, queued.turn) == (spoken.agent, spoken.turn)
            return same_turn and queued.clip.text == spoken.clip.text and not line.sent

        with self._lock:
            due = list(filter(is_due, self._waiting))
        for old in due:
            new = _Line(old.spoken, spoken.clip)
            new.samples(self._rate)
            with self._lock:
                if old in self._waiting and is_due(old):
                    self._waiting[self._waiting.index(old)] = new

    def render(self, length: int, rate: int, heard_at: float) -> Floats:
        """The next block for the speaker, which the player will hear at the time `heard_at`."""
        block, filled = silence(length), 0
        with self._lock:
            self._rate = rate
            while self._waiting and filled < length and not self._held:
                line = self._waiting[0]
                unsent, start = line.unsent(rate), line.sent
                part = unsent[: length - filled]
                block[filled : filled + len(part)] = part
                line.sent += len(part) / rate * line.pace
                self._sent.append(_Piece(line, start, line.sent, heard_at + filled / rate))
                filled += len(part)
                if len(part) == len(unsent):
                    self._waiting.popleft()
            fading, self._fading = self._fading[:length], silence(0)
        block[: len(fading)] += fading
        return block * np.float32(min(max(self.volume, 0), 1))

    def pass_silently(self, seconds: float, now: float) -> None:
        """Stand in for a missing speaker, so that subtitles and mouths keep their pace."""
        self.render(round(min(seconds, 1) * self._rate), self._rate, now)

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._sent)

    def sounding(self, now: float) -> Sounding | None:
        with self._lock:
            while len(self._sent) > 1 and self._sent[1].heard_at <= now:
                self._sent.popleft()
            if not self._sent or now < self._sent[0].heard_at:
                return None
            piece = self._sent[0]
            seconds = piece.start + (now - piece.heard_at) * piece.line.pace
            if seconds >= piece.end and len(self._sent) == 1 and not self._waiting:
                self._sent.clear()
                return None
        spoken = piece.line.spoken
        seconds = min(seconds, piece.end, spoken.clip.seconds)
        return Sounding(spoken.agent, spoken.turn, spoken.clip, seconds)

    def hold(self, held: bool) -> None:
        with self._lock:
            if held:
                self._fade_out()
            self._held = held

    def skip(self) -> None:
        """Drop the rest of the sentence that is sounding."""
        with self._lock:
            if self._waiting and self._sent and self._sent[0].line is self._waiting[0]:
                self._fade_out()
                self._waiting.popleft()

    def stop(self, agent: str | None) -> float | None:
        """Fall silent. Gives the seconds of the agent's latest turn that were played, or None
        where nothing of it was cut off."""
        with self._lock:
            self._fade_out()
            cut = list(self._waiting)
            self._waiting.clear()
            self._sent.clear()
            self._held = False
        self._stopped |= {line.spoken.agent: line.spoken.turn for line in cut}
        if agent is None or all(line.spoken.agent != agent for line in cut):
            return None
        turn, seconds = self._latest[agent]
        own = [line for line in cut if (line.spoken.agent, line.spoken.turn) == (agent, turn)]
        return max(0.0, seconds - sum(line.spoken.clip.seconds - line.sent for line in own))

    def _fade_out(self) -> None:
        """Sound that stops dead clicks."""
        if self._waiting and self._waiting[0].sent and not self._held:
            tail = self._waiting[0].unsent(self._rate)[: round(_FADE_SECONDS * self._rate)]
            self._fading = tail * np.linspace(1, 0, len(tail), dtype=np.float32)
