"""Fitting the judge's networks with numpy alone. Seeded, so a refit gives the same weights."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from npc_runtime.knowledge.judge import Array, Network, softmax

Rows = Sequence[Mapping[str, float]]
STEPS = 150


def fit_choice(rows: Rows, labels: Sequence[int], hidden: int = 0, decay: float = 3e-3) -> Network:
    """One output a label."""
    wanted = np.eye(max(labels) + 1, dtype="f4")[list(labels)]
    return _fit(rows, wanted.shape[1], hidden, decay, lambda z: (softmax(z) - wanted) / len(z))


def fit_ranking(groups: Sequence[Rows], right: Sequence[Sequence[bool]]) -> Network:
    """One output, which puts a right row of each group first."""
    sizes = [len(group) for group in groups]
    starts = np.cumsum([0, *sizes[:-1]])
    wanted = np.concatenate(right)[:, None]

    def shares(powers: Array) -> Array:
        return powers / np.repeat(np.add.reduceat(powers, starts), sizes, axis=0)

    def slope(logits: Array) -> Array:
        powers = np.exp(logits - np.repeat(np.maximum.reduceat(logits, starts), sizes, 0)) + 1e-12
        return (shares(powers) - shares(powers * wanted)) / len(groups)

    return _fit([row for group in groups for row in group], 1, 0, 0.02, slope)


def _fit(
    rows: Rows, outputs: int, hidden: int, decay: float, slope: Callable[[Array], Array]
) -> Network:
    """Full-batch Adam. `slope` is the loss's gradient by the logits."""
    names = sorted({name for row in rows for name in row})
    random = np.random.default_rng(0)
    shapes = [(len(names), outputs), outputs, (len(names), hidden), hidden, (hidden, outputs)]
    weights = [
        random.normal(0, 0.1 * (at > 1), size).astype("f4") for at, size in enumerate(shapes)
    ]
    table = Network(names, *weights).table(rows).astype("f4")
    mean = table.mean(axis=0)
    # Sparse counts of words are left unscaled, or the rarest would count for most.
    sparse = len(names) > 2 * np.median([len(row) for row in rows])
    scale = np.ones_like(mean) if sparse else np.maximum(table.std(axis=0), 0.1)
    table = (table - mean) / scale
    speeds, sizes = ([np.zeros_like(part) for part in weights] for _ in range(2))
    for step in range(1, STEPS + 1):
        linear, offset, inner, inner_offset, output = weights
        units = np.maximum(table @ inner + inner_offset, 0)
        error = slope(table @ linear + offset + units @ output).astype("f4")
        back = (error @ output.T) * (units > 0)
        gradients = [
            table.T @ error + decay * linear,
            error.sum(axis=0),
            table.T @ back + 3 * decay * inner,
            back.sum(axis=0),
            units.T @ error + 3 * decay * output,
        ]
        rate = 0.06 * min(1, 2 * (1 - step / STEPS) + 0.02)
        for part, gradient, speed, size in zip(weights, gradients, speeds, sizes, strict=True):
            speed += 0.1 * (gradient - speed)
            size += 0.01 * (gradient**2 - size)
            part -= rate * speed / (1 - 0.9**step) / (np.sqrt(size / (1 - 0.99**step)) + 1e-8)
    linear, offset, inner, inner_offset, output = weights
    linear, inner = linear / scale[:, None], inner / scale[:, None]
    return Network(
        names, linear, offset - mean @ linear, inner, inner_offset - mean @ inner, output
    )
