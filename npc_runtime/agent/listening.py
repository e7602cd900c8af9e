"""The line that the player is in the middle of speaking to an agent."""

from collections.abc import Callable

from npc_runtime.agent.services import Services
from npc_runtime.agent.state import State
from npc_runtime.audio.listener import Listener
from npc_runtime.errors import NpcError


class Listening:
    """A line that cannot be heard keeps its error until it ends, and has a turn to report it."""

    def __init__(self, state: State, services: Services, on_pause: Callable[[str], None]) -> None:
        self._state, self._services, self._on_pause = state, services, on_pause
        self._line: Listener | NpcError | None = None

    @property
    def has_begun(self) -> bool:
        return self._line is not None

    @property
    def heard_so_far(self) -> str:
        line = self._line
        return line.heard_so_far if isinstance(line, Listener) else ""

    def feed(self, pcm: bytes, end: bool) -> Listener | NpcError | None:
        """At the end, the line is handed over."""
        line = self._line
        try:
            line = line or self._new_listener()
            if isinstance(line, Listener):
                line.feed(pcm)
        except NpcError as error:
            if isinstance(line, Listener):
                line.abandon()
            line = error
        self._line = None if end else line
        return line if end else None

    def stop(self) -> None:
        line, self._line = self._line, None
        if isinstance(line, Listener):
            line.abandon()

    def _new_listener(self) -> Listener:
        if (hearing := self._services.hearing) is None:
            raise NpcError('The speech recogniser is not downloaded. Run "npc models pull".')
        character = self._state.role.character
        names = [character.name, *character.names]
        return Listener(hearing, self._state.language, names, on_provisional=self._on_pause)
