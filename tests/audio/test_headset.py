import sys
from contextlib import ExitStack

import numpy as np
import pytest

from npc_runtime import Audio, Revoiced
from npc_runtime.audio.clip import Clip, Mouth
from npc_runtime.audio.headset import Headset
from npc_runtime.audio.playback import Playback
from npc_runtime.audio.prosody import middle_pitch, pitch_track
from npc_runtime.audio.samples import from_pcm, to_pcm
from npc_runtime.testing import ScriptedHearing, events_until, scripted_runtime
from tests.audio.doubles import Partner, SoundCards
from tests.audio.sounds import RATE, tone
from tests.sound_server import wait_until


def sentence(text="Hello.", seconds=1.0, turn=1):
    mouths = (Mouth(0, "round"), Mouth(0.5, "wide"))
    return Audio("miller", turn, Clip(to_pcm(tone(seconds, 150, 22_050)), 22_050, text, mouths))


class Desk:
    def __init__(self, cards, headset):
        self.cards, self.headset, self.notices = cards, headset, []

    def frames_until(self, condition):
        wait_until(lambda: self.notices.extend(self.headset.update()) or condition())


@pytest.fixture
def plug_in(monkeypatch):
    with ExitStack() as stack:

        def desk(*names, rate=48_000):
            monkeypatch.setitem(sys.modules, "sounddevice", cards := SoundCards(rate, names))
            desk = Desk(cards, stack.enter_context(Headset(detector=ScriptedHearing().detector)))
            desk.frames_until(lambda: desk.headset.can_speak or desk.notices)
            return desk

        yield desk


def length_and_pitch(samples, rate):
    loud = np.flatnonzero(np.abs(samples) > 0.05)
    return (loud[-1] - loud[0]) / rate, middle_pitch(pitch_track(samples, rate))


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_device_with_one_rate_changes_neither_pitch_nor_length(plug_in, rate):
    desk = plug_in("speaker", "microphone", rate=rate)
    desk.headset.partner = partner = Partner()
    desk.headset.press()
    desk.cards.speak(np.pad(tone(1, 200, rate), (0, rate)))
    desk.frames_until(lambda: len(partner.pcm) > 3 * RATE)
    desk.headset.release()
    desk.headset.play(sentence())

    assert length_and_pitch(from_pcm(partner.lines[0]), RATE) == pytest.approx((1, 200), rel=0.02)
    assert length_and_pitch(desk.cards.listen(2), rate) == pytest.approx((1, 150), rel=0.02)


def test_history_holds_only_the_sentence_that_was_heard(plug_in, miller):
    desk = plug_in("speaker", "microphone")
    with scripted_runtime() as runtime:
        desk.headset.partner = agent = runtime.agent(miller)
        agent.speak("The mill was locked. The dog was quiet. The sacks were gone.")
        audio = [event for event in events_until(runtime) if isinstance(event, Audio)]
        for event in audio:
            desk.headset.play(event)
        desk.cards.listen(audio[0].clip.seconds + 0.01)
        desk.headset.press()

        assert not desk.cards.listen(1)[480:].any()
        assert [said.text for said in agent.history[-1].spoken] == ["The mill was locked."]


def test_a_change_of_mood_reaches_the_sentences_that_are_already_queued(plug_in, miller):
    desk = plug_in("speaker", "microphone")
    with scripted_runtime() as runtime:
        desk.headset.partner = agent = runtime.agent(miller)
        agent.wait_until_warm()
        agent.speak("The mill was locked. The dog was quiet. The sacks were gone.")
        audio = [event for event in events_until(runtime) if isinstance(event, Audio)]
        for event in audio:
            desk.headset.play(event)
        before = desk.cards.listen(0.5)

        agent.mood.set("afraid")
        again = []
        wait_until(lambda: again.extend(runtime.poll()) or len(again) == 3)
        for event in again:
            desk.headset.revoice(event)
        rest = desk.cards.listen(audio[0].clip.seconds - 0.5)
        second = desk.cards.listen(again[1].clip.seconds)
        desk.headset.interrupt()

        usual, *pitches = (length_and_pitch(part, 48_000)[1] for part in (before, rest, second))
        assert 12 * np.log2(np.array(pitches) / usual) == pytest.approx([0, 2.4], abs=0.5)
        assert agent.history[-1].reply == "The mill was locked. The dog was quiet."


def test_the_mouth_keeps_time_with_a_revoiced_sentence():
    playback, first = Playback(), sentence()
    playback.add(first)
    playback.revoice(Revoiced("miller", 1, sentence(seconds=2).clip))
    playback.revoice(Revoiced("miller", 2, sentence(seconds=3).clip))
    playback.render(3 * RATE, RATE, heard_at=0)

    assert [playback.sounding(now).shape for now in (0.9, 1.1)] == ["round", "wide"]
    assert playback.sounding(1.5).clip is first.clip
    assert playback.sounding(2.1) is None


def test_late_audio_of_an_interrupted_turn_is_not_played(plug_in):
    desk = plug_in("speaker", "microphone")
    desk.headset.partner = partner = Partner()
    desk.headset.play(sentence())
    desk.cards.listen(0.25)
    desk.headset.interrupt()
    desk.headset.play(sentence())

    assert partner.cancels == [pytest.approx(0.25)]
    assert not desk.headset.busy
    desk.headset.play(sentence(turn=2))
    assert desk.headset.busy


def test_subtitle_and_mouth_wait_for_the_sound_to_reach_the_ear():
    playback = Playback()
    playback.add(sentence("One."))
    playback.add(sentence("Two."))
    playback.render(3 * RATE, RATE, heard_at=100.1)

    assert playback.sounding(100.0) is None
    assert [playback.sounding(now).shape for now in (100.55, 100.65)] == ["round", "wide"]
    second = playback.sounding(101.35)
    assert (second.clip.text, second.progress) == ("Two.", pytest.approx(0.25))
    assert playback.sounding(102.2) is None and not playback.busy


def test_a_skipped_sentence_counts_as_heard():
    playback = Playback()
    playback.add(sentence("One."))
    playback.add(sentence("Two."))
    playback.render(RATE // 10, RATE, heard_at=0)
    playback.skip()
    playback.render(RATE // 10, RATE, heard_at=0.1)

    assert playback.sounding(0.15).clip.text == "Two."
    assert playback.stop("miller") == pytest.approx(1.1)


def test_a_held_sentence_goes_on_where_it_stopped_at_the_volume_set():
    playback = Playback()
    playback.add(sentence())
    full = playback.render(RATE // 2, RATE, heard_at=0)
    playback.hold(True)
    assert not playback.render(RATE, RATE, heard_at=0.5)[160:].any()

    playback.hold(False)
    playback.volume = 0.5
    assert playback.render(RATE // 2, RATE, heard_at=1.5).std() == pytest.approx(
        full.std() / 2, 0.01
    )


def test_with_no_devices_there_is_one_notice_and_subtitles_still_run(plug_in):
    desk = plug_in()
    desk.headset.press()
    desk.headset.play(sentence("Still here.", seconds=0.5))
    desk.frames_until(lambda: desk.headset.sounding)
    assert desk.headset.sounding.clip.text == "Still here."
    desk.frames_until(lambda: not desk.headset.busy)

    assert desk.notices == [
        "No speaker or microphone was found: type your lines, and replies are shown as text."
    ]


def test_missing_portaudio_is_named(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    with Headset() as headset:
        [notice] = wait_until(headset.update)
    assert notice.startswith("The PortAudio library is not installed: type your lines")


def test_a_microphone_can_be_unplugged_in_the_middle_of_a_line_and_plugged_in_again(plug_in):
    desk = plug_in("speaker", "microphone")
    desk.headset.partner = partner = Partner()
    desk.headset.press()
    desk.cards.unplug("microphone")
    desk.frames_until(lambda: partner.lines and desk.notices)
    assert desk.notices == ["No microphone was found: type your lines."]
    assert desk.headset.can_speak

    desk.cards.plugged.append("microphone")
    desk.frames_until(lambda: desk.headset.can_hear)
    desk.cards.speak(tone(0.5, rate=48_000))
    desk.frames_until(lambda: desk.headset.level > 0.5)


def test_the_usual_speaker_stands_in_while_the_chosen_one_is_away(plug_in):
    desk = plug_in("speaker", "headphones", "microphone")
    assert desk.headset.speakers == ["speaker", "headphones"]
    desk.headset.speaker = "headphones"
    desk.frames_until(lambda: "headphones" in desk.cards.streams)

    desk.cards.unplug("headphones")
    desk.frames_until(lambda: desk.notices)
    assert "speaker" in desk.cards.streams and '"headphones" cannot be used' in desk.notices[0]

    desk.cards.plugged.append("headphones")
    desk.frames_until(lambda: "headphones" in desk.cards.streams)


def test_a_microphone_that_is_switched_off_is_closed(plug_in):
    desk = plug_in("speaker", "microphone")
    desk.headset.microphone_on = False
    desk.frames_until(lambda: not desk.headset.can_hear)
    assert (list(desk.cards.streams), desk.notices) == (["speaker"], [])
