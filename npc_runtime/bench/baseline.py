"""A careful ordinary integration: llama-cpp-python, faster-whisper and Piper, and no checks.

It runs as a script and imports nothing of the library. The prompt is cached and there is no
history. A sentence goes to Piper at its last mark, and decoding waits while Piper works.
"""

import json
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from faster_whisper import WhisperModel
from llama_cpp import Llama
from piper import PiperConfig, PiperVoice

_SENTENCE_END = re.compile(r"""(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?]["”']?\s*$""")


class Baseline:
    def __init__(self, job: dict[str, Any]) -> None:
        self._job, threads = job, job["threads"]
        self._llama: Any = Llama(
            job["chat"],
            n_ctx=job["context"],
            n_threads=threads,
            n_threads_batch=threads,
            n_gpu_layers=-1,
            verbose=False,
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(job["voice"], options, ["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(f"{job['voice']}.json").read_bytes())),
        )

    def typed(self) -> list[dict[str, Any]]:
        self._warm()
        return [
            {"line": line, "said": self._answer(line, time.perf_counter())}
            for line in self._job["lines"]
        ]

    def spoken(self) -> list[dict[str, Any]]:
        job, turns = self._job, []
        whisper = WhisperModel(job["hearing"], compute_type="int8", cpu_threads=job["threads"])
        recordings = [np.fromfile(path, "<i2") / np.float32(32768) for path in job["recordings"]]
        self._transcribe(whisper, recordings[0])
        self._warm()
        for line, samples in zip(job["lines"], recordings, strict=True):
            released = time.perf_counter()
            heard = self._transcribe(whisper, samples)
            turns.append({"line": line, "heard": heard, "said": self._answer(heard, released)})
        return turns

    def _warm(self) -> None:
        self._answer("Are you there?", time.perf_counter())

    def _transcribe(self, whisper: Any, samples: Any) -> str:
        segments, _ = whisper.transcribe(
            samples,
            language=self._job["language"],
            beam_size=1,
            temperature=0,
            without_timestamps=True,
        )
        return "".join(segment.text for segment in segments).strip()

    def _answer(self, line: str, sent: float) -> list[dict[str, Any]]:
        return [
            {
                "text": sentence,
                "at": time.perf_counter() - sent,
                "seconds": len(chunk.audio_float_array) / chunk.sample_rate,
            }
            for sentence in self._sentences(line)
            for chunk in self._voice.synthesize(sentence)
        ]

    def _sentences(self, line: str) -> Iterator[str]:
        stream = self._llama.create_chat_completion(
            [*self._job["messages"], {"role": "user", "content": line}],
            stream=True,
            temperature=self._job["temperature"],
            max_tokens=self._job["max_tokens"],
        )
        text = ""
        for chunk in stream:
            text += chunk["choices"][0]["delta"].get("content", "")
            if _SENTENCE_END.search(text):
                yield text.strip()
                text = ""
        if text.strip():
            yield text.strip()


def main() -> None:
    job = json.load(sys.stdin)
    baseline = Baseline(job)
    for way in job["ways"]:
        print(json.dumps(baseline.spoken() if way == "spoken" else baseline.typed()), flush=True)


if __name__ == "__main__":
    main()
