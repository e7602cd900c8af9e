"""The jobs that a turn can have: answering a line, or saying what the game asks for."""

import regex

from npc_runtime.agent.events import Heard
from npc_runtime.agent.speaking import say_authored
from npc_runtime.agent.turn import Turn
from npc_runtime.audio.listener import Listener
from npc_runtime.errors import NpcError
from npc_runtime.graph.nodes import ChooseFact, Generate, GenerateAndSpeak, GenerateStructured
from npc_runtime.graph.walk import walk
from npc_runtime.knowledge.choice import Choice

MAX_LINE = 2000

_NOT_TEXT = regex.compile(r"[\s\p{Cc}\p{Cs}]+")


def one_line(text: str) -> str:
    """The text on one line, without control characters. Refuses one that is too long."""
    if len(text) > MAX_LINE:
        raise NpcError(f"A line may have {MAX_LINE:,} characters; this one has {len(text):,}.")
    return _NOT_TEXT.sub(" ", text).strip()


def answer(turn: Turn) -> None:
    turn.line = turn.trace.line = one_line(turn.line)
    if turn.line:
        walk(turn)


def answer_speech(listener: Listener | NpcError, turn: Turn) -> None:
    if isinstance(listener, NpcError):
        raise listener
    text = listener.finish()
    turn.trace.mark("heard")
    if text:
        turn.emit(Heard, text)
        turn.line = text
        answer(turn)


def structure(node: GenerateStructured, turn: Turn) -> None:
    # A question from game code is no part of the talk.
    turn.caught, turn.line = True, one_line(turn.line)
    with turn.trace.step("answer", type(node).__name__):
        node.run(turn)


def tell(fact: str, remark: bool, turn: Turn) -> None:
    with turn.trace.step("tell", ChooseFact.__name__):
        ChooseFact(fact=fact).run(turn)
    react(turn, remark=remark)


def show(thing: str, remark: bool, turn: Turn) -> None:
    if fact := turn.state.facts.shown(thing, turn.variables):
        tell(fact.id, remark, turn)
    else:
        turn.choice = Choice("unknown")
        react(turn, remark=False)


def recite(line: str, turn: Turn) -> None:
    say_authored(turn, one_line(line))


def notice(happening: str, turn: Turn) -> None:
    turn.news.append(happening)
    react(turn, remark=True)


def react(turn: Turn, *, remark: bool) -> None:
    """Reply with the settings of the workflow's first generating node."""
    own = next((node for node in turn.state.nodes.values() if isinstance(node, Generate)), None)
    settings = {name: getattr(own, name) for name in own.model_fields_set} if own else {}
    if not remark:
        settings["remarks"] = 0
    with turn.trace.step("reply", GenerateAndSpeak.__name__):
        GenerateAndSpeak.model_validate(settings).run(turn)
