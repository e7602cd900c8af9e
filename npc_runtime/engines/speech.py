"""The engines that speak and listen, as the rest of the library sees them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from npc_runtime.engines.encoders import Floats

HEARING_RATE = 16_000
DETECTOR_FRAME = 512
# Speech starts at the higher chance and lasts until the lower, so that it does not flicker.
SPEECH_ABOVE, SILENCE_BELOW = 0.5, 0.35
# Every spoken word reaches this somewhere. Music and chimes pass the others, but seldom this.
SURELY_SPEECH = 0.8

SpeechDetector = Callable[[Floats], float]
"""Takes one stream's frames of DETECTOR_FRAME samples in order; gives the chance of speech."""


@dataclass(frozen=True)
class Take:
    """A line as an engine spoke it, before mood and loudness are applied."""

    samples: Floats
    """Mono, from -1 to 1."""
    rate: int
    phonemes: tuple[tuple[str, float], ...] = ()
    """IPA symbols and their lengths in seconds. Without them the mouth follows the loudness."""


class VoiceEngine(Protocol):
    """Both methods raise ModelError for a voice that is missing or speaks another language."""

    def load(self, voice: str, language: str) -> None:
        """Get ready, so that the first line is as quick as the rest."""

    def synthesise(self, text: str, voice: str, language: str) -> Take:
        """Speak plain words in the everyday manner."""


class Hearing(Protocol):
    """A recogniser. Audio is mono at HEARING_RATE, from -1 to 1."""

    def detector(self) -> SpeechDetector:
        """A detector for a new stream."""

    def transcribe(self, samples: Floats, language: str, names: Sequence[str]) -> str:
        """The words that were spoken, or nothing. `names` are likely to be among them."""
