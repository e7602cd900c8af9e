"""All that the screens ask of the runtime, in the game's own terms."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.rules import Game
from game.talk.views import Frame, Inspection, ModelChoice, Status

if TYPE_CHECKING:
    from game.rules.schema.case import Case
    from game.rules.views import Chip, Thing, Ware
    from game.talk.cast import Cast
    from game.talk.interview import Interview
    from game.talk.roles import Roles

LONGEST_LINE = 500


def _assemble(case: Case, model: str | None, download: bool, sound: bool) -> Cast:
    from game.talk.cast import Cast

    return Cast(case, model, download, sound)


class Talk:
    """Call it from the game's thread, and call `update` once a frame.

    The library is imported and the characters are read on a worker, behind the title screen.
    """

    _game: Game

    def __init__(
        self, case: Case, model: str | None = "default", download: bool = True, sound: bool = True
    ) -> None:
        worker = ThreadPoolExecutor(1, "cast")
        self._assembly = worker.submit(_assemble, case, model, download, sound)
        worker.shutdown(wait=False)
        self._interview: Interview | None = None
        self._unapplied: dict[str, object] = {}
        self._hands_free = False

    @property
    def _cast(self) -> Cast:
        return self._assembly.result()

    @property
    def is_assembled(self) -> bool:
        """Until it is, `start` and the lists of models and devices would block."""
        return self._assembly.done()

    def update(self, listening: bool = True) -> Frame:
        """Without `listening`, as behind a menu, hands-free speech starts no turn."""
        if not self.is_assembled:
            return Frame()
        cast = self._cast
        while self._unapplied:
            setattr(cast.headset, *self._unapplied.popitem())
        cast.headset.hands_free = self._hands_free and listening and cast.models.has_hearing
        notices, events = cast.poll()
        frame = self._interview.update(events) if self._interview else Frame()
        return replace(frame, events=(*notices, *frame.events), level=cast.headset.level)

    def close(self) -> None:
        if not self._assembly.exception():
            self._cast.close()

    # A game.

    def start(self, game: Game, saved: object = None) -> None:
        """Begin a new game, or take up a loaded one with its `snapshot`."""
        if self._interview:
            self._interview.leave()
        self._game, self._interview = game, self._cast.interview(game, saved)

    def recast(self, roles: Roles) -> None:
        """Take up other characters, or edited ones, on the same models. `start` must follow."""
        if self._interview:
            self._interview.leave()
        self._interview = None
        self._cast.recast(roles)

    def snapshot(self) -> dict[str, Any]:
        return self._cast.snapshot()

    def write_up(self, person: str) -> tuple[str, ...]:
        return self._cast.write_ups.get(person, ())

    # A conversation.

    @property
    def partner(self) -> str | None:
        agent = self._interview and self._interview.partner
        return agent.id if agent else None

    @property
    def confirm(self) -> str:
        """The question that awaits a yes or a no."""
        return self._interview.confirm if self._interview else ""

    def begin(self, person: str) -> None:
        self._started.begin(person)

    def leave(self) -> None:
        if interview := self._interview:
            agent = interview.partner
            interview.leave()
            if agent:
                self._cast.write_up(self._game, agent)

    def draft(self, text: str) -> None:
        """The reply is prepared while the player types."""
        if agent := self._started.partner:
            agent.draft(text[:LONGEST_LINE])

    def say(self, text: str) -> None:
        if line := text.strip()[:LONGEST_LINE]:
            self._started.say(line)

    def chip(self, chip: Chip | Thing | Ware) -> None:
        self._started.choose(chip.reading)

    def narrate(self, person: str, text: str) -> None:
        """Voice an authored line outside a conversation."""
        self._started.narrate(person, text)

    def key_down(self) -> None:
        if self.status.can_hear:
            self._cast.headset.press()

    def key_up(self) -> None:
        self._cast.headset.release()

    def skip(self) -> None:
        """Show the rest of the reply without waiting for its voice."""
        self._started.skip()

    def inspect(self) -> Inspection:
        if self._interview is None:
            return Inspection()
        from game.talk.inspector import inspect

        return inspect(self._interview)

    @property
    def _started(self) -> Interview:
        if self._interview is None:
            raise RuntimeError("Call Talk.start with a game first.")
        return self._interview

    # Models and devices.

    @property
    def status(self) -> Status:
        if not self.is_assembled:
            return Status()
        models, headset = self._cast.models, self._cast.headset
        return Status(
            *models.progress,
            chat=self._cast.runtime.chat_model,
            can_hear=headset.can_hear and models.has_hearing,
            can_speak=headset.can_speak and models.has_voices,
        )

    def is_ready(self, person: str) -> bool:
        return self.is_assembled and self._cast.runtime.agents[person].wait_until_warm(0)

    def models(self) -> list[ModelChoice]:
        return self._cast.models.choices

    def choose_model(self, model: str | None) -> None:
        self._cast.models.choose(model)

    def microphones(self) -> list[str]:
        return self._cast.headset.microphones

    def speakers(self) -> list[str]:
        return self._cast.headset.speakers

    def configure(
        self,
        microphone: str | None = None,
        speaker: str | None = None,
        volume: float = 1.0,
        hands_free: bool = False,
    ) -> None:
        """It takes effect at the next `update`."""
        self._unapplied = {"microphone": microphone, "speaker": speaker, "volume": volume}
        self._hands_free = hands_free
