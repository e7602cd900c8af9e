"""From a written sentence to a clip, in a character's voice and mood."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from npc_authoring import unknown_name
from npc_runtime.audio.clip import Clip, Mouth
from npc_runtime.audio.line_cache import LineCache
from npc_runtime.audio.loudness import audible_span, levelled
from npc_runtime.audio.mouths import mouths_of
from npc_runtime.audio.profile import Delivery, VoiceProfile
from npc_runtime.audio.prosody import reshaped
from npc_runtime.audio.samples import from_pcm, silence, to_pcm
from npc_runtime.engines.speech import VoiceEngine
from npc_runtime.errors import ModelError, NpcError
from npc_runtime.reply.speakable import speakable

LONGEST_LINE = 2000
SENTENCE_PAUSE, CLAUSE_PAUSE = 0.28, 0.1

_CLAUSE_ENDS = tuple(",;:，、")


@dataclass(frozen=True)
class Recording:
    """A sentence in the engine's everyday manner, which any mood can be laid over."""

    everyday: Clip
    written: str
    profile: VoiceProfile

    def delivered(self, delivery: Delivery) -> Clip:
        rate, pace = self.everyday.rate, delivery.pace
        samples = from_pcm(self.everyday.pcm)
        samples = reshaped(samples, rate, pace, delivery.pitch, delivery.variation)
        pause = CLAUSE_PAUSE if self.written.rstrip().endswith(_CLAUSE_ENDS) else SENTENCE_PAUSE
        parts = [levelled(samples, rate, delivery.loudness), silence(round(pause / pace * rate))]
        shapes = {round(mouth.at / pace, 3): mouth.shape for mouth in self.everyday.mouths}
        mouths = tuple(Mouth(*moment) for moment in shapes.items())
        return Clip(to_pcm(np.concatenate(parts)), rate, self.written, mouths)


class Voices:
    """Speaks for every character, from any thread.

    The engine speaks a line once, in its everyday manner, and the mood is laid over that take.
    So a line that is in the cache plays at once in any mood.
    """

    def __init__(self, engines: Mapping[str, VoiceEngine], cache: Path | None = None) -> None:
        self._engines = dict(engines)
        self._cache = LineCache(cache) if cache else None

    def load(self, profile: VoiceProfile, language: str = "en") -> None:
        self._engine(profile).load(profile.voice_for(language), language)

    def prepare(self, written: str, profile: VoiceProfile, language: str = "en") -> None:
        self.record(written, profile, language, keep=True)

    def is_prepared(self, written: str, profile: VoiceProfile, language: str = "en") -> bool:
        spoken = _spoken(written, profile, language)
        key = self._key(spoken, profile, language)
        return not spoken or (self._cache is not None and self._cache.holds(key))

    def speak(
        self,
        written: str,
        profile: VoiceProfile,
        mood: str = "neutral",
        intensity: float = 1.0,
        language: str = "en",
        keep: bool = False,
    ) -> Clip | None:
        """None where there is nothing to say. `keep` puts the line into the cache."""
        recording = self.record(written, profile, language, keep)
        return recording.delivered(profile.delivery_for(mood, intensity)) if recording else None

    def record(
        self, written: str, profile: VoiceProfile, language: str = "en", keep: bool = False
    ) -> Recording | None:
        everyday = self._everyday(_spoken(written, profile, language), profile, language, keep)
        return Recording(everyday, written, profile) if everyday else None

    def _engine(self, profile: VoiceProfile) -> VoiceEngine:
        if profile.engine not in self._engines:
            raise ModelError(unknown_name("voice engine", profile.engine, self._engines))
        return self._engines[profile.engine]

    def _key(self, spoken: str, profile: VoiceProfile, language: str) -> tuple[str, ...]:
        # With the class in the key, an engine that stands in for another gets none of its lines.
        kind = type(self._engines.get(profile.engine)).__qualname__
        return profile.engine, kind, profile.voice_for(language), language, spoken

    def _everyday(
        self, spoken: str, profile: VoiceProfile, language: str, keep: bool
    ) -> Clip | None:
        if not spoken:
            return None
        key = self._key(spoken, profile, language)
        if self._cache and (cached := self._cache.read(key)):
            return cached
        take = self._engine(profile).synthesise(spoken, profile.voice_for(language), language)
        if not take.samples.any():
            return None
        start, end = audible_span(take.samples, take.rate)
        moments = (
            Mouth(min(max(mouth.at * take.rate - start, 0), end - start) / take.rate, mouth.shape)
            for mouth in mouths_of(take)
        )
        clip = Clip(to_pcm(take.samples[start:end]), take.rate, spoken, tuple(moments))
        if keep and self._cache:
            self._cache.write(key, clip)
        return clip


def _spoken(written: str, profile: VoiceProfile, language: str) -> str:
    if len(written) > LONGEST_LINE:
        raise NpcError(f"A voice takes {LONGEST_LINE} characters at a time; split this line up.")
    return speakable(written, language, profile.pronunciations)
