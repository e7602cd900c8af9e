"""A Pipecat pipeline tuned for speed. pipecat_peer.py runs it in Pipecat's own environment.

The talk key starts and ends the turn, so no silence is waited for. Whisper is int8 and greedy,
with the language fixed. The server keeps the prompt cached and computes only the last logits.
There is no history, and audio counts as it leaves Piper, with no transport after it.
"""

import asyncio
import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from faster_whisper import WhisperModel
from loguru import logger
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMUserAggregator,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transcriptions.language import Language
from pipecat.turns.user_start import VADUserTurnStartStrategy
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

HOST = "127.0.0.1"
RATE, CHUNK_BYTES = 16_000, 640
# Nothing runs while the player speaks, so the recording need only have arrived by key up.
SETTLE_SECONDS = 0.3
PATIENCE = 180


class GreedyWhisper(WhisperSTTService):
    """Pipecat has no setting for the beam or the threads."""

    def __init__(self, job: dict[str, Any]) -> None:
        self._job = job
        # A threshold above 1 means that no line is dropped as noise.
        settings = self.Settings(language=Language(job["language"]), no_speech_prob=1.1)
        super().__init__(settings=settings, ttfs_p99_latency=PATIENCE)

    def _load(self) -> None:
        job = self._job
        self._model = WhisperModel(job["hearing"], compute_type="int8", cpu_threads=job["threads"])
        self._model.transcribe = partial(
            self._model.transcribe, beam_size=1, temperature=0, without_timestamps=True
        )


class Ear(FrameProcessor):
    """Notes when each sentence's audio begins to arrive."""

    def __init__(self) -> None:
        super().__init__()
        self.said: list[dict[str, Any]] = []
        self.released = 0.0
        self.finished = asyncio.Event()

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.TTSAudioRawFrame):
            if not self.said or "text" in self.said[-1]:
                self.said.append({"at": time.perf_counter() - self.released, "seconds": 0.0})
            self.said[-1]["seconds"] += frame.num_frames / frame.sample_rate
        elif isinstance(frame, frames.TTSTextFrame) and self.said:
            self.said[-1].setdefault("text", frame.text)
        elif isinstance(frame, frames.LLMFullResponseEndFrame):
            self.finished.set()
        await self.push_frame(frame, direction)


@contextmanager
def llama_server(job: dict[str, Any]) -> Iterator[str]:
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    settings = {
        "model": job["chat"],
        "host": HOST,
        "port": port,
        "n_ctx": job["context"],
        "n_threads": job["threads"],
        "n_threads_batch": job["threads"],
        "n_gpu_layers": -1,
        "logits_all": False,
        "verbose": False,
    }
    command = [sys.executable, "-m", "llama_cpp.server"]
    command += [f"--{name}={value}" for name, value in settings.items()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(ConnectionError), socket.create_connection((HOST, port)):
                    break
                time.sleep(0.2)
            else:
                raise SystemExit("llama_cpp.server did not start.")
            yield f"http://{HOST}:{port}/v1"
        finally:
            server.terminate()


def pipeline(job: dict[str, Any], url: str, context: LLMContext, ear: Ear) -> PipelineWorker:
    turns = UserTurnStrategies(
        start=[VADUserTurnStartStrategy()],
        stop=[SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=0)],
    )
    listening = LLMUserAggregatorParams(user_turn_strategies=turns, user_turn_stop_timeout=PATIENCE)
    sampling = OpenAILLMService.Settings(
        model="local",
        system_instruction=job["messages"][0]["content"],
        temperature=job["temperature"],
        max_tokens=job["max_tokens"],
    )
    voice = Path(job["voice"])
    rate = json.loads(Path(f"{voice}.json").read_bytes())["audio"]["sample_rate"]
    stages = [
        GreedyWhisper(job),
        LLMUserAggregator(context, params=listening),
        OpenAILLMService(base_url=url, api_key="unused", settings=sampling),
        PiperTTSService(
            download_dir=voice.parent,
            settings=PiperTTSService.Settings(voice=voice.stem),
            stop_frame_timeout_s=PATIENCE,
        ),
        ear,
    ]
    params = PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=rate)
    return PipelineWorker(Pipeline(stages), params=params, enable_rtvi=False)


async def interview(job: dict[str, Any], url: str) -> list[dict[str, Any]]:
    context, ear = LLMContext(), Ear()
    worker, runner = pipeline(job, url, context, ear), WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())

    async def turn(line: str, recording: str) -> dict[str, Any]:
        context.set_messages(job["messages"][1:])
        pcm = Path(recording).read_bytes()
        await worker.queue_frame(frames.VADUserStartedSpeakingFrame())
        for at in range(0, len(pcm), CHUNK_BYTES):
            await worker.queue_frame(frames.InputAudioRawFrame(pcm[at : at + CHUNK_BYTES], RATE, 1))
        await asyncio.sleep(SETTLE_SECONDS)
        ear.finished.clear()
        ear.said, ear.released = [], time.perf_counter()
        await worker.queue_frame(frames.VADUserStoppedSpeakingFrame(stop_secs=0.2))
        await asyncio.wait_for(ear.finished.wait(), PATIENCE)
        return {"line": line, "heard": context.messages[-1]["content"].strip(), "said": ear.said}

    # The last line warms everything up, and is out of the cache again before its turn.
    asked = list(zip(job["lines"], job["recordings"], strict=True))
    turns = [await turn(*each) for each in (asked[-1], *asked)][1:]
    await worker.queue_frame(frames.EndFrame())
    await running
    return turns


def main() -> None:
    logger.remove()
    logger.add(sys.stderr, level="WARNING")
    job = json.load(sys.stdin)
    with llama_server(job) as url:
        print(json.dumps(asyncio.run(interview(job, url))), flush=True)


if __name__ == "__main__":
    main()
