"""A mood that the game sets. Moods blend, and fade turn by turn, so that a save replays exactly."""

from collections.abc import Callable, Mapping

from npc_runtime.errors import NpcError

NEUTRAL = "neutral"
_FAINTEST = 0.15


class Mood:
    def __init__(self, half_life: float) -> None:
        self._half_life = half_life
        self.blend: Mapping[str, float] = {}
        """Each mood that is felt, with its intensity from 0 to 1."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when the game changes it, and not when it fades."""

    @property
    def name(self) -> str:
        """The strongest mood."""
        blend = self.blend
        return max(blend, key=blend.__getitem__, default=NEUTRAL)

    @property
    def intensity(self) -> float:
        return max(self.blend.values(), default=0.0)

    def set(self, name: str, intensity: float = 1.0) -> None:
        """Feel this and nothing else. In the middle of a reply, it holds from the next sentence."""
        self._keep({name: _in_range(intensity)})
        self.on_change()

    def add(self, name: str, intensity: float) -> None:
        """Blend this in. The other moods make room for it."""
        blend = {mood: felt * (1 - _in_range(intensity)) for mood, felt in self.blend.items()}
        self._keep(blend | {name: blend.get(name, 0) + _in_range(intensity)})
        self.on_change()

    def fade(self) -> None:
        if self._half_life:
            self._keep({m: felt * 0.5 ** (1 / self._half_life) for m, felt in self.blend.items()})

    def _keep(self, blend: Mapping[str, float]) -> None:
        self.blend = {m: felt for m, felt in blend.items() if felt >= _FAINTEST and m != NEUTRAL}


def _in_range(intensity: float) -> float:
    if not 0 <= intensity <= 1:
        raise NpcError(f"a mood's intensity is from 0 to 1, not {intensity}")
    return intensity
