"""The converters, on tiny models with random weights. Real ones are heard in the `real` tests."""

import json

import gguf
import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers

from npc_runtime.engines.cross_encoder import CrossEncoder
from npc_runtime.models.convert import classifier, smollm

WIDTH = 256
WORDS = ["[UNK]", "<unk>", "who", "rang", "the", "bell"]


@pytest.fixture
def publish(tmp_path):
    """Write a publisher's files, with a random tensor for each name and shape."""

    def write(shapes, dtype, **files):
        source, target = tmp_path / "source é", tmp_path / "built 酒場"
        source.mkdir()
        target.mkdir()
        random = np.random.default_rng(0)
        weights = {
            name: random.normal("Norm.weight" in name, 0.05, shape).astype(dtype)
            for name, shape in shapes.items()
        }
        save_file(weights, source / "model.safetensors")
        for name, content in files.items():
            (source / f"{name}.json").write_text(json.dumps(content))
        return source, target, weights

    return write


def with_biases(shapes):
    weights = {f"{name}.weight": shape for name, shape in shapes.items()}
    return weights | {f"{name}.bias": shape[:1] for name, shape in shapes.items()}


def reference_logit(weights, names, ids, types, first_position):
    """One post-norm layer with one head, a pooler and a last layer, in plain numpy."""
    tables, layer, pooler, last = names

    def linear(name, x):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(name, x):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    rows = {"word": ids, "token_type": types, "position": first_position + np.arange(len(ids))}
    x = norm(tables, sum(weights[f"{tables}.{k}_embeddings.weight"][v] for k, v in rows.items()))
    q, k, v = (linear(f"{layer}.attention.self.{part}", x) for part in ("query", "key", "value"))
    odds = np.exp(q @ k.T / WIDTH**0.5)
    attended = linear(f"{layer}.attention.output.dense", odds / odds.sum(-1, keepdims=True) @ v)
    x = norm(f"{layer}.attention.output", x + attended)
    inner = linear(f"{layer}.intermediate.dense", x)
    gelu = inner / 2 * (1 + np.tanh(0.7979 * (inner + 0.044715 * inner**3)))
    x = norm(f"{layer}.output", x + linear(f"{layer}.output.dense", gelu))
    return linear(last, np.tanh(linear(pooler, x[0])))[0]


@pytest.mark.parametrize(
    ("family", "pooler", "last", "first_position"),
    [
        ("bert", "bert.pooler.dense", "classifier", 0),
        ("roberta", "classifier.dense", "classifier.out_proj", 2),
    ],
)
def test_a_converted_classifier_agrees_with_the_arithmetic(
    publish, family, pooler, last, first_position
):
    tables, layer = f"{family}.embeddings", f"{family}.encoder.layer.0"
    dense = [f"attention.self.{part}" for part in ("query", "key", "value")]
    dense += ["attention.output.dense", "intermediate.dense", "output.dense"]
    norms = [tables, f"{layer}.attention.output", f"{layer}.output"]
    shapes = with_biases(
        {f"{layer}.{name}": (WIDTH, WIDTH) for name in dense}
        | {f"{name}.LayerNorm": (WIDTH,) for name in norms}
        | {pooler: (WIDTH, WIDTH), last: (1, WIDTH)}
    )
    for table, rows in {"word": len(WORDS), "token_type": 2, "position": 16}.items():
        shapes[f"{tables}.{table}_embeddings.weight"] = (rows, WIDTH)
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    config = {"num_hidden_layers": 1, "num_attention_heads": 1, "layer_norm_eps": 1e-12}
    source, target, weights = publish(
        shapes,
        np.float32,
        config={"model_type": family, **config},
        tokenizer=json.loads(tokenizer.to_str()),
    )

    classifier.convert(source, target)

    [[logit]] = CrossEncoder(target).logits([("who rang", "the bell")])
    names = tables, layer, pooler, last
    expected = reference_logit(weights, names, [2, 3, 4, 5], [0, 0, 1, 1], first_position)
    assert logit == pytest.approx(expected, abs=0.04)


def test_a_chat_model_is_quantised_with_its_template_and_its_rotary_rows_interleaved(publish):
    layer = "model.layers.0"
    square = [f"self_attn.{part}_proj" for part in "qkvo"]
    square += [f"mlp.{part}_proj" for part in ("gate", "up", "down")]
    shapes = {f"{layer}.{name}.weight": (WIDTH, WIDTH) for name in square} | {
        "model.embed_tokens.weight": (len(WORDS), WIDTH),
        "model.norm.weight": (WIDTH,),
        f"{layer}.input_layernorm.weight": (WIDTH,),
        f"{layer}.post_attention_layernorm.weight": (WIDTH,),
    }
    source, target, weights = publish(
        shapes,
        ml_dtypes.bfloat16,
        config={
            **dict.fromkeys(["hidden_size", "intermediate_size", "max_position_embeddings"], WIDTH),
            **dict.fromkeys(["num_attention_heads", "num_key_value_heads"], 2),
            **dict.fromkeys(["num_hidden_layers", "bos_token_id", "eos_token_id"], 1),
            **{"pad_token_id": 1, "rope_theta": 1e4, "rms_norm_eps": 1e-5},
            "vocab_size": len(WORDS),
        },
        tokenizer={
            "model": {"vocab": {word: n for n, word in enumerate(WORDS)}, "merges": ["w ho"]},
            "added_tokens": [{"content": "<unk>"}],
        },
        tokenizer_config={"unk_token": "<unk>", "chat_template": "{{ messages }}"},
    )

    smollm.convert(source, target / "tiny.gguf")

    [built] = target.iterdir()
    model = gguf.GGUFReader(built)
    query = next(tensor for tensor in model.tensors if tensor.name == "blk.0.attn_q.weight")
    original = weights[f"{layer}.self_attn.q_proj.weight"].astype(np.float32)
    assert query.tensor_type == gguf.GGMLQuantizationType.Q4_K
    assert gguf.dequantize(query.data, query.tensor_type)[:4] == pytest.approx(
        original[[0, 64, 1, 65]], abs=0.02
    )
    assert model.fields["tokenizer.chat_template"].contents() == "{{ messages }}"
    assert model.fields["tokenizer.ggml.token_type"].contents()[1] == gguf.TokenType.CONTROL
