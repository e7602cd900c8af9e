"""One utterance: recognised while it is still arriving, so that its text is ready at the end."""

import re
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from npc_runtime.audio.names import resolve_names
from npc_runtime.audio.samples import from_pcm
from npc_runtime.engines.speech import (
    DETECTOR_FRAME,
    HEARING_RATE,
    SILENCE_BELOW,
    SPEECH_ABOVE,
    SURELY_SPEECH,
    Hearing,
    SpeechDetector,
)
from npc_runtime.errors import NpcError

LONGEST_SECONDS = 30

_FRAME_BYTES = 2 * DETECTOR_FRAME
_LEAST_SPEECH_FRAMES = 3
_PAUSE_FRAMES = 2
_MARGIN_FRAMES = 25
_NO_WORDS = re.compile(r"(?:\W|\b(?:ahem|u+g?h+|u+m+|h+m+|e+r+m*|coughs?|coughing)\b)*", re.I)
_AN_ANSWER = re.compile(r"uh-uh", re.I)


class Listener:
    """Transcribes on a thread of its own whenever the speaker pauses.

    `on_provisional` is called on that thread with each such transcript.
    """

    def __init__(
        self,
        hearing: Hearing,
        language: str = "en",
        names: Sequence[str] = (),
        on_provisional: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._hearing = hearing
        self._language = language
        self._names = tuple(names)
        self._on_provisional = on_provisional
        self._worker = ThreadPoolExecutor(1, "npc-listener")
        self._lock = threading.Lock()
        self._pcm = bytearray()
        self._open = True
        self._abandoned = False
        self._following: Future[None] | None = None
        self._detector: SpeechDetector | None = None
        self._frames_judged = 0
        self._sure = False
        self._speech: list[int] = []
        """The frames that hold speech."""
        self._transcript = ("", 0)
        """The latest text, and how many frames of speech it covers."""

    @property
    def heard_so_far(self) -> str:
        """The transcript, or nothing while it lags behind the speaker."""
        text, covers = self._transcript
        return text if covers == len(self._speech) else ""

    def feed(self, pcm: bytes) -> None:
        """Take more 16 kHz mono 16-bit audio, and return at once."""
        with self._lock:
            if not self._open:
                return
            room = 2 * HEARING_RATE * LONGEST_SECONDS - len(self._pcm)
            self._pcm += pcm[:room]
            if self._following is None or self._following.running() or self._following.done():
                self._following = self._worker.submit(self._follow)
        if len(pcm) > room:
            raise NpcError(f"A spoken line may be {LONGEST_SECONDS} seconds long at most.")

    def finish(self) -> str:
        """Wait for the text. It is empty where no words were spoken."""
        with self._lock:
            self._open = False
        self._worker.shutdown()
        if self._abandoned:
            return ""
        self._judge()
        self._transcribe()
        return self.heard_so_far

    def abandon(self) -> None:
        with self._lock:
            self._open, self._abandoned = False, True
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _follow(self) -> None:
        """An error here is met again in finish(), which has a caller to tell."""
        self._judge()
        paused = self._speech and self._frames_judged - self._speech[-1] > _PAUSE_FRAMES
        if self._open and paused and self._transcribe():
            self._judge()
            if self.heard_so_far and not self._abandoned:
                self._on_provisional(self.heard_so_far)

    def _judge(self) -> None:
        self._detector = self._detector or self._hearing.detector()
        while len(frame := self._frames(self._frames_judged, 1)) == _FRAME_BYTES:
            continuing = self._speech[-1:] == [self._frames_judged - 1]
            chance = self._detector(from_pcm(frame))
            self._sure |= chance >= SURELY_SPEECH
            if chance >= (SILENCE_BELOW if continuing else SPEECH_ABOVE):
                self._speech.append(self._frames_judged)
            self._frames_judged += 1

    def _transcribe(self) -> bool:
        """Whether there was anything new to transcribe."""
        is_speech = self._sure and len(self._speech) >= _LEAST_SPEECH_FRAMES
        if not is_speech or self._transcript[1] == len(self._speech):
            return False
        first = max(self._speech[0] - _MARGIN_FRAMES, 0)
        pcm = self._frames(first, self._speech[-1] + _MARGIN_FRAMES - first)
        samples = from_pcm(pcm[: len(pcm) // 2 * 2])
        text = self._hearing.transcribe(samples, self._language, self._names).strip()
        wordless = _NO_WORDS.fullmatch(text) and not _AN_ANSWER.search(text)
        self._transcript = ("" if wordless else resolve_names(text, self._names), len(self._speech))
        return True

    def _frames(self, first: int, count: int) -> bytes:
        with self._lock:
            return bytes(self._pcm[first * _FRAME_BYTES : (first + count) * _FRAME_BYTES])
