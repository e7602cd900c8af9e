"""Sentence embeddings: the mean of an encoder's states, as a unit vector."""

import threading
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Encoding

from npc_runtime.engines.cross_encoder import load_ctranslate2
from npc_runtime.engines.encoders import Floats
from npc_runtime.engines.tokenizing import Batcher

REMEMBERED_TEXTS = 1024


class _MeanEmbedder(ABC):
    """Recent texts are remembered, since several stages of a turn embed the same line."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self._batcher = Batcher(folder)
        self._recent: OrderedDict[str, Floats] = OrderedDict()
        self._lock = threading.Lock()
        # This also warms the engine up.
        self._width = len(self._computed([""])[""])

    @abstractmethod
    def _states(self, encodings: list[Encoding]) -> Floats:
        """The last layer's state at each token, padded to the first text, which is the longest."""

    def embed(self, texts: Sequence[str]) -> Floats:
        with self._lock:
            vectors = {text: self._recent[text] for text in texts if text in self._recent}
        vectors |= self._computed([text for text in dict.fromkeys(texts) if text not in vectors])
        with self._lock:
            for text in texts[-REMEMBERED_TEXTS:]:
                self._recent[text] = vectors[text]
                self._recent.move_to_end(text)
            while len(self._recent) > REMEMBERED_TEXTS:
                self._recent.popitem(last=False)
        return np.array([vectors[text] for text in texts], np.float32).reshape(-1, self._width)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to have a token of its own."""
        return self._batcher.knows(word.lower())

    def _computed(self, texts: Sequence[str]) -> dict[str, Floats]:
        vectors = {}
        for rows, encodings in self._batcher.batches([(text,) for text in texts]):
            for row, encoding, states in zip(rows, encodings, self._states(encodings), strict=True):
                summed = states[: sum(encoding.attention_mask)].sum(axis=0)
                vectors[texts[row]] = summed / np.linalg.norm(summed)
        return vectors


class OnnxEmbedder(_MeanEmbedder):
    def __init__(self, folder: Path, threads: int = 1) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            str(folder / "model.onnx"), options, providers=["CPUExecutionProvider"]
        )
        super().__init__(folder)

    def _states(self, encodings: list[Encoding]) -> Floats:
        for encoding in encodings:
            encoding.pad(len(encodings[0]))
        ids = np.array([encoding.ids for encoding in encodings], np.int64)
        mask = np.array([encoding.attention_mask for encoding in encodings], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, inputs)[0])


class CTranslate2Embedder(_MeanEmbedder):
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._encoder = load_ctranslate2(folder, threads)
        super().__init__(folder)

    def _states(self, encodings: list[Encoding]) -> Floats:
        output = self._encoder.forward_batch([encoding.ids for encoding in encodings])
        return np.array(output.last_hidden_state)
