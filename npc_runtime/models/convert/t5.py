"""Flan-T5's encoder, with the tuning that makes it a reranker, to CTranslate2 int8."""

import json
from importlib import resources
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, TransformerEncoderModelSpec, TransformerEncoderSpec
from tokenizers import Tokenizer

from npc_runtime.engines.cross_encoder import HEAD_FILE
from npc_runtime.engines.encoders import Floats
from npc_runtime.models.convert.layers import Weights, save_as_int8

# Written by `python -m benchmarks.teach_reranker`.
TUNING = "t5_tuning.npz"


class _Tuned(Weights):
    """Each tuned matrix has the product of two thin ones added to it."""

    def __init__(self, source: Path) -> None:
        super().__init__(source)
        with resources.files(__package__).joinpath(TUNING).open("rb") as file:
            self.tuning = {name: part.astype(np.float32) for name, part in np.load(file).items()}

    def __getitem__(self, name: str) -> Floats:
        weight = super().__getitem__(name)
        if f"{name}.up" in self.tuning:
            weight = weight + self.tuning[f"{name}.up"] @ self.tuning[f"{name}.down"]
        return weight


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = _Tuned(source)
    encoder = TransformerEncoderSpec(
        config["num_layers"],
        config["num_heads"],
        activation=Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    encoder.scale_embeddings = False
    # The embedding table is padded past the end of the vocabulary.
    tokens = Tokenizer.from_buffer((source / "tokenizer.json").read_bytes()).get_vocab_size()
    encoder.embeddings[0].weight = weights["shared.weight"][:tokens]
    encoder.layer_norm.gamma = weights["encoder.final_layer_norm.weight"]
    distances = weights["encoder.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
    for number, layer in enumerate(encoder.layer):
        block, attention = f"encoder.block.{number}.layer", layer.self_attention
        _fill_attention(attention, weights, f"{block}.0")
        attention.relative_attention_bias = distances
        attention.relative_attention_max_distance = np.int32(
            config["relative_attention_max_distance"]
        )
        _fill_feed_forward(layer.ffn, weights, f"{block}.1")
    save_as_int8(TransformerEncoderModelSpec(encoder), source, target)
    np.savez(target / HEAD_FILE, weight=weights.tuning["head"], bias=weights.tuning["head_bias"])


def _fill_attention(spec: Any, weights: Weights, name: str) -> None:
    spec.queries_scale = 1.0
    spec.layer_norm.gamma = weights[f"{name}.layer_norm.weight"]
    for linear, parts in zip(spec.linear, ("qkv", "o"), strict=True):
        linear.weight = np.concatenate([weights[f"{name}.SelfAttention.{p}.weight"] for p in parts])


def _fill_feed_forward(spec: Any, weights: Weights, name: str) -> None:
    spec.layer_norm.gamma = weights[f"{name}.layer_norm.weight"]
    spec.linear_0.weight = weights[f"{name}.DenseReluDense.wi_0.weight"]
    spec.linear_0_noact.weight = weights[f"{name}.DenseReluDense.wi_1.weight"]
    spec.linear_1.weight = weights[f"{name}.DenseReluDense.wo.weight"]
