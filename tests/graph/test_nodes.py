import time

import pytest

from npc_runtime import (
    Audio,
    Caught,
    Classified,
    Escalated,
    NpcError,
    Retrieved,
    Sentence,
    Tool,
    Variable,
)
from npc_runtime.graph import nodes as n

INTENTS = {"buy": ["I want to buy bread"], "leave": ["goodbye, I am leaving"]}


def says(*lines):
    return {line: n.CannedResponse(responses=line) for line in lines}


def test_transform_composes_the_models_input_and_history_keeps_the_line(stage, write):
    lore = write("inn.md", "## Cellar\nThe cellar floods in spring.\n## Roof\nThe roof is slate.")
    template = "{{var.rank}} on {{var.town.day}}: {{line}}{{#passages}} [{{text}}]{{/passages}}"
    scene = stage(
        {
            "find": n.Retrieve(query="the cellar", limit=1, default_exit="compose"),
            "compose": n.Transform(template=template, default_exit="reply"),
            "reply": n.Generate(),
        },
        variables=[Variable(name="rank", value="<Sir> & 'Co'")],
        lore=[str(lore)],
    )
    scene.runtime.variables["town.day"] = 3.0
    assert scene.hears("Is the cellar dry? {{name}}", Retrieved)[0].ids == ("Cellar",)
    wanted = "<Sir> & 'Co' on 3: Is the cellar dry? {{name}} [The cellar floods in spring.]"
    assert wanted in scene.chat.seen
    assert scene.agent.history[-1].line == "Is the cellar dry? {{name}}"


def test_retrieve_takes_its_miss_exit(stage, write):
    lore = write("inn.md", "## Cellar\nThe cellar floods in spring.")
    nodes = {"find": n.Retrieve(default_exit="Hit.", miss_exit="Miss."), **says("Hit.", "Miss.")}
    scene = stage(nodes, lore=[str(lore)])
    assert [scene.answer("the cellar?"), scene.answer("dragons?")] == ["Hit.", "Miss."]


@pytest.mark.parametrize(
    ("values", "reply"),
    [
        ({"rank": "2"}, "Two."),
        ({"gold": 11}, "Rich."),
        ({"rank": "2", "gold": 11}, "Two."),
        ({}, "No."),
    ],
)
def test_branch_takes_the_first_case_that_holds(stage, values, reply):
    cases = [{"equals": 2, "exit": "Two."}, {"when": "gold > 10", "exit": "Rich."}]
    branch = n.Branch(variable="rank", cases=cases, default_exit="No.")
    declared = [Variable(name="rank", type="String"), Variable(name="gold", type="Int")]
    scene = stage({"branch": branch, **says("Two.", "Rich.", "No.")}, variables=declared)
    scene.agent.set(values)
    assert scene.answer("Hello.") == reply


def test_canned_lines_are_all_used_before_one_repeats_and_skip_the_model(stage):
    scene = stage({"can": n.CannedResponse(responses=["One.", "Two.", "Three."])})
    said = [scene.answer("Hello.") for _ in range(6)]
    assert set(said[:3]) == set(said[3:]) == {"One.", "Two.", "Three."}
    assert said[2] != said[3]
    assert not scene.chat.requests


@pytest.mark.parametrize("kept", [False, True])
def test_a_line_that_matches_a_pattern_is_kept_only_if_asked(stage, kept):
    guard = n.RegexGuardrail(patterns=[r"\bcheat\b"], keep_in_history=kept, triggered_exit="No.")
    scene = stage({"guard": guard, **says("No.")})
    assert scene.answer("Let me CHEAT.") == "No."
    assert len(scene.agent.history) == kept
    assert scene.answer("A cheater!") == ""


def test_a_pattern_can_neither_hang_a_turn_nor_fill_the_memory(stage):
    for bomb in ["((a{999}){999}){999}", "(?x)((a{9 99}){9 99}){9 99}"]:
        with pytest.raises(ValueError, match="too large"):
            n.RegexGuardrail(patterns=[bomb])
    scene = stage({"guard": n.RegexGuardrail(patterns=[r"(a|aa)+\1$"])})
    with pytest.raises(NpcError, match="takes too long"):
        scene.answer("a" * 200 + "!")


def test_the_characters_era_tells_the_guard_what_is_out_of_place(stage):
    line = "Can I borrow your smartphone?"
    assert stage({"guard": n.Guard()}, era="old").hears(line, Caught)
    assert not stage({"guard": n.Guard()}, era="present").hears(line, Caught)


def test_the_guard_passes_what_a_tool_or_an_unlocked_fact_expects(stage):
    ring = Tool(name="ring", examples=["Telephone the mill.", "Ring the abbey."])
    wire = {"id": "wire", "text": "None.", "asks": ["Is there wifi?"], "when": "town.wired"}
    nodes = {"guard": n.Guard(not_triggered_exit="act"), "act": n.ToolCall(tools=[ring])}
    scene = stage(nodes, None, era="old", facts=[wire])

    assert not scene.hears("Please telephone the abbey", Caught)
    assert scene.hears("Lend me your telephone.", Caught)
    assert scene.hears("is there wifi", Caught)
    scene.runtime.variables["town.wired"] = True
    assert not scene.hears("is there wifi", Caught)


def test_an_intent_becomes_a_direction(stage):
    table = n.IntentToInstruction(
        instructions={"buy": "Praise the bread."}, fallback="Shrug.", default_exit="reply"
    )
    read = n.ClassifyIntent(intents=INTENTS, found_exit="table", not_found_exit="What?")
    scene = stage({"read": read, "table": table, "reply": n.Generate(), **says("What?")})
    scene.answer("can I buy bread")
    assert "Praise the bread." in scene.prompt
    scene.answer("I am leaving")
    assert "Shrug." in scene.prompt
    assert "Praise" not in scene.prompt
    assert scene.answer("zebras migrate") == "What?"


@pytest.mark.parametrize(
    ("replies", "reply"),
    [
        (["intent: leave"], "Found."),
        (["intent: none"], "Lost."),
        (["bread"], "Lost."),
        (None, "Found."),
    ],
)
def test_the_chat_model_picks_only_from_the_menu(stage, replies, reply):
    read = n.ClassifyIntentLLM(intents=INTENTS, found_exit="Found.", not_found_exit="Lost.")
    assert stage({"read": read, **says("Found.", "Lost.")}, replies).answer("goodbye") == reply


DIMENSIONS = [
    {"name": "wish", "examples": INTENTS},
    {"name": "rude", "type": "yes_no", "examples": {"yes": ["you fool"]}},
    {"name": "haste", "type": "score", "examples": {"1": ["hurry, quickly"]}},
]


def test_each_kind_of_dimension_is_judged_in_one_call_of_the_model(stage):
    judge = n.ClassifyAttributesLLM(dimensions=DIMENSIONS, judge="model")
    scene = stage({"judge": judge}, ["wish: buy\nrude: no\nhaste: 0.75"])
    assert scene.hears("Bread!", Classified)[0].values == {
        "wish": "buy",
        "rude": False,
        "haste": 0.75,
    }
    assert len(scene.chat.requests) == 1


def test_the_encoders_judge_unless_a_dimension_is_given_to_the_model(stage):
    judge = n.ClassifyAttributesLLM(dimensions=DIMENSIONS, by_model=["haste"], default_exit="go")
    go = n.Branch(variable="rude", cases=[{"equals": True, "exit": "Out."}])
    scene = stage({"judge": judge, "go": go, **says("Out.")}, ["haste: 0.25"])
    assert scene.answer("you fool") == "Out."
    assert scene.agent.trace.values["haste"] == 0.25
    assert "rude" not in scene.prompt


def test_sixteen_dimensions_are_the_most():
    many = [{"name": f"d{at}", "type": "yes_no"} for at in range(17)]
    assert len(n.ClassifyAttributesLLM(dimensions=many[:16]).values()) == 16
    with pytest.raises(ValueError, match="at most 16"):
        n.ClassifyAttributesLLM(dimensions=many)


@pytest.mark.parametrize(
    ("line", "amount"),
    [
        ("I'll give you a dozen", 12),
        ("How about twenty-five?", 25),
        ("I offer two and a half", 2.5),
    ],
)
def test_an_offers_amount_is_read_by_code(stage, line, amount):
    (read,) = stage({"read": n.ReadOffer()}, None).hears(line, Classified)
    assert read.values == {"act": "offer", "amount": amount}


def test_a_threat_or_a_demand_for_a_refund_raises_an_event(stage):
    conditions = {"threat": ["I will burn this place down"], "refund": ["I want my money back"]}
    scene = stage({"watch": n.Escalate(conditions=conditions)})
    assert [e.name for e in scene.hears("I want my money back now", Escalated)] == ["refund"]
    assert [e.name for e in scene.hears("I will burn this place", Escalated)] == ["threat"]
    assert not scene.hears("What a fine morning.", Escalated)


def test_what_is_written_to_memory_is_recalled_later(stage):
    scene = stage(
        {
            "recall": n.Recall(default_exit="note"),
            "note": n.WriteToMemory(default_exit="reply"),
            "reply": n.Generate(),
        },
        context={"turns": 0},
    )
    scene.answer("My horse is called Juniper.")
    scene.answer("What is my horse called?")
    assert "Juniper" in scene.prompt


def test_generate_is_silent_until_speak(stage):
    nodes = {"write": n.Generate(default_exit="voice"), "voice": n.Speak()}
    scene = stage(nodes, ["Sit down. Warm up."], audio=True, voice="en_US-john-medium")
    kinds = [type(event) for event in scene.hears("Hello.", Sentence | Audio)]
    assert kinds == [Sentence, Sentence, Audio, Audio]


def test_a_verbatim_fact_answers_without_the_model(stage):
    fact = {
        "id": "hours",
        "text": "We shut at ten.",
        "asks": "When do you close?",
        "verbatim": True,
    }
    scene = stage(None, facts=[fact])
    assert scene.answer("when do you close") == "We shut at ten."
    assert not scene.chat.requests


def test_a_draft_runs_through_a_pause_and_has_no_effect(stage):
    scene = stage(
        {
            "watch": n.Escalate(
                conditions={"threat": ["hand over the rope"]}, triggered_exit="item"
            ),
            "item": n.MatchItem(found_exit="note"),
            "note": n.WriteToMemory(default_exit="wait"),
            "wait": n.Pause(default_exit="reply"),
            "reply": n.Generate(default_exit="act"),
            "act": n.ToolCall(tools=[{"name": "yield_up", "examples": "hand over the rope"}]),
        },
        ["Never in life."],
        [Variable(name="item", type="String"), Variable(name="price", type="Int")],
    )
    scene.agent.stock = {"rope": 2}
    before = scene.agent.snapshot()

    scene.agent.draft("hand over the rope ")
    while not scene.chat.requests:
        time.sleep(0.005)
    assert scene.runtime.poll(0.1) == []
    assert scene.agent.snapshot() == before
