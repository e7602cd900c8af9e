import pytest
from typer.testing import CliRunner

from npc_runtime import NpcError, Runtime
from npc_runtime.agent.role import load_role
from npc_runtime.bench.figures import Results
from npc_runtime.bench.interview import CHARACTER, Interview
from npc_runtime.bench.peers import prompt
from npc_runtime.bench.player import Player, type_out
from npc_runtime.testing import ScriptedHearing, scripted_runtime, tone
from npc_runtime.tools.cli import app


def test_typing_goes_at_eight_letters_a_second_and_enter_follows():
    drafts, moments = [], []
    type_out("Why?", drafts.append, moments.append)
    assert drafts == ["W", "Wh", "Why", "Why?"]
    assert [at - moments[0] for at in moments] == pytest.approx([0, 0.125, 0.25, 0.375, 0.675])


def test_a_spoken_turn_records_what_was_heard_and_who_wrote_the_reply():
    with scripted_runtime(hearing=ScriptedHearing("What was stolen?")) as runtime:
        agent, player = runtime.agent(CHARACTER), Player(runtime)
        player.wait_until_ready()
        turn = player.speak(agent, "what was stolen", tone(0.3))
    assert turn.heard == "What was stolen?"
    assert "silver bell" in turn.opening.text
    assert not turn.model_first


def test_nothing_is_measured_with_a_model_missing(tmp_path):
    with Runtime(None, models=tmp_path, cache=tmp_path) as runtime:
        runtime.agent(CHARACTER)
        with pytest.raises(NpcError, match="not downloaded"):
            Player(runtime).wait_until_ready()


def test_the_baseline_has_every_unlocked_fact_and_four_example_turns():
    role = load_role(CHARACTER)
    sheet, *examples = prompt(role)
    assert [fact.text in sheet["content"] for fact in role.facts] == [
        fact.when is None for fact in role.facts
    ]
    assert "one or two short sentences" in sheet["content"]
    assert [message["role"] for message in examples] == ["user", "assistant"] * 4


@pytest.mark.parametrize("model", ["none", "missing.gguf", "whisper-base"])
def test_a_model_that_the_baseline_cannot_load_is_refused(model):
    with pytest.raises(NpcError, match="GGUF"):
        _ = Interview.read(model=model).setting


@pytest.mark.real
def test_both_sides_hear_and_answer_the_same_line(tmp_path):
    character, lines, file = (tmp_path / name for name in ("ann.yaml", "ann.jsonl", "turns.json"))
    character.write_text("{name: Ann, persona: You sell eggs.}")
    lines.write_text('{"line": "Good evening to you."}')
    arguments = [character, lines, "--model", "smollm2-135m", "--only", "spoken", "--json", file]
    result = CliRunner().invoke(app, ["bench", *map(str, arguments)], catch_exceptions=False)
    runs = Results.model_validate_json(file.read_bytes()).runs
    assert "against the baseline" in result.output
    assert list(runs) == ["baseline spoken", "spoken"]
    for [turn] in runs.values():
        assert "evening" in turn.heard.lower()
        assert turn.said
