"""Loading the encoders that a model store holds."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from npc_runtime.engines.encoders import Encoders
from npc_runtime.errors import ModelError
from npc_runtime.models import Kind, ModelStore

Engine = TypeVar("Engine")


def load_encoders(store: ModelStore, threads: int = 1) -> Encoders:
    """Those that have not been fetched are None. A damaged one raises ModelError."""
    from npc_runtime.engines.cross_encoder import CrossEntailer
    from npc_runtime.engines.embedder import CTranslate2Embedder, OnnxEmbedder
    from npc_runtime.engines.reranker import T5Reranker

    def load(kind: Kind, engine: Callable[[Path, int], Engine]) -> Engine | None:
        name = store.default(kind).name
        if (path := store.path(name)) is None:
            return None
        try:
            return engine(path, threads)
        except Exception as error:  # onnxruntime's and tokenizers' errors have no narrower base
            raise ModelError(
                f"The {kind} model in {path} cannot be loaded ({error}). "
                f'Run "npc models remove {name}" and then "npc models pull".'
            ) from error

    return Encoders(
        embedder=load("embedding", OnnxEmbedder),
        entailer=load("entailment", CrossEntailer),
        reranker=load("reranking", T5Reranker),
        matcher=load("matching", CTranslate2Embedder),
    )
