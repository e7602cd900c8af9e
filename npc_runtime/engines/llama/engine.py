"""One model on one worker, serving every agent in short steps."""

import codecs
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from npc_runtime.engines.chat import Message, Request
from npc_runtime.engines.llama import native
from npc_runtime.engines.llama.native import lib
from npc_runtime.engines.llama.prefixes import Prefixes
from npc_runtime.engines.llama.sampler import Sampler
from npc_runtime.engines.llama.sequences import Sequences
from npc_runtime.engines.llama.vocabulary import Vocabulary
from npc_runtime.errors import ModelError, NpcError
from npc_runtime.machine import give_way_to_frames, model_threads

Result = TypeVar("Result")

POOL_TOKENS = 2048
# A step cannot be cancelled, so its length is the longest that a player can be kept waiting.
_STEP_SECONDS = 0.3
_BACKGROUND_STEP_SECONDS = 0.09
# The CPU kernels multiply four rows at a time.
_STEP_MULTIPLE = 4


class LlamaEngine:
    def __init__(
        self,
        path: Path,
        *,
        context_tokens: int = POOL_TOKENS,
        threads: int | None = None,
        cache: Path | None = None,
    ) -> None:
        if not path.is_file():
            raise ModelError(f"There is no chat model at {path}. Name a GGUF file that exists.")
        self._model, self._context = native.load(path, context_tokens, threads or model_threads())
        try:
            self._vocabulary = Vocabulary(self._model)
        except ModelError as error:
            self._free()
            raise ModelError(f"The chat model {path} cannot be used: {error}.") from error
        self.context_tokens: int = min(context_tokens, lib.llama_model_n_ctx_train(self._model))
        self._sequences = Sequences(self._context, self._vocabulary.size)
        self._prefixes = Prefixes(cache, path) if cache else None
        self._worker = ThreadPoolExecutor(1, "npc-chat", initializer=give_way_to_frames)
        self._closed = False
        self._seconds_a_token = 0.02

    def count(self, messages: Sequence[Message], opening: str = "") -> int:
        return len(self._run(lambda: self._vocabulary.prompt(messages, opening)))

    def read(self, request: Request, *, unfinished: bool = False) -> None:
        self._read_lasting(request)
        self._read(request, self._prompt(request, unfinished=unfinished))

    def write(self, request: Request) -> Generator[str, None, None]:
        prompted = request.prompted
        request = replace(request, opening=request.opening + prompted)
        tokens = self._prompt(request)
        sampler = self._run(lambda: Sampler(self._vocabulary, request))
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")

        ended = False

        def step() -> bytes | None:
            """The next piece: empty while the prompt is still being read, None at a dead end."""
            nonlocal ended
            if not self._advance(request, tokens, predict=True):
                return b""
            if (token := sampler.pick(self._sequences.logits())) is None:
                return None
            tokens.append(token)
            ended = self._vocabulary.ends_reply(token)
            return b"\n" if ended else self._vocabulary.piece(token)

        try:
            self._read_lasting(request)
            limit = min(len(tokens) + request.sampling.max_tokens, self.context_tokens)
            while len(tokens) < limit and not ended:
                request.proceed()
                if (piece := self._run(step)) is None:
                    return
                if text := decoder.decode(piece):
                    yield prompted + text
                    prompted = ""
        finally:
            sampler.close()

    def weigh(self, request: Request, words: Sequence[str]) -> list[float]:
        tokens = self._prompt(request)

        def step() -> list[float]:
            """Empty while the prompt is still being read."""
            if not self._advance(request, tokens, predict=True):
                return []
            logits = self._sequences.logits()
            odds = np.exp(logits[[self._vocabulary.first_token(w) for w in words]] - logits.max())
            return list(map(float, odds / odds.sum()))

        self._read_lasting(request)
        while words:
            request.proceed()
            if chances := self._run(step):
                return chances
        return []

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._worker.shutdown()
        self._sequences.close()
        self._free()

    def _free(self) -> None:
        lib.llama_free(self._context)
        lib.llama_model_free(self._model)

    def _run(self, job: Callable[[], Result]) -> Result:
        try:
            future = self._worker.submit(job)
        except RuntimeError:
            raise NpcError("The chat model has been closed.") from None
        return future.result()

    def _prompt(self, request: Request, *, unfinished: bool = False) -> list[int]:
        if unfinished:
            tokens = self._run(lambda: self._vocabulary.unfinished_prompt(request.messages))
        else:
            tokens = self._run(lambda: self._vocabulary.prompt(request.messages, request.opening))
        if len(tokens) >= self.context_tokens:
            raise NpcError(
                f"The prompt has {len(tokens)} tokens, and the context holds {self.context_tokens}."
            )
        return tokens

    def _read(self, request: Request, tokens: list[int]) -> None:
        request.proceed()
        while not self._run(lambda: self._advance(request, tokens, predict=False)):
            request.proceed()

    def _read_lasting(self, request: Request) -> None:
        """Bring the part that never changes from disk, or read it and put it there."""
        if not (prefixes := self._prefixes) or not request.lasting:
            return
        name, sequences = request.sequence, self._sequences
        lasting = (*request.messages[: request.lasting], Message("user", ""))
        tokens = self._prompt(Request(name, lasting), unfinished=True)

        def restore() -> bool:
            # The last token may have merged with the text after it.
            held = sequences.held(name, tokens) >= len(tokens) - 1
            return held or sequences.borrow(name, tokens) or prefixes.load(sequences, name, tokens)

        def save() -> None:
            if sequences.held(name, tokens) == len(tokens):
                prefixes.save(sequences, name, tokens)

        if not self._run(restore):
            self._read(request, tokens)
            self._run(save)

    def _advance(self, request: Request, tokens: list[int], *, predict: bool) -> bool:
        """Decode one step, and say whether the sequence now holds all the tokens."""
        seconds = _BACKGROUND_STEP_SECONDS if request.background else _STEP_SECONDS
        most = max(1, int(seconds / self._seconds_a_token / _STEP_MULTIPLE)) * _STEP_MULTIPLE
        started = time.perf_counter()
        decoded = self._sequences.advance(request.sequence, tokens, most, predict=predict)
        if decoded == most:
            pace = (time.perf_counter() - started) / decoded
            self._seconds_a_token = (self._seconds_a_token + pace) / 2
        return self._sequences.held(request.sequence, tokens) == len(tokens)
