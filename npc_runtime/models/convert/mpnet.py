"""An MPNet sentence embedder to CTranslate2 int8."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import TransformerEncoderModelSpec
from ctranslate2.specs.transformer_spec import PositionEncoderSpec

from npc_runtime.models.convert.layers import Weights, bert_encoder, save_as_int8

# Both are fixed by the architecture, and are not in its config.
_FIRST_POSITION = 2
_MAX_DISTANCE = 128


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = Weights(source)
    encoder = bert_encoder(config, relative_attention_bias=True)
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # MPNet has absolute positions as well as relative ones. The spec expects one kind or the
    # other and refuses new attributes, but the engine applies both when they are there.
    positions = PositionEncoderSpec()
    positions.encodings = weights["embeddings.position_embeddings.weight"][_FIRST_POSITION:]
    object.__setattr__(encoder, "position_encodings", positions)
    weights.norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"encoder.layer.{number}")

    spec = TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.config.unk_token = "[UNK]"
    save_as_int8(spec, source, target)


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    attention = layer.self_attention
    weights.linear(attention.linear[0], *(f"{name}.attention.attn.{part}" for part in "qkv"))
    weights.linear(attention.linear[1], f"{name}.attention.attn.o")
    weights.norm(attention.layer_norm, f"{name}.attention.LayerNorm")
    attention.relative_attention_bias = weights["encoder.relative_attention_bias.weight"]
    attention.relative_attention_max_distance = np.int32(_MAX_DISTANCE)
    weights.bert_feed_forward(layer.ffn, name)
