from pathlib import Path

import pytest

from npc_runtime import Character, Workflow
from npc_runtime.graph.nodes import ChooseFact, GenerateAndSpeak, Pause
from npc_runtime.testing import ScriptedChat, ScriptedVoice, scripted_runtime


@pytest.fixture(scope="session")
def maud_file():
    return Path(__file__).with_name("maud.yaml")


@pytest.fixture
def chat():
    return ScriptedChat()


@pytest.fixture
def voice():
    return ScriptedVoice()


@pytest.fixture
def runtime(chat, voice):
    with scripted_runtime(chat, voice=voice) as runtime:
        yield runtime


@pytest.fixture
def warmed(runtime):
    def warmed(*arguments, **options):
        agent = runtime.agent(*arguments, **options)
        assert runtime.wait_until_idle(60)
        runtime.poll()
        return agent

    return warmed


@pytest.fixture
def maud(warmed, maud_file):
    """She has facts, so her replies are checked."""
    return warmed(maud_file)


@pytest.fixture
def tinker():
    """He has none, so the model speaks freely."""
    return Character(name="Osk", persona="You are a cheerful tinker.", voice="en_US-john-medium")


@pytest.fixture
def osk(warmed, tinker):
    return warmed(tinker)


@pytest.fixture
def pausing(warmed, maud_file):
    nodes = {
        "choose": ChooseFact(default_exit="decide"),
        "decide": Pause(default_exit="reply"),
        "reply": GenerateAndSpeak(),
    }
    return warmed(maud_file, id="pausing", workflow=Workflow(nodes))
