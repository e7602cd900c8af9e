"""Whisper, through faster-whisper, on a window no longer than the line needs."""

import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from npc_runtime.audio.samples import silence
from npc_runtime.engines.consensus import consensus
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.silero import SileroDetector
from npc_runtime.engines.speech import HEARING_RATE, SpeechDetector
from npc_runtime.errors import ModelError
from npc_runtime.languages import base_language

FULL_WINDOW = 30.0
SHORTEST_WINDOW = 10.0
SILENCE_AFTER = 4.0
SHORT_LINE = 3.0
MOST_HINT_TOKENS = 96
BEAMS, MORE_BEAMS = 3, 5
UNSURE_BELOW, FEW_WORDS = 0.6, 3
NOISE_BELOW = -1.0

# More than anyone speaks. Other scripts take several tokens a letter.
_ENGLISH_TOKENS_A_SECOND, _OTHER_TOKENS_A_SECOND = 10, 30
_REPEATED = re.compile(r"^(.+?)[.,?!]* \1[.,?!]* ", re.IGNORECASE)


@dataclass(frozen=True)
class _Reading:
    text: str
    agreement: float
    """The share of the chance that went to these words."""
    is_noise: bool
    loops: bool


class WhisperHearing:
    """Runs on a graphics card where that works, and otherwise on the processor."""

    def __init__(
        self, path: Path, threads: int = 2, notify: Callable[[str], None] = lambda _: None
    ) -> None:
        self._path = path
        self._threads = threads
        self._notify = notify
        self._reader: _Reader | None = None
        self._loading = threading.Lock()

    def load(self) -> None:
        self._loaded()

    def detector(self) -> SpeechDetector:
        return SileroDetector()

    def transcribe(self, samples: Floats, language: str, names: Sequence[str]) -> str:
        reader, language = self._loaded(), base_language(language)
        if language not in reader.whisper.supported_languages:
            raise ModelError(f'The recogniser in {self._path} does not know "{language}".')
        reading = reader.quickly(samples, language, names)
        is_short = (
            len(samples) < SHORT_LINE * HEARING_RATE and len(reading.text.split()) <= FEW_WORDS
        )
        # Whisper was trained on full windows, and on a short one it now and then repeats itself.
        if reading.loops or _REPEATED.search(f"{reading.text} "):
            reading = reader.carefully(samples, language, names)
        elif is_short and reading.agreement < UNSURE_BELOW and not reading.is_noise:
            # Hints pull other words astray, so they stay only where one seems to have been said.
            hinted = any(name.casefold() in reading.text.casefold() for name in names)
            reading = reader.carefully(samples, language, names if hinted else ())
        return "" if reading.is_noise or reading.loops else reading.text

    def _loaded(self) -> "_Reader":
        with self._loading:
            self._reader = self._reader or self._opened()
            return self._reader

    def _opened(self) -> "_Reader":
        # Without this file faster-whisper would go online for it.
        if not (self._path / "tokenizer.json").is_file():
            raise ModelError(f"{self._path} has no tokenizer.json. Download the model again.")
        import ctranslate2

        if ctranslate2.get_cuda_device_count():
            try:
                return self._warmed("cuda")
            except ModelError as error:
                cause = error.__cause__
            reader = self._warmed("cpu")
            self._notify(f"Speech is recognised on the processor, not the graphics card: {cause}")
            return reader
        return self._warmed("cpu")

    def _warmed(self, device: str) -> "_Reader":
        from faster_whisper import WhisperModel

        try:
            whisper = WhisperModel(
                str(self._path), device=device, compute_type="int8", cpu_threads=self._threads
            )
            # CUDA's libraries are not looked for until the model first runs.
            reader = _Reader(whisper)
        except Exception as error:  # the tokenizer raises the base class
            raise ModelError(
                f"The recogniser in {self._path} cannot be loaded ({error}). Download it again."
            ) from error
        self.detector()
        return reader


class _Reader:
    def __init__(self, whisper: Any) -> None:
        self.whisper = whisper
        # A hum first, since the features of silence depend on the loudest sound beside it.
        hum = (np.sin(np.arange(HEARING_RATE // 4) / 10) / 20).astype(np.float32)
        self._silence = self._encoded(hum, FULL_WINDOW)

    def quickly(self, samples: Floats, language: str, names: Sequence[str]) -> _Reading:
        """Encoding takes most of the time, so the window is cut short."""
        seconds = len(samples) / HEARING_RATE
        window = min(max(SHORTEST_WINDOW, seconds + SILENCE_AFTER), FULL_WINDOW)
        encoded = self._encoded(samples, window)
        if seconds < SHORT_LINE:
            # With few words to go on, the decoder misses the full window that it was trained on.
            encoded = np.concatenate([encoded, self._silence[:, encoded.shape[1] :]], axis=1)
        return self._decoded(encoded, seconds, language, names, carefully=False)

    def carefully(self, samples: Floats, language: str, names: Sequence[str]) -> _Reading:
        """As Whisper's makers run it."""
        encoded = self._encoded(samples, FULL_WINDOW)
        return self._decoded(encoded, len(samples) / HEARING_RATE, language, names, carefully=True)

    def _encoded(self, samples: Floats, window: float) -> Floats:
        from faster_whisper.transcribe import get_ctranslate2_storage

        length = int(window * 50) * HEARING_RATE // 50
        padded = np.concatenate([samples, silence(length)])[:length]
        features = self.whisper.feature_extractor(padded, padding=0)[None]
        return np.array(self.whisper.model.encode(get_ctranslate2_storage(features), to_cpu=True))

    def _decoded(
        self, encoded: Floats, seconds: float, language: str, names: Sequence[str], carefully: bool
    ) -> _Reading:
        from faster_whisper.tokenizer import Tokenizer
        from faster_whisper.transcribe import get_ctranslate2_storage, get_suppressed_tokens

        whisper = self.whisper
        tokenizer = Tokenizer(
            whisper.hf_tokenizer, whisper.model.is_multilingual, "transcribe", language
        )
        hints = tokenizer.encode(f" {', '.join(names)}.")[:MOST_HINT_TOKENS] if names else []
        # A name is text, even where it is spelled like one of the model's control tokens.
        hints = [token for token in hints if token < tokenizer.eot]
        prompt = whisper.get_prompt(tokenizer, hints, without_timestamps=not carefully)
        fastest = _ENGLISH_TOKENS_A_SECOND if language == "en" else _OTHER_TOKENS_A_SECOND
        most_tokens, beams = 10 + int(seconds * fastest), MORE_BEAMS if carefully else BEAMS
        [result] = whisper.model.generate(
            get_ctranslate2_storage(encoded),
            [prompt],
            beam_size=beams,
            num_hypotheses=beams,
            max_length=min(448, 2 * most_tokens + len(prompt)),
            return_scores=True,
            return_no_speech_prob=True,
            suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
        )
        guesses = [
            (tokenizer.decode(tokens).strip(), score * len(tokens))
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]
        text, agreement = consensus(guesses, language)
        length = len(result.sequences_ids[0])
        confidence = guesses[0][1] / (length + 1)
        is_noise = result.no_speech_prob > 0.6 and confidence < NOISE_BELOW
        return _Reading(text, agreement, is_noise, loops=length >= most_tokens)
