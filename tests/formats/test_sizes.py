"""Files past a limit that docs/limits.md states."""

import json
import zipfile

import pytest

from game.saves import Saves
from npc_authoring import ContentError
from npc_runtime.agent.role import load_role
from npc_runtime.tools.acceptance import read_lines
from npc_runtime.tools.importing.character import convert


def fact(**fields):
    return {"facts": [{"id": "dog", "text": "My dog is called Bilge.", **fields}]}


def node(kind, **params):
    return [{"name": "only", "type": kind, "params": params}]


@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        ({"name": "x" * 201}, "200"),
        ({"persona": "x" * 20_001}, "20,?000"),
        ({"lore": ["long.md"]}, "20,?000"),
        (fact(text="x" * 2001), "2,?000"),
        (fact(asks=["Why?"] * 101), "100"),
        (fact(when="true or " * 250 + "true"), "2,?000"),
        (fact(when="(" * 33 + "true" + ")" * 33), "32"),
        ({"sampling": {"max_tokens": 1025}}, "1,?024"),
    ],
)
def test_a_character_past_a_limit_is_refused_with_the_limit(tmp_path, keys, limit):
    (tmp_path / "long.md").write_text("## Eels\n" + "eel " * 5001)
    (file := tmp_path / "maud.json").write_text(json.dumps({"name": "M", "persona": "Dry."} | keys))

    with pytest.raises(ContentError) as refusal:
        load_role(file)

    assert refusal.match(rf"(?m)^.*\s{limit}\b")
    assert len(str(refusal.value)) < 1000


@pytest.mark.parametrize(
    ("nodes", "limit"),
    [
        ([{"name": f"n{number}", "type": "Pause"} for number in range(1001)], "1,?000"),
        (node("RegexGuardrail", patterns=["x" * 4001]), "4,?000"),
        (node("RegexGuardrail", patterns=["x"] * 201), "200"),
        (node("ToolCall", tools=[{"name": f"t{number}"} for number in range(61)]), "60"),
        (node("Transform", template="x" * 20_001), "20,?000"),
        (node("Summarize", tokens=1025), "1,?024"),
        (node("ClassifyIntent", intents={f"i{number}": "Hi." for number in range(65)}), "64"),
        (node("ClassifyIntent", intents={f"i{n}": ["Hi."] * 100 for n in range(11)}), "1,?000"),
        (node("Escalate", conditions={"threat": "x" * 1001}), "1,?000"),
    ],
)
def test_a_workflow_past_a_limit_is_refused_with_the_limit(tmp_path, nodes, limit):
    (tmp_path / "flow.json").write_text(json.dumps({"startNode": nodes[0]["name"], "nodes": nodes}))
    (file := tmp_path / "maud.yaml").write_text("{name: M, persona: Dry., workflow: flow.json}")

    with pytest.raises(ContentError, match=rf"\s{limit}\b"):
        load_role(file)


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (lambda: b" " * (64 * 2**20 + 1), "64 MiB"),
        (lambda: b"{" + b" " * (8 * 2**20), "8 MiB"),
        (lambda: json.dumps({"entries": [{"content": "Eels."}] * 5001}).encode(), "5,?000"),
    ],
)
def test_a_card_past_a_limit_is_refused_with_the_limit(tmp_path, content, limit):
    (file := tmp_path / "card.json").write_bytes(content())

    with pytest.raises(ContentError, match=limit):
        convert(file)


def test_acceptance_lines_past_the_limit_are_refused_unread(tmp_path):
    (file := tmp_path / "lines.jsonl").write_text("not JSON\n" * 10_001)

    with pytest.raises(ContentError, match=r"10,000 lines at most$"):
        read_lines(file)


def test_a_small_save_that_would_unpack_past_the_limit_is_not_unpacked(tmp_path):
    with (
        zipfile.ZipFile(tmp_path / "big.save", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as save,
        save.open("game.json", "w") as member,
    ):
        member.writelines([bytes(2**20)] * 257)

    (slot,) = Saves(tmp_path).slots()

    assert "more than 256 MiB" in slot.problem
