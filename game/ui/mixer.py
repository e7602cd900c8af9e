"""Ambience, music and sound effects. With no audio device it is simply silent."""

import logging
from collections.abc import Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame import mixer
from pygame._sdl2.audio import get_audio_device_names

DUCKED = 0.3
# Shares of full volume a second.
FADE, DUCK, RECOVER = 0.8, 5.0, 0.7
CHANNELS = 16

log = logging.getLogger(__name__)


class Mixer:
    def __init__(self, files: Mapping[str, Path]) -> None:
        self.files = files
        self.is_open = False
        self._worker = ThreadPoolExecutor(1, "sound")
        self._sounds: dict[str, Future[mixer.Sound | None]] = {}
        self._levels: dict[str, float] = {}
        self._waiting: list[tuple[str, float]] = []
        self._room = 1.0
        """How much of their volume the loops have, when speech has taken its share."""

    def open(self, speaker: str | None) -> None:
        self._shut()
        try:
            mixer.init(44100, buffer=2048, allowedchanges=0)
            # The voices' library may know the same device by a shortened name.
            named = [n for n in get_audio_device_names(False) if speaker and n.startswith(speaker)]
            if named:
                mixer.quit()
                mixer.init(44100, buffer=2048, devicename=named[0], allowedchanges=0)
        except pygame.error as error:
            log.info("No sound: %s", error)
            return
        mixer.set_num_channels(CHANNELS)
        self.is_open = True

    def change(self, files: Mapping[str, Path]) -> None:
        """Play from these files from now on."""
        self._forget()
        self.files = files
        if self.is_open:
            mixer.stop()

    def play(self, name: str, volume: float) -> None:
        if self.is_open:
            self._waiting.append((name, volume))

    def update(self, loops: Mapping[str, float], speech: bool, elapsed: float) -> None:
        """Fade towards these loops at these volumes, and duck them under speech."""
        if not self.is_open:
            return
        goal, pace = (DUCKED, DUCK) if speech else (1, RECOVER)
        self._room = _towards(self._room, goal, pace * elapsed)
        for name in self._ready({*loops, *self._levels}):
            self._fade(name, loops.get(name, 0), elapsed)
        ready = self._ready([name for name, _ in self._waiting])
        for name, volume in self._waiting:
            if name in ready and (sound := self._sounds[name].result()):
                sound.set_volume(volume)
                sound.play()
        self._waiting = [wish for wish in self._waiting if wish[0] not in ready]

    def close(self) -> None:
        self._shut()
        self._worker.shutdown()

    def _fade(self, name: str, goal: float, elapsed: float) -> None:
        if (sound := self._sounds[name].result()) is None:
            return
        level = _towards(self._levels.get(name, 0), goal, FADE * elapsed)
        sound.set_volume(level * self._room)
        if level and name not in self._levels:
            sound.play(loops=-1)
        self._levels[name] = level
        if not level:
            sound.stop()
            del self._levels[name]

    def _ready(self, names: Collection[str]) -> list[str]:
        for name in names:
            if name not in self._sounds:
                self._sounds[name] = self._worker.submit(self._read, name)
        return [name for name in names if self._sounds[name].done()]

    def _read(self, name: str) -> mixer.Sound | None:
        try:
            return mixer.Sound(self.files[f"{name}.ogg"])
        except (KeyError, OSError, pygame.error) as error:
            log.info("No sound %s: %s", name, error)
            return None

    def _shut(self) -> None:
        self._forget()
        self.is_open = False
        mixer.quit()

    def _forget(self) -> None:
        # The mixer must outlive any sound that is still being decoded.
        for loading in self._sounds.values():
            loading.result()
        self._sounds, self._levels, self._waiting = {}, {}, []


def _towards(value: float, goal: float, step: float) -> float:
    return min(max(goal, value - step), value + step)
