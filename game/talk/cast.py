"""What lasts from one game to the next: the runtime, an agent for each person, and the headset."""

from typing import Any, Literal

from pydantic import BaseModel, ValidationError

import npc_runtime as npc
from game.rules import Game
from game.rules.schema.case import Case
from game.talk.interview import Interview
from game.talk.models import Models
from game.talk.roles import Roles, read_roles
from game.talk.views import Notice
from npc_authoring import ContentError

NOTES_A_PERSON = 4


class _Saved(BaseModel):
    version: Literal[1]
    runtime: dict[str, Any]
    write_ups: dict[str, tuple[str, ...]]


class Cast:
    def __init__(self, case: Case, model: str | None, download: bool, sound: bool) -> None:
        # The runtime comes first, so that its models load while the characters are read.
        self.runtime, self._sound = npc.Runtime(model), sound
        try:
            roles = read_roles(case.people, case.files, case.script.examples)
        except ContentError:
            self.runtime.close()
            raise
        self.headset = npc.Headset(speaker_on=sound, microphone_on=sound)
        self.models = Models(self.runtime, model, download)
        self.write_ups: dict[str, tuple[str, ...]] = {}
        self._strangers = self.snapshot()
        self._notices: list[str] = []
        self.recast(roles)

    def recast(self, roles: Roles) -> None:
        for agent in self.runtime.agents.values():
            agent.close()
        self._restore(self._strangers)
        for person, role in roles.items():
            self.runtime.agent(role, id=person, audio=self._sound)

    def interview(self, game: Game, saved: object = None) -> Interview:
        """The game itself is saved apart, so a damaged snapshot costs only what people remember."""
        try:
            self._restore(self._strangers if saved is None else saved)
        except (npc.NpcError, ValidationError):
            self._restore(self._strangers)
            self._notices.append("What people remember of you could not be loaded. The rest is.")
        return Interview(game, self.runtime, self.headset)

    def snapshot(self) -> dict[str, Any]:
        saved = _Saved(version=1, runtime=self.runtime.snapshot(), write_ups=self.write_ups)
        return saved.model_dump(mode="json")

    def write_up(self, game: Game, agent: npc.Agent) -> None:
        """The note-taker may pick only from the answers that the player heard out."""
        answers = {line for fact in agent.facts if fact.asks for line in fact.spoken}
        said = [line.text for line in game.view.log(person=agent.id) if not line.by_player]
        if heard := [line for line in said if line in answers]:
            self.runtime.write_up(agent, NOTES_A_PERSON, heard)

    def poll(self) -> tuple[list[Notice], list[npc.Event]]:
        """Notices for the player, and the events of turns."""
        notices, self._notices, events = self._notices, [], []
        for event in self.runtime.poll():
            match event:
                case npc.Notes():
                    self.write_ups[event.agent] = event.sentences
                case npc.Notice() if self.models.fetching and "npc models pull" in event.message:
                    pass  # Advice to fetch a model is no use while the game is fetching it.
                case npc.Notice() | npc.Error():
                    notices.append(event.message)
                case _:
                    events.append(event)
        notices += [*self.models.update(), *self.headset.update()]
        return [Notice(text) for text in notices], events

    def close(self) -> None:
        self.models.close()
        self.headset.close()
        self.runtime.close()

    def _restore(self, snapshot: object) -> None:
        saved = _Saved.model_validate(snapshot)
        self.runtime.restore(saved.runtime)
        self.write_ups = saved.write_ups
