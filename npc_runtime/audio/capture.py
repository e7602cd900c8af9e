"""The thread between the sound devices and the game. It lines microphone and speaker up."""

import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue

import numpy as np
import soxr

from npc_runtime.audio.ear import FRAME_SECONDS, Ear, Frame
from npc_runtime.audio.samples import silence
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.speech import HEARING_RATE, SpeechDetector

LONGEST_BACKLOG_SECONDS = 10

_LONGEST_WAIT = HEARING_RATE // 10
_LONGEST_LEAD = HEARING_RATE // 20
_BLOCKS_WATCHED = 25


class _Stream:
    """A device's blocks, collected at the recogniser's rate."""

    def __init__(self) -> None:
        self.waiting = silence(0)
        self._rate = 0
        self._resampler: soxr.ResampleStream | None = None

    def add(self, block: Floats, rate: int) -> None:
        if self._resampler is None or rate != self._rate:
            # The finer qualities hold more audio back.
            self._rate, self._resampler = (
                rate,
                soxr.ResampleStream(rate, HEARING_RATE, 1, quality="MQ"),
            )
        self.waiting = np.concatenate([self.waiting, self._resampler.resample_chunk(block)])

    def take(self, length: int) -> Floats:
        taken, self.waiting = self.waiting[:length], self.waiting[length:]
        return np.pad(taken, (0, length - len(taken)))

    def close(self) -> None:
        """soxr complains of resamplers that are still alive at exit."""
        self._resampler = None


class Capture:
    """Device callbacks hand their blocks in; the game's thread takes `frames` out."""

    def __init__(self, detector: Callable[[], SpeechDetector]) -> None:
        self.frames: deque[Frame] = deque(maxlen=round(LONGEST_BACKLOG_SECONDS / FRAME_SECONDS))
        self._detector = detector
        self._blocks: SimpleQueue[tuple[_Stream, Floats, int] | None] = SimpleQueue()
        self._microphone, self._speaker = _Stream(), _Stream()
        self._leads: deque[int] = deque(maxlen=_BLOCKS_WATCHED)
        self._thread = threading.Thread(target=self._run, name="npc-capture", daemon=True)
        self._thread.start()

    def captured(self, block: Floats, rate: int) -> None:
        self._blocks.put((self._microphone, block, rate))

    def played(self, block: Floats, rate: int) -> None:
        self._blocks.put((self._speaker, block, rate))

    def close(self) -> None:
        self._blocks.put(None)
        self._thread.join()
        self._microphone.close()
        self._speaker.close()

    def _run(self) -> None:
        ear, speaker_runs = None, False
        while item := self._blocks.get():
            stream, block, rate = item
            stream.add(block, rate)
            captured, played = len(self._microphone.waiting), len(self._speaker.waiting)
            # The canceller must learn the room again whenever the two streams slip, so a late
            # speaker block is waited for.
            speaker_runs = stream is self._speaker or (speaker_runs and captured < _LONGEST_WAIT)
            if length := min(captured, played) if speaker_runs else captured:
                ear = ear or Ear(self._detector())
                self.frames += ear.hear(self._microphone.take(length), self._speaker.take(length))
            self._keep_speaker_ahead()

    def _keep_speaker_ahead(self) -> None:
        """Played audio that queues up for good would reach the canceller after its own echo."""
        self._leads.append(len(self._speaker.waiting))
        if len(self._leads) == _BLOCKS_WATCHED and min(self._leads) > _LONGEST_LEAD:
            self._speaker.take(min(self._leads))
            self._leads.clear()
