"""Loading llama.cpp, a model and a context, with the library's own words when that fails."""

import ctypes
import logging
from collections import deque
from pathlib import Path
from typing import Any

import llama_cpp

from npc_runtime.errors import ModelError

# The bindings' annotations describe ctypes loosely, so pointers go untyped.
lib: Any = llama_cpp

MAX_BATCH = 128
MAX_SEQUENCES = 32

_ERROR_LEVEL = 4
_log = logging.getLogger(__name__)
_errors: deque[str] = deque(maxlen=8)


def _on_log(level: int, text: bytes, _user_data: object) -> None:
    line = text.decode("utf-8", "replace").strip()
    if level == _ERROR_LEVEL:
        _errors.append(line)
    _log.debug("%s", line)


# llama.cpp keeps only the address, so this reference has to outlive every model.
_log_callback = lib.llama_log_callback(_on_log)
lib.llama_log_set(_log_callback, ctypes.c_void_p())
lib.llama_backend_init()


def first_error() -> str:
    """The cause of the failure that has just happened. Later lines only repeat it."""
    cause = _errors[0] if _errors else "no reason was given"
    _errors.clear()
    return cause


def load(path: Path, context_tokens: int, threads: int) -> tuple[Any, Any]:
    """The model and a context for it: on the GPU if the build has one and they fit."""
    _errors.clear()
    for gpu_layers in (-1, 0) if lib.llama_supports_gpu_offload() else (0,):
        settings = lib.llama_model_default_params()
        settings.n_gpu_layers = gpu_layers
        # Weights are repacked for the CPU, so a mapped file would stay in memory beside its copy.
        settings.load_mode = lib.LLAMA_LOAD_MODE_NONE
        model = lib.llama_model_load_from_file(str(path).encode(), settings)
        if not model:
            continue
        if context := lib.llama_init_from_model(model, _context(context_tokens, threads)):
            return model, context
        lib.llama_model_free(model)
    raise ModelError(
        f"The chat model {path} did not load ({first_error()}). "
        "Choose another GGUF file, or fetch this one again."
    )


def _context(tokens: int, threads: int) -> Any:
    settings = lib.llama_context_default_params()
    settings.n_ctx = tokens
    settings.n_batch = settings.n_ubatch = MAX_BATCH
    settings.n_seq_max = MAX_SEQUENCES
    settings.kv_unified = True
    settings.n_threads = settings.n_threads_batch = threads
    settings.no_perf = True
    return settings
