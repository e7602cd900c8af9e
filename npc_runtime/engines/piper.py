"""Piper's neural voices. Piper is under the GPL, so no other part of a turn imports it."""

import atexit
import json
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from npc_authoring import unknown_name
from npc_runtime.audio.samples import silence
from npc_runtime.engines.speech import Take
from npc_runtime.errors import ModelError
from npc_runtime.languages import base_language
from npc_runtime.machine import give_way_to_frames

if TYPE_CHECKING:
    from piper import AudioChunk, PiperVoice

    from npc_runtime.models import ModelStore

# espeak-ng has 160 bytes for the path of a data file, opens it in the system's code page, and
# ends the process when that fails.
LONGEST_DATA_PATH = 120

_PAUSE_SECONDS = 0.2
_ESPEAK_LANGUAGES = {"cmn": "zh", "nb": "no"}

# A voice that was trained only on long sentences babbles for seconds when given a word or two.
# Such a voice is led into each short sentence by another, which is then cut off.
_ONE_WORD, _BABBLE_SECONDS = "[[jˈɛs.]]", 1.3
_LEAD_IN, _SHORT_SENTENCE = "tˈɛn mˈɛn sˈæt æt ðə tˈeɪbəl. ", 20


@dataclass(frozen=True)
class _Voice:
    piper: "PiperVoice"
    babbles: bool


class PiperEngine:
    """A voice is a name in the catalogue, or the path of a Piper .onnx file."""

    def __init__(self, store: "ModelStore", threads: int = 2) -> None:
        self._store = store
        self._threads = threads
        self._voices: dict[str, _Voice] = {}
        self._loading = threading.Lock()
        # glibc keeps freed memory for each thread that has run a voice, so few may. The second is
        # for a reply that would otherwise wait behind a line that is being made ahead.
        self._workers = ThreadPoolExecutor(2, "npc-voice", initializer=give_way_to_frames)

    def load(self, voice: str, language: str) -> None:
        self._workers.submit(self._voice, voice, language).result()

    def synthesise(self, text: str, voice: str, language: str) -> Take:
        return self._workers.submit(self._synthesised, text, voice, language).result()

    def _synthesised(self, text: str, voice: str, language: str) -> Take:
        speaker = self._voice(voice, language)
        rate = speaker.piper.config.sample_rate
        pause = Take(silence(round(_PAUSE_SECONDS * rate)), rate, ((" ", _PAUSE_SECONDS),))
        takes = [part for take in _sentences(speaker, text) for part in (take, pause)]
        aligned = all(take.phonemes for take in takes)
        return Take(
            np.concatenate([silence(0), *(take.samples for take in takes)]),
            rate,
            tuple(phoneme for take in takes for phoneme in take.phonemes if aligned),
        )

    def _voice(self, name: str, language: str) -> _Voice:
        if name not in self._voices:
            with self._loading:
                self._voices[name] = self._voices.get(name) or _tried(self._opened(name))
        voice = self._voices[name]
        speaks = base_language(voice.piper.config.espeak_voice)
        if _ESPEAK_LANGUAGES.get(speaks, speaks) != base_language(language):
            raise ModelError(
                f'The voice {name} does not speak "{language}". '
                'Name one that does under "languages" in the voice profile.'
            )
        return voice

    def _opened(self, name: str) -> "PiperVoice":
        voices = [entry.name for entry in self._store.entries if entry.kind == "voice"]
        if name not in voices and not name.endswith(".onnx"):
            advice = "A profile of that name would be in a voices folder."
            raise ModelError(f"{unknown_name('voice', name, voices)} {advice}")
        model = Path(name) if name.endswith(".onnx") else self._store.path(name)
        if model is None:
            raise ModelError(f"The voice {name} is not downloaded. Run: npc models pull {name}")
        try:
            import onnxruntime
            from piper import PiperConfig, PiperVoice
            from piper.phonemize_espeak import ESPEAK_DATA_DIR
        except ImportError as error:
            raise ModelError(f"Piper cannot be loaded ({error}). Install piper-tts.") from error

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Each voice would otherwise hold on to the memory of its longest sentence.
        options.enable_cpu_mem_arena = False
        # Optimising takes two thirds of the time to load, and hardly speeds a voice up.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no other base
            cure = f"Run: npc models pull {name}" if name in voices else "Download it again."
            raise ModelError(f"The voice {model} cannot be loaded ({error}). {cure}") from error
        return PiperVoice(session, config, espeak_data_dir=_within_reach(ESPEAK_DATA_DIR))


def _tried(piper: "PiperVoice") -> _Voice:
    """The trial also warms the voice up."""
    seconds = sum(s for take in _takes(piper, _ONE_WORD, rhythm=0) for _, s in take.phonemes)
    return _Voice(piper, babbles=seconds > _BABBLE_SECONDS)


def _sentences(voice: _Voice, text: str) -> Iterator[Take]:
    if not voice.babbles:
        yield from _takes(voice.piper, text)
        return
    for phonemes in filter(None, voice.piper.phonemize(text)):
        lead_in = _LEAD_IN if len(phonemes) < _SHORT_SENTENCE else ""
        for take in _takes(voice.piper, f"[[{lead_in}{''.join(phonemes)}]]"):
            cut = round(sum(s for _, s in take.phonemes[: len(lead_in)]) * take.rate)
            yield Take(take.samples[cut:], take.rate, take.phonemes[len(lead_in) :])


def _takes(piper: "PiperVoice", text: str, rhythm: float | None = None) -> Iterator[Take]:
    from piper import SynthesisConfig

    # Left alone, Piper scales every sentence to the same peak, however it was said.
    settings = SynthesisConfig(normalize_audio=False, noise_w_scale=rhythm)
    for chunk in piper.synthesize(text, settings, include_alignments=True):
        yield Take(chunk.audio_float_array, chunk.sample_rate, _timed_phonemes(chunk))


def _timed_phonemes(chunk: "AudioChunk") -> tuple[tuple[str, float], ...]:
    """Piper counts the filler between two phonemes to the first, but it sounds like the second."""
    if not chunk.phoneme_alignments or chunk.phoneme_id_samples is None:
        return ()
    id_starts = np.cumsum([0, *chunk.phoneme_id_samples]) / chunk.sample_rate
    fillers = np.cumsum([len(each.phoneme_ids) for each in chunk.phoneme_alignments[:-1]]) - 1
    lengths = np.diff([0, *id_starts[fillers], id_starts[-1]]).tolist()
    return tuple(zip((each.phoneme for each in chunk.phoneme_alignments), lengths, strict=True))


@cache
def _within_reach(data: Path) -> Path:
    """espeak-ng's data, copied for this run if it lies where espeak-ng cannot open it."""
    if _is_plain(data):
        return data
    # On Windows the temporary folder has the user's name in it; the public folder has not.
    for place in (tempfile.gettempdir(), os.environ.get("PUBLIC")):
        if place and _is_plain(Path(place, "12345678", data.name)):
            folder = tempfile.mkdtemp(prefix="", dir=place)
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            return Path(shutil.copytree(data, Path(folder, data.name)))
    raise ModelError(f"Piper cannot read {data}. Install it under a short path in plain letters.")


def _is_plain(path: Path) -> bool:
    return str(path).isascii() and len(str(path)) <= LONGEST_DATA_PATH
