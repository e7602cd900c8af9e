"""SmolLM2's safetensors to a Q4_K_M GGUF."""

import ctypes
import json
import os
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from npc_runtime.errors import ModelError


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    unquantised = target.with_suffix(".bf16")
    writer = gguf.GGUFWriter(unquantised, "llama")
    writer.add_name(target.stem)
    _describe(writer, config)
    _add_tokenizer(writer, source, config)
    _write_tensors(writer, source / "model.safetensors", config)
    writer.close()
    _quantise(unquantised, target)
    unquantised.unlink()


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    settings = json.loads((source / "tokenizer_config.json").read_bytes())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    control = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_pad_token_id(config["pad_token_id"])
    writer.add_unk_token_id(ids[settings["unk_token"]])
    writer.add_add_bos_token(False)
    writer.add_add_space_prefix(False)
    writer.add_chat_template(settings["chat_template"])


def _write_tensors(writer: gguf.GGUFWriter, path: Path, config: dict[str, Any]) -> None:
    """The table of tensors is written first, so that only one of them is ever in memory."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(path, framework="numpy") as weights:
        keys = weights.keys()
        for key in keys:
            shape = weights.get_slice(key).get_shape()
            dtype, kind = _storage(len(shape))
            name = names.get_name(key, try_suffixes=(".weight",))
            writer.add_tensor_info(str(name), shape, dtype, np.prod(shape) * dtype.itemsize, kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for key in keys:
            tensor = weights.get_tensor(key)
            if (projection := key.split(".")[-2]) in heads:
                tensor = _interleaved(tensor, heads[projection])
            writer.write_tensor_data(tensor.astype(_storage(tensor.ndim)[0], copy=False))


def _storage(dimensions: int) -> tuple[np.dtype[Any], gguf.GGMLQuantizationType]:
    if dimensions == 1:
        return np.dtype(np.float32), gguf.GGMLQuantizationType.F32
    return np.dtype(ml_dtypes.bfloat16), gguf.GGMLQuantizationType.BF16


def _interleaved(weight: NDArray[Any], heads: int) -> NDArray[Any]:
    """llama.cpp rotates neighbouring rows of a head, and transformers its two halves."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def _quantise(source: Path, target: Path) -> None:
    llama_cpp.llama_backend_init()
    params = llama_cpp.llama_model_quantize_default_params()
    params.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M
    if llama_cpp.llama_model_quantize(
        os.fsencode(source), os.fsencode(target), ctypes.byref(params)
    ):
        raise ModelError("llama.cpp could not quantise it; the disk may be full")
