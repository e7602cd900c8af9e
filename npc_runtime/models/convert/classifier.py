"""A BERT or RoBERTa cross-encoder to CTranslate2 int8, with its last layer kept for numpy."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import EmbeddingsMerge, TransformerEncoderModelSpec

from npc_runtime.engines.cross_encoder import HEAD_FILE
from npc_runtime.models.convert.layers import Weights, bert_encoder, save_as_int8

# For each family: the pooler, the last layer, the row of the first position, the unknown token.
_FAMILIES = {
    "bert": ("bert.pooler.dense", "classifier", 0, "[UNK]"),
    "roberta": ("classifier.dense", "classifier.out_proj", 2, "<unk>"),
}


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    family = config["model_type"]
    pooler, head, first_position, unknown = _FAMILIES[family]
    weights = Weights(source)
    encoder = bert_encoder(config, num_source_embeddings=2, embeddings_merge=EmbeddingsMerge.ADD)
    tables = f"{family}.embeddings"
    encoder.embeddings[0].weight = weights[f"{tables}.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights[f"{tables}.token_type_embeddings.weight"]
    positions = weights[f"{tables}.position_embeddings.weight"]
    encoder.position_encodings.encodings = positions[first_position:]
    weights.norm(encoder.layernorm_embedding, f"{tables}.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"{family}.encoder.layer.{number}")

    spec = TransformerEncoderModelSpec(encoder, pooling_layer=True)
    weights.linear(spec.pooler_dense, pooler)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.config.unk_token = unknown
    save_as_int8(spec, source, target)
    np.savez(target / HEAD_FILE, weight=weights[f"{head}.weight"], bias=weights[f"{head}.bias"])


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    attention = layer.self_attention
    parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
    weights.linear(attention.linear[0], *parts)
    weights.linear(attention.linear[1], f"{name}.attention.output.dense")
    weights.norm(attention.layer_norm, f"{name}.attention.output.LayerNorm")
    weights.bert_feed_forward(layer.ffn, name)
