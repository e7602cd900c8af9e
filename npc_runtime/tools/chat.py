"""`npc chat`: talk to a character in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from npc_authoring import printable
from npc_runtime.agent.agent import Agent
from npc_runtime.agent.events import Audio, Error, Event, Sentence, ToolCalled
from npc_runtime.errors import NpcError

if TYPE_CHECKING:
    from npc_runtime.audio.headset import Headset


class Chat:
    def __init__(self, agent: Agent, *, aloud: bool, trace: bool) -> None:
        self._agent, self._aloud, self._trace = agent, aloud, trace
        self._headset: Headset | None = None
        self._said = False

    def run(self) -> None:
        with ExitStack() as cleanup:
            if self._aloud:
                from npc_runtime.audio.headset import Headset

                self._headset = cleanup.enter_context(Headset())
                self._headset.partner = self._agent
            for line in self._lines():
                self._exchange(line)

    def _lines(self) -> Iterator[str]:
        if not sys.stdin.isatty():
            yield from filter(None, map(str.strip, sys.stdin))
            return
        with suppress(ImportError):
            import readline  # noqa: F401 (it gives `input` editing and history)
        print(f"Talking to {self._agent.character.name}. Ctrl+C ends it.", file=sys.stderr)
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                if line := input("> ").strip():
                    yield line
        print()

    def _exchange(self, line: str) -> None:
        if self._headset:
            self._headset.interrupt()
        self._said = False
        # The error has come as an event, and the next line may do better.
        with suppress(NpcError):
            self._agent.ask(line, self._show)
        print(flush=True)
        if self._trace:
            print(printable(str(self._agent.trace)), end="\n\n", file=sys.stderr, flush=True)
        for notice in self._headset.update() if self._headset else ():
            print(notice, file=sys.stderr)

    def _show(self, event: Event) -> None:
        match event:
            case Sentence(text=text):
                lead = " " if self._said else f"{self._agent.character.name}: "
                print(printable(lead + text), end="", flush=True)
                self._said = True
            case Audio() if self._headset:
                self._headset.play(event)
            case ToolCalled(name=name, arguments=arguments):
                print(f"[{name} {dict(arguments)}]", file=sys.stderr)
            case Error(message=message):
                print(printable(message), file=sys.stderr)
