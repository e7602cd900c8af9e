"""Audio is sent well ahead of the player's ear, so a change of mood has to catch up with it."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from npc_runtime.agent.mood import Mood
from npc_runtime.audio.clip import Clip
from npc_runtime.audio.profile import Delivery
from npc_runtime.audio.voices import Recording
from npc_runtime.machine import give_way_to_frames

# How far the game's speaker may fall behind, by hushing or by waiting for another character.
_LATEST_SECONDS = 10.0


@dataclass(eq=False)
class _Sent:
    recording: Recording
    delivery: Delivery
    send_again: Callable[[Clip], None]
    ends_at: float


class Revoicer:
    """Lays each new mood over the sentences that may still be waiting to be played."""

    def __init__(self, mood: Mood) -> None:
        self._mood = mood
        self._sent: list[_Sent] = []
        self._lock = threading.Lock()
        self._working = False
        mood.on_change = self._start

    def delivery(self, recording: Recording) -> Delivery:
        return recording.profile.delivery_for(self._mood.name, self._mood.intensity)

    def follow(
        self,
        recording: Recording,
        delivery: Delivery,
        seconds: float,
        send_again: Callable[[Clip], None],
    ) -> None:
        """This sentence has just been sent."""
        with self._lock:
            self._drop_played()
            begins_at = max([time.monotonic(), *(sent.ends_at for sent in self._sent)])
            self._sent.append(_Sent(recording, delivery, send_again, begins_at + seconds))
        if delivery != self.delivery(recording):
            self._start()

    def forget(self) -> None:
        """Nothing that has been sent will be played any more."""
        with self._lock:
            self._sent = []

    def _start(self) -> None:
        with self._lock:
            self._drop_played()
            if self._sent and not self._working:
                self._working = True
                # A mood is laid over the take in milliseconds, but that is too long for a frame.
                threading.Thread(target=self._work, name="npc-revoicer", daemon=True).start()

    def _work(self) -> None:
        give_way_to_frames()
        while sent := self._next_out_of_date():
            clip = sent.recording.delivered(sent.delivery)
            with self._lock:
                if sent in self._sent:
                    sent.send_again(clip)

    def _next_out_of_date(self) -> _Sent | None:
        """Those that should have ended by now come last."""
        now = time.monotonic()
        with self._lock:
            for sent in sorted(self._sent, key=lambda sent: sent.ends_at < now):
                if sent.delivery != (wanted := self.delivery(sent.recording)):
                    sent.delivery = wanted
                    return sent
            self._working = False
            return None

    def _drop_played(self) -> None:
        long_ago = time.monotonic() - _LATEST_SECONDS
        self._sent = [sent for sent in self._sent if sent.ends_at > long_ago]
