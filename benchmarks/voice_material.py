"""The speech and the noises that the voice benchmarks use."""

import json
from functools import cached_property
from itertools import cycle, product
from pathlib import Path

import av
import numpy as np

from npc_runtime.audio.profile import MOODS, find_profile
from npc_runtime.audio.samples import blocks, from_pcm, from_wav, resampled, strength
from npc_runtime.audio.voices import Voices
from npc_runtime.engines.piper import PiperEngine
from npc_runtime.models import ModelStore
from tests.audio.sounds import RATE, cough, fan, knock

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


class Material:
    def __init__(self, data):
        self._voices = Voices({"piper": PiperEngine(ModelStore())})
        rows = map(json.loads, (data / "speech.jsonl").read_text().splitlines())
        self.recordings = [(r["text"], from_wav((data / r["file"]).read_bytes())[0]) for r in rows]

    def clip(self, text, speaker, mood="neutral"):
        return self._voices.speak(text, find_profile(speaker, ROOT), mood)

    @cached_property
    def questions(self):
        return [(q, samples_of(self.clip(q, who))) for q, who in product(QUESTIONS, SPEAKERS)]

    @cached_property
    def speeches(self):
        return [
            [self.clip(text, speaker, mood) for text in LINES]
            for speaker, mood in zip(2 * SPEAKERS, cycle(["neutral", *MOODS]))
        ]

    @cached_property
    def noises(self):
        rng = np.random.default_rng(0)
        sounds = {
            path.stem: decoded(path) / 2 for path in sorted(ROOT.glob("scenes/*/sound/*.ogg"))
        }
        return {"fan": fan(8, rng), "knock": knock(rng), "cough": cough(rng)} | sounds


def decoded(path):
    with av.open(path) as file:
        mono = av.AudioResampler("flt", "mono", RATE)
        parts = [part for frame in file.decode(audio=0) for part in mono.resample(frame)]
    return np.concatenate([part.to_ndarray()[0] for part in parts])


def samples_of(clip):
    return resampled(from_pcm(clip.pcm), clip.rate, RATE)


def onsets(samples):
    """Seconds to a recording's first sound, and to the start of its speech. They differ where a
    click or a breath comes first, with more quiet after it than a word has inside."""
    levels = strength(blocks(samples, RATE // 100))
    sounds = np.flatnonzero(levels > levels.max() / 20)
    starts = sounds[np.diff(sounds, prepend=-np.inf) > 12]
    return np.array([sounds[0], starts[starts <= np.argmax(levels > levels.max() / 3)][-1]]) / 100


def spread(seconds):
    median, high, most = np.percentile(seconds, [50, 90, 100]) * 1000
    return f"median {median:.0f} ms, 90th percentile {high:.0f} ms, most {most:.0f} ms"


def delays_summary(delays):
    """None stands for a player who was not heard."""
    heard = [delay for delay in delays if delay is not None]
    return (
        f"{spread(heard) if heard else 'none'}; {sum(delay <= 0.4 for delay in heard)} of "
        f"{len(delays)} within 400 ms, {len(delays) - len(heard)} not heard"
    )
