"""Through Talk and a real sound server: Piper is the player, and Whisper hears it."""

import time
from contextlib import closing

import pytest

from game.talk import Asked, Finished, Subtitle, Talk
from npc_runtime import ModelStore
from npc_runtime.engines.piper import PiperEngine
from tests.sound_server import running_sound_server
from tests.talk.conftest import Played

pytestmark = pytest.mark.real

ALIBI, VOICE = "Where were you this evening?", "en_US-kristin-medium"


class Speaking(Played):
    def __init__(self, case, talk, sound, piper):
        super().__init__(case, talk)
        self.sound, self.piper, self.levels = sound, piper, []

    def pause(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda _: time.monotonic() > end)

    def speak(self, line):
        clip = self.piper.synthesise(line, VOICE, "en")
        speech = self.sound.say(clip.samples, clip.rate)
        self.until(lambda frame: self.levels.append(frame.level) or not speech.is_alive())
        self.pause(0.4)

    def speak_with_key(self, line):
        self.talk.key_down()
        self.speak(line)
        self.talk.key_up()

    def begin_alibi(self):
        self.talk.say(ALIBI)
        self.until_a(Subtitle)

    @property
    def spoken(self):
        return [asked.text for asked in self.all(Asked) if asked.spoken]


@pytest.fixture(scope="module")
def room(case):
    piper = PiperEngine(ModelStore())
    piper.load(VOICE, "en")
    with running_sound_server() as sound, closing(Talk(case, None, download=False)) as talk:
        yield talk, sound, piper


@pytest.fixture
def inn(case, room):
    inn = Speaking(case, *room)
    inn.talk.configure()
    inn.until(lambda _: inn.talk.status.can_hear and inn.talk.status.can_speak)
    inn.approach("duncan")
    return inn


def test_the_talk_key_asks_a_question_and_moves_the_meter(inn):
    inn.speak_with_key(ALIBI)
    inn.until(lambda _: inn.testimony)

    assert (inn.spoken, inn.testimony) == ([ALIBI], [("duncan", "alibi")])
    assert max(inn.levels) > 0.5


def test_a_tap_on_the_talk_key_costs_no_testimony(inn):
    inn.begin_alibi()

    inn.talk.key_down()
    inn.pause(0.2)
    inn.talk.key_up()
    inn.until(lambda _: inn.testimony)

    assert Finished("duncan", unsworn=True) in inn.events
    assert inn.spoken == []


def test_hands_free_speech_cuts_testimony_short_and_can_have_it_again(inn):
    inn.talk.configure(hands_free=True)
    inn.begin_alibi()

    inn.speak("Sorry, please continue.")
    inn.until(lambda _: inn.testimony)

    assert Finished("duncan", unsworn=True) in inn.events
    assert len(inn.spoken) == 1


def test_hands_free_speech_is_not_taken_behind_a_menu(inn):
    inn.talk.configure(hands_free=True)
    inn.update = lambda: inn.talk.update(listening=False)

    inn.speak(ALIBI)
    inn.pause(2)

    assert max(inn.levels) > 0.5
    assert (inn.spoken, inn.update().busy) == ([], False)
