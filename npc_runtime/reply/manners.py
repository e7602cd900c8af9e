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

# Left to carry on after a fact, a small model invents another. Asked for a feeling, it gives one.
_FEEL = "(Add how you feel about that.)"
_WONDER = "(Remark on how curious they are.)"
_REGRET = "(Add how you feel about being no help.)"
CUES: dict[Move, tuple[str, ...]] = {
    "answer": (_FEEL,),
    "correct": (_FEEL,),
    "unknown": (_WONDER, _REGRET),
}
# It stands in for the player's line, whose premise the model would go along with.
UNSEEN_LINE = "well?"
REMARK = Manner(
    _FEELINGS_ONLY,
    None,
    (
        (UNSEEN_LINE, "I don't know."),
        (_WONDER, "You do ask the oddest things."),
        (_REGRET, "I wish I could be more use."),
        (UNSEEN_LINE, "The wind took the roof off."),
        (_FEEL, "It makes me weary just to think of it."),
        (UNSEEN_LINE, "I start work at dawn."),
        (_FEEL, "Not that anyone thanks me for it."),
        (UNSEEN_LINE, "Ann is my neighbour."),
        (_FEEL, "I'm fond of her, in my way."),
    ),
    first_warmth=0.7,
)
