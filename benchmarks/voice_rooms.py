"""Hands-free in simulated rooms, faster than real time.

    python -m benchmarks.voice_rooms DATA [--seeds 10]

DATA is as for benchmarks.voice. The ear, the turn-taking and the playback are the real ones. The
loop from speaker to microphone is closed, so a character that hushes stops its own echo.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.voice_material import Material, delays_summary, onsets
from npc_runtime import Audio
from npc_runtime.audio.loudness import levelled
from npc_runtime.audio.open_microphone import OpenMicrophone
from npc_runtime.audio.playback import Playback
from npc_runtime.audio.samples import blocks, strength, to_pcm
from tests.audio.doubles import Partner
from tests.audio.sounds import RATE, hiss, quiet

BLOCK = RATE // 50
TO_SPEAKER, FROM_MICROPHONE = 0.08, 0.06
SIZE = 2**14


@dataclass(frozen=True)
class Room:
    decibels: float
    """The echo, against what was played. The player speaks at -3."""
    reverberation: float = 0.0
    """Seconds to fall by 60 dB."""
    reflections: float = 0.0
    """Their energy, against the direct sound's."""
    overdrive: float = 0.01
    drift: float = 0.0
    """Between the clocks of speaker and microphone."""
    hiss: float = 0.001


ROOMS = {
    "headphones": Room(-100),
    "noisy headphones": Room(-100, hiss=0.01),
    "loopback": Room(-6, hiss=0),
    "desk": Room(-9, 0.3, 0.2),
    "bare room": Room(-6, 0.6, 1, hiss=0.003),
    "far speakers": Room(-9, 0.7, 8, hiss=0.003),
    "two clocks": Room(-9, 0.3, 0.2, drift=3e-5),
    "loud laptop": Room(3, 0.3, 0.05, overdrive=1.5),
}


class Simulation:
    def __init__(self, room, rng):
        self.room, self.rng = room, rng
        self.cues, self.speaker = [], []
        self.playback = Playback()
        self.microphone = OpenMicrophone(Partner(), self._cue)
        self._turn, self._coming = 0, np.zeros(SIZE)
        self.slip()
        tail = rng.normal(size=RATE // 2) * (np.arange(RATE // 2) > 40)
        tail *= 1000 ** (-np.arange(len(tail)) / RATE / max(room.reverberation, 0.01))
        response = tail / np.linalg.norm(tail) * np.sqrt(room.reflections)
        response[0] = 1
        response *= 10 ** (room.decibels / 20) / np.linalg.norm(response)
        self._response = np.fft.rfft(response, SIZE)
        self.rest()

    def slip(self):
        """As when the sound system loses audio."""
        self._delay = (TO_SPEAKER + FROM_MICROPHONE + self.rng.uniform(0, 0.06)) * RATE

    def play(self, clips):
        self._turn += 1
        for clip in clips:
            self.playback.add(Audio("character", self._turn, clip))

    def run(self, sound, until=None):
        """Time passes while this reaches the microphone."""
        for block in blocks(sound, BLOCK):
            played = self.playback.render(BLOCK, RATE, 0)
            self.speaker.append(played)
            self._delay += self.room.drift * BLOCK
            if played.any():
                driven = np.tanh(played * self.room.overdrive) / self.room.overdrive
                later = np.exp(-2j * np.pi * np.fft.rfftfreq(SIZE) * self._delay)
                self._coming += np.fft.irfft(np.fft.rfft(driven, SIZE) * self._response * later)
            captured = block + self._coming[:BLOCK] + self.rng.normal(0, self.room.hiss, BLOCK)
            self._coming = np.pad(self._coming[BLOCK:], (0, BLOCK))
            self.microphone.feed(to_pcm(captured), to_pcm(played))
            if until in self.cues:
                return

    def rest(self):
        self.playback.stop(None)
        self.run(quiet(0.5))
        self.microphone.feed(b"", end=True)
        self.run(quiet(0.2))
        self.cues, self.speaker = [], []

    def interrupt(self, speech, voice):
        """Seconds from the start of the player's speech to silence. None if they are not heard."""
        self.play(speech)
        lead = round(self.rng.uniform(0.5, 2) * RATE)
        began = lead / RATE + onsets(voice)[1] - FROM_MICROPHONE
        self.run(np.pad(levelled(voice, RATE, -3), (lead, RATE // 2)), until="start")
        levels = strength(blocks(np.concatenate(self.speaker), RATE // 100))
        ended = (np.flatnonzero(levels > levels.max() / 20)[-1] + 1) / 100 + TO_SPEAKER
        heard = "start" in self.cues and len(self.speaker) * BLOCK > lead
        self.rest()
        return max(ended - began, 0) if heard else None

    def disturb(self, speech, noise):
        """The cues that a noise and the character's own voice give."""
        self.play(speech)
        lead = round(self.rng.uniform(0, 3) * RATE)
        self.run(np.pad(noise * self.rng.uniform(0.3, 1), (lead, RATE // 2)))
        cues = set(self.cues)
        self.rest()
        return cues

    def _cue(self, cue):
        self.cues.append(cue)
        if cue == "start":
            self.playback.stop(None)
        self.playback.hold(cue == "hush")


def some(items, rng):
    return items[rng.integers(len(items))]


def interruptions(room, material, seeds, seed):
    """Each simulation starts knowing nothing of its room."""
    situations = ["first line", *5 * ["later"], "after a slip"]
    delays = {situation: [] for situation in situations}
    for rng in (np.random.default_rng([seed, at]) for at in range(seeds)):
        simulation = Simulation(room, rng)
        for situation in situations:
            if situation == "after a slip":
                simulation.slip()
            _, voice = some(some([material.recordings, material.questions], rng), rng)
            delays[situation].append(simulation.interrupt(some(material.speeches, rng), voice))
    for situation, found in delays.items():
        print(f"  {situation}: {delays_summary(found)}")


def false_turns(room, material, rng):
    simulation, turns, pauses = Simulation(room, rng), Counter(), Counter()
    faint = {f"own voice {at}": hiss(4, rng) / 1000 for at in range(5)}
    for name, noise in (faint | material.noises).items():
        if name == "own voice 4":
            simulation.slip()
        start = rng.integers(max(len(noise) - 6 * RATE, 1))
        cues = simulation.disturb(some(material.speeches, rng), noise[start : start + 6 * RATE])
        turns[name] += "start" in cues
        pauses[name] += "hush" in cues
    print(f"  of {len(turns)} noises, these start a turn: {[*+turns]}; a pause: {[*+pauses]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    material = Material(options.data)
    for at, (name, room) in enumerate(ROOMS.items()):
        print(name)
        interruptions(room, material, options.seeds, at)
        false_turns(room, material, np.random.default_rng(at))


if __name__ == "__main__":
    main()
