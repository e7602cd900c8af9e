"""How the model is taught to speak: a direction, and example turns that state nothing of use."""

from dataclasses import dataclass

from npc_runtime.engines.chat import Message
from npc_runtime.knowledge.choice import Move


@dataclass(frozen=True)
class Manner:
    direction: str
    turns: int | None
    """How many past turns are shown word for word, unless the character says otherwise.

    None is for a manner that never sees any.
    """
    script: tuple[tuple[str, str], ...] = ()
    first_warmth: float = 1.0
    """The share of the character's temperature that a first attempt has."""

    @property
    def examples(self) -> list[Message]:
        pairs = (
            (Message("user", asked), Message("assistant", said)) for asked, said in self.script
        )
        return [message for pair in pairs for message in pair]


FREE = Manner(
    "Stay in character. Answer in one or two short spoken sentences, with no narration.", 4
)

_FEELINGS_ONLY = (
    "Stay in character. Answer what is said to you in short, pointed sentences: "
    "a feeling, an opinion, a jest or a question."
)
# Shown its own replies, a small model locks on to them, so by default it is shown none.
# The first sentences are short, so that the first audio comes sooner.
SMALL_TALK = Manner(
    _FEELINGS_ONLY,
    0,
    (
        ("i cant stand spiders", "Each to their own. We all fear something."),
        ("good day to you", "And to you. What's on your mind?"),
        ("i walked all day to get here", "A long way, that. You must be worn out."),
        ("youre not very bright are you", "Mind your tongue. I see through you well enough."),
        ("im will, i sing for my supper", "Good luck to you. It sounds a hard living."),
        ("im sorry for your trouble", "That's kind of you. It does weigh on me."),
    ),
    first_warmth=0.85,
)

_FEEL = "(Add how you feel about that.)"
_CHIDE = "(Add how you feel about such rumours.)"
_WONDER = "(Remark on how curious they are.)"
# Left to carry on after a fact, a small model invents another. Asked for a feeling, it gives one.
CUES: dict[Move, str] = {"answer": _FEEL, "correct": _CHIDE, "unknown": _WONDER}
REMARK = Manner(
    _FEELINGS_ONLY,
    None,
    (
        ("so it was red", "It was white."),
        (_CHIDE, "People will say anything."),
        ("how deep is it", "I don't know."),
        (_WONDER, "You do ask the oddest things."),
        ("what happened to the roof", "The wind took the roof off."),
        (_FEEL, "It makes me weary just to think of it."),
        ("when do you start work", "I start at dawn."),
        (_FEEL, "Not that anyone thanks me for it."),
        ("who is ann", "Ann is my neighbour."),
        (_FEEL, "I'm fond of her, in my way."),
    ),
    first_warmth=0.7,
)
