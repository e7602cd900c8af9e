"""Carrying the bridge's messages as JSON Lines over a pair of byte streams."""

import base64
import json
import threading
import time
from dataclasses import asdict
from io import BufferedIOBase

from npc_runtime.agent.agent import Agent
from npc_runtime.agent.events import Audio, Event, Revoiced, ToolCalled
from npc_runtime.runtime import Runtime
from npc_runtime.tools.bridge import Bridge, Message

MAX_MESSAGE_BYTES = 16 * 2**20
_RECHECK_SECONDS = 0.05


def encoded(event: Event) -> Message:
    if isinstance(event, Audio | Revoiced):
        clip = event.clip
        fields = {"agent": event.agent, "turn": event.turn, "rate": clip.rate, "text": clip.text}
        fields |= {"mouths": clip.mouths, "pcm": base64.b64encode(clip.pcm).decode()}
    else:
        fields = {key: value for key, value in asdict(event).items() if value is not None}
    name = "tool_call" if isinstance(event, ToolCalled) else type(event).__name__.lower()
    return {"event": name, **fields}


class Wire:
    """One client's conversation with a runtime."""

    def __init__(
        self, runtime: Runtime, incoming: BufferedIOBase, outgoing: BufferedIOBase
    ) -> None:
        self._runtime, self._incoming, self._outgoing = runtime, incoming, outgoing
        self._bridge = Bridge(runtime, self._send)
        self._writing = threading.Lock()
        self._over = threading.Event()

    def serve(self, first_line: bytes = b"") -> None:
        """Until the client closes. At the end of the input, work in hand is finished first."""
        pump = threading.Thread(target=self._pump, name="npc-events")
        pump.start()
        try:
            line = first_line or self._read()
            while line:
                if line.strip():
                    self._bridge.handle(line)
                line = b"" if self._bridge.finished else self._read()
            self._let_agents_finish()
        finally:
            self._over.set()
            pump.join()
            for agent in self._runtime.agents.values():
                agent.close(forget=True)

    def _read(self) -> bytes:
        line = self._incoming.readline(MAX_MESSAGE_BYTES + 1)
        if len(line) <= MAX_MESSAGE_BYTES:
            return line
        limit = f"A message may have {MAX_MESSAGE_BYTES // 2**20} MiB at most."
        self._send({"event": "error", "message": limit})
        while line and not line.endswith(b"\n"):
            line = self._incoming.readline(MAX_MESSAGE_BYTES)
        return b"\n"

    def _let_agents_finish(self) -> None:
        def is_busy(agent: Agent) -> bool:
            return agent.busy or not (self._bridge.finished or agent.wait_until_warm(0))

        while busy := list(filter(is_busy, self._runtime.agents.values())):
            for agent in busy:
                # Nobody is left to resume it, or to hear it.
                if agent.paused or self._bridge.finished:
                    agent.cancel()
            time.sleep(_RECHECK_SECONDS)

    def _pump(self) -> None:
        last = False
        while not last:
            last = self._over.is_set()
            for event in self._runtime.poll(0 if last else _RECHECK_SECONDS):
                self._send(encoded(event))

    def _send(self, message: Message) -> None:
        line = json.dumps(message, default=str).encode() + b"\n"
        with self._writing:
            try:
                self._outgoing.write(line)
                self._outgoing.flush()
            except OSError:
                self._bridge.finished = True
