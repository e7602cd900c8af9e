"""Whisper, through faster-whisper, on a window no longer than the line needs."""

import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from npc_runtime.audio.samples import silence
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.silero import SileroDetector
from npc_runtime.engines.speech import HEARING_RATE, SpeechDetector
from npc_runtime.errors import ModelError
from npc_runtime.languages import base_language

FULL_WINDOW = 30.0
SHORTEST_WINDOW = 10.0
SILENCE_AFTER = 4.0
MOST_HINT_TOKENS = 96
BEAMS = 3
NOISE_BELOW = -1.0

# More than anyone speaks. Other scripts take several tokens a letter.
_ENGLISH_TOKENS_A_SECOND, _OTHER_TOKENS_A_SECOND = 10, 30
_REPEATED = re.compile(r"^(.+?)[.,?!]* \1[.,?!]* ", re.IGNORECASE)


@dataclass(frozen=True)
class _Reading:
    text: str
    confidence: float
    no_speech: float
    loops: bool


class WhisperHearing:
    """Runs on a graphics card where that works, and otherwise on the processor."""

    def __init__(
        self, path: Path, threads: int = 2, notify: Callable[[str], None] = lambda _: None
    ) -> None:
        self._path = path
        self._threads = threads
        self._notify = notify
        self._whisper: Any = None
        self._loading = threading.Lock()

    def load(self) -> None:
        with self._loading:
            self._whisper = self._whisper or self._opened()

    def detector(self) -> SpeechDetector:
        return SileroDetector()

    def transcribe(self, samples: Floats, language: str, names: Sequence[str]) -> str:
        self.load()
        language = base_language(language)
        if language not in self._whisper.supported_languages:
            raise ModelError(f'The recogniser in {self._path} does not know "{language}".')
        window = max(SHORTEST_WINDOW, len(samples) / HEARING_RATE + SILENCE_AFTER)
        reading = _read(self._whisper, samples, language, names, min(window, FULL_WINDOW))
        # Whisper was trained on full windows, and on a short one it now and then repeats itself.
        if reading.loops or _REPEATED.search(f"{reading.text} "):
            reading = _read(self._whisper, samples, language, names, FULL_WINDOW)
        is_noise = reading.no_speech > 0.6 and reading.confidence < NOISE_BELOW
        return "" if is_noise or reading.loops else reading.text

    def _opened(self) -> Any:
        # Without this file faster-whisper would go online for it.
        if not (self._path / "tokenizer.json").is_file():
            raise ModelError(f"{self._path} has no tokenizer.json. Download the model again.")
        import ctranslate2

        if ctranslate2.get_cuda_device_count():
            try:
                return self._warmed("cuda")
            except ModelError as error:
                cause = error.__cause__
            whisper = self._warmed("cpu")
            self._notify(f"Speech is recognised on the processor, not the graphics card: {cause}")
            return whisper
        return self._warmed("cpu")

    def _warmed(self, device: str) -> Any:
        from faster_whisper import WhisperModel

        try:
            whisper = WhisperModel(
                str(self._path), device=device, compute_type="int8", cpu_threads=self._threads
            )
            # CUDA's libraries are not looked for until the model first runs.
            _read(whisper, silence(HEARING_RATE // 10), "en", (), 1.0)
        except Exception as error:  # the tokenizer raises the base class
            raise ModelError(
                f"The recogniser in {self._path} cannot be loaded ({error}). Download it again."
            ) from error
        self.detector()
        return whisper


def _read(
    whisper: Any, samples: Floats, language: str, names: Sequence[str], window: float
) -> _Reading:
    from faster_whisper.tokenizer import Tokenizer
    from faster_whisper.transcribe import get_suppressed_tokens

    tokenizer = Tokenizer(
        whisper.hf_tokenizer, whisper.model.is_multilingual, "transcribe", language
    )
    length = int(window * 50) * HEARING_RATE // 50
    padded = np.concatenate([samples, silence(length)])[:length]
    encoded = whisper.encode(whisper.feature_extractor(padded, padding=0))
    hints = tokenizer.encode(f" {', '.join(names)}.")[:MOST_HINT_TOKENS] if names else []
    # A name is text, even where it is spelled like one of the model's control tokens.
    hints = [token for token in hints if token < tokenizer.eot]
    prompt = whisper.get_prompt(tokenizer, hints, without_timestamps=True)
    fastest = _ENGLISH_TOKENS_A_SECOND if language == "en" else _OTHER_TOKENS_A_SECOND
    most_tokens = 10 + int(len(samples) / HEARING_RATE * fastest)
    [result] = whisper.model.generate(
        encoded,
        [prompt],
        beam_size=BEAMS,
        max_length=min(448, 2 * most_tokens + len(prompt)),
        return_scores=True,
        return_no_speech_prob=True,
        suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
    )
    tokens = result.sequences_ids[0]
    return _Reading(
        text=tokenizer.decode(tokens).strip(),
        confidence=result.scores[0] * len(tokens) / (len(tokens) + 1),
        no_speech=result.no_speech_prob,
        loops=len(tokens) >= most_tokens,
    )
