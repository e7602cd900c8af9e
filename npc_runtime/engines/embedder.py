"""Sentence embeddings on onnxruntime."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.tokenizing import Batcher

REMEMBERED_TEXTS = 1024


class OnnxEmbedder:
    """A mean-pooled BERT. Recent texts are remembered, since each stage embeds the same line."""

    def __init__(self, folder: Path, threads: int = 1) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            str(folder / "model.onnx"), options, providers=["CPUExecutionProvider"]
        )
        self.name = folder.name
        self._width = self._session.get_outputs()[0].shape[-1]
        self._batcher = Batcher(folder)
        self._recent: OrderedDict[str, Floats] = OrderedDict()
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> Floats:
        with self._lock:
            vectors = {text: self._recent[text] for text in texts if text in self._recent}
        new = [text for text in dict.fromkeys(texts) if text not in vectors]
        vectors.update(zip(new, self._computed(new), strict=True))
        with self._lock:
            for text in texts[-REMEMBERED_TEXTS:]:
                self._recent[text] = vectors[text].copy()
                self._recent.move_to_end(text)
            while len(self._recent) > REMEMBERED_TEXTS:
                self._recent.popitem(last=False)
        return np.array([vectors[text] for text in texts], np.float32).reshape(-1, self._width)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to have a token of its own."""
        return self._batcher.knows(word.lower())

    def _computed(self, texts: Sequence[str]) -> Floats:
        vectors = np.empty((len(texts), self._width), np.float32)
        for rows, encodings in self._batcher.batches([(text,) for text in texts]):
            for encoding in encodings:
                encoding.pad(len(encodings[0]))
            ids = np.array([encoding.ids for encoding in encodings], np.int64)
            mask = np.array([encoding.attention_mask for encoding in encodings], np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
            summed = (self._session.run(None, inputs)[0] * mask[..., None]).sum(axis=1)
            vectors[rows] = summed / np.linalg.norm(summed, axis=1, keepdims=True)
        return vectors
