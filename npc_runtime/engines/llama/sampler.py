"""Picking the next token, inside a grammar if there is one."""

import ctypes
import json
from collections.abc import Callable
from typing import Any

import numpy as np
from llama_cpp.llama_grammar import json_schema_to_gbnf
from numpy.typing import NDArray

from npc_runtime.engines.chat import Request
from npc_runtime.engines.llama.native import first_error, lib
from npc_runtime.engines.llama.vocabulary import Vocabulary
from npc_runtime.errors import NpcError

_CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])
_PENALISED_TOKENS = 64
_STEERED_TOKENS = 16
_STEERED_LOGITS = 2.0


class Sampler:
    def __init__(self, vocabulary: Vocabulary, request: Request) -> None:
        self._vocabulary = vocabulary
        self._grammar = _grammar(vocabulary, request)
        # Steering is only a hint, and could leave a grammar with no legal token.
        self._allows = None if self._grammar else request.allows
        self._written = request.opening.encode()
        wanted = request.sampling
        self._chain = lib.llama_sampler_chain_init(lib.llama_sampler_chain_default_params())
        for stage in (
            lib.llama_sampler_init_top_k(wanted.top_k),
            lib.llama_sampler_init_penalties(
                vocabulary.size, _PENALISED_TOKENS, wanted.repeat_penalty, 0.0, 0.0
            ),
            lib.llama_sampler_init_top_p(wanted.top_p, 1),
            lib.llama_sampler_init_min_p(wanted.min_p, 1),
            lib.llama_sampler_init_temp(wanted.temperature),
            lib.llama_sampler_init_dist(
                lib.LLAMA_DEFAULT_SEED if wanted.seed is None else wanted.seed
            ),
        ):
            lib.llama_sampler_chain_add(self._chain, stage)

    def pick(self, logits: NDArray[np.float32]) -> int | None:
        """The next token, or None where no likely one is allowed."""
        candidates = np.zeros(len(logits), _CANDIDATE)
        candidates["id"], candidates["logit"] = np.arange(len(logits)), logits
        if self._allows and not len(candidates := self._allowed(candidates, self._allows)):
            return None
        token = self._draw(candidates.copy())
        # Masking the whole vocabulary is slow, so it waits until a free draw has been refused.
        if self._grammar and not len(self._legal(candidates[[token]])):
            legal = self._legal(candidates)
            if not len(legal):
                return None
            token = self._draw(legal)
        if self._vocabulary.ends_reply(token):
            return token
        self._written += self._vocabulary.piece(token)
        lib.llama_sampler_accept(self._chain, token)
        if self._grammar:
            lib.llama_sampler_accept(self._grammar, token)
        return token

    def close(self) -> None:
        lib.llama_sampler_free(self._chain)
        if self._grammar:
            lib.llama_sampler_free(self._grammar)

    def _allowed(self, candidates: NDArray[Any], allows: Callable[[str], bool]) -> NDArray[Any]:
        """The likely tokens that are allowed. Forcing an unlikely one would make nonsense."""
        likely = candidates[
            np.argpartition(candidates["logit"], -_STEERED_TOKENS)[-_STEERED_TOKENS:]
        ]
        likely = likely[likely["logit"] > likely["logit"].max() - _STEERED_LOGITS]
        vocabulary = self._vocabulary
        pieces = (
            b"\n" if vocabulary.ends_reply(t) else vocabulary.piece(t)
            for t in likely["id"].tolist()
        )
        texts = ((self._written + piece).decode("utf-8", "ignore") for piece in pieces)
        return np.compress(list(map(allows, texts)), likely)

    def _draw(self, candidates: NDArray[Any]) -> int:
        applied = _apply(self._chain, candidates)
        return int(applied.data[applied.selected].id)

    def _legal(self, candidates: NDArray[Any]) -> NDArray[Any]:
        _apply(self._grammar, candidates)
        legal: NDArray[Any] = candidates[np.isfinite(candidates["logit"])]
        return legal


def _apply(sampler: Any, candidates: NDArray[Any]) -> Any:
    array = lib.llama_token_data_array(
        data=candidates.ctypes.data_as(lib.llama_token_data_p),
        size=len(candidates),
        selected=-1,
        sorted=False,
    )
    lib.llama_sampler_apply(sampler, ctypes.byref(array))
    return array


def _grammar(vocabulary: Vocabulary, request: Request) -> Any:
    rules = request.grammar
    if request.schema is not None:
        rules = json_schema_to_gbnf(json.dumps(request.schema))
    if rules is None:
        return None
    grammar = lib.llama_sampler_init_grammar(vocabulary.pointer, rules.encode(), b"root")
    if not grammar:
        raise NpcError(
            f"The grammar is not valid GBNF ({first_error()}). "
            'It needs a rule named "root", and rule names cannot have underscores.'
        )
    return grammar
