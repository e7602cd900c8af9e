"""Telling speech from other sounds, with the Silero model that comes with faster-whisper."""

import numpy as np

from npc_runtime.engines.encoders import Floats

_CONTEXT = 64
_BLANK = np.zeros((1, 1, 128), np.float32)
_QUIET_BELOW, _QUIET_FRAMES = 0.2, 30


class SileroDetector:
    """Follows one stream. faster-whisper's own wrapper forgets its state at every call."""

    def __init__(self) -> None:
        from faster_whisper.vad import get_vad_model

        self._session = get_vad_model().session
        self._h = self._c = _BLANK
        self._quiet = 0
        self._before = np.zeros(_CONTEXT, np.float32)

    def __call__(self, frame: Floats) -> float:
        inputs = {"input": np.concatenate([self._before, frame])[None], "h": self._h, "c": self._c}
        chance, self._h, self._c = self._session.run(None, inputs)
        self._before = frame[-_CONTEXT:]
        # A long silence in its memory makes the model slow to notice a short word.
        self._quiet = self._quiet + 1 if chance.item() < _QUIET_BELOW else 0
        if self._quiet == _QUIET_FRAMES:
            self._h, self._c, self._quiet = _BLANK, _BLANK, 0
        return float(chance.item())
