import base64
import socket

import pytest

from npc_runtime.audio.samples import from_pcm, resampled, to_pcm

CAT = "What is your cat called?"
NOISY_LIBRARY = """
import os, npc_runtime.runtime as runtime
opening = runtime.load_role
runtime.load_role = lambda *given: (os.write(1, b"chatter\\n"), opening(*given))[1]
"""


@pytest.fixture
def connect(over_socket):
    return lambda port: over_socket(socket.create_connection(("127.0.0.1", port)))


def test_with_no_models_it_answers_and_keeps_standard_output_to_the_protocol(
    served, keeper, tmp_path
):
    bridge = served(before=NOISY_LIBRARY, PYTHONIOENCODING="ascii")

    bridge.send("open", character=str(keeper))
    bridge.send("say", text=f"Zoë asks: {CAT}")
    bridge.hang_up()

    assert "npc models pull" in bridge.until("notice")[-1]["message"]
    assert "Tiller" in next(event for event in bridge.until() if "reply" in event)["reply"]
    assert bridge.process.wait(60) == 0
    assert "chatter" in (tmp_path / "stderr.txt").read_text()


def test_close_ends_the_process_though_its_input_is_still_open(served, keeper):
    bridge = served(model="missing.gguf")
    bridge.open(keeper, audio=False)
    assert "Tiller" in bridge.reply(CAT)

    bridge.send("close")

    assert bridge.process.wait(60) == 0


def test_a_port_serves_one_client_at_a_time_and_only_with_the_token(served, connect, keeper):
    (listening,) = served("--port", "0").until("listening")
    port, token = listening["port"], listening["token"]

    for greeting in (b"POST / HTTP/1.1\r\n", b'{"op": "snapshot", "token": "guess"}\n'):
        stranger = connect(port)
        stranger.write(greeting)
        assert ["token" in event["message"] for event in stranger.until()] == [True]

    first = connect(port)
    first.open(keeper, token=token, audio=False)
    first.send("set", variables={"world.frost": True})
    assert "Tiller" in first.reply(CAT)
    assert "Another client" in connect(port).refusal("snapshot", token=token)

    first.hang_up()
    second = connect(port)
    second.send("snapshot", token=token)
    assert second.until("snapshot")[-1]["state"] == {"version": 1, "variables": {}, "agents": {}}


def test_a_first_request_that_is_too_long_or_never_comes_is_refused(served, connect):
    hasty = "from npc_runtime.tools import serve; serve._GREETING_SECONDS = 1"
    (listening,) = served("--port", "0", before=hasty).until("listening")
    silent, wordy = connect(listening["port"]), connect(listening["port"])

    wordy.write(f'{{"token": "{listening["token"]}", "op": "'.encode().ljust(2**16))

    for client in (wordy, silent):
        assert "5 seconds and 64 KiB" in client.until("error")[-1]["message"]


def test_a_bridge_that_a_game_started_leaves_with_it_and_never_prints_its_token(served, connect):
    bridge = served("--port", "0", "--once", NPC_TOKEN="open sesame")
    (listening,) = bridge.until("listening")
    game = connect(listening["port"])
    game.send("snapshot", token="open sesame")
    game.until("snapshot")

    game.hang_up()

    assert bridge.process.wait(60) == 0
    assert "token" not in listening


def test_a_port_in_use_is_named(served, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert served("--port", str(port)).process.wait(60) == 1

    assert f"Cannot listen on port {port}" in (tmp_path / "stderr.txt").read_text()


@pytest.mark.real
def test_real_speech_is_answered_aloud_by_talk_key_and_hands_free(served, keeper):
    bridge = served(real=True)
    bridge.open(keeper)
    audio = bridge.turn("speak", text=CAT)[-2]
    spoken = to_pcm(resampled(from_pcm(base64.b64decode(audio["pcm"])), audio["rate"], 16000))

    def stream(pcm, **fields):
        for start in range(0, len(pcm), 3200):
            bridge.send("hear", pcm=base64.b64encode(pcm[start : start + 3200]).decode(), **fields)

    stream(spoken)
    by_key = bridge.turn("hear", end=True)
    stream(bytes(32000) + spoken + bytes(96000), hands_free=True)
    hands_free = bridge.until("done")

    for events in (by_key, hands_free):
        assert {"heard", "audio"} <= {event["event"] for event in events}
        assert "Tiller" in events[-1]["reply"]
    assert [event["cue"] for event in hands_free if event.get("cue") in ("start", "end")] == [
        "start",
        "end",
    ]
