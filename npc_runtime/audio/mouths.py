"""Mouth shapes for a take: from its phonemes, or from its loudness where it has none."""

from collections.abc import Iterable, Sequence

import numpy as np

from npc_runtime.audio.clip import Mouth, Shape
from npc_runtime.audio.samples import blocks, strength
from npc_runtime.engines.speech import Take

_SOUNDS: dict[Shape, str] = {
    "closed": "mbpɱ",
    "small": "ndtlkɡgŋhɦɾɹrɻʁʀxχçɣʔɲɳɫɬɭʎɟcɖʈqəɚɜɝɘᵻɨβ",
    "open": "aɑɐʌæɶɒ",
    "wide": "iɪeɛjɯɤ",
    "round": "uʊoɔwyʏøœɵʉɥʍ",
    "teeth": "fvszʃʒθðʂʐɕʑʋɸ",
}
_SHAPES = {symbol: shape for shape, symbols in _SOUNDS.items() for symbol in symbols}
_LEADING_MARKS = "ˈˌ "
_STEP_SECONDS = 0.01
_SILENT_BELOW = 0.02
_SHORTEST_STEPS = 4
_SHORTEST_PAUSE_STEPS = 8


def mouths_of(take: Take) -> tuple[Mouth, ...]:
    size = round(take.rate * _STEP_SECONDS)
    levels = strength(blocks(take.samples, size))
    levels /= levels.max()
    moments = (np.arange(len(levels)) + 0.5) * size / take.rate
    if take.phonemes:
        ends = np.cumsum([seconds for _, seconds in take.phonemes])
        spoken = _shapes([symbol for symbol, _ in take.phonemes])
        shapes = [spoken[at] for at in np.searchsorted(ends[:-1], moments)]
    else:
        shapes = ["open" if level > 0.45 else "small" for level in levels]
    # A voice hides its pauses inside the neighbouring phonemes, so silence overrules them.
    for start, end in _runs((levels < _SILENT_BELOW).tolist()):
        at_an_edge = start == 0 or end == len(levels)
        if levels[start] < _SILENT_BELOW and (at_an_edge or end - start >= _SHORTEST_PAUSE_STEPS):
            shapes[start:end] = ["closed"] * (end - start)

    mouths: list[Mouth] = []
    for start, end in _runs(shapes):
        # Lips that meet are noticed however briefly; other shapes that short only flicker.
        seen = end - start >= _SHORTEST_STEPS or "closed" in (shapes[start], shapes[start - 1])
        if not mouths or (seen and shapes[start] != mouths[-1].shape):
            mouths.append(Mouth(start * size / take.rate, shapes[start]))
    return (*mouths, Mouth(len(take.samples) / take.rate, "closed"))


def _shapes(symbols: Sequence[str]) -> list[Shape]:
    """Marks and spaces have a length but no shape: they borrow their neighbour's."""
    own = [_SHAPES.get(symbol[:1]) for symbol in symbols]
    shapes: list[Shape] = []
    for at, symbol in enumerate(symbols):
        following = next(filter(None, own[at : at + 4]), None)
        leads = symbol in _LEADING_MARKS or not shapes
        shapes.append(
            own[at] or (following if leads else None) or (shapes[-1] if shapes else "small")
        )
    return shapes


def _runs(values: Sequence[object]) -> Iterable[tuple[int, int]]:
    starts = [at for at in range(len(values)) if at == 0 or values[at] != values[at - 1]]
    return zip(starts, [*starts[1:], len(values)], strict=True)
