"""A spoken sentence, ready to play."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal, NamedTuple

Shape = Literal["closed", "small", "open", "wide", "round", "teeth"]


class Mouth(NamedTuple):
    """A shape that holds from `at` seconds into the clip until the next one."""

    at: float
    shape: Shape


@dataclass(frozen=True)
class Clip:
    pcm: bytes
    """Mono, 16-bit, little-endian."""
    rate: int
    text: str
    """The written form, for the subtitle."""
    mouths: tuple[Mouth, ...] = ()

    @property
    def seconds(self) -> float:
        return len(self.pcm) / 2 / self.rate

    def shape_at(self, seconds: float) -> Shape:
        begun = bisect_right(self.mouths, seconds, key=lambda mouth: mouth.at)
        return self.mouths[begun - 1].shape if begun and seconds < self.seconds else "closed"

    def __repr__(self) -> str:
        return f"Clip({self.text!r}, {self.seconds:.2f} s)"
