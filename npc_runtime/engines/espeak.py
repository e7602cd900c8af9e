"""espeak-ng's voices: robotic, but they need no download and speak over a hundred languages."""

import subprocess

from npc_runtime.audio.samples import from_wav, silence
from npc_runtime.engines.speech import Take
from npc_runtime.errors import ModelError

_RATE = 22_050
_PATIENCE_SECONDS = 30


class EspeakEngine:
    """A voice is one of the variants that `espeak-ng --voices=variant` lists, such as "f3"."""

    def load(self, voice: str, language: str) -> None:
        self.synthesise("A.", voice, language)

    def synthesise(self, text: str, voice: str, language: str) -> Take:
        language = language.replace("_", "-").lower()
        if not (voice.replace("_", "").isalnum() and language.replace("-", "").isalnum()):
            raise ModelError(f'"{voice}" in "{language}" is not the name of an espeak-ng voice.')
        command = ["espeak-ng", "--stdin", "--stdout", "-b", "1", "-v", f"{language}+{voice}"]
        try:
            spoken = subprocess.run(
                command, input=text.encode(), capture_output=True, timeout=_PATIENCE_SECONDS
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise ModelError(f"espeak-ng cannot be run ({error}). Install it.") from error
        if spoken.returncode:
            reason = spoken.stderr.decode(errors="replace").strip()
            raise ModelError(f'espeak-ng cannot speak "{language}": {reason}')
        return Take(*from_wav(spoken.stdout)) if spoken.stdout else Take(silence(0), _RATE)
