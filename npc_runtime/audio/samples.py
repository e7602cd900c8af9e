"""Conversions and measures of mono audio."""

import io
import wave

import numpy as np
import soxr

from npc_runtime.engines.encoders import Floats

FULL_SCALE = 32768


def silence(length: int) -> Floats:
    return np.zeros(length, np.float32)


def from_pcm(pcm: bytes) -> Floats:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(FULL_SCALE)


def to_pcm(samples: Floats) -> bytes:
    return np.rint(samples * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype("<i2").tobytes()


def to_wav(pcm: bytes, rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        wav.writeframes(pcm)
    return file.getvalue()


def from_wav(data: bytes) -> tuple[Floats, int]:
    """The samples and the rate of a mono 16-bit WAV file."""
    with wave.open(io.BytesIO(data)) as wav:
        return from_pcm(wav.readframes(wav.getnframes())), wav.getframerate()


def resampled(samples: Floats, rate: int, to_rate: int) -> Floats:
    return np.asarray(soxr.resample(samples, rate, to_rate), np.float32)


def blocks(samples: Floats, size: int) -> Floats:
    """One row a block; the last is filled up with silence."""
    return np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)


def shifted(window: Floats, newest: Floats) -> Floats:
    """The latest samples of a stream, once `newest` has arrived."""
    return np.concatenate([window[len(newest) :], newest])


def strength(samples: Floats) -> Floats:
    """The root mean square along the last axis."""
    return np.asarray(np.sqrt(np.square(samples).mean(axis=-1)), np.float32)


class Framer:
    """Cuts a stream that arrives in pieces of any size into frames of one size."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.rest = silence(0)

    def frames(self, samples: Floats) -> Floats:
        joined = np.concatenate([self.rest, samples])
        whole = len(joined) - len(joined) % self._size
        self.rest = joined[whole:]
        return joined[:whole].reshape(-1, self._size)
