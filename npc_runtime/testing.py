"""Scripted engines, for testing a game in milliseconds with no model."""

import re
import tempfile
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from npc_runtime.agent.events import Done, Event, Paused, ToolCalled
from npc_runtime.agent.services import Engines
from npc_runtime.engines.chat import Message, Request
from npc_runtime.engines.encoders import Encoders, Floats
from npc_runtime.engines.speech import HEARING_RATE, SpeechDetector, Take, VoiceEngine
from npc_runtime.runtime import Runtime

Script = str | Exception | Sequence["str | Exception | Hold"]
"""A whole reply, an error to raise, or the pieces one by one, with nothing added at the end."""

_PATIENCE_SECONDS = 30
_SECONDS_A_WORD = 0.25


class Hold:
    """A point in a script at which the model waits, so that a test can act in the middle."""

    def __init__(self) -> None:
        self.reached, self.released = threading.Event(), threading.Event()


class ScriptedChat:
    """Gives its replies in order, and then nothing. A word counts as a token."""

    def __init__(
        self,
        replies: Iterable[Script] | Callable[[Request], Script] = (),
        context_tokens: int = 4096,
    ) -> None:
        self.replies = replies if callable(replies) else list(replies)
        self.context_tokens = context_tokens
        self.feeling = ""
        """What it takes the speaker of any fact to feel, such as "sad". By default, nothing."""
        self.requests: list[Request] = []
        """Each request to write."""
        self.reads: list[Request] = []
        """Each request to read ahead."""

    @property
    def seen(self) -> str:
        """All the text that has been put before the model."""
        requests = [*self.requests, *self.reads]
        return "\n".join(t for r in requests for t in (*(m.text for m in r.messages), r.opening))

    def count(self, messages: Sequence[Message], opening: str = "") -> int:
        return sum(len(message.text.split()) + 1 for message in messages) + len(opening.split())

    def read(self, request: Request, *, unfinished: bool = False) -> None:
        self.reads.append(request)

    def write(self, request: Request) -> Generator[str, None, None]:
        request.proceed()
        self.requests.append(request)
        if callable(self.replies):
            script = self.replies(request)
        else:
            script = self.replies.pop(0) if self.replies else []
        if isinstance(script, str):
            script = [*re.findall(r"\s*\w+|\s*\S|\s+", script), "\n"]
        for piece in [script] if isinstance(script, Exception) else script:
            request.proceed()
            if isinstance(piece, Exception):
                raise piece
            if isinstance(piece, Hold):
                piece.reached.set()
                while not piece.released.wait(0.005):
                    request.proceed()
            else:
                yield piece

    def weigh(self, request: Request, words: Sequence[str]) -> list[float]:
        self.reads.append(request)
        return [float(word.strip() == self.feeling) for word in words]

    def close(self) -> None:
        """There is nothing to free."""


class ScriptedVoice:
    """Hums for a quarter of a second a word."""

    def __init__(self) -> None:
        self.spoken: list[str] = []
        """The speakable texts, those made ahead included."""

    def load(self, voice: str, language: str) -> None:
        """Every voice is ready."""

    def synthesise(self, text: str, voice: str, language: str) -> Take:
        self.spoken.append(text)
        samples = np.frombuffer(tone(_SECONDS_A_WORD * len(text.split())), np.int16)
        return Take((samples / 32768).astype(np.float32), HEARING_RATE)


class ScriptedHearing:
    """Hears `text` in any sound that is not silence."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.names: Sequence[str] = ()

    def detector(self) -> SpeechDetector:
        return lambda frame: float(np.abs(frame).max() > 0.01)

    def transcribe(self, samples: Floats, language: str, names: Sequence[str]) -> str:
        self.names = names
        return self.text


def tone(seconds: float) -> bytes:
    """Sound for `Agent.hear` that ScriptedHearing takes for speech."""
    moments = np.arange(int(seconds * HEARING_RATE)) / HEARING_RATE
    return (8000 * np.sin(2 * np.pi * 180 * moments)).astype(np.int16).tobytes()


@contextmanager
def scripted_runtime(
    chat: ScriptedChat | Iterable[Script] | None = None,
    *,
    voice: ScriptedVoice | None = None,
    hearing: ScriptedHearing | None = None,
    encoders: Encoders | None = None,
) -> Iterator[Runtime]:
    """A runtime that touches no model and none of the user's folders. Search goes by words."""
    model = chat if chat is None or isinstance(chat, ScriptedChat) else ScriptedChat(chat)
    voices: dict[str, VoiceEngine] = {"piper": voice or ScriptedVoice()}
    engines = Engines(encoders or Encoders(), hearing or ScriptedHearing(), voices)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Runtime(model, models=Path(folder, "models"), cache=folder, engines=engines) as runtime,
    ):
        yield runtime


def events_until(runtime: Runtime, *kinds: type[Event]) -> list[Event]:
    """Poll until one of these events: by default, until a turn ends or waits for the game."""

    def is_awaited(event: Event) -> bool:
        waits = isinstance(event, Done | Paused) or (isinstance(event, ToolCalled) and event.waits)
        return isinstance(event, kinds) if kinds else waits

    events: list[Event] = []
    while not any(map(is_awaited, events)):
        if not (arrived := runtime.poll(_PATIENCE_SECONDS)):
            raise TimeoutError(f"Nothing more happened after {events}")
        events += arrived
    return events
