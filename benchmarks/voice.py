"""Interruption, false turns, recognition, mouth shapes and moods, through a real sound server.

    python -m benchmarks.voice DATA [--only ROW ...] [--minutes 10]

DATA holds speech.jsonl, whose lines are {"file": ..., "text": ...}. The server is the private
PulseAudio of tests/sound_server.py, and everything runs in real time.
"""

import argparse
import re
import time
from dataclasses import dataclass
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit

from benchmarks.voice_material import (
    CAST,
    HINTS,
    HISSING_LINES,
    LINES,
    ROOT,
    SPEAKERS,
    Material,
    delays_summary,
    onsets,
    spread,
)
from npc_runtime.audio.headset import Headset
from npc_runtime.audio.listener import Listener
from npc_runtime.audio.loudness import audible_span, levelled, loudness
from npc_runtime.audio.profile import MOODS, find_profile
from npc_runtime.audio.prosody import middle_pitch, pitch_track
from npc_runtime.audio.samples import blocks, from_pcm, strength
from npc_runtime.audio.voices import Voices
from npc_runtime.engines.piper import PiperEngine
from npc_runtime.engines.whisper import WhisperHearing
from npc_runtime.models import ModelStore
from tests.audio.sounds import RATE
from tests.sound_server import running_sound_server


@dataclass
class Line:
    clip: object
    turn: int
    agent: str = "character"


class Character:
    """Stands where an agent would, so that no chat model competes for the processor."""

    id = "character"

    def __init__(self, hearing):
        self._hearing, self._listener, self._pcm = hearing, None, b""
        self.turns = []

    @property
    def heard_so_far(self):
        return self._listener.heard_so_far if self._listener else ""

    def hear(self, pcm, end=False):
        self._listener = self._listener or Listener(self._hearing, "en", HINTS)
        self._listener.feed(pcm)
        self._pcm += pcm
        if end:
            self.turns.append((self._listener.finish(), from_pcm(self._pcm)))
            self._listener, self._pcm = None, b""

    def cancel(self, played=None):
        """The headset has already fallen silent."""


class Stage:
    def __init__(self, server, headset, data):
        store = ModelStore()
        self.server, self.headset, self.material = server, headset, Material(data)
        self.hearing_path = store.default_path("hearing")
        self.hearing = WhisperHearing(self.hearing_path)
        self.hearing.load()
        self.headset.partner = self.character = Character(self.hearing)
        self._turn = 0
        self.run_until(lambda: headset.can_hear and headset.can_speak)

    def play(self, *clips):
        self._turn += 1
        for clip in clips:
            self.headset.play(Line(clip, self._turn))

    def run_until(self, condition, each_frame=lambda: None):
        while not condition():
            for notice in self.headset.update():
                print(notice)
            each_frame()
            time.sleep(1 / 60)

    def run_for(self, seconds):
        end = time.monotonic() + seconds
        self.run_until(lambda: time.monotonic() > end)

    def say(self, samples):
        speaking = self.server.say(samples)
        self.run_until(lambda: not speaking.is_alive())

    def tape(self, clip, each_frame=lambda: None):
        with self.server.record() as tape:
            self.play(clip)
            self.run_until(lambda: not self.headset.busy, each_frame)
        return tape


def words(text):
    """Numbers count digit by digit, so that "5 2 4" and "524" agree."""
    text = alpha2digit(re.sub(r"\boh\b", "zero", text.lower()), "en", threshold=0)
    return re.findall(r"[a-z']+|\d", text)


def errors(pairs):
    wrong = sum(Levenshtein.distance(words(said), words(heard)) for said, heard in pairs)
    total = sum(len(words(said)) for said, _ in pairs)
    return f"{wrong} of {total} words ({wrong / total:.1%})"


def recognition(stage, _):
    from faster_whisper import WhisperModel

    defaults = WhisperModel(str(stage.hearing_path), device="cpu")
    for label, lines in [
        ("recorded people", stage.material.recordings),
        ("synthesised questions", stage.material.questions),
    ]:
        ours, theirs = [], []
        for text, samples in lines:
            stage.character.turns.clear()
            stage.headset.press()
            stage.say(samples)
            stage.headset.release()
            stage.run_until(lambda: stage.character.turns)
            heard, captured = stage.character.turns[0]
            ours.append((text, heard))
            theirs.append((text, " ".join(part.text for part in defaults.transcribe(captured)[0])))
        print(f"Errors on {label}: {errors(ours)}; faster-whisper's defaults {errors(theirs)}")
    for label, pairs in [("Cast names recognised", ours), ("  with those defaults", theirs)]:
        found = [name in heard for said, heard in pairs for name in CAST if name in said]
        print(f"{label}: {sum(found)} of {len(found)} ({np.mean(found):.1%})")


def mouths(stage, _):
    """Compares the shape that a game would draw with two things that can be seen in the sound."""
    edges, hisses = [], []
    for text, speaker, mood in product(HISSING_LINES, SPEAKERS, ["neutral", "sad", "afraid"]):
        drawn = []

        def draw(drawn=drawn):
            sounding = stage.headset.sounding
            drawn.append((time.monotonic(), sounding.shape if sounding else "closed"))

        tape = stage.tape(stage.material.clip(text, speaker, mood), draw)
        times, shapes = map(np.array, zip(*drawn, strict=True))
        frames = blocks(tape.samples, RATE // 100)
        moments = tape.began + np.arange(len(frames)) / 100
        sounding = moments[strength(frames) > strength(frames).max() / 30]
        moving = times[shapes != "closed"]
        edges += [abs(moving[0] - sounding[0]), abs(moving[-1] - sounding[-1] - 0.01)]
        powers = np.square(np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]))))
        hissing = powers[:, 25:].sum(axis=1) > powers[:, :25].sum(axis=1)
        hissing &= strength(frames) > strength(frames).max() / 60
        teeth = middles(times, shapes == "teeth")
        hisses += [np.abs(teeth - middle).min() for middle in middles(moments + 0.005, hissing)]
    for label, gaps in [("start and end of speech", edges), ('middle of each "s"', hisses)]:
        share = np.mean(np.array(gaps) <= 0.05)
        print(f"Mouth against the {label}: {spread(gaps)}; {share:.0%} of {len(gaps)} within 50 ms")


def middles(times, flags, least=0.04):
    changes = np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)
    spans = [(times[start], times[end - 1]) for start, end in changes]
    return np.array([(start + end) / 2 for start, end in spans if end - start >= least])


def moods(stage, _):
    with TemporaryDirectory() as cache:
        # Every mood is laid over the same take, as in play.
        voices = Voices({"piper": PiperEngine(ModelStore())}, Path(cache))
        everyday = {}
        for mood in ["neutral", *MOODS]:
            measures, heard = [], []
            for speaker, text in zip(SPEAKERS, cycle(LINES)):
                clip = voices.speak(text, find_profile(speaker, ROOT), mood, keep=True)
                samples = stage.tape(clip).samples
                start, end = audible_span(samples, RATE)
                pitch, level = middle_pitch(pitch_track(samples, RATE)), loudness(samples, RATE)
                usual_length, usual_pitch = everyday.setdefault(speaker, (end - start, pitch))
                measures.append(
                    [usual_length / (end - start), 12 * np.log2(pitch / usual_pitch), level]
                )
                heard.append((text, stage.hearing.transcribe(samples, "en", [])))
            low, high = np.min(measures, axis=0), np.max(measures, axis=0)
            print(
                f"Mood {mood}: pace {low[0]:.2f} to {high[0]:.2f}, pitch {low[1]:+.1f} to "
                f"{high[1]:+.1f} semitones, {low[2]:.1f} to {high[2]:.1f} dB; "
                f"errors {errors(heard)}"
            )


def open_speakers(stage, minutes):
    stage.server.open_speakers(decibels=-6)
    stage.headset.hands_free = True
    false_turns(stage, minutes)
    interruptions(stage)


def false_turns(stage, minutes):
    noises = stage.material.noises
    noise, speech = cycle(noises), cycle(stage.material.speeches)
    stage.character.turns.clear()
    end, causes, was_listening = time.monotonic() + 60 * minutes, [], False
    name, making_noise, next_speech = None, None, 0.0

    def keep_going():
        nonlocal name, making_noise, next_speech, was_listening
        if stage.headset.listening and not was_listening:
            causes.append(name)
        was_listening = stage.headset.listening
        if not (making_noise and making_noise.is_alive()):
            name = next(noise)
            making_noise = stage.server.say(np.pad(noises[name][: 8 * RATE], (0, RATE)))
        if stage.headset.busy or was_listening:
            next_speech = time.monotonic() + 4
        elif time.monotonic() > next_speech:
            stage.play(*next(speech))

    stage.run_until(lambda: time.monotonic() > end, keep_going)
    making_noise.join()
    stage.run_until(lambda: not stage.headset.listening)
    print(
        f"Turns started by {minutes:g} minutes of {len(noises)} kinds of noise and the character's "
        f"own voice: {len(causes)}"
    )
    for cause, (text, _) in zip(causes, stage.character.turns, strict=False):
        print(f"  during {cause}, heard as {text!r}")


def interruptions(stage):
    since_sound, since_speech = [], []
    rng = np.random.default_rng(0)
    for (_, samples), speech in zip(stage.material.recordings, cycle(stage.material.speeches)):
        stage.headset.interrupt()
        stage.character.turns.clear()
        voice = levelled(samples, RATE, -3)
        with stage.server.record() as speaker, stage.server.record("player") as player:
            stage.play(*speech)
            stage.run_for(rng.uniform(0.5, 2))
            stage.say(voice)
            stage.run_for(0.5)
        stage.run_until(lambda: not stage.headset.listening)
        silent = moments_of_sound(speaker)[-1] + 0.01 - player.began
        for delays, onset in zip((since_sound, since_speech), onsets(player.samples), strict=True):
            delays.append(max(silent - onset, 0) if stage.character.turns else None)
    print(f"From the start of the player's speech to silence: {delays_summary(since_speech)}")
    print(f"  from their first sound, clicks and breaths included: {delays_summary(since_sound)}")


def moments_of_sound(tape):
    levels = strength(blocks(tape.samples, RATE // 100))
    return tape.began + np.flatnonzero(levels > levels.max() / 20) / 100


ROWS = {row.__name__: row for row in (recognition, mouths, moods, open_speakers)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--minutes", type=float, default=10, help="of noise and echo")
    options = parser.parse_args()
    with running_sound_server() as server, Headset() as headset:
        stage = Stage(server, headset, options.data)
        for name, row in ROWS.items():
            if name in options.only:
                began = time.monotonic()
                row(stage, options.minutes)
                print(f"({name} took {time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
