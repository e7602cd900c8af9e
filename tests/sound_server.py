"""A private PulseAudio server, with a microphone to speak into and a speaker to record.

Import the `sound_server` fixture into a conftest.py. Programs find the server through the
environment, so child processes use it too. It needs pulseaudio, pulseaudio-utils, libportaudio2
and libasound2-plugins.
"""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from npc_runtime.audio.samples import from_pcm, resampled, to_pcm

RATE = 16_000

# All that PortAudio sees, so that no test plays on the developer's own speakers.
ALSA_DEVICES = """
pcm.default { type pulse }
ctl.default { type pulse }
pcm.spare_speaker { type pulse device spare }
"""


class Recording:
    """What reached a sink, at 16 kHz. `began` is the time.monotonic() of the first sample."""

    def __init__(self, process):
        self._pcm = bytearray()
        self._starts = []
        self._reader = threading.Thread(target=self._read, args=[process.stdout])
        self._reader.start()

    def _read(self, pipe):
        while piece := pipe.read1():
            self._pcm += piece
            self._starts.append(time.monotonic() - len(self._pcm) / 2 / RATE)

    @property
    def pcm(self):
        return bytes(self._pcm[: len(self._pcm) // 2 * 2])

    @property
    def samples(self):
        return from_pcm(self.pcm)

    @property
    def began(self):
        return float(np.percentile(self._starts, 10))


class SoundServer:
    """Sinks: `speaker` (the default), `spare`, and `room`, which the microphone hears.

    `player` leads into `room`, and so can be recorded apart from any echo.
    """

    def __init__(self, folder, rate):
        self._folder, self._rate = folder, rate
        self._process = None

    def start(self):
        sinks = [
            f"module-null-sink sink_name={name} rate={self._rate} norewinds=1"
            for name in ("speaker", "spare", "room")
        ]
        modules = [
            f"module-native-protocol-unix socket={self._folder / 'socket'}",
            *sinks,
            "module-remap-sink master=room sink_name=player",
            "module-remap-source master=room.monitor source_name=microphone",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [f"--load={module}" for module in modules]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        wait_until(
            lambda: self._control("set-default-source", "microphone", check=False) is not None
        )
        self._control("set-default-sink", "speaker")

    def stop(self):
        """Also what unplugging every device looks like; start() plugs them in again."""
        self._process.terminate()
        self._process.wait()

    def say(self, samples, rate=RATE):
        """Play float samples into the microphone. Returns at once; `.join()` waits for the end."""
        pcm = to_pcm(resampled(samples, rate, RATE))
        command = _raw("pacat", "player", latency=200)
        speaking = threading.Thread(target=subprocess.run, args=[command], kwargs={"input": pcm})
        speaking.start()
        return speaking

    @contextmanager
    def record(self, sink="speaker"):
        command = _raw("parec", f"{sink}.monitor", latency=10)
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            recording = Recording(process)
            try:
                wait_until(lambda: recording.pcm)
                yield recording
            finally:
                process.terminate()
                recording._reader.join()

    def open_speakers(self, decibels=-6):
        """Let the microphone hear the speaker."""
        module = self._control(
            "load-module",
            "module-loopback",
            "source=speaker.monitor",
            "sink=room",
            "latency_msec=60",
            "adjust_time=0",
        )
        streams = self._control("list", "sink-inputs").split("Sink Input #")
        [loop] = [text.split()[0] for text in streams if f"Owner Module: {module}\n" in text]
        self._control("--", "set-sink-input-volume", loop, f"{decibels}dB")

    def _control(self, *words, check=True):
        done = subprocess.run(
            ["pactl", *words],
            capture_output=True,
            text=True,
            check=check,
            env=os.environ | {"LC_ALL": "C"},
        )
        return None if done.returncode else done.stdout.strip()


def _raw(program, device, latency):
    sound = ["--raw", "--format=s16le", "--channels=1", f"--rate={RATE}"]
    return [program, *sound, f"--device={device}", f"--latency-msec={latency}"]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)
    return result


@contextmanager
def running_sound_server(rate=48_000):
    with ExitStack() as stack:
        # Not pytest's tmp_path: the path of a socket has to be short.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pulse")))
        (folder / "alsa.conf").write_text(ALSA_DEVICES)
        environment = {
            "XDG_RUNTIME_DIR": str(folder),
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": f"unix:{folder / 'socket'}",
            "PULSE_STATE_PATH": str(folder),
            "PULSE_COOKIE": str(folder / "cookie"),
        }
        stack.enter_context(mock.patch.dict(os.environ, environment))
        server = SoundServer(folder, rate)
        stack.callback(server.stop)
        server.start()
        yield server


@pytest.fixture
def sound_server():
    with running_sound_server() as server:
        yield server
