import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
import typer
from rapidfuzz import fuzz, utils
from typer.testing import CliRunner

from npc_runtime.audio.listener import Listener
from npc_runtime.audio.loudness import loudness
from npc_runtime.audio.profile import MOODS, VoiceProfile
from npc_runtime.audio.prosody import middle_pitch, pitch_track
from npc_runtime.audio.samples import from_pcm, from_wav, resampled, to_pcm
from npc_runtime.engines.piper import PiperEngine
from npc_runtime.engines.whisper import WhisperHearing
from npc_runtime.errors import ModelError
from npc_runtime.models import ModelStore
from npc_runtime.tools.say import say
from tests.audio.sounds import RATE, cough, fan, knock, quiet

pytestmark = pytest.mark.real

JOHN = "en_US-john-medium"
LINE = "The river will not be crossed before morning."


def sounds_like(heard, said):
    return fuzz.ratio(heard, said, processor=utils.default_process) >= 85


def listened(whisper, samples, language="en", names=()):
    listener = Listener(whisper, language, names)
    listener.feed(to_pcm(samples))
    return listener.finish()


def npc_say(*arguments):
    app = typer.Typer()
    app.command()(say)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_the_cast_are_understood_equally_loud_and_unlike_each_other(speech, whisper):
    takes = {
        name: speech(LINE, name) for name in ["duncan", "barnaby", "felix", "agnes", "harriet"]
    }
    pitch = {name: middle_pitch(pitch_track(take, RATE)) for name, take in takes.items()}

    assert all(sounds_like(listened(whisper, take), LINE) for take in takes.values())
    assert np.ptp([loudness(take, RATE) for take in takes.values()]) < 1.5
    assert pitch["duncan"] < pitch["barnaby"] < pitch["agnes"] < pitch["harriet"]


@pytest.mark.parametrize("mood", MOODS)
def test_every_mood_is_understood(speech, whisper, mood):
    assert sounds_like(listened(whisper, speech(LINE, "barnaby", mood)), LINE)


def test_a_single_word_is_not_drawn_out_into_babble(speech):
    assert all(len(speech(word, "duncan")) / RATE < 1.7 for word in ["Aye.", "Yes.", "Never."])


def test_noise_is_not_taken_for_words_but_a_real_thank_you_is(speech, whisper):
    rng = np.random.default_rng(0)
    for noise in (quiet(2), fan(2, rng), knock(rng), np.pad(cough(rng), 4000)):
        assert listened(whisper, noise) == ""
    thanks = np.pad(speech("Thank you."), 4000)
    assert sounds_like(listened(whisper, thanks + fan(9, rng)[: len(thanks)] / 2), "Thank you.")


def test_an_unusual_name_is_recognised(speech, whisper):
    question = speech("Did you owe money to Quarrendon?")
    assert "Quarrendon" in listened(whisper, question, names=["Wystan", "Quarrendon"])


def test_another_engine_speaks_another_language_and_is_understood(real_voices, whisper):
    profile = VoiceProfile(engine="espeak", voice="m3")
    clip = real_voices.speak("Buenos días, tengo 3 hermanos.", profile, language="es")
    heard = listened(whisper, resampled(from_pcm(clip.pcm), clip.rate, RATE), "es")

    assert sounds_like(heard, "Buenos días, tengo tres hermanos.")
    assert {"open", "closed"} <= {mouth.shape for mouth in clip.mouths}


def test_no_engine_carries_on_in_the_wrong_language(real_voices, whisper):
    with pytest.raises(ModelError, match='does not speak "de"'):
        real_voices.speak("Guten Tag.", VoiceProfile(voice=JOHN), language="de")
    with pytest.raises(ModelError, match='cannot speak "zz"'):
        real_voices.speak("Hello.", VoiceProfile(engine="espeak", voice="m3"), language="zz")
    with pytest.raises(ModelError, match='does not know "zz"'):
        whisper.transcribe(quiet(1), "zz", [])


def test_missing_and_damaged_models_are_named(tmp_path):
    engine = PiperEngine(ModelStore(tmp_path))
    with pytest.raises(ModelError, match=f"npc models pull {JOHN}"):
        engine.load(JOHN, "en")
    with pytest.raises(ModelError, match=r"torn\.onnx cannot be loaded"):
        engine.load(str(tmp_path / "torn.onnx"), "en")
    with pytest.raises(ModelError, match=r"no tokenizer\.json"):
        WhisperHearing(tmp_path).load()
    (tmp_path / "tokenizer.json").touch()
    with pytest.raises(ModelError, match="cannot be loaded"):
        WhisperHearing(tmp_path).load()


def test_a_graphics_card_without_its_libraries_gives_one_notice(monkeypatch, speech):
    import ctranslate2
    import faster_whisper

    class WithoutCublas(faster_whisper.WhisperModel):
        def __init__(self, path, device, **options):
            super().__init__(path, device="cpu", **options)
            if device == "cuda":
                missing = RuntimeError("Library libcublas.so.12 is not found or cannot be loaded")
                self.model = mock.Mock(**{"encode.side_effect": missing})

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(faster_whisper, "WhisperModel", WithoutCublas)
    notices = []
    hearing = WhisperHearing(ModelStore().default_path("hearing"), 1, notices.append)

    assert all(sounds_like(listened(hearing, speech(LINE)), LINE) for _ in range(2))
    assert len(notices) == 1 and "processor" in notices[0] and "libcublas" in notices[0]


def test_voice_recogniser_and_piper_itself_may_lie_in_a_long_foreign_path(tmp_path):
    import piper

    folder, store = tmp_path / "Игры é 酒場" / ("deep" * 40), ModelStore()
    shutil.copytree(Path(piper.__file__).parent, folder / "piper")
    shutil.copytree(store.path(JOHN).parent, folder / "voice")
    shutil.copytree(store.default_path("hearing"), folder / "hearing")

    voice, wav = folder / "voice" / f"{JOHN}.onnx", folder / "строка.wav"
    # In a process of its own, which imports the copy of Piper from its working folder.
    program = "import typer; from npc_runtime.tools.say import say; typer.run(say)"
    command = [sys.executable, "-c", program, LINE, "--voice", voice, "-o", wav]
    subprocess.run(command, cwd=folder, check=True)

    samples = resampled(*from_wav(wav.read_bytes()), RATE)
    assert sounds_like(listened(WhisperHearing(folder / "hearing", 1), samples), LINE)


def test_npc_say_is_heard_on_the_speaker(sound_server, whisper):
    with sound_server.record() as tape:
        assert npc_say(LINE, "--mood", "sad").exit_code == 0
    assert sounds_like(listened(whisper, tape.samples), LINE)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["Hello.", "--mood", "angri"], 'Did you mean "angry"'),
        (["Hello.", "--voice", "en_US-jon-medium"], JOHN),
        (["..."], "no words"),
    ],
)
def test_npc_say_explains_a_mistake(arguments, complaint):
    result = npc_say(*arguments)
    assert result.exit_code == 1 and complaint in str(result.exception)


def test_an_unknown_voice_is_answered_with_voices_and_no_other_models(tmp_path):
    with pytest.raises(ModelError, match=r'unknown voice "gruff".*voices folder') as refusal:
        PiperEngine(ModelStore(tmp_path)).load("gruff", "en")

    assert "whisper" not in str(refusal.value)
