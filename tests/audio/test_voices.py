import os

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npc_authoring import ContentError
from npc_runtime import Audio, Sentence
from npc_runtime.audio.clip import Clip
from npc_runtime.audio.line_cache import LineCache
from npc_runtime.audio.loudness import audible_span, loudness
from npc_runtime.audio.profile import MOODS, VoiceProfile, find_profile
from npc_runtime.audio.prosody import middle_pitch, pitch_track, reshaped
from npc_runtime.audio.samples import from_pcm
from npc_runtime.audio.voices import Voices
from npc_runtime.engines.speech import Take
from npc_runtime.errors import ModelError, NpcError
from npc_runtime.testing import ScriptedVoice, events_until, scripted_runtime
from tests.audio.sounds import RATE, quiet, tone

PLAIN = VoiceProfile(voice="plain")


class Singer:
    """Says "ma-so" for every line, after half a second of silence."""

    def __init__(self, strength=1.0):
        self.strength, self.lines = strength, []

    def synthesise(self, text, voice, language):
        self.lines.append(text)
        samples = np.concatenate([quiet(0.5), tone(1.0) * self.strength, quiet(0.5)])
        sounds = [("^", 0.5), ("m", 0.1), ("ˈ", 0.1), ("a", 0.3), (" ", 0.1), ("s", 0.1)]
        return Take(samples, RATE, (*sounds, ("o", 0.3), ("$", 0.5)))


def pace_and_pitch(clip):
    samples = from_pcm(clip.pcm)
    start, end = audible_span(samples, clip.rate)
    return clip.rate / (end - start), middle_pitch(pitch_track(samples, clip.rate))


def test_the_voice_gets_spoken_forms_and_the_subtitle_written_ones(miller):
    line, voice = "King Edric II owes me $500.", ScriptedVoice()
    with scripted_runtime(voice=voice) as runtime:
        runtime.agent(miller).speak(line)
        events = events_until(runtime)

    assert "King Edric the Second owes me five hundred dollars." in voice.spoken
    assert [event.text for event in events if isinstance(event, Sentence)] == [line]
    assert [event.clip.text for event in events if isinstance(event, Audio)] == [line]


def test_a_line_starts_at_once_and_the_mouth_keeps_time_with_it():
    voices = Voices({"piper": Singer()})
    for mood, pace in [("neutral", 1), ("sad", MOODS["sad"].pace)]:
        clip = voices.speak("Ma so.", PLAIN, mood)
        assert from_pcm(clip.pcm)[: RATE // 20].any()
        shapes = [clip.shape_at(at / pace) for at in (0.08, 0.16, 0.48, 0.56, 0.76, 1.0, 1.1)]
        assert shapes == ["closed", "open", "open", "teeth", "round", "round", "closed"]


def test_without_phonemes_the_mouth_follows_the_loudness():
    clip = Voices({"piper": ScriptedVoice()}).speak("Four words, one second.", PLAIN)
    assert [clip.shape_at(0.5), clip.shape_at(1.1)] == ["open", "closed"]


@pytest.mark.parametrize("mood", MOODS)
def test_a_mood_changes_pace_and_pitch_as_far_as_its_intensity_says(mood):
    voices, delivery = Voices({"piper": Singer()}), MOODS[mood]
    usual_pace, usual_pitch = pace_and_pitch(voices.speak("Ma so.", PLAIN))
    for intensity in (0.5, 1.0):
        pace, pitch = pace_and_pitch(voices.speak("Ma so.", PLAIN, mood, intensity))
        assert pace / usual_pace == pytest.approx(delivery.pace**intensity, abs=0.03)
        semitones = 12 * np.log2(pitch / usual_pitch)
        assert semitones == pytest.approx(delivery.pitch * intensity, abs=0.35)


def test_variation_flattens_the_melody():
    tune = np.concatenate([tone(0.4, hertz) for hertz in (130, 150, 175)])
    track = pitch_track(reshaped(tune, RATE, 1, 0, variation=0), RATE)
    assert [track[20], track[100]] == pytest.approx([150, 150], rel=0.03)


@settings(max_examples=25)
@given(st.integers(1, 4000), st.floats(0.25, 4), st.floats(-12, 12), st.sampled_from([8000, 48000]))
def test_any_scrap_of_sound_can_be_reshaped(length, pace, pitch, rate):
    result = reshaped(tone(1, 70, rate)[:length], rate, pace, pitch, variation=2)
    assert len(result) == round(length / pace) and np.isfinite(result).all()


def test_loud_and_soft_voices_come_out_equally_loud():
    clips = [Voices({"piper": Singer(each)}).speak("Ma so.", PLAIN) for each in (0.05, 4)]
    soft, loud = (loudness(from_pcm(clip.pcm), RATE) for clip in clips)
    assert soft == pytest.approx(loud, abs=0.2)


def test_a_prepared_line_plays_in_any_mood_and_in_the_next_run_without_the_engine(tmp_path):
    cache = tmp_path / "Игры é 酒場"
    Voices({"piper": Singer()}, cache).prepare("Ma so.", PLAIN)

    later = Voices({"piper": (singer := Singer())}, cache)
    assert later.is_prepared("Ma so.", PLAIN)
    assert later.speak("Ma so.", PLAIN, "angry").seconds < later.speak("Ma so.", PLAIN).seconds
    assert singer.lines == []


def test_the_cache_is_not_used_for_another_voice_engine_or_pronunciation(tmp_path):
    voices = Voices({"piper": Singer()}, tmp_path)
    voices.prepare("Ma so.", PLAIN)
    voices.speak("Not kept.", PLAIN)

    assert not voices.is_prepared("Not kept.", PLAIN)
    assert not voices.is_prepared("Ma so.", VoiceProfile(voice="other"))
    assert not voices.is_prepared(
        "Ma so.", VoiceProfile(voice="plain", pronunciations={"ma": "may"})
    )
    assert not Voices({"piper": ScriptedVoice()}, tmp_path).is_prepared("Ma so.", PLAIN)


def test_a_damaged_or_unwritable_cache_only_costs_time(tmp_path):
    voices = Voices({"piper": Singer()}, tmp_path)
    whole = voices.speak("Ma so.", PLAIN, keep=True)
    [file] = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-1000])

    assert voices.speak("Ma so.", PLAIN, keep=True) == whole
    assert Voices({"piper": Singer()}, cache=file).speak("Ma so.", PLAIN, keep=True) == whole


def test_a_full_cache_drops_the_line_played_longest_ago(tmp_path):
    cache, clip = LineCache(tmp_path, most_bytes=2500), Clip(bytes(1000), RATE, "Hm.")
    for key in "ab":
        cache.write((key,), clip)
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    cache.read(("a",))
    cache.write(("c",), clip)

    assert [cache.holds((key,)) for key in "abc"] == [True, False, True]


def test_what_cannot_be_spoken_is_explained():
    voices = Voices({"piper": Singer()})
    assert voices.speak("*shrugs*", PLAIN) is None
    with pytest.raises(ModelError, match='Did you mean "piper"'):
        voices.speak("Hello.", VoiceProfile(voice="plain", engine="pipper"))
    with pytest.raises(NpcError, match="2000 characters"):
        voices.speak("word " * 1000, PLAIN)


def test_a_profile_is_found_above_the_character_and_a_name_is_otherwise_a_voice(tmp_path):
    (tmp_path / "voices").mkdir()
    (tmp_path / "voices" / "miller.yaml").write_text(
        "voice: deep\nlanguages: {de: tief.onnx}\nmoods: {drunk: {pace: 0.64}}"
    )
    profile = find_profile("miller", tmp_path / "scenes" / "mill")

    assert profile.voice_for("en") == "deep"
    assert profile.voice_for("de-AT") == str(tmp_path / "voices" / "tief.onnx")
    assert profile.delivery_for("drunk", 0.5).pace == pytest.approx(0.8)
    assert profile.delivery_for("bewildered", 1).pace == 1
    assert find_profile("en_US-john-medium", tmp_path).voice == "en_US-john-medium"


def test_mistakes_in_a_profile_are_reported_by_line(tmp_path):
    (tmp_path / "miller.yaml").write_text(
        "voice: deep\nmoods:\n  sad: {pase: 1}\n  shrill: {pitch: 40}"
    )
    with pytest.raises(ContentError, match=r'(?s)miller.yaml:3: .*"pace".*miller.yaml:4: pitch'):
        find_profile("miller.yaml", tmp_path)
