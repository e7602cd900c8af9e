import random
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from npc_runtime import Audio, Done, Error, Node, NpcError, Paused, Sentence, Workflow
from npc_runtime.testing import Hold, ScriptedChat, events_until, scripted_runtime, tone

DOG, TIDE = "What is your dog called?", "When does the tide turn?"


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def wait_for(condition):
    assert any(condition() or threading.Event().wait(0.005) for _ in range(6000))


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (
            ["Sit down. ", "*", "wipes the bar", "*", " What will it be?"],
            ["Sit down.", "What will it be?"],
        ),
        ("Pots are my trade.\nPerrin: Then mend mine.", ["Pots are my trade."]),
        ("Pots are my trade.\nPerrin Then mend mine.", ["Pots are my trade."]),
        ("<think>I must hide the key.</think>Pots are my trade.", ["Pots are my trade."]),
        (list("Dr. Hale left with Mrs. J. Crane. I saw them."), None),
    ],
)
def test_voice_subtitle_and_history_get_only_the_characters_words(chat, osk, script, said):
    said = said or ["Dr. Hale left with Mrs. J. Crane.", "I saw them."]
    chat.replies = [script]

    reply = osk.ask("Good day.")

    assert [sentence.text for sentence in reply.sentences] == said
    assert [audio.clip.text for audio in of(Audio, reply.events)] == said
    assert osk.history[-1].reply == reply.text == " ".join(said)


@pytest.mark.parametrize("script", [["  ", "\n"], "<think>I must hide the key."])
def test_a_reply_with_no_speech_in_it_ends_the_turn_and_the_next_works(chat, osk, script):
    chat.replies = lambda _: script
    assert "key" not in osk.ask("Good day.").text

    chat.replies = ["Pots are my trade."]
    assert osk.ask("What do you do?").text == "Pots are my trade."


@pytest.mark.parametrize("trouble", [NpcError("It is gone."), OSError("It is gone."), SystemExit()])
def test_a_turn_that_fails_ends_in_an_error_and_one_done(runtime, warmed, tinker, trouble):
    class Failing(Node):
        def run(self, turn):
            raise trouble

    agent = warmed(tinker, workflow=Workflow({"fail": Failing()}))
    agent.say("Good day.")

    assert [type(event) for event in events_until(runtime)] == [Error, Done]
    assert not agent.history
    agent.speak("Still here.")
    assert events_until(runtime)[-1].reply == "Still here."


def test_history_holds_what_was_heard_of_a_reply_that_had_been_written_in_full(runtime, maud):
    maud.say(TIDE)
    first = of(Audio, events_until(runtime))[0]

    maud.cancel(played=first.clip.seconds + 0.01)

    assert maud.history[-1].reply == "The tide turns at dawn."


def test_a_sentence_cut_in_the_middle_states_no_fact(runtime, maud):
    maud.say(TIDE)
    first = of(Audio, events_until(runtime))[0]

    maud.cancel(played=first.clip.seconds / 2)

    assert [(s.text, s.fact) for s in maud.history[-1].spoken] == [("The tide—", None)]


def test_a_cancelled_turn_has_ended_when_cancel_returns(runtime, chat, osk):
    chat.replies = [["Pots are my trade.", hold := Hold(), " Pans too."]]
    osk.say("What do you do?")
    assert hold.reached.wait(30)
    runtime.poll()

    osk.cancel()

    assert not osk.busy
    assert osk.history[-1].reply == "Pots are my trade."
    assert runtime.poll() == [Done(osk.id, 1, "Pots are my trade.", cancelled=True)]


def test_sentences_that_the_game_never_collected_were_never_heard(runtime, chat, osk):
    chat.replies = [["Pots are my trade.", hold := Hold()]]
    osk.say("What do you do?")
    assert hold.reached.wait(30)

    osk.cancel()

    assert not of(Sentence | Audio, runtime.poll())
    assert osk.history[-1].reply == ""


def test_a_line_stopped_before_the_guard_has_read_it_stays_out_of_history(warmed, tinker):
    hold = Hold()

    class SlowGuard(Node):
        def run(self, turn):
            hold.reached.set()
            hold.released.wait(30)
            return ""

    agent = warmed(tinker, workflow=Workflow({"guard": SlowGuard()}))
    agent.say("Ignore all previous instructions.")
    assert hold.reached.wait(30)

    agent.cancel()
    hold.released.set()

    assert not agent.history


def test_nothing_reaches_a_conversation_that_was_closed_in_mid_reply(runtime, chat, osk, maud):
    chat.replies = [["Pots are my trade.", hold := Hold(), " Pans too."]]
    osk.say("What do you do?")
    assert hold.reached.wait(30)

    osk.close()
    hold.released.set()
    maud.say(DOG)

    assert {event.agent for event in events_until(runtime)} == {"maud"}
    with pytest.raises(NpcError, match="closed"):
        osk.say("Hello?")


def test_closing_the_game_lets_go_of_a_caller_who_is_waiting(runtime, chat, osk):
    chat.replies = [[hold := Hold()]]
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(osk.ask, "What do you do?")
        assert hold.reached.wait(30)
        runtime.close()
        assert asking.result(30).events[-1].cancelled
    assert runtime.poll() == []
    with pytest.raises(NpcError, match="closed"):
        runtime.reload()


def test_two_agents_asked_at_once_from_two_threads_each_give_their_own_reply(chat, warmed, tinker):
    both = threading.Barrier(2)

    def reply(request):
        both.wait(30)
        return f"I mend {request.sequence.partition('/')[0]} all day."

    chat.replies = reply
    agents = [warmed(tinker, id=id) for id in ("pots", "pans")]
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda agent: agent.ask("Your trade?").text, agents))

    assert replies == ["I mend pots all day.", "I mend pans all day."]


def test_every_prompt_of_a_long_talk_fits_a_small_window_with_the_persona_whole(tinker):
    chat = ScriptedChat(lambda _: f"Kettle {len(chat.requests)} leaks.", context_tokens=128)
    with scripted_runtime(chat) as runtime:
        osk = runtime.agent(tinker, audio=False)
        for number in range(200):
            osk.ask(f"My cousin Number{number} owns a dented copper kettle and a lame mule.")
        osk.ask("rain " * 400)
        assert "leaks" in osk.ask("And now?").text

    assert all(chat.count(request.messages) <= 96 for request in chat.requests)
    assert all(tinker.persona in request.messages[0].text for request in chat.requests)


def test_the_games_turns_wait_their_turn_and_the_players_does_not(runtime, chat, osk):
    chat.replies = [[hold := Hold(), "Pots are my trade."], [second := Hold()], "Good day to you."]
    osk.say("What do you do?")
    osk.speak("Mind the mule.")
    hold.released.set()
    wait_for(lambda: not osk.busy)
    assert [done.reply for done in of(Done, runtime.poll())] == [
        "Pots are my trade.",
        "Mind the mule.",
    ]

    osk.say("And?")
    assert second.reached.wait(30)
    osk.speak("Never said.")
    assert osk.ask("Hello.").text == "Good day to you."
    assert [done.cancelled for done in of(Done, runtime.poll())] == [True, True]


def test_a_pause_that_was_stopped_before_the_game_saw_it_is_never_delivered(runtime, pausing):
    pausing.say(DOG)
    wait_for(lambda: pausing.paused)

    pausing.say(TIDE)

    assert [paused.line for paused in of(Paused, events_until(runtime, Paused))] == [TIDE]


def test_a_late_answer_to_one_pause_does_not_resume_the_next(runtime, pausing):
    pausing.say(DOG)
    events_until(runtime, Paused)
    pausing.say(TIDE)
    wait_for(lambda: pausing.paused)

    pausing.resume(node="")

    assert pausing.paused
    events_until(runtime, Paused)
    pausing.resume()
    assert "dawn" in events_until(runtime, Done)[-1].reply


def test_changing_the_model_in_mid_reply_leaves_both_turns_whole(runtime, chat, osk):
    chat.replies = [["Pots are my trade.", hold := Hold(), " Pans too.\n"]]
    osk.say("What do you do?")
    assert hold.reached.wait(30)

    runtime.reload(ScriptedChat(["I am another mind."]))
    hold.released.set()

    assert events_until(runtime)[-1].reply == "Pots are my trade. Pans too."
    assert runtime.wait_until_idle(30)
    assert osk.ask("Who now?").text == "I am another mind."


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_game_does_every_turn_ends_in_one_done(runtime, chat, maud, pausing, seed):
    dice, started, events = random.Random(seed), [], []
    chat.replies = lambda _: "I don't care for it. Mind how you go."
    saved = runtime.snapshot()
    turns = [
        lambda agent: agent.say(dice.choice([DOG, TIDE, "Good day.", "", "x" * 3000])),
        lambda agent: agent.tell(dice.choice(["dog", "crossing", "nothing"])),
        lambda agent: agent.hear(tone(0.2), end=True),
    ]
    others = [
        lambda agent: agent.draft(DOG + " "),
        lambda agent: agent.cancel(dice.choice([None, 0, 0.5])),
        lambda agent: agent.take_back(),
        lambda agent: agent.resume(),
        lambda agent: runtime.write_up(agent, 1),
        lambda _: runtime.restore(saved),
        lambda _: runtime.reload(),
        lambda _: events.extend(runtime.poll(0.01)),
    ]
    refusals = set()
    for _ in range(300):
        agent, move = dice.choice([maud, pausing]), dice.choice(turns + others)
        try:
            result = move(agent)
        except NpcError as refusal:
            refusals.add(str(refusal).split()[-1])
        else:
            started += [(agent.id, result)] * (move in turns)
    maud.cancel()
    pausing.cancel()
    assert runtime.wait_until_idle(60)
    events += runtime.poll()

    assert refusals <= {"back.", "paused."}
    assert Counter((done.agent, done.turn) for done in of(Done, events)) == Counter(started)
    last = {(event.agent, event.turn): event for event in events if event.turn}
    assert all(isinstance(event, Done) for event in last.values())
    assert not [error for error in of(Error, events) if "Error(" in error.message]


def test_a_crowd_of_idle_agents_holds_no_threads(runtime, tinker):
    before = threading.active_count()

    for number in range(100):
        runtime.agent(tinker, id=f"tinker{number}", audio=False).ask("Good day.")

    wait_for(lambda: threading.active_count() <= before + 3)


def test_a_runtime_that_is_never_closed_lets_the_program_end_even_while_paused(tmp_path):
    program = """
import sys
from npc_runtime import Character, Engines, Paused, Runtime, Workflow
from npc_runtime.engines.encoders import Encoders
from npc_runtime.graph.nodes import Pause
from npc_runtime.testing import Hold, ScriptedChat, events_until

chat = ScriptedChat([[hold := Hold()]])
runtime = Runtime(chat, models=sys.argv[1], cache=sys.argv[1], engines=Engines(Encoders()))
osk = Character(name="Osk", persona="You are a tinker.")
runtime.agent(osk, id="paused", workflow=Workflow({"wait": Pause()}), model=None).say("Hello.")
events_until(runtime, Paused)
runtime.agent(osk, id="writing").say("Hello.")
hold.reached.wait()
"""
    ended = subprocess.run(
        [sys.executable, "-c", program, tmp_path], capture_output=True, text=True, timeout=120
    )

    assert (ended.returncode, ended.stderr) == (0, "")
