import numpy as np
import pytest

from npc_runtime.audio.ear import FRAME_SECONDS, Frame
from npc_runtime.audio.samples import from_pcm
from npc_runtime.audio.turns import TurnTaker
from tests.audio.doubles import Partner

SILENCE = Frame(np.zeros(512, np.float32), 0.0)
VOICE = Frame(np.full(512, 0.25, np.float32), 0.9, voiced=True)
COUGH = Frame(VOICE.samples, 0.9)
MUSIC = Frame(VOICE.samples, 0.7, voiced=True)
BELL = Frame(VOICE.samples, 0.9, voiced=True, musical=True)
ECHO = Frame(VOICE.samples, 0.9, voiced=True, echo=True)
SUSPECT = Frame(VOICE.samples, 0.9, voiced=True, suspect=True)


class Room:
    def __init__(self, hands_free):
        self.interruptions, self.hushed, self.partner = 0, False, Partner()
        self.turns = TurnTaker(self._interrupt, lambda hushed: setattr(self, "hushed", hushed))
        self.turns.partner, self.turns.hands_free = self.partner, hands_free

    def _interrupt(self):
        self.interruptions += 1

    def sound(self, frame, seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.turns.take(frame)

    @property
    def seconds_of_speech(self):
        """In each line that has ended."""
        return [np.count_nonzero(from_pcm(line)) / 16_000 for line in self.partner.lines]


def test_a_word_begun_as_the_key_goes_down_is_whole():
    room = Room(hands_free=False)
    room.sound(SILENCE, 1)
    room.sound(VOICE, 0.16)
    room.turns.press()
    room.sound(VOICE, 0.64)
    room.sound(SILENCE, 0.2)
    room.turns.release()

    assert room.seconds_of_speech == [0.8]
    assert room.interruptions == 1


def test_a_key_let_go_in_the_last_syllable_does_not_cut_it_off():
    room = Room(hands_free=False)
    room.turns.press()
    room.sound(VOICE, 0.64)
    room.turns.release()
    room.sound(VOICE, 0.16)
    room.sound(SILENCE, 0.04)

    assert room.seconds_of_speech == [0.8]


def test_without_the_key_nothing_is_listened_to():
    room = Room(hands_free=False)
    room.sound(VOICE, 2)
    room.turns.release()
    assert (room.partner.pcm, room.partner.lines, room.hushed) == (b"", [], False)


def test_a_stuck_key_ends_the_line_within_the_limit():
    room = Room(hands_free=False)
    room.turns.press()
    room.sound(VOICE, 70)
    assert room.seconds_of_speech == [pytest.approx(29.95, abs=0.05)]


def test_the_character_hushes_at_the_first_syllable_and_a_short_answer_is_kept():
    room = Room(hands_free=True)
    room.sound(VOICE, 0.064)
    assert room.hushed and not room.interruptions

    room.sound(VOICE, 0.096)
    room.sound(SILENCE, 3)
    assert room.seconds_of_speech == [0.16]
    assert room.interruptions == 1


@pytest.mark.parametrize(
    "sounds",
    [[COUGH], [MUSIC] * 9, [BELL] * 9, [VOICE, ECHO]],
    ids=["cough", "music", "bell", "echo"],
)
def test_after_a_false_alarm_the_character_goes_on(sounds):
    room = Room(hands_free=True)
    for frame in sounds:
        room.sound(frame, 0.25)
    room.sound(SILENCE, 1)
    assert (room.interruptions, room.hushed, room.partner.pcm) == (0, False, b"")


def test_a_stroke_that_rings_on_is_no_word():
    room = Room(hands_free=True)
    for frame, seconds in [(VOICE, 0.13), (BELL, 1), (SILENCE, 1)]:
        room.sound(frame, seconds)
    assert (room.interruptions, room.hushed) == (0, False)


@pytest.mark.parametrize(
    ("heard", "pause", "lines"),
    [
        ("Tell me about.", 1.4, 1),
        ("Where was the...", 1.4, 1),
        ("", 1.4, 1),
        ("I saw him.", 0.8, 1),
        ("I saw him.", 1.4, 2),
        ("What was it about?", 0.8, 2),
    ],
)
def test_a_turn_waits_through_a_thinking_pause_but_not_after_a_question(heard, pause, lines):
    room = Room(hands_free=True)
    room.partner.heard_so_far = heard
    for frame, seconds in [(VOICE, 1), (SILENCE, pause), (VOICE, 1), (SILENCE, 2)]:
        room.sound(frame, seconds)
    assert len(room.partner.lines) == lines


@pytest.mark.parametrize(("then", "lines"), [(SILENCE, []), (VOICE, [0.8])])
def test_what_may_be_an_echo_counts_only_if_it_outlasts_the_hushed_character(then, lines):
    room = Room(hands_free=True)
    room.sound(SUSPECT, 0.64)
    assert room.hushed
    room.sound(then, 0.16)
    room.sound(SILENCE, 3)
    assert room.seconds_of_speech == lines


def test_walking_away_drops_a_half_spoken_line():
    room = Room(hands_free=True)
    room.sound(VOICE, 1)
    room.turns.partner = None
    room.sound(SILENCE, 3)
    assert (room.partner.lines, room.partner.cancels) == ([], [None])
