"""Voice profiles: who speaks, how they say odd words, and how each mood sounds."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from npc_authoring import Authored, Document
from npc_runtime.languages import base_language

PROFILE_FOLDER = "voices"
PROFILE_SUFFIXES = (".yaml", ".yml")
VOICE_FILE_SUFFIX = ".onnx"

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]


class Delivery(Authored):
    """A manner of speaking."""

    pace: float = Field(default=1.0, ge=0.5, le=2.0)
    """Above 1 is quicker."""
    pitch: float = Field(default=0.0, ge=-6.0, le=6.0)
    """Semitones."""
    loudness: float = Field(default=0.0, ge=-20.0, le=6.0)
    """Decibels."""
    variation: float = Field(default=1.0, ge=0.0, le=2.0)
    """How far the melody strays from the voice's middle pitch: 0 is a monotone."""

    def shaded(self, mood: "Delivery", intensity: float) -> "Delivery":
        """This delivery with a mood laid over it."""
        share = min(max(intensity, 0.0), 1.0)
        return Delivery.model_construct(
            pace=self.pace * mood.pace**share,
            pitch=self.pitch + mood.pitch * share,
            loudness=self.loudness + mood.loudness * share,
            variation=self.variation * (1 + (mood.variation - 1) * share),
        )


MOODS = {
    "warm": Delivery(pace=0.92, pitch=0.8, loudness=-0.5, variation=1.15),
    "amused": Delivery(pace=1.06, pitch=1.6, loudness=0.5, variation=1.35),
    "wary": Delivery(pace=0.92, pitch=-0.9, loudness=-1.5, variation=0.75),
    "angry": Delivery(pace=1.13, pitch=0.6, loudness=3.5, variation=1.3),
    "afraid": Delivery(pace=1.16, pitch=2.4, loudness=-1.0, variation=0.85),
    "sad": Delivery(pace=0.83, pitch=-1.6, loudness=-3.0, variation=0.6),
    "ashamed": Delivery(pace=0.87, pitch=-0.6, loudness=-4.5, variation=0.65),
}


class VoiceProfile(Authored):
    voice: Word
    """The engine's name for the voice."""
    engine: Word = "piper"
    languages: dict[str, Word] = Field(default_factory=dict)
    """The voice for each further language, by its code."""
    delivery: Delivery = Delivery()
    """The everyday manner, which moods are laid over."""
    moods: dict[str, Delivery] = Field(default_factory=dict)
    """New moods, and replacements for the built-in ones."""
    pronunciations: dict[Word, Word] = Field(default_factory=dict)
    """Words, and respellings that the voice says rightly."""

    def voice_for(self, language: str) -> str:
        own = self.languages.get(language) or self.languages.get(base_language(language))
        return own or self.voice

    def delivery_for(self, mood: str, intensity: float) -> Delivery:
        """A mood that has no delivery sounds like every day."""
        return self.delivery.shaded((MOODS | self.moods).get(mood, Delivery()), intensity)


def find_profile(name: str, folder: Path) -> VoiceProfile:
    """The profile that `voice: name` means in a character file that lies in `folder`."""
    start = folder.resolve()
    if name.endswith(PROFILE_SUFFIXES):
        return _profile(Document.read(start / name), (start / name).parent)
    for above in (start, *start.parents):
        for suffix in PROFILE_SUFFIXES:
            if (path := above / PROFILE_FOLDER / f"{name}{suffix}").is_file():
                return _profile(Document.read(path), path.parent)
    return _profile(Document({"voice": name}), start)


def listed_profile(name: str, files: Mapping[str, Path]) -> VoiceProfile:
    """The profile that `voice: name` means where only `files` may be read."""
    paths = (files.get(f"{PROFILE_FOLDER}/{name}{suffix}") for suffix in PROFILE_SUFFIXES)
    path = next(filter(None, paths), None)
    return (Document.read(path) if path else Document({"voice": name})).validate(VoiceProfile)


def _profile(document: Document, folder: Path) -> VoiceProfile:
    """With the voices that are files found from `folder`."""

    def found(voice: str) -> str:
        return str(folder / voice) if voice.endswith(VOICE_FILE_SUFFIX) else voice

    profile = document.validate(VoiceProfile)
    languages = {code: found(voice) for code, voice in profile.languages.items()}
    return profile.model_copy(update={"voice": found(profile.voice), "languages": languages})
