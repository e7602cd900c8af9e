import time
from contextlib import closing

import pytest

from game.content import load_case
from game.rules import Game
from game.talk import Finished, Subtitle, Talk
from game.talk.interview import Interview
from game.talk.roles import read_roles
from npc_runtime import Headset
from npc_runtime.testing import ScriptedChat, ScriptedHearing, scripted_runtime

PATIENCE = 120


class Scene:
    """The inn just after midnight. It keeps every event that the screens would get."""

    def __init__(self, case):
        self.game = Game(case)
        self.game.skip_prologue()
        self.events = []

    def until(self, has_happened):
        """Run frames until one satisfies the test, and give the events of them all."""
        start, deadline = len(self.events), time.monotonic() + PATIENCE
        while True:
            frame = self.update()
            self.events += frame.events
            if has_happened(frame):
                return self.events[start:]
            assert time.monotonic() < deadline, self.events[start:]
            time.sleep(0.005)

    def until_a(self, kind):
        return self.until(lambda frame: any(isinstance(event, kind) for event in frame.events))

    def reply(self):
        events = self.until(lambda frame: not frame.busy)
        assert any(isinstance(event, Finished) for event in events)
        return " ".join(event.text for event in events if isinstance(event, Subtitle))

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def search(self, room, *spots):
        self.talk.leave()
        self.game.go(room)
        for spot in spots:
            self.game.examine(spot)

    def approach(self, person):
        self.talk.leave()
        rooms = self.game.view.map()
        self.game.go(next(room.id for room in rooms if person in [p.id for p in room.people]))
        self.talk.begin(person)
        return self.reply()

    def say(self, line):
        self.talk.say(line)
        return self.reply()

    def chip(self, label):
        return next(chip for chip in self.game.view.chips() if chip.label == label)

    def knows(self, name):
        return self.game.world_variables()[name]

    @property
    def coins(self):
        return self.game.view.status().coins

    @property
    def testimony(self):
        return [(sealed.person, sealed.fact) for sealed in self.game.view.testimony()]


class Played(Scene):
    """Through Talk, as the screens play it."""

    def __init__(self, case, talk):
        super().__init__(case)
        self.talk, self.update = talk, talk.update
        talk.start(self.game)


class Voiced(Scene):
    """Through an Interview on scripted engines, with audio that plays silently by the clock."""

    def __init__(self, case, runtime, headset, chat, hearing):
        super().__init__(case)
        self.runtime, self.headset, self.chat, self.hearing = runtime, headset, chat, hearing
        self.talk = Interview(self.game, runtime, headset)
        self.skipping = True

    def update(self):
        self.headset.update()
        frame = self.talk.update(self.runtime.poll())
        if self.skipping:
            self.headset.skip()
        return frame


@pytest.fixture(scope="session")
def case():
    return load_case("nine_candles")


@pytest.fixture(scope="module")
def no_models(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NPC_MODELS", str(tmp_path_factory.mktemp("models")))
        yield


@pytest.fixture(scope="module")
def bare_talk(case, no_models):
    with closing(Talk(case, model=None, download=False, sound=False)) as talk:
        yield talk


@pytest.fixture
def play(case):
    return lambda talk: Played(case, talk)


@pytest.fixture
def inn(play, bare_talk):
    """The game with no model of any kind."""
    return play(bare_talk)


@pytest.fixture(scope="module")
def roles(case):
    return read_roles(case.people, case.files, case.script.examples)


@pytest.fixture(scope="module")
def scripted(roles):
    chat, hearing = ScriptedChat(), ScriptedHearing()
    with scripted_runtime(chat, hearing=hearing) as runtime, Headset(False, False) as headset:
        for person in ("barnaby", "duncan"):
            runtime.agent(roles[person], id=person)
        yield runtime, headset, chat, hearing, runtime.snapshot()


@pytest.fixture
def voiced(case, scripted):
    runtime, headset, chat, hearing, strangers = scripted
    runtime.restore(strangers)
    chat.replies, chat.requests, chat.reads = [], [], []
    scene = Voiced(case, runtime, headset, chat, hearing)
    yield scene
    scene.talk.leave()
