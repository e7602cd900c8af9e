"""Stand-ins for an agent and for the sounddevice module."""

from types import SimpleNamespace

import numpy as np


class Partner:
    id = "miller"

    def __init__(self):
        self.heard_so_far, self.pcm, self.lines, self.cancels = "", b"", [], []

    def hear(self, pcm, end=False):
        self.pcm += pcm
        if end:
            self.lines.append(self.pcm)
            self.pcm = b""

    def cancel(self, played=None):
        self.cancels.append(played)


class PortAudioError(Exception):
    pass


class SoundCards:
    """Stereo devices that open at one rate only. Their time passes only when a test says so."""

    PortAudioError = PortAudioError
    default = SimpleNamespace(hostapi=0)

    def __init__(self, rate, plugged):
        self.rate, self.plugged, self.streams = rate, list(plugged), {}
        self._initialize()

    def _initialize(self):
        self._initialized, self._listed = 1, list(self.plugged)

    def _terminate(self):
        self._initialized = 0

    def query_devices(self):
        return [
            {
                "index": index,
                "name": name,
                "default_samplerate": 16_000.0,
                "max_input_channels": 2 * ("microphone" in name),
                "max_output_channels": 2 * ("microphone" not in name),
            }
            for index, name in enumerate(self._listed)
        ]

    def query_hostapis(self, _):
        at = {name: index for index, name in enumerate(self._listed)}
        return {
            "devices": list(at.values()),
            "default_input_device": at.get("microphone", -1),
            "default_output_device": at.get("speaker", -1),
        }

    def OutputStream(self, device, samplerate, channels, callback, **_):
        if (samplerate, channels) != (self.rate, 2):
            raise PortAudioError("Invalid sample rate")
        name = self._listed[device]
        self.streams[name] = stream = SimpleNamespace(active=True, callback=callback)
        stream.start = stream.abort = lambda: None
        stream.close = lambda: self.streams.pop(name)
        return stream

    InputStream = OutputStream

    def unplug(self, name):
        self.plugged.remove(name)
        self.streams[name].active = False

    def listen(self, seconds):
        """What the speaker plays next."""
        buffer = np.zeros((round(seconds * self.rate), 2), np.float32)
        times = SimpleNamespace(outputBufferDacTime=0, currentTime=0)
        status = SimpleNamespace(output_underflow=False)
        self.streams["speaker"].callback(buffer, len(buffer), times, status)
        return buffer[:, 0]

    def speak(self, samples):
        buffer, status = np.stack([samples, samples], axis=1), SimpleNamespace(input_overflow=False)
        self.streams["microphone"].callback(buffer, len(buffer), None, status)
