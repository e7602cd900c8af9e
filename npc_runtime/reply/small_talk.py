"""First words for a reply to small talk, by what the line does.

A small model often misreads a line, and thanks the player for an insult. Started off on the right
foot it carries on well, and it has fewer words to write before the first audio.
"""

from npc_runtime.agent.turn import Turn
from npc_runtime.reading.shipped import both_embedders, shipped_head

_CLEAR = 0.35
# Taking offence at a kind word is the worst mistake.
_CLEAR_INSULT = 0.45
_RESTS_FOR = 30
OPENINGS = {
    "greeting": "Good day to|Hello to|Well, hello|Good to see|Nice to",
    "how": "I'm well|I can't|Kind of you|I'm doing",
    "introduction": "Pleased to meet|Good to meet|I'm glad to|You're welcome here",
    "farewell": "Take care of|Good luck|Safe travels|Goodbye, and|Farewell to",
    "thanks": "You're most|Think nothing of|No need to|It's no trouble|Glad to be",
    "praise": "You flatter|That's kind of|You're too|Kind of you|I'm glad you",
    "admiring": "I'm glad you|You have good|You have an|I'm pleased you|Kind of you",
    "insult": "Mind your|How dare you|That's very rude|That's a rude|I don't appreciate",
    "threat": "You don't frighten|How dare you|You don't scare|I don't like",
    "soothing": "That's easy for|Easy for you|Don't mind me|I'll try to|I appreciate your",
    "apology": "No need to|No harm|It's all|Don't worry about|I accept your",
    "sympathy": "That's kind of|Thank you for|I appreciate your|It's good of",
    "congratulation": "Thank you so|That's kind of|I'm glad you|Thank you for",
    "laughter": "I'm glad you're|Laugh all you|Glad you find|It's good to",
    "joke": "That's a terrible|You think you're|Very funny|What a dreadful",
    "trouble": "I'm sorry to|That must be|That sounds very|You have my|I feel for",
    "delight": "I'm glad to|That's good to|I can see|I like your|That's a fine",
    "anecdote": "You surprise me|You're full of|Each to their|How interesting, I|You're an odd",
    "scorn": "You speak your|You have strong|You have a|That's a harsh|I see you're",
    "pledge": "That's good of|I wish you|I hope you|Good luck to|I appreciate your",
    "musing": "That's a fine|What an odd|You ask the|You're a curious|What a strange",
    "wonder": "You sound surprised|You seem surprised|I can see|I can't blame",
    "grumble": "I know how|I know the|I can't blame|You sound|You're not the",
}
_WHATEVER_IT_DOES = "I'll bear that|Why do you|That's one way|I hear what"


def openings(turn: Turn, attempts: int) -> list[str]:
    """One for each attempt. An empty one leaves the start to the model."""
    scores = shipped_head("small_talk", both_embedders(turn.encoders)).scores(turn.line)
    act = max(scores, key=scores.__getitem__)
    said = turn.state.conversation.said_in_last(_RESTS_FOR)

    def fresh(listed: str) -> list[str]:
        unsaid = [opening for opening in listed.split("|") if opening not in said]
        return turn.dice("opening").sample(unsaid, len(unsaid))

    is_clear = scores[act] >= (_CLEAR_INSULT if act == "insult" else _CLEAR)
    fitting = fresh(OPENINGS[act]) if is_clear and act in OPENINGS else []
    return [*fitting, *[""] * attempts][: attempts - 1] + [*fresh(_WHATEVER_IT_DOES), ""][:1]
