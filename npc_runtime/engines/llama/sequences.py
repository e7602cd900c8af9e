"""The cached sequences, which share one pool of tokens. Only the engine's worker calls this."""

import ctypes
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from npc_runtime.engines.llama.native import MAX_BATCH, MAX_SEQUENCES, first_error, lib
from npc_runtime.engines.llama.vocabulary import shared_length
from npc_runtime.errors import ModelError


@dataclass
class _Sequence:
    number: int
    tokens: list[int] = field(default_factory=list)
    cells: list[int] = field(default_factory=list)
    """A serial number for each token's place in the pool. Borrowed tokens keep theirs."""


class Sequences:
    def __init__(self, context: Any, vocabulary_size: int) -> None:
        self._context = context
        self._vocabulary_size = vocabulary_size
        self._memory = lib.llama_get_memory(context)
        self._batch = lib.llama_batch_ext_init(context)
        self._pool: int = lib.llama_n_ctx(context)
        self._by_age: dict[str, _Sequence] = {}
        self._serials = count()

    def held(self, name: str, tokens: list[int]) -> int:
        """How many of these tokens the sequence already starts with."""
        return shared_length(self._by_age[name].tokens, tokens) if name in self._by_age else 0

    def advance(self, name: str, tokens: list[int], most: int, *, predict: bool) -> int:
        """Decode up to `most` of the tokens that the sequence lacks, and say how many."""
        # Predicting needs fresh logits, so it decodes the last token even if that is cached.
        kept = self.held(name, tokens[:-1] if predict else tokens)
        if kept == len(tokens):
            return 0
        if known := self._by_age.get(name):
            self._truncate(known, kept)
        sequence = self._claim(name, len(tokens))
        start = len(sequence.tokens)
        step = tokens[start : start + min(most, MAX_BATCH)]
        lib.llama_batch_ext_clear(self._batch)
        for position, token in enumerate(step, start):
            row = lib.llama_batch_ext_add_token(self._batch, sequence.number, token)
            lib.llama_batch_ext_set_pos(self._batch, row, ctypes.byref(lib.llama_pos(position)))
            if predict and position == len(tokens) - 1:
                lib.llama_batch_ext_set_output_logits(self._batch, row, True)
        if code := lib.llama_process(self._context, lib.LLAMA_PROCESS_TYPE_DECODE, self._batch):
            self.drop(name)
            raise ModelError(f"The chat model failed with code {code} ({first_error()}).")
        self._extend(sequence, step)
        return len(step)

    def logits(self) -> NDArray[np.float32]:
        """Valid only straight after a predicting `advance` has reached the last token."""
        row = lib.llama_get_logits_ith(self._context, -1)
        return np.ctypeslib.as_array(row, shape=(self._vocabulary_size,))

    def save(self, name: str, length: int, path: Path) -> bool:
        """Write the sequence to a file, if it holds just `length` tokens."""
        sequence = self._by_age[name]
        if len(sequence.tokens) != length:
            return False
        tokens = (lib.llama_token * length)(*sequence.tokens)
        file = str(path).encode()
        return bool(
            lib.llama_state_seq_save_file(self._context, file, sequence.number, tokens, length)
        )

    def load(self, name: str, tokens: list[int], path: Path) -> bool:
        """Fill the sequence from a file, if that is whole and holds these tokens."""
        self.drop(name)
        sequence = self._claim(name, len(tokens))
        found, length = (lib.llama_token * len(tokens))(), ctypes.c_size_t()
        file = str(path).encode()
        read = lib.llama_state_seq_load_file(
            self._context, file, sequence.number, found, len(tokens), ctypes.byref(length)
        )
        if not read or found[: length.value] != tokens:
            self.drop(name)
            return False
        self._extend(sequence, tokens)
        return True

    def borrow(self, name: str, tokens: list[int]) -> bool:
        """Start the sequence with these tokens from another that has them, at no cost in room."""
        lender = next((n for n in self._by_age if self.held(n, tokens) == len(tokens)), None)
        if lender is None:
            return False
        self.drop(name)
        source = self._claim(lender, 0)
        sequence = self._claim(name, 0)
        lib.llama_memory_seq_cp(self._memory, source.number, sequence.number, -1, -1)
        sequence.tokens, sequence.cells = list(source.tokens), list(source.cells)
        self._truncate(sequence, len(tokens))
        return sequence.tokens == tokens

    def drop(self, name: str) -> None:
        if sequence := self._by_age.pop(name, None):
            self._truncate(sequence, 0)

    def close(self) -> None:
        lib.llama_batch_ext_free(self._batch)

    def _claim(self, name: str, length: int) -> _Sequence:
        """Make room for `length` tokens by dropping the sequences used longest ago."""
        sequence = self._by_age.pop(name, None)
        others = self._by_age.values()
        own = sequence.cells if sequence else []
        wanted = max(0, length - len(own))
        while others and (
            len(others) >= MAX_SEQUENCES
            or len(set(own).union(*(other.cells for other in others))) + wanted > self._pool
        ):
            self.drop(next(iter(self._by_age)))
        if sequence is None:
            sequence = _Sequence(min(set(range(MAX_SEQUENCES)) - {s.number for s in others}))
        self._by_age[name] = sequence
        return sequence

    def _extend(self, sequence: _Sequence, tokens: list[int]) -> None:
        sequence.tokens += tokens
        sequence.cells += islice(self._serials, len(tokens))

    def _truncate(self, sequence: _Sequence, length: int) -> None:
        if length and length == len(sequence.tokens):
            return
        # A recurrent model cannot drop part of a sequence, so it reads all of it again.
        if not length or not lib.llama_memory_seq_rm(self._memory, sequence.number, length, -1):
            lib.llama_memory_seq_rm(self._memory, sequence.number, -1, -1)
            length = 0
        del sequence.tokens[length:], sequence.cells[length:]
