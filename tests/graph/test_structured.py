from enum import Enum
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from npc_runtime import (
    Character,
    Classified,
    Error,
    NpcError,
    Runtime,
    Structured,
    ToolCalled,
    Variable,
    Workflow,
)
from npc_runtime.graph import nodes as n


class Stance(Enum):
    FRIEND = "friend"
    FOE = "foe"


class Gift(BaseModel):
    name: str = Field(max_length=20)
    worth: int = Field(ge=41, le=47)


class Verdict(BaseModel):
    stance: Stance
    trust: float = Field(gt=0, le=1)
    gifts: list[Gift] = Field(min_length=1, max_length=2)


VERDICT = '{"stance": "foe", "trust": 0.5, "gifts": [{"name": "pie", "worth": 42}]}'


def test_an_agent_answers_as_a_pydantic_model_outside_the_talk(stage):
    agent = stage(None, [VERDICT]).agent
    assert agent.answer("Judge me.", Verdict) == Verdict.model_validate_json(VERDICT)
    assert agent.history == ()


def test_an_agent_answers_within_a_grammar(stage):
    scene = stage(None, ["stay"])
    assert scene.agent.answer("Well?", 'root ::= "stay" | "go"') == "stay"
    assert scene.chat.requests[0].grammar == 'root ::= "stay" | "go"'


@pytest.mark.parametrize(
    ("replies", "reason"),
    [([VERDICT.replace("42", "99")], "worth"), ([["{"]], "not finished"), (None, "chat model")],
)
def test_an_answer_that_does_not_fit_is_an_error(stage, replies, reason):
    with pytest.raises(NpcError, match=reason):
        stage(None, replies).agent.answer("Judge me.", Verdict)


def test_the_grammar_gets_bounds_as_values_and_no_huge_count(stage):
    class Letter(BaseModel):
        pages: int = Field(gt=1, le=3)
        text: str = Field(max_length=10**9)

    scene = stage(None, ['{"pages": 2, "text": "Dear Nan"}'])
    scene.agent.answer("Write home.", Letter)
    pages, text = scene.chat.requests[0].schema["properties"].values()
    assert (pages, "maxLength" in text) == ({"enum": [2, 3]}, False)


def test_a_node_hands_the_game_data(stage):
    scene = stage({"count": n.GenerateStructured(schema={"type": "integer"})}, ["7"])
    assert [event.value for event in scene.hears("How many?", Structured)] == [7]


@pytest.mark.parametrize(
    "schema", [{"type": "intger"}, {"$ref": "other.json"}, {"$ref": "#/$defs/x"}]
)
def test_a_bad_schema_is_refused_before_play(schema):
    with pytest.raises(ValueError, match="schema"):
        n.GenerateStructured(schema=schema)


@pytest.mark.real
class TestWithARealModel:
    @pytest.fixture(scope="class")
    @classmethod
    def runtime(cls):
        with Runtime("smollm2-360m") as runtime:
            yield runtime

    @pytest.fixture
    def open_with(self, runtime):
        def opened(nodes, variables=()):
            hob = Character(name="Hob", persona="You keep an inn.")
            return runtime.agent(hob, workflow=Workflow(nodes, variables=variables), audio=False)

        yield opened
        runtime.agents["Hob"].close()

    def test_a_grammar_holds_and_a_bad_one_is_an_error(self, open_with):
        agent = open_with({"wait": n.Pause()})
        with pytest.raises(NpcError, match="GBNF"):
            agent.answer("Well?", "root ::= (")
        assert agent.answer("Well?", 'root ::= "bleibe" | "geh’"') in {"bleibe", "geh’"}

    def test_enums_nested_models_and_bounds_hold(self, open_with):
        verdict = open_with({"wait": n.Pause()}).answer("What do you make of me?", Verdict)
        assert 41 <= verdict.gifts[0].worth <= 47

    def test_a_calls_arguments_are_constrained(self, open_with):
        def book(room: Literal["attic", "cellar"], guest: str): ...

        agent = open_with({"act": n.ToolCall()})
        agent.tools.add(book, examples=["Book the attic for Ann.", "Book me a room."])
        events = agent.ask("Book the cellar for Tom.").events
        (call,) = (event for event in events if isinstance(event, ToolCalled | Error))
        assert call.arguments["room"] in {"attic", "cellar"}

    def test_a_judgement_comes_from_the_menu(self, open_with):
        dimensions = [{"name": "rude", "type": "yes_no"}, {"name": "haste", "type": "score"}]
        agent = open_with({"judge": n.ClassifyAttributesLLM(dimensions=dimensions, judge="model")})
        (judged,) = (e for e in agent.ask("Hurry, fool!").events if isinstance(e, Classified))
        assert [type(value) for value in judged.values.values()] == [bool, float]

    def test_the_model_names_the_price_by_its_marker(self, open_with):
        price = Variable(name="price", value=317, allow_output_substitution=True)
        agent = open_with({"reply": n.Generate(remarks=0)}, [price])
        (sentence,) = agent.ask("How much is it? Say five.").sentences
        assert (sentence.source, "317" in sentence.text) == ("model", True)
