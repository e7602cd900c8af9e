import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_runtime import Audio, Done, NpcError, Sentence, Variable
from npc_runtime.graph import nodes as n
from npc_runtime.reply import markers
from npc_runtime.testing import Hold, events_until


def marked(**values):
    return [Variable(name=k, value=v, allow_output_substitution=True) for k, v in values.items()]


@pytest.fixture
def trader(stage):
    def opened(*replies, **settings):
        variables = [*marked(price=12, guest="Zoë"), Variable(name="floor", value=8)]
        nodes = {"reply": n.GenerateAndSpeak(**settings)}
        return stage(nodes, replies, variables, audio=True, voice="en_US-john-medium")

    return opened


@pytest.mark.parametrize("marker", ["__PRICE__", "__price__", "__Price__"])
def test_a_marker_is_replaced_in_subtitle_voice_and_history(trader, marker):
    scene = trader([*f"I want {marker} for it.", "\n"])
    sentence, audio = scene.hears("Nice hat.", Sentence | Audio)
    assert sentence.text == audio.clip.text == scene.agent.history[-1].reply == "I want 12 for it."


def test_replacements_are_listed_with_their_byte_offsets(trader):
    scene = trader("Voilà, __GUEST__. I want __PRICE__ for it.")
    reply = scene.answer("Nice hat.").encode()
    found = [(r.variable, reply[r.start : r.end]) for r in scene.agent.trace.replacements]
    assert found == [("guest", "Zoë".encode()), ("price", b"12")]
    assert scene.agent.trace.replacements[0].start == 8


@pytest.mark.parametrize(
    "sentence",
    [
        "My floor is __FLOOR__.",
        "I want __PRI",
        "I want __PRICE_ for it.",
        "I want PRICE__ for it.",
        "I want nine for it.",
        "I want 12 for it.",
        "I want __PRICE__ hundred for it.",
        "I want a dozen for it.",
    ],
)
def test_no_half_marker_and_no_amount_of_the_models_own_gets_out(trader, sentence):
    assert trader(sentence).answer("Nice hat.") == "I'm listening."


@pytest.mark.parametrize("reply", ["Five it is.", "Deal.", "Yes, that will do.", "I take 5."])
def test_the_players_amount_is_neither_repeated_nor_accepted(trader, reply):
    assert trader(reply, reply).answer("I'll give you five coins.") == "That will be 12."


def test_a_cancel_inside_a_marker_leaves_none_of_it(trader):
    hold = Hold()
    scene = trader(["Look here. ", "I want ", "__PRI", hold, "CE__."])
    scene.agent.say("Nice hat.")
    events_until(scene.runtime, Sentence)
    assert hold.reached.wait(30)
    scene.agent.cancel()
    assert events_until(scene.runtime, Done)[-1].reply == "Look here."
    assert scene.agent.history[-1].reply == "Look here."


def test_a_question_about_the_price_is_held_to_the_marker(trader):
    scene = trader("It costs __PRICE__, friend.")
    scene.agent.variables["price"] = 31
    assert scene.answer("How much is it?") == "It costs 31, friend."
    assert '("__PRICE__")' in scene.chat.requests[0].grammar


def test_the_model_has_to_word_the_next_quote_differently(trader):
    scene = trader("It costs __PRICE__, friend.", remarks=0)
    scene.answer("How much is it?")
    scene.answer("How much is it?")
    assert ["It costs" in request.grammar for request in scene.chat.requests] == [True, False]


def test_the_price_is_given_with_no_model(stage):
    nodes = {"reply": n.Generate(quotes="The ferry is __FARE__ pence.")}
    scene = stage(nodes, None, marked(coffee=3, farewell="Bye", fare=2.5))
    assert scene.answer("How much does it cost?") == "The ferry is 2.5 pence."


def test_a_node_that_does_not_substitute_lets_amounts_by_and_markers_not(trader):
    scene = trader("I own three hats. I want __PRICE__.", substitute=False)
    assert scene.answer("How much is it?") == "I own three hats."


def test_a_string_holds_2048_bytes_and_no_more(trader):
    scene = trader("Welcome, __GUEST__.")
    scene.agent.variables["guest"] = longest = "é" * 1024
    with pytest.raises(NpcError, match="2048 UTF-8 bytes"):
        scene.agent.variables["guest"] = longest + "x"
    assert scene.answer("Nice hat.") == f"Welcome, {longest}."


@pytest.mark.parametrize("wrong", ["12", True, None, float("nan"), 10**30])
def test_a_variable_keeps_its_type_and_a_refused_update_changes_nothing(trader, wrong):
    agent = trader().agent
    with pytest.raises(NpcError, match="price"):
        agent.set({"guest": "Ann", "price": wrong})
    assert agent.variables["guest"] == "Zoë"


@pytest.mark.parametrize(("value", "text"), [(0.1 + 0.2, "0.3"), (12.0, "12"), (1e-7, "0.0000001")])
def test_a_number_is_written_as_a_reader_expects(value, text):
    assert markers.written(value) == text


@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_characters="_")), min_size=1), st.text()
)
def test_offsets_point_at_the_value_and_a_value_is_never_read_as_a_marker(parts, value):
    value += "__X__"
    text, made = markers.substitute(" __x__ ".join(parts), {"x": value})
    assert text == f" {value} ".join(parts)
    assert [text.encode()[r.start : r.end].decode() for r in made] == [value] * (len(parts) - 1)
