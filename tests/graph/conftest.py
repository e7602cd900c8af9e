from contextlib import ExitStack
from dataclasses import dataclass
from textwrap import dedent

import pytest

from npc_runtime import Agent, Character, Opened, Runtime, Workflow
from npc_runtime.testing import ScriptedChat, events_until, scripted_runtime


@dataclass
class Scene:
    runtime: Runtime
    agent: Agent
    chat: ScriptedChat

    def hears(self, line, kind):
        """The events of one kind that the line brings about."""
        return [event for event in self.agent.ask(line).events if isinstance(event, kind)]

    def answer(self, line):
        return self.agent.ask(line).text

    @property
    def prompt(self):
        return "\n".join(message.text for message in self.chat.requests[-1].messages)


@pytest.fixture
def stage():
    """Opens an innkeeper with these nodes. With `replies=None` there is no chat model."""
    with ExitStack() as cleanup:

        def opened(nodes, replies=(), variables=(), audio=False, **character):
            chat = None if replies is None else ScriptedChat(replies)
            runtime = cleanup.enter_context(scripted_runtime(chat))
            workflow = Workflow(nodes, variables=variables) if isinstance(nodes, dict) else nodes
            keeper = {"name": "Hob", "persona": "You keep an inn."} | character
            agent = runtime.agent(Character.model_validate(keeper), workflow=workflow, audio=audio)
            events_until(runtime, Opened)
            return Scene(runtime, agent, chat)

        yield opened


@pytest.fixture
def write(tmp_path):
    def written(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return written
