import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from npc_runtime.testing import scripted_runtime
from npc_runtime.tools.bridge import Bridge
from npc_runtime.tools.wire import MAX_MESSAGE_BYTES

CAT = "What is your cat called?"
MISTAKES = {
    b"hello": "cannot be read",
    b"\xff\xfe\xfd": "cannot be read",
    b"[" * 100_000: "cannot be read",
    b"[1]": "JSON object",
    b'{"op": "sya"}': 'Did you mean "say"',
    b'{"op": "say"}': "say: text",
    b'{"op": "say", "txt": "Hi"}': 'Did you mean "text"',
    b'{"op": "say", "text": 5}': "valid string",
    b'{"op": "say", "text": "Hi", "agent": "keper"}': 'Did you mean "keeper"',
    b'{"op": "set", "variables": {"trust": "lots"}}': "needs a number",
    b'{"op": "set", "variables": {"trust": NaN}}': "ordinary size",
    b'{"op": "hear", "pcm": "not base64!"}': "base64",
    b'{"op": "hear", "pcm": "AA==", "hands_free": true}': "16-bit",
    b'{"op": "resume"}': "not paused",
    b'{"op": "cancel", "played": -1}': "0 or more",
    b'{"op": "restore", "state": {"version": 99}}': "version",
    b'{"op": "open", "character": "nobody.yaml"}': "nobody.yaml",
    json.dumps({"op": "facts", "add": [{}] * 1_000_000}).encode(): "add.0.id",
    json.dumps({"op": "tools", "remove": ["bell"] * 10_001}).encode(): "10000 items",
    json.dumps({"op": "stock", "prices": dict.fromkeys(range(10_001), 1)}).encode(): "10000 items",
    b"x" * (MAX_MESSAGE_BYTES * 2): "16 MiB",
}


def test_each_mistake_gets_one_error_that_names_it_and_the_bridge_carries_on(scripted, keeper):
    bridge = scripted()
    bridge.open(keeper)

    for line, cause in MISTAKES.items():
        bridge.write(line + b"\n")
        (error,) = bridge.until("error")
        assert cause in error["message"], line[:60]

    assert "already open" in bridge.refusal("open", character=str(keeper))
    assert "Tiller" in bridge.reply(CAT)


def test_a_broken_character_is_reported_with_its_line(scripted, keeper):
    keeper.write_text("name: Orla\npersona: Dry.\nfatcs: []\n")

    assert "keeper.yaml:3" in scripted().refusal("open", character=str(keeper))


def test_windows_line_ends_a_byte_order_mark_and_no_last_line_end_are_read(scripted, keeper):
    bridge = scripted()
    opening = json.dumps({"op": "open", "character": str(keeper)}, ensure_ascii=False)

    bridge.write(f'\ufeff{opening}\r\n\r\n{{"op": "say", "text": "{CAT}"}}'.encode())
    bridge.hang_up()

    events = {event["event"]: event for event in bridge.until()}
    assert "Tiller" in events["done"]["reply"]
    assert "opened" in events
    assert "error" not in events


def test_a_paused_turn_ends_when_the_input_does(scripted, keeper, counter):
    bridge = scripted()
    bridge.open(keeper, workflow=counter)

    bridge.send("say", text="How much?")
    bridge.hang_up()

    assert bridge.until()[-1]["event"] == "done"


def test_close_ends_the_turn_in_progress_and_then_the_bridge(scripted, keeper, counter):
    bridge = scripted()
    bridge.open(keeper, workflow=counter)
    bridge.send("say", text="How much?")
    bridge.until("paused")

    bridge.send("close")

    assert [event["event"] for event in bridge.until()] == ["done"]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)
FIELDS = {
    "open": ["character", "agent", "workflow"],
    "set": ["variables"],
    "draft": ["text"],
    "say": ["text", "agent"],
    "hear": ["pcm", "end", "played"],
    "resume": ["node", "result", "params"],
    "cancel": ["played"],
    "restore": ["state", "agent"],
    "facts": ["add", "remove"],
    "tools": ["add", "remove"],
    "mood": ["name", "intensity"],
    "stock": ["prices"],
    "configure": ["node", "params"],
    "language": ["code"],
    "remember": ["text"],
    "write_up": ["count"],
}


@pytest.fixture
def handle(keeper):
    with scripted_runtime() as runtime:
        runtime.agent(keeper, audio=False)
        yield Bridge(runtime, json.dumps).handle


@settings(max_examples=400, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_request_meets_an_unexpected_error(handle, caplog, data):
    op = data.draw(st.sampled_from(list(FIELDS)))
    fields = data.draw(st.fixed_dictionaries({}, optional=dict.fromkeys(FIELDS[op], VALUES)))

    handle(json.dumps({"op": op, **fields}).encode())

    assert not [record for record in caplog.records if record.exc_info]
