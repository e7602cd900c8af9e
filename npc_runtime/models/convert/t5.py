"""A Flan-T5 to CTranslate2 int8."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, TransformerSpec
from tokenizers import Tokenizer

from npc_runtime.models.convert.layers import Weights


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = Weights(source)
    spec = TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]),
        config["num_heads"],
        activation=Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = weights["shared.weight"]
    spec.decoder.projection.weight = weights["lm_head.weight"]
    for name, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.scale_embeddings = False
        stack.layer_norm.gamma = weights[f"{name}.final_layer_norm.weight"]
        distances = weights[f"{name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        for number, layer in enumerate(stack.layer):
            block, own = f"{name}.block.{number}.layer", layer.self_attention
            _fill_attention(own, weights, f"{block}.0", "SelfAttention", ("qkv", "o"))
            own.relative_attention_bias = distances
            own.relative_attention_max_distance = np.int32(
                config["relative_attention_max_distance"]
            )
            if name == "decoder":
                parts = ("q", "kv", "o")
                _fill_attention(layer.attention, weights, f"{block}.1", "EncDecAttention", parts)
            _fill_feed_forward(layer.ffn, weights, f"{block}.{2 if name == 'decoder' else 1}")

    written = (source / "tokenizer.json").read_bytes()
    tokenizer = Tokenizer.from_buffer(written)
    # The embedding table is padded past the end of the vocabulary.
    tokens = [tokenizer.id_to_token(n) or f"<unused{n}>" for n in range(config["vocab_size"])]
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    (target / "tokenizer.json").write_bytes(written)


def _fill_attention(
    spec: Any, weights: Weights, name: str, kind: str, stacks: tuple[str, ...]
) -> None:
    spec.queries_scale = 1.0
    spec.layer_norm.gamma = weights[f"{name}.layer_norm.weight"]
    for linear, parts in zip(spec.linear, stacks, strict=True):
        linear.weight = np.concatenate([weights[f"{name}.{kind}.{part}.weight"] for part in parts])


def _fill_feed_forward(spec: Any, weights: Weights, name: str) -> None:
    spec.layer_norm.gamma = weights[f"{name}.layer_norm.weight"]
    spec.linear_0.weight = weights[f"{name}.DenseReluDense.wi_0.weight"]
    spec.linear_0_noact.weight = weights[f"{name}.DenseReluDense.wi_1.weight"]
    spec.linear_1.weight = weights[f"{name}.DenseReluDense.wo.weight"]
