"""Keeping a speaker and a microphone open through PortAudio, as they come and go."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Literal

from npc_runtime.audio.capture import Capture
from npc_runtime.audio.playback import Playback

LATENCY, SAFER_LATENCY = 0.08, 0.16
MOST_GAPS = 3

_BLOCKS_A_SECOND = 50
_COMMON_RATES = (48_000, 44_100)
_LOST_AFTER_SECONDS = 4.0
_SOONEST_RETRY, _LATEST_RETRY = 1.0, 20.0
_CHECK_SECONDS = 0.2
_CLOSING_SECONDS = 5.0

Kind = Literal["output", "input"]

_NAMES: dict[Kind, str] = {"output": "speaker", "input": "microphone"}
_INSTEAD: dict[Kind, str] = {"output": "replies are shown as text", "input": "type your lines"}


@dataclass(frozen=True)
class Wish:
    on: bool
    name: str | None = None


@dataclass
class _Port:
    wish: Wish
    names: tuple[str, ...] = ()
    stream: Any = None
    tried: Wish | None = None
    granted: bool = False
    last_block: float = 0.0

    @property
    def is_lost(self) -> bool:
        stalled = time.monotonic() - self.last_block > _LOST_AFTER_SECONDS
        return self.stream is not None and (stalled or not self.stream.active)


class Devices:
    """All calls to PortAudio are made on one thread, since any of them may block."""

    def __init__(
        self,
        playback: Playback,
        capture: Capture,
        wishes: dict[Kind, Wish],
        is_idle: Callable[[], bool],
        notify: Callable[[str], None],
    ) -> None:
        self._playback, self._capture = playback, capture
        self._is_idle, self._notify = is_idle, notify
        self._ports = {kind: _Port(wish) for kind, wish in wishes.items()}
        self._working: dict[Kind, bool] = {kind: False for kind in wishes if not wishes[kind].on}
        self._complaint = ""
        self._latency, self._gaps = LATENCY, 0
        self._retry_at, self._retry_after = 0.0, _SOONEST_RETRY
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="npc-devices", daemon=True)
        self._thread.start()

    def names(self, kind: Kind) -> list[str]:
        return list(self._ports[kind].names)

    def works(self, kind: Kind) -> bool | None:
        """None until the device has been tried."""
        return self._working.get(kind)

    def wish(self, kind: Kind) -> Wish:
        return self._ports[kind].wish

    def change(self, kind: Kind, **changes: Any) -> None:
        self._ports[kind].wish = replace(self.wish(kind), **changes)

    def rescan(self) -> None:
        for port in self._ports.values():
            port.tried = None

    def close(self) -> None:
        self._closed.set()
        self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        while not self._closed.is_set():
            if self._needs_reopening():
                self._reopen()
            self._closed.wait(_CHECK_SECONDS)
        self._close_streams()

    def _needs_reopening(self) -> bool:
        ports = self._ports.values()
        if any(port.is_lost or port.tried != port.wish for port in ports):
            self._retry_after = _SOONEST_RETRY
            return True
        # PortAudio looks for new devices only as it starts, which cuts off the open ones.
        if any(port.stream for port in ports) and not self._is_idle():
            return False
        if self._gaps >= MOST_GAPS and self._latency < SAFER_LATENCY:
            self._latency = SAFER_LATENCY
            return True
        return not all(port.granted for port in ports) and time.monotonic() >= self._retry_at

    def _reopen(self) -> None:
        self._close_streams()
        for port in self._ports.values():
            port.tried, port.granted = port.wish, not port.wish.on
        wanted = [kind for kind, port in self._ports.items() if not port.granted]
        self._retry_at = time.monotonic() + self._retry_after
        self._retry_after = min(2 * self._retry_after, _LATEST_RETRY)
        try:
            complaint = self._open_all(wanted) if wanted else ""
        except OSError:
            complaint = f"The PortAudio library is not installed: {_advice(wanted)}."
            self._retry_at = math.inf
        except Exception as error:  # sounddevice's own class cannot be had if its import fails
            complaint = f"The sound system does not answer ({error}): {_advice(wanted)}."
        self._working = {kind: port.stream is not None for kind, port in self._ports.items()}
        if complaint and complaint != self._complaint:
            self._notify(complaint)
        self._complaint = complaint

    def _open_all(self, wanted: list[Kind]) -> str:
        """Gives what the player should be told, if anything."""
        import sounddevice

        # sounddevice has no public way to restart PortAudio.
        if sounddevice._initialized:
            sounddevice._terminate()
        sounddevice._initialize()
        devices = list(sounddevice.query_devices())
        system = sounddevice.query_hostapis(sounddevice.default.hostapi)
        for kind, port in self._ports.items():
            own = [devices[at] for at in system["devices"] if devices[at][f"max_{kind}_channels"]]
            port.names = tuple(device["name"] for device in own)
            chosen = [device for device in own if device["name"] == port.wish.name]
            usual = [each for each in own if each["index"] == system[f"default_{kind}_device"]]
            for device in chosen + usual if kind in wanted else ():
                if self._open(sounddevice, kind, device):
                    port.granted = port.wish.name in (None, device["name"])
                    break
        if missing := [kind for kind in wanted if self._ports[kind].stream is None]:
            return f"No {' or '.join(_NAMES[k] for k in missing)} was found: {_advice(missing)}."
        return " ".join(
            f'The {_NAMES[kind]} "{port.wish.name}" cannot be used, so the usual one stands in.'
            for kind, port in self._ports.items()
            if not port.granted
        )

    def _open(self, sounddevice: Any, kind: Kind, device: dict[str, Any]) -> bool:
        port = self._ports[kind]
        stream_type = sounddevice.OutputStream if kind == "output" else sounddevice.InputStream
        rates = dict.fromkeys((round(device["default_samplerate"]), *_COMMON_RATES))
        for rate, channels in product(rates, (1, 2)):
            try:
                port.stream = stream_type(
                    device=device["index"],
                    samplerate=rate,
                    channels=channels,
                    blocksize=rate // _BLOCKS_A_SECOND,
                    latency=self._latency,
                    callback=self._filler(rate) if kind == "output" else self._drainer(rate),
                )
                port.last_block = time.monotonic()
                port.stream.start()
            except sounddevice.PortAudioError:
                self._close_stream(port)
            else:
                return True
        return False

    def _filler(self, rate: int) -> Callable[..., None]:
        port = self._ports["output"]

        def fill(buffer: Any, length: int, times: Any, status: Any) -> None:
            port.last_block = time.monotonic()
            if status.output_underflow:
                self._gaps += self._playback.busy
            # Some sound systems leave these times at zero.
            delay = times.outputBufferDacTime - times.currentTime
            heard_at = port.last_block + (delay if 0 < delay < 1 else self._latency)
            block = self._playback.render(length, rate, heard_at)
            buffer[:] = block[:, None]
            self._capture.played(block, rate)

        return fill

    def _drainer(self, rate: int) -> Callable[..., None]:
        port = self._ports["input"]

        def drain(buffer: Any, _length: int, _times: Any, _status: Any) -> None:
            port.last_block = time.monotonic()
            self._capture.captured(buffer.mean(axis=1), rate)

        return drain

    def _close_streams(self) -> None:
        for port in self._ports.values():
            self._close_stream(port)

    @staticmethod
    def _close_stream(port: _Port) -> None:
        stream, port.stream = port.stream, None
        if stream is not None:
            stream.abort()
            stream.close()


def _advice(missing: list[Kind]) -> str:
    return ", and ".join(_INSTEAD[kind] for kind in reversed(missing))
