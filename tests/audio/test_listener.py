import queue

import numpy as np
import pytest

from npc_runtime import Done, Heard
from npc_runtime.audio.listener import Listener
from npc_runtime.audio.samples import to_pcm
from npc_runtime.errors import ModelError, NpcError
from npc_runtime.testing import ScriptedHearing, events_until, scripted_runtime
from tests.audio.sounds import quiet, tone

WORD, PAUSE = to_pcm(tone(0.5)), to_pcm(quiet(0.3))


class Stenographer(ScriptedHearing):
    def __init__(self, *texts):
        self.texts = list(texts)

    def transcribe(self, samples, language, names):
        if isinstance(text := self.texts.pop(0), Exception):
            raise text
        return text


def test_the_transcript_is_made_in_the_pause_and_not_again_at_the_end():
    provisional = queue.SimpleQueue()
    listener = Listener(Stenographer("Who was it?"), on_provisional=provisional.put)
    listener.feed(WORD + PAUSE)

    assert provisional.get(timeout=30) == listener.heard_so_far == "Who was it?"
    listener.feed(PAUSE)
    assert listener.finish() == "Who was it?"


def test_words_after_a_pause_replace_the_provisional_transcript():
    provisional = queue.SimpleQueue()
    hearing = Stenographer("Who was.", "Who was upstairs?")
    listener = Listener(hearing, on_provisional=provisional.put)
    listener.feed(WORD + PAUSE)
    provisional.get(timeout=30)
    listener.feed(WORD)

    assert listener.finish() == "Who was upstairs?"


def test_chunks_may_split_a_sample():
    listener = Listener(ScriptedHearing("Yes."))
    for start in range(0, len(WORD) - 1, 333):
        listener.feed(WORD[start : min(start + 333, len(WORD) - 1)])
    assert listener.finish() == "Yes."


@pytest.mark.parametrize(
    ("sound", "offered", "text"),
    [
        (quiet(2), "Thank you.", ""),
        (np.pad(tone(0.02), 8000), "Thank you.", ""),
        (tone(0.5), "Thank you.", "Thank you."),
        (tone(0.5), "Ahem, ugh...", ""),
        (tone(0.2), "Uh-uh.", "Uh-uh."),
        (tone(0.2), "No.", "No."),
    ],
)
def test_only_spoken_words_count(sound, offered, text):
    listener = Listener(ScriptedHearing(offered))
    listener.feed(to_pcm(sound))
    assert listener.finish() == text


def test_the_key_held_over_silence_leaves_history_unchanged(miller):
    with scripted_runtime(["Welcome."], hearing=ScriptedHearing("Thank you.")) as runtime:
        agent = runtime.agent(miller)
        agent.hear(to_pcm(quiet(2)), end=True)
        assert [event.reply for event in events_until(runtime) if isinstance(event, Done)] == [""]
        assert agent.history == ()


def test_a_misheard_name_is_taken_for_the_one_in_the_cast(miller):
    hearing = ScriptedHearing("Who is quarry endon?")
    with scripted_runtime(hearing=hearing) as runtime:
        runtime.agent(miller).hear(WORD, end=True)
        heard = [event.text for event in events_until(runtime) if isinstance(event, Heard)]

    assert "Quarrendon" in hearing.names
    assert heard == ["Who is Quarrendon?"]


def test_a_recording_past_the_limit_is_refused_and_its_start_is_kept():
    listener = Listener(ScriptedHearing("On and on."))
    with pytest.raises(NpcError, match="30 seconds"):
        listener.feed(WORD * 61)
    assert listener.finish() == "On and on."


def test_a_failing_recogniser_is_reported_at_the_end():
    listener = Listener(Stenographer(*2 * [ModelError("The model is damaged.")]))
    listener.feed(WORD + PAUSE)
    with pytest.raises(ModelError, match="damaged"):
        listener.finish()


def test_an_abandoned_line_says_nothing():
    listener = Listener(ScriptedHearing("Never mind."))
    listener.feed(WORD)
    listener.abandon()
    listener.feed(WORD)
    assert listener.finish() == ""
