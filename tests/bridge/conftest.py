import json
import os
import queue
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress

import pytest

from npc_runtime.testing import scripted_runtime
from npc_runtime.tools.wire import Wire

PATIENCE = 120

KEEPER = """
name: Orla Venn
persona: You are a dry, patient lock keeper.
world: Sedge Lock is a canal stop of barges and lanterns.
voice: en_US-john-medium
variables: {trust: 0, fee: {value: 4, allowOutputSubstitution: true}}
facts:
  - {id: cat, text: My cat is called Tiller., asks: ["What is your cat called?"], shown: collar}
  - id: barge
    text: The red barge left at dawn. It was low in the water.
    asks: ["When did the red barge leave?"]
  - {id: gate, text: The upper gate sticks in frost., asks: ["What is wrong with the gate?"]}
  - id: casks
    text: I hid six casks under the footbridge.
    asks: ["Where did you hide the casks?"]
    when: trust >= 2
unknown: ["That I couldn't say."]
deflect: ["Speak plainly."]
small_talk: ["Water's high."]
"""

COUNTER = """
startNode: offer
nodes:
  - {name: offer, type: ReadOffer, params: {defaultExit: wait}}
  - {name: wait, type: Pause, params: {defaultExit: act}}
  - {name: act, type: ToolCall, params: {toolCalledExit: agree, noToolCalledExit: quote}}
  - {name: quote, type: CannedResponse, params: {responses: ["It is __FEE__ pence."]}}
  - {name: agree, type: CannedResponse, params: {responses: ["Through you go."]}}
"""


class Client:
    """The far end of a bridge."""

    def __init__(self, incoming, outgoing, hang_up):
        self.hang_up, self._outgoing = hang_up, outgoing
        self._lines = queue.Queue()
        threading.Thread(target=self._read, args=(incoming,), daemon=True).start()

    def write(self, data):
        self._outgoing.write(data)
        self._outgoing.flush()

    def send(self, op, **fields):
        self.write(json.dumps({"op": op, **fields}).encode() + b"\n")

    def until(self, *names):
        """Events up to one of these, or with no name up to the end. Notices are left out."""
        events = []
        while line := self._lines.get(timeout=PATIENCE):
            event = json.loads(line)
            if event["event"] != "notice" or "notice" in names:
                events.append(event)
            if event["event"] in names:
                return events
        assert not names, f"the bridge ended after {events}"
        return events

    def open(self, character, **fields):
        self.send("open", character=str(character), **fields)
        *before, opened = self.until("opened")
        assert not before
        return opened

    def turn(self, op, **fields):
        self.send(op, **fields)
        return self.until("done")

    def reply(self, text, **fields):
        return self.turn("say", text=text, **fields)[-1]["reply"]

    def refusal(self, op, **fields):
        self.send(op, **fields)
        return self.until("error")[-1]["message"]

    def _read(self, incoming):
        with suppress(OSError, ValueError):
            for line in incoming:
                self._lines.put(line)
        self._lines.put(b"")


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def keeper(tmp_path):
    path = tmp_path / "Игры é 酒場" / "keeper.yaml"
    path.parent.mkdir()
    path.write_text(KEEPER, encoding="utf-8")
    return path


@pytest.fixture
def counter(tmp_path):
    path = tmp_path / "counter.yaml"
    path.write_text(COUNTER, encoding="utf-8")
    return str(path)


@pytest.fixture
def over_socket(stack):
    def client(connection):
        stack.enter_context(connection)

        def hang_up():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_WR)

        stack.callback(hang_up)
        return Client(connection.makefile("rb"), connection.makefile("wb"), hang_up)

    return client


@pytest.fixture
def scripted(stack, over_socket):
    """A bridge in this process, on scripted engines."""

    def start(chat=None, **engines):
        runtime = stack.enter_context(scripted_runtime(chat, **engines))
        near, far = socket.socketpair()

        def serve():
            with far, far.makefile("rb") as incoming, far.makefile("wb") as outgoing:
                Wire(runtime, incoming, outgoing).serve()

        serving = threading.Thread(target=serve, daemon=True)
        serving.start()
        stack.callback(serving.join, PATIENCE)
        return over_socket(near)

    return start


@pytest.fixture
def served(stack, tmp_path):
    """`npc serve` in a process of its own: with no models, unless `real`."""

    def start(*options, model="none", real=False, before="", **environment):
        environment |= {} if real else {"NPC_MODELS": str(tmp_path / "no models")}
        program = f"{before}\nfrom npc_runtime.tools.cli import main\nmain()"
        process = subprocess.Popen(
            [sys.executable, "-c", program, "serve", "--model", model, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stack.enter_context((tmp_path / "stderr.txt").open("ab")),
            env=os.environ | environment,
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        client = Client(process.stdout, process.stdin, process.stdin.close)
        client.process = process
        return client

    return start
