import numpy as np
import pytest

from npc_runtime import Audio
from npc_runtime.audio.clip import Clip
from npc_runtime.audio.headset import Headset
from npc_runtime.audio.open_microphone import OpenMicrophone
from npc_runtime.audio.samples import from_pcm, to_pcm
from npc_runtime.errors import NpcError
from tests.audio.doubles import Partner
from tests.audio.sounds import RATE, cough, fan, hiss, knock, quiet
from tests.sound_server import wait_until

pytestmark = pytest.mark.real

LINES = [
    "Sit down by the fire, friend, and I will bring you something hot.",
    "The river has been rising since noon, and no boat will cross it before morning.",
]
QUESTION = "Who was with you at midnight?"


@pytest.fixture
def monologue(speech):
    return np.concatenate([speech(line, "barnaby") for line in 2 * LINES])


def echo_of(sound, delay=0.15):
    """As a microphone hears it across a small room, at half the strength."""
    tail = hiss(0.2, np.random.default_rng(0)) * np.exp(-np.arange(3200) / 600) * 0.04
    response = np.concatenate([quiet(delay), [1], tail])
    size = len(sound) + len(response)
    spectrum = np.fft.rfft(sound, size) * np.fft.rfft(response / np.linalg.norm(response), size)
    return np.fft.irfft(spectrum, size)[: len(sound)] / 2


def at(seconds, sound, like):
    return np.concatenate([quiet(seconds), sound, np.zeros_like(like)])[: len(like)]


def streamed(captured, played):
    partner, cues = Partner(), []
    microphone = OpenMicrophone(partner, cues.append)
    for start in range(0, len(captured), 320):
        chunks = (to_pcm(sound[start : start + 320]) for sound in (captured, played))
        microphone.feed(*chunks, played=start / RATE)
    return partner, cues


def test_the_characters_own_voice_starts_no_turn(monologue):
    partner, cues = streamed(echo_of(monologue), monologue)
    assert "start" not in cues and partner.cancels == []


def test_nor_does_it_when_the_echo_suddenly_comes_later(monologue):
    slip = 10 * RATE
    captured = np.concatenate([echo_of(monologue)[:slip], echo_of(monologue, delay=0.22)[slip:]])
    assert "start" not in streamed(captured, monologue)[1]


def test_nor_when_headphones_are_unplugged_and_plugged_in_again(monologue):
    captured = echo_of(monologue)
    captured[: 4 * RATE] = captured[10 * RATE :] = 0
    assert "start" not in streamed(captured, monologue)[1]


def test_noise_starts_no_turn():
    rng = np.random.default_rng(0)
    noise = np.concatenate([quiet(1), fan(3, rng), knock(rng), quiet(1), cough(rng), quiet(2)])
    assert "start" not in streamed(noise, np.zeros_like(noise))[1]


@pytest.mark.parametrize(
    ("echo", "begins"), [(1, 10), (1, 1.2), (0, 2)], ids=["speakers", "first words", "headphones"]
)
def test_the_player_is_understood_over_the_character(speech, whisper, monologue, echo, begins):
    captured = echo * echo_of(monologue) + at(begins, speech(QUESTION) * 0.7, monologue)
    partner, cues = streamed(captured, monologue)

    assert cues[-3:] == ["hush", "start", "end"]
    assert partner.cancels == [pytest.approx(begins + 0.5, abs=0.25)]
    assert "with you at midnight" in whisper.transcribe(from_pcm(partner.lines[0]), "en", [])


def test_a_bad_chunk_is_refused_and_the_stream_goes_on(speech):
    partner, cues = Partner(), []
    microphone = OpenMicrophone(partner, cues.append)
    with pytest.raises(NpcError, match="just as long"):
        microphone.feed(bytes(640), echo=bytes(320))
    microphone.feed(to_pcm(speech(QUESTION)), end=True)
    assert len(partner.lines) == 1 and cues[-1] == "end"


def test_on_real_open_speakers_the_line_is_finished_and_the_player_is_then_heard(
    sound_server, speech, whisper
):
    line, question = Clip(to_pcm(speech(LINES[0], "barnaby")), RATE, LINES[0]), speech(QUESTION)
    sound_server.open_speakers()
    with Headset() as headset:
        headset.partner, headset.hands_free = (partner := Partner()), True

        def frames_until(condition):
            wait_until(lambda: headset.update() or condition())

        frames_until(lambda: headset.can_hear)
        headset.play(Audio("miller", 1, line))
        frames_until(lambda: not headset.busy)
        assert partner.cancels == []

        sound_server.say(np.pad(question, (RATE // 2, 0)))
        frames_until(lambda: partner.lines)
    assert whisper.transcribe(from_pcm(partner.lines[0]), "en", []).startswith("Who")


def test_the_headset_outlives_its_sound_server(sound_server, speech):
    with Headset() as headset:
        wait_until(lambda: headset.can_speak)
        sound_server.stop()
        assert "replies are shown as text" in wait_until(headset.update)[0]

        sound_server.start()
        headset.speaker = "spare_speaker"
        wait_until(lambda: headset.can_speak and headset.can_hear)
        with sound_server.record("spare") as tape:
            headset.play(Audio("miller", 1, Clip(to_pcm(speech(QUESTION)), RATE, QUESTION)))
            assert wait_until(lambda: np.abs(tape.samples).max() > 0.05)
