"""The player's preferences, and the file that keeps them."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.replacing import replacing

VERSION = 1
LARGEST_FILE = 64_000

TextSize = Literal["Small", "Medium", "Large", "Largest"]
TextSpeed = Literal["Slow", "Steady", "Quick", "At once"]
ZOOMS: dict[TextSize, float] = {"Small": 0.9, "Medium": 1, "Large": 1.15, "Largest": 1.3}
LETTERS_A_SECOND: dict[TextSpeed, float] = {"Slow": 22, "Steady": 45, "Quick": 90, "At once": 1e9}
Volume = Annotated[float, Field(ge=0, le=1)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    text_size: TextSize = "Medium"
    text_speed: TextSpeed = "Steady"
    dyslexia_font: bool = False
    captions: bool = True
    motion: bool = True
    full_screen: bool = False
    voices: Volume = 1
    music: Volume = 0.6
    sounds: Volume = 0.7
    speaker: str | None = None
    microphone: str | None = None
    hands_free: bool = False
    talk_key: str = "space"
    mods_off: tuple[str, ...] = ()
    """The names of mods' folders."""
    model: str | None = "default"
    """A catalogue name or a GGUF file; None plays on authored lines alone."""


class SettingsFile:
    """A file that cannot be understood is reported in `problem`, and never written over."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""
        self.settings = Settings()
        try:
            self.settings = self._read()
        except FileNotFoundError:
            pass
        except (OSError, ValueError, RecursionError) as error:
            self.problem = (
                f"The settings in {path} were not read: {_reason(error)}. "
                "Until you mend or delete that file, changes last only until you quit."
            )

    def write(self) -> None:
        if self.problem:
            return
        stored = {"version": VERSION, **self.settings.model_dump()}
        with replacing(self.path) as file:
            file.write(f"{json.dumps(stored, indent=2)}\n".encode())

    def _read(self) -> Settings:
        if self.path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"the file is over {LARGEST_FILE // 1000} kB")
        stored = json.loads(self.path.read_text(encoding="utf-8-sig"))
        version = stored.pop("version", None) if isinstance(stored, dict) else None
        if version != VERSION:
            raise ValueError(f"their version is {version}, and this game reads version {VERSION}")
        return Settings.model_validate(stored)


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{first['loc'][0]}: {first['msg']}"
    return str(error)
