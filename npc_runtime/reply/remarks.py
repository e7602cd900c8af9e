"""Choosing what a character feels after an authored line, and asking the model to word it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from npc_runtime.agent.history import Exchange
from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import ChatEngine, Message, Request
from npc_runtime.knowledge.choice import Move
from npc_runtime.reply import feelings, markers
from npc_runtime.reply.feelings import Feeling
from npc_runtime.reply.sentences import split

# Below this, the model's reading of a line is often one that no listener would share.
_SURE_FEELING = 0.7
_PLAIN_FEELING = 0.85
_ROUNDED_WORDS = 12
_STRONG_MOOD = 0.4
_ATTEMPTS = 3
_OPENINGS_REST_FOR = 30
_LONGEST_LINE = 400
_MOST_TOKENS = 16
_USUAL = {"unknown": feelings.AFTER_NOT_KNOWING, "correct": feelings.AFTER_A_CORRECTION}

_DIRECTION = (
    "You write lines for characters in a play. For each line, name the speaker's feeling. "
    "Then write what they say next: one short sentence, with no new facts."
)
_SCRIPT = (
    ("My wife died two winters ago.", "sad", "It grieves me deeply."),
    ("The shop opens at nine.", "obliging", "Is that any use to you?"),
    ("My girl won the school prize.", "proud", "I'm awfully proud of that."),
    ("The bailiff took my cart.", "angry", "I'm furious even now."),
    ("I don't know.", "sorry", "I'm sorry to disappoint you."),
    ("Ann lives across the lane.", "curious", "You're an inquisitive one."),
    ("I lied to my brother.", "ashamed", "It still makes me wince."),
    ("Someone tries my door at night.", "afraid", "It gives me the shivers."),
    ("I was in bed by ten.", "impatient", "Now, are you quite finished?"),
    ("My cat sleeps on my feet.", "happy", "It's such a comfort to me."),
    ("The door was shut, yet the floor was wet.", "puzzled", "I find that very odd."),
    ("I take the early train.", "friendly", "I must say you're good company."),
    ("I saw a man in a grey coat.", "thoughtful", "Does that surprise you?"),
    ("The key hangs by the door.", "wary", "Just what are you getting at?"),
)


def _cue(feeling: str) -> str:
    return f"Feeling: {feeling}\nNext:"


_LASTING = (
    Message("system", _DIRECTION),
    *(
        message
        for line, feeling, sentence in _SCRIPT
        for message in (
            Message("user", line),
            Message("assistant", f"{_cue(feeling)} {sentence}"),
        )
    ),
)


@dataclass(frozen=True)
class Remark:
    feeling: Feeling
    opening: str

    def may_go_on(self, reply: str) -> bool:
        sentence = reply.removeprefix(_cue(self.feeling.name)).replace("’", "'")
        return self.feeling.fits(sentence.strip(), unfinished=not sentence.endswith("\n"))


class Remarks:
    """The model sees the authored line alone: shown the player's, it goes along with any premise.

    So every agent's prompt starts the same, and they share its cache.
    """

    def __init__(self, turn: Turn, line: str) -> None:
        self._turn, self._line = turn, line
        asked = Message("user", markers.without_markers(line)[:_LONGEST_LINE])
        sampling = turn.state.role.character.sampling
        self.reading = Request(
            f"{turn.state.id}/remarks",
            (*_LASTING, asked),
            "Feeling:",
            len(_LASTING),
            sampling.model_copy(update={"max_tokens": min(sampling.max_tokens, _MOST_TOKENS)}),
        )
        """The request after which the model names a feeling."""

    def request(self, remark: Remark) -> Request:
        return replace(
            self.reading,
            opening=_cue(remark.feeling.name),
            prompted=f" {remark.opening}",
            allows=remark.may_go_on,
        )

    def fitting(self, chat: ChatEngine, move: Move) -> list[Remark]:
        """Those to try, in order. With none, the authored line is left to stand alone."""
        said = self._turn.state.conversation.said_in_last(_OPENINGS_REST_FOR)
        fresh = [
            Remark(feeling, opening)
            for feeling in self._feelings(chat, move)
            for opening in feeling.openings
            if opening not in said
        ]
        return self._turn.dice("remark").sample(fresh, min(len(fresh), _ATTEMPTS))

    def _feelings(self, chat: ChatEngine, move: Move) -> Sequence[Feeling]:
        history, mood = self._turn.state.conversation.history, self._turn.state.mood
        moved = feelings.IN_A_MOOD.get(mood.name) if mood.intensity >= _STRONG_MOOD else None
        # An author who wrote at length has given the line its manner, so less is added to it.
        rounded = len(split(self._line)) > 1 and len(self._line.split()) >= _ROUNDED_WORDS
        sure = _PLAIN_FEELING if rounded else _SURE_FEELING
        if move != "unknown" and not moved and (felt := self._felt(chat, sure)):
            return [felt]
        # Every time, it would be a tic.
        most_running = 1 if rounded else 2
        if sum(map(_turned_to_listener, history[-most_running:])) == most_running:
            return []
        return [moved] if moved else _USUAL.get(move, feelings.AFTER_A_PLAIN_FACT)

    def _felt(self, chat: ChatEngine, sure: float) -> Feeling | None:
        known = feelings.ABOUT_A_FACT
        chances = chat.weigh(self._turn.paced(self.reading), [f" {felt.name}" for felt in known])
        likeliest = max(range(len(known)), key=chances.__getitem__)
        return known[likeliest] if chances[likeliest] >= sure else None


def _turned_to_listener(exchange: Exchange) -> bool:
    return any(s.source == "model" and "you" in s.text.lower() for s in exchange.spoken[1:])
