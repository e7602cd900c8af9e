"""What every contestant is given: one character, its lines, their recordings and the models."""

import hashlib
import platform
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from npc_runtime.agent.role import Role, load_role
from npc_runtime.audio.profile import VOICE_FILE_SUFFIX, VoiceProfile
from npc_runtime.audio.samples import resampled, silence, to_pcm
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.piper import PiperEngine
from npc_runtime.engines.speech import HEARING_RATE
from npc_runtime.errors import ModelError, NpcError
from npc_runtime.machine import cache_folder, model_threads
from npc_runtime.models import ModelStore
from npc_runtime.tools.acceptance import read_lines

CHARACTER = Path(__file__).with_name("toll_keeper.yaml")
LINES = CHARACTER.with_suffix(".jsonl")
KEY_DOWN_BEFORE, KEY_UP_AFTER = 0.2, 0.2
# A word has ended once the sound stays 34 dB below its peak.
_AUDIBLE = 0.02


@dataclass(frozen=True)
class Interview:
    role: Role
    lines: tuple[str, ...]
    model: str
    store: ModelStore

    @classmethod
    def read(
        cls,
        character: Path = CHARACTER,
        lines: Path = LINES,
        model: str = "default",
        count: int | None = None,
    ) -> "Interview":
        role, store = load_role(character), ModelStore()
        if role.voice is None:
            role = replace(role, voice=VoiceProfile(voice=store.default("voice").name))
        return cls(role, tuple(probe.line for probe in read_lines(lines)[:count]), model, store)

    @property
    def setting(self) -> str:
        return (
            f"{self.chat_file.name}, {model_threads()} threads, {platform.system()} "
            f"{platform.machine()}; {len(self.lines)} lines to {self.role.character.name}"
        )

    @property
    def chat_file(self) -> Path:
        name = self.store.default("chat").name if self.model == "default" else self.model
        if (path := Path(name).expanduser()).is_file():
            return path.resolve()
        if name not in (entry.name for entry in self.store.entries if entry.kind == "chat"):
            raise NpcError(
                f'The benchmark needs a GGUF file or a chat model from "npc models list", '
                f'and "{name}" is neither.'
            )
        return self._fetched(name)

    @property
    def hearing_folder(self) -> Path:
        return self._fetched(self.store.default("hearing").name)

    @property
    def voice_file(self) -> Path:
        profile = self.role.voice
        if profile is None or profile.engine != "piper":
            raise NpcError("The benchmark needs a character with a Piper voice.")
        voice = profile.voice_for(self.role.character.language)
        return Path(voice) if voice.endswith(VOICE_FILE_SUFFIX) else self._fetched(voice)

    @cached_property
    def recordings(self) -> list[Path]:
        """Raw 16 kHz audio, from key down to key up. It is kept, so every run hears the same."""
        engine, voice = PiperEngine(self.store, model_threads()), self._players_voice
        folder = cache_folder() / "bench"
        folder.mkdir(parents=True, exist_ok=True)
        paths = []
        for line in self.lines:
            path = folder / f"{hashlib.sha256(f'{voice} {line}'.encode()).hexdigest()[:24]}.pcm"
            if not path.exists():
                take = engine.synthesise(line, voice, self.role.character.language)
                part = path.with_suffix(".part")
                part.write_bytes(_as_captured(resampled(take.samples, take.rate, HEARING_RATE)))
                part.replace(path)
            paths.append(path)
        return paths

    @property
    def _players_voice(self) -> str:
        """Another than the character's, unless no other speaks its language."""
        own = self.voice_file
        prefix = f"{self.role.character.language.split('-')[0]}_"
        names = (e.name for e in self.store.entries if e.kind == "voice")
        others = (
            n for n in names if n.startswith(prefix) and self.store.path(n) not in (None, own)
        )
        return next(others, str(own))

    def _fetched(self, name: str) -> Path:
        if (path := self.store.path(name)) is None:
            raise ModelError(f"{name} is not downloaded. Run: npc models pull {name}")
        return path


def _as_captured(samples: Floats) -> bytes:
    loud = np.flatnonzero(np.abs(samples) >= _AUDIBLE * np.abs(samples).max())
    before, after = (silence(round(s * HEARING_RATE)) for s in (KEY_DOWN_BEFORE, KEY_UP_AFTER))
    return to_pcm(np.concatenate([before, samples[loud[0] : loud[-1] + 1], after]))
