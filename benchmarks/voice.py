"""Interruption, false turns, recognition, mouth shapes and moods, through a real sound server.

    python -m benchmarks.voice DATA [--only ROW ...] [--minutes 10]

DATA holds speech.jsonl, whose lines are {"file": ..., "text": ...}. The server is the private
PulseAudio of tests/sound_server.py, and everything runs in real time.
"""

import argparse
import json
import re
import time
from dataclasses import dataclass
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit

from npc_runtime.audio.headset import Headset
from npc_runtime.audio.listener import Listener
from npc_runtime.audio.loudness import audible_span, levelled, loudness
from npc_runtime.audio.profile import MOODS, find_profile
from npc_runtime.audio.prosody import middle_pitch, pitch_track
from npc_runtime.audio.samples import blocks, from_pcm, from_wav, resampled, strength
from npc_runtime.audio.voices import Voices
from npc_runtime.engines.piper import PiperEngine
from npc_runtime.engines.whisper import WhisperHearing
from npc_runtime.models import ModelStore
from tests.audio.sounds import RATE, cough, fan, knock
from tests.sound_server import running_sound_server

ROOT = Path(__file__).parent.parent
SPEAKERS = ["barnaby", "duncan", "felix", "harriet", "agnes"]
CAST = [*map(str.title, SPEAKERS), "Crabtree"]
HINTS = [*CAST, "mallet", "brick", "slate", "tally", "wool", "chalk", "lodestone", "purse"]
LINES = [
    "The river has been rising since noon, and no boat will cross it before morning.",
    "Sit down by the fire and I will bring you something hot.",
    "I was in the kitchen all evening, drying his papers one by one.",
]
HISSING_LINES = ["I saw a shadow on a sandy shore.", "Our sailor saw a ship or a sea lion."]
QUESTIONS = [
    "When did you last see Judge Crabtree?",
    "Why did Duncan go upstairs?",
    "Where did Felix get the gold?",
    "How long has Harriet worked for him?",
    "Was Agnes with you all evening?",
    "Did Barnaby carry the candles up?",
    "Duncan, is this your mallet?",
    "Agnes, what did he say about breakfast?",
    "Harriet, who wrote on the slate?",
    "Felix, I found the purse in the boathouse.",
    "Barnaby, how many bricks did you heat?",
    "Who had a reason to kill Crabtree?",
]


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
        self.server, self.headset = server, headset
        self.hearing_path = store.default_path("hearing")
        self.hearing = WhisperHearing(self.hearing_path)
        self.hearing.load()
        self.voices = Voices({"piper": PiperEngine(store)})
        rows = map(json.loads, (data / "speech.jsonl").read_text().splitlines())
        self.recordings = [(r["text"], from_wav((data / r["file"]).read_bytes())[0]) for r in rows]
        self.headset.partner = self.character = Character(self.hearing)
        self._turn = 0
        self.run_until(lambda: headset.can_hear and headset.can_speak)

    def clip(self, text, speaker, mood="neutral"):
        return self.voices.speak(text, find_profile(speaker, ROOT), mood)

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


def samples_of(clip):
    return resampled(from_pcm(clip.pcm), clip.rate, RATE)


def words(text):
    """Numbers count digit by digit, so that "5 2 4" and "524" agree."""
    text = alpha2digit(re.sub(r"\boh\b", "zero", text.lower()), "en", threshold=0)
    return re.findall(r"[a-z']+|\d", text)


def errors(pairs):
    wrong = sum(Levenshtein.distance(words(said), words(heard)) for said, heard in pairs)
    total = sum(len(words(said)) for said, _ in pairs)
    return f"{wrong} of {total} words ({wrong / total:.1%})"


def spread(seconds):
    median, high, most = np.percentile(seconds, [50, 90, 100]) * 1000
    return f"median {median:.0f} ms, 90th percentile {high:.0f} ms, most {most:.0f} ms"


def recognition(stage, _):
    from faster_whisper import WhisperModel

    defaults = WhisperModel(str(stage.hearing_path), device="cpu")
    asked = [(q, samples_of(stage.clip(q, who))) for q, who in product(QUESTIONS, SPEAKERS)]
    for label, lines in [("recorded people", stage.recordings), ("synthesised questions", asked)]:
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

        tape = stage.tape(stage.clip(text, speaker, mood), draw)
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
    speeches = [
        [stage.clip(text, speaker, mood) for text in LINES]
        for speaker, mood in zip(2 * SPEAKERS, cycle(["neutral", *MOODS]))
    ]
    false_turns(stage, speeches, minutes)
    interruptions(stage, speeches)


def false_turns(stage, speeches, minutes):
    import av

    def decoded(path):
        with av.open(path) as file:
            mono = av.AudioResampler("flt", "mono", RATE)
            parts = [part for frame in file.decode(audio=0) for part in mono.resample(frame)]
        return np.concatenate([part.to_ndarray()[0] for part in parts])

    rng = np.random.default_rng(0)
    noises = {"fan": fan(8, rng), "knock": knock(rng), "cough": cough(rng)}
    noises |= {path.stem: decoded(path) / 2 for path in sorted(ROOT.glob("scenes/*/sound/*.ogg"))}
    noise, speech = cycle(noises), cycle(speeches)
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


def interruptions(stage, speeches):
    delays, missed = [], 0
    rng = np.random.default_rng(0)
    for (_, samples), speech in zip(stage.recordings, cycle(speeches)):
        stage.headset.interrupt()
        stage.character.turns.clear()
        voice = levelled(samples, RATE, -3)
        with stage.server.record() as speaker, stage.server.record("player") as player:
            stage.play(*speech)
            stage.run_for(rng.uniform(0.5, 2))
            stage.say(voice)
            stage.run_for(0.5)
        stage.run_until(lambda: not stage.headset.listening)
        if stage.character.turns:
            delays.append(
                max(moments_of_sound(speaker)[-1] - moments_of_sound(player)[0] + 0.01, 0)
            )
        else:
            missed += 1
    within = sum(delay <= 0.4 for delay in delays)
    print(
        f"From the player's first sound to silence: {spread(delays)}; {within} of "
        f"{len(delays) + missed} within 400 ms, {missed} not heard"
    )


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
                row(stage, options.minutes)


if __name__ == "__main__":
    main()
