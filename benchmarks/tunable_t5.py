"""Flan-T5's encoder in torch, with thin matrices beside its upper layers that can be trained."""

import math
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

from npc_runtime.engines.reranker import OUTPUTS

LAYERS, FROZEN, WIDTH, HEADS = 24, 8, 1024, 16
RANK = 8
# Several times as quick as float32 on a recent CPU. The running sum stays in float32.
HALF = torch.bfloat16
# T5's matrices and last states differ greatly in size, and these let one rate suit them all.
_CHANGE_PER_SPREAD, _STATE_SCALE = 50, 5


class Matrix(nn.Module):
    def __init__(self, name: str, weight: Tensor, tuned: bool) -> None:
        super().__init__()
        self.name, self.weight, self.tuned = name, weight.to(HALF), tuned
        if tuned:
            rows, columns = weight.shape
            self.scale = _CHANGE_PER_SPREAD * weight.std(1, keepdim=True)
            self.down = nn.Parameter(torch.randn(RANK, columns) * 0.6 / math.sqrt(columns))
            self.up = nn.Parameter(torch.zeros(rows, RANK))

    def forward(self, states: Tensor) -> Tensor:
        result = functional.linear(states, self.weight)
        if not self.tuned:
            return result
        thin = functional.linear(states, self.down.to(HALF))
        return result.addmm_(thin, (self.up * self.scale).to(HALF).T)


@torch.compile(dynamic=True)
def _normed(states: Tensor, gain: Tensor) -> Tensor:
    return functional.rms_norm(states, (WIDTH,), gain, 1e-6).to(HALF)


@torch.compile(dynamic=True)
def _gated(gate: Tensor, values: Tensor) -> Tensor:
    # The tanh form of GELU, as a sigmoid, which is quicker.
    return gate * torch.sigmoid(1.5957691 * (gate + 0.044715 * gate**3)) * values


@torch.compile(dynamic=True)
def _shares(scores: Tensor, bias: Tensor) -> Tensor:
    return (scores.float() + bias).softmax(-1).to(HALF)


class Layer(nn.Module):
    def __init__(self, weights: safe_open, number: int) -> None:
        super().__init__()
        block = f"encoder.block.{number}.layer"

        def matrices(names: list[str]) -> nn.ModuleList:
            full = (f"{block}.{name}.weight" for name in names)
            return nn.ModuleList(Matrix(n, weights.get_tensor(n), number >= FROZEN) for n in full)

        self.gains = [weights.get_tensor(f"{block}.{half}.layer_norm.weight") for half in (0, 1)]
        self.attention = matrices([f"0.SelfAttention.{part}" for part in "qkvo"])
        self.feed = matrices([f"1.DenseReluDense.{part}" for part in ("wi_0", "wi_1", "wo")])

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        *inputs, output = self.attention
        normed, shape = _normed(states, self.gains[0]), (len(bias), -1, HEADS, WIDTH // HEADS)
        query, key, value = (matrix(normed).view(shape).transpose(1, 2) for matrix in inputs)
        # Written out, since on a CPU torch's own attention is slow for such short texts.
        mixed = _shares(query @ key.mT, bias) @ value
        states = states + output(mixed.transpose(1, 2).reshape(-1, WIDTH))
        gate, values, output = self.feed
        normed = _normed(states, self.gains[1])
        return states + output(_gated(gate(normed), values(normed)))


class TunableT5(nn.Module):
    def __init__(self, source: Path) -> None:
        super().__init__()
        weights = safe_open(source / "model.safetensors", "pt")
        self.embeddings = weights.get_tensor("shared.weight")
        self.gain = weights.get_tensor("encoder.final_layer_norm.weight") * _STATE_SCALE
        self.distances = weights.get_tensor(
            "encoder.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
        )
        self.layers = nn.ModuleList(Layer(weights, number) for number in range(LAYERS))
        self.head = nn.Linear(WIDTH, len(OUTPUTS))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, prompts: list[list[int]]) -> list[Tensor]:
        """The head's outputs for each token of each prompt."""
        # Rounded up, since each new shape has its kernels prepared.
        longest = math.ceil(max(map(len, prompts)) / 8) * 8
        ids = torch.tensor([prompt + [0] * (longest - len(prompt)) for prompt in prompts])
        padding = torch.where(ids == 0, -1e4, 0)[:, None, None]
        bias = (self.distances[_buckets(longest)].permute(2, 0, 1) + padding).to(HALF).contiguous()
        states = self.embeddings[ids.view(-1)]
        for layer in self.layers:
            states = layer(states, bias)
        outputs = self.head(functional.rms_norm(states, (WIDTH,), self.gain, 1e-6))
        rows = outputs.view(len(prompts), longest, -1)
        return [row[: len(prompt)] for row, prompt in zip(rows, prompts, strict=True)]

    def save(self, file: Path) -> None:
        tuning = {"head": self.head.weight * _STATE_SCALE, "head_bias": self.head.bias}
        for part in self.modules():
            if isinstance(part, Matrix) and part.tuned:
                tuning |= {f"{part.name}.up": part.up * part.scale, f"{part.name}.down": part.down}
        np.savez_compressed(file, **{n: part.detach().half().numpy() for n, part in tuning.items()})


def _buckets(length: int) -> Tensor:
    """T5's 32 classes of distance between two tokens: exact up to 8, then by logarithm to 128."""
    offsets = torch.arange(length) - torch.arange(length)[:, None]
    apart = offsets.abs()
    far = 8 + (torch.log(apart.clamp(min=1) / 8) / math.log(128 / 8) * 8).long()
    return 16 * (offsets > 0) + torch.where(apart < 8, apart, far.clamp(max=15))
