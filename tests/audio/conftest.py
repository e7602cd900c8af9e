from pathlib import Path

import pytest

from npc_runtime.audio.profile import find_profile
from npc_runtime.audio.samples import from_pcm, resampled
from npc_runtime.audio.voices import Voices
from npc_runtime.engines.espeak import EspeakEngine
from npc_runtime.engines.piper import PiperEngine
from npc_runtime.engines.whisper import WhisperHearing
from npc_runtime.models import ModelStore
from tests.audio.sounds import RATE
from tests.sound_server import sound_server  # noqa: F401

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="package")
def real_voices(tmp_path_factory):
    import onnxruntime

    # Piper draws noise for every take.
    onnxruntime.set_seed(0)
    engines = {"piper": PiperEngine(ModelStore(), threads=1), "espeak": EspeakEngine()}
    return Voices(engines, tmp_path_factory.mktemp("lines"))


@pytest.fixture(scope="package")
def whisper():
    path = ModelStore().default_path("hearing")
    assert path, 'run "npc models pull"'
    return WhisperHearing(path, threads=1)


@pytest.fixture(scope="package")
def speech(real_voices):
    """A line in one of the shipped voices, at 16 kHz."""

    def spoken(text, voice="harriet", mood="neutral"):
        clip = real_voices.speak(text, find_profile(voice, ROOT), mood, keep=True)
        return resampled(from_pcm(clip.pcm), clip.rate, RATE)

    return spoken


@pytest.fixture
def miller(tmp_path):
    path = tmp_path / "miller.yaml"
    path.write_text("name: Wystan\npersona: A miller.\nvoice: plain\nnames: [Quarrendon]\n")
    return path
