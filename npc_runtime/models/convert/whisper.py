"""Whisper's safetensors to CTranslate2 int8."""

import json
import shutil
from pathlib import Path
from typing import Any

from ctranslate2.specs import WhisperSpec

from npc_runtime.models.convert.layers import Weights, save_as_int8


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = Weights(source)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights.linear(spec.encoder.conv1, "model.encoder.conv1")
    weights.linear(spec.encoder.conv2, "model.encoder.conv2")
    _fill_stack(spec.encoder, weights, "model.encoder")
    _fill_stack(spec.decoder, weights, "model.decoder")
    for number, layer in enumerate(spec.decoder.layer):
        _fill_cross_attention(layer.attention, weights, f"model.decoder.layers.{number}")
    spec.decoder.embeddings.weight = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    save_as_int8(spec, source, target)
    shutil.copy(source / "preprocessor_config.json", target)


def _fill_stack(stack: Any, weights: Weights, prefix: str) -> None:
    stack.position_encodings.encodings = weights[f"{prefix}.embed_positions.weight"]
    weights.norm(stack.layer_norm, f"{prefix}.layer_norm")
    for number, layer in enumerate(stack.layer):
        name, attention = f"{prefix}.layers.{number}", layer.self_attention
        weights.linear(attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        weights.linear(attention.linear[1], f"{name}.self_attn.out_proj")
        weights.norm(attention.layer_norm, f"{name}.self_attn_layer_norm")
        weights.linear(layer.ffn.linear_0, f"{name}.fc1")
        weights.linear(layer.ffn.linear_1, f"{name}.fc2")
        weights.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")


def _fill_cross_attention(attention: Any, weights: Weights, name: str) -> None:
    weights.linear(attention.linear[0], f"{name}.encoder_attn.q_proj")
    weights.linear(attention.linear[1], *(f"{name}.encoder_attn.{part}_proj" for part in "kv"))
    weights.linear(attention.linear[2], f"{name}.encoder_attn.out_proj")
    weights.norm(attention.layer_norm, f"{name}.encoder_attn_layer_norm")
