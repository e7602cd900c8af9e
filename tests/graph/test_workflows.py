import json

import pytest

from npc_runtime import (
    ContentError,
    Done,
    Error,
    Exit,
    Node,
    NpcError,
    Paused,
    Variable,
    Workflow,
    register_node,
)
from npc_runtime.graph import nodes as n
from npc_runtime.graph import registry
from npc_runtime.testing import events_until

TOLL = """
    startNode: filter
    variables:
      - {name: price, type: Int, value: 7, allowOutputSubstitution: true}
    nodes:
      - name: filter
        type: RegexGuardrail
        params: {patterns: [bribe], triggeredExit: refuse, notTriggeredExit: reply}
      - name: refuse
        type: CannedResponse
        params: {responses: [It stays __PRICE__.], defaultExit: ""}
      - name: reply
        type: Generate
        params: {systemPrompt: You guard a bridge., bSubstituteAgentVariables: true}
"""


def toll_in_python():
    return Workflow(
        {
            "filter": n.RegexGuardrail(
                patterns=["bribe"], triggered_exit="refuse", not_triggered_exit="reply"
            ),
            "refuse": n.CannedResponse(responses=["It stays __PRICE__."]),
            "reply": n.Generate(system_prompt="You guard a bridge."),
        },
        variables=[Variable(name="price", type="Int", value=7, allow_output_substitution=True)],
    )


@pytest.mark.parametrize("form", ["yaml", "json", "python"])
def test_yaml_json_and_python_mean_the_same(stage, write, form):
    as_json = json.dumps(toll_in_python().as_data(), indent="\t")
    workflow = {
        "yaml": Workflow.load(write("toll.yaml", TOLL)),
        "json": Workflow.load(write("toll.json", as_json)),
        "python": toll_in_python(),
    }[form]
    assert workflow.as_data() == toll_in_python().as_data()

    scene = stage(workflow, ["Mind the loose plank."])
    assert scene.answer("Would a BRIBE help?") == "It stays 7."
    assert scene.answer("Lovely weather.") == "Mind the loose plank."
    assert "You guard a bridge." in scene.prompt


def test_a_workflow_in_python_is_checked_when_it_is_built():
    with pytest.raises(ContentError) as refused:
        Workflow(
            {"ask": n.Instruction(text="{{var.mod}}", default_exit="replay"), "reply": n.Speak()}
        )
    assert 'Did you mean "reply"?' in str(refused.value)
    assert 'unknown variable "mod"' in str(refused.value)


def test_a_studios_own_node_works_in_a_file(stage, write, monkeypatch):
    monkeypatch.setattr(registry, "_registered", {})

    @register_node
    class Shouting(Node):
        loud_exit: Exit = ""
        quiet_exit: Exit = ""

        def run(self, turn):
            return self.loud_exit if turn.line.isupper() else self.quiet_exit

    text = """
        startNode: ears
        nodes:
          - {name: ears, type: Shouting, params: {loudExit: hush}}
          - {name: hush, type: CannedResponse, params: {responses: Hush.}}
    """
    scene = stage(Workflow.load(write("own.yaml", text)))
    assert [scene.answer("ALE!"), scene.answer("Ale.")] == ["Hush.", ""]
    with pytest.raises(ContentError, match='Did you mean "hush"'):
        Workflow.load(write("own.yaml", text.replace("loudExit: hush", "loudExit: hsh")))


def test_a_built_in_node_cannot_be_replaced():
    with pytest.raises(NpcError, match="built-in"):
        register_node(type("Pause", (Node,), {}))


def test_a_node_that_raises_ends_its_turn_and_no_more(stage):
    class Brittle(Node):
        def run(self, turn):
            return str(1 / len(turn.line.strip("?")))[:0]

    scene = stage({"brittle": Brittle()})
    scene.agent.say("?")
    assert "ZeroDivisionError" in events_until(scene.runtime)[-2].message
    assert scene.answer("Again.") == ""


def test_a_loop_is_stopped_and_the_next_turn_works(stage):
    spin = n.Branch(cases=[{"when": "stuck", "exit": "spin"}], default_exit="free")
    scene = stage(
        {"spin": spin, "free": n.CannedResponse(responses="Free.")},
        variables=[Variable(name="stuck", value=True)],
    )
    scene.agent.say("Hello.")
    *_, error, done = events_until(scene.runtime)
    assert (type(error), type(done)) == (Error, Done)
    assert 'loops: it reached "spin"' in error.message

    scene.agent.variables["stuck"] = False
    assert scene.answer("Hello.") == "Free."


@pytest.fixture
def paused(stage):
    scene = stage(
        {
            "read": n.ClassifyIntent(
                intents={"threat": ["I will hurt you"], "thanks": ["thank you kindly"]},
                found_exit="wait",
            ),
            "wait": n.Pause(default_exit="direct"),
            "direct": n.Instruction(text="It was a {{var.intent}}.", default_exit="reply"),
            "reply": n.Generate(),
            "flee": n.CannedResponse(responses="Take all __GOLD__ coins!"),
        },
        lambda _: "Steady on.",
        [Variable(name="gold", value=1, allow_output_substitution=True)],
    )
    scene.agent.say("I will hurt you")
    scene.pause = events_until(scene.runtime)[-1]
    return scene


def finish(scene):
    return events_until(scene.runtime)[-1].reply


def test_a_pause_shows_the_classification_and_waits(paused):
    assert paused.pause == Paused("Hob", 1, "wait", "I will hurt you", {"intent": "threat"})
    assert paused.agent.paused
    assert not paused.chat.requests

    paused.agent.resume()
    assert finish(paused) == "Steady on."
    assert "It was a threat." in paused.prompt


def test_the_game_resumes_at_a_named_node_with_new_values(paused):
    paused.agent.variables["gold"] = 30
    paused.agent.resume("flee")
    assert finish(paused) == "Take all 30 coins!"


def test_the_game_can_overrule_a_classification(paused):
    paused.agent.variables["intent"] = "jest"
    paused.agent.resume()
    finish(paused)
    assert "It was a jest." in paused.prompt


def test_parameters_set_at_a_pause_last_for_that_turn(paused):
    paused.agent.resume(params={"direct": {"text": "Be brave."}})
    finish(paused)
    assert "Be brave." in paused.prompt

    paused.answer("thank you kindly")
    assert "It was a thanks." in paused.prompt
    assert "Be brave." not in paused.prompt


def test_configured_parameters_last_and_are_saved(paused):
    paused.agent.configure("direct", text="Be brave.")
    paused.agent.resume()
    finish(paused)
    assert "Be brave." in paused.prompt

    saved = paused.agent.snapshot()
    paused.agent.configure("direct", text="Be meek.")
    paused.agent.restore(saved)
    paused.answer("thank you kindly")
    assert "Be brave." in paused.prompt


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"node": "fle"}, 'Did you mean "flee"'),
        ({"params": {"direct": {"txt": "x"}}}, 'Did you mean "text"'),
        ({"params": {"reply": {"sentences": 0}}}, "sentences"),
        ({"params": {"direct": {"defaultExit": "nowhere"}}}, "unknown node"),
    ],
)
def test_a_bad_resumption_leaves_the_turn_paused(paused, wrong, reason):
    with pytest.raises(NpcError, match=reason):
        paused.agent.resume(**wrong)
    paused.agent.resume("")
    assert finish(paused) == ""


def test_a_new_line_ends_a_paused_turn(paused):
    paused.agent.say("thank you kindly")
    events = events_until(paused.runtime, Paused)
    assert Done("Hob", 1, "", cancelled=True) in events
    assert events[-1].values == {"intent": "thanks"}


def test_the_trace_has_the_nodes_the_prompt_and_the_timings(paused):
    paused.agent.resume()
    finish(paused)
    trace = paused.agent.trace
    assert [step.node for step in trace.steps] == ["read", "wait", "direct", "reply"]
    assert trace.timings.keys() >= {"first sentence", "done"}
    for part in ("read (ClassifyIntent)", "intent = threat", "[system] You are Hob", "done: "):
        assert part in str(trace)
