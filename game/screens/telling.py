"""An authored passage outside a conversation, written out and, if someone says it, spoken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.talk import Event, Subtitle
from game.ui.portrait import mouthing
from game.ui.typewriter import Typewriter

if TYPE_CHECKING:
    from game.screens.app import App


class Telling(Typewriter):
    def __init__(self, app: App, text: str, speaker: str = "", sound: str = "") -> None:
        super().__init__(text, app.text_pace)
        self.app, self.speaker, self.sound = app, speaker, sound
        self._voiced = False
        self._begun = False

    def advance(self, elapsed: float) -> None:
        """It is first heard when its screen is in front."""
        if not self._begun:
            self._begun = True
            self.app.sound(self.sound)
            if self.speaker:
                self.app.talk.narrate(self.speaker, self.text)
        super().advance(elapsed)

    @property
    def mouth(self) -> str | None:
        if self._voiced or self.app.speech.thinking:
            return self.app.speech.mouth
        return None if self.done else mouthing(self.app.gui.now)

    def hear(self, event: Event) -> None:
        if isinstance(event, Subtitle) and event.seconds:
            self._voiced = True

    def stop(self) -> None:
        if self.speaker and self.app.talk.partner is None:
            self.app.talk.leave()
