"""How the model is taught to speak: a direction, and example turns that state nothing of use."""

from dataclasses import dataclass

from npc_runtime.engines.chat import Message


@dataclass(frozen=True)
class Manner:
    direction: str
    turns: int
    """How many past turns are shown word for word, unless the character says otherwise."""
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
    "Stay in character. Answer what is said to you in two short, pointed sentences: "
    "a feeling, an opinion, a jest or a question."
)
# Shown its own replies, a small model locks on to them, so by default it is shown none.
# The first sentences are short, so that the first audio comes sooner.
SMALL_TALK = Manner(
    _FEELINGS_ONLY,
    0,
    (
        ("i cant stand spiders", "Each to their own. We all fear something."),
        ("hey", "Hello there. What's on your mind?"),
        ("i walked all day to get here", "Poor you. You must be worn out."),
        ("youre not very bright are you", "Mind your tongue. I don't care for insults."),
        ("thanks a lot", "You're welcome. Think nothing of it."),
        ("my dad died last year", "I'm so sorry. That must be hard for you."),
        ("that was brave of you", "You flatter me. It's nice to hear, though."),
        ("haha good one", "Laugh away. It does a soul good."),
        ("im sorry for your trouble", "That's kind. It does weigh on me."),
        ("gotta go", "Goodbye, then. Take care of yourself."),
    ),
    first_warmth=0.85,
)
