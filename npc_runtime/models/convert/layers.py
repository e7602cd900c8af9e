"""Filling CTranslate2's model descriptions from a safetensors file."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, TransformerEncoderSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from npc_runtime.engines.encoders import Floats


class Weights:
    def __init__(self, source: Path) -> None:
        # Read one at a time, since a converter may want only part of a large file.
        self._tensors: Any = safe_open(source / "model.safetensors", "numpy")

    def __getitem__(self, name: str) -> Floats:
        return np.asarray(self._tensors.get_tensor(name), np.float32)

    def linear(self, spec: Any, *names: str) -> None:
        """Several names are stacked into one layer, as CTranslate2 wants of attention."""
        spec.weight = np.concatenate([self[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([self._bias(name) for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def bert_feed_forward(self, spec: Any, layer: str) -> None:
        self.linear(spec.linear_0, f"{layer}.intermediate.dense")
        self.linear(spec.linear_1, f"{layer}.output.dense")
        self.norm(spec.layer_norm, f"{layer}.output.LayerNorm")

    def _bias(self, name: str) -> Floats:
        if f"{name}.bias" in self._tensors.keys():  # noqa: SIM118 (it is no dict)
            return self[f"{name}.bias"]
        return np.zeros(len(self[f"{name}.weight"]), np.float32)


def bert_encoder(config: dict[str, Any], **particulars: Any) -> Any:
    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
        **particulars,
    )
    encoder.scale_embeddings = False
    return encoder


def save_as_int8(spec: Any, source: Path, target: Path) -> None:
    tokenizer = Tokenizer.from_buffer((source / "tokenizer.json").read_bytes())
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(spec.get_vocabulary_size())])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)
