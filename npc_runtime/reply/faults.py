"""Ways in which an English sentence can mislead or jar, whatever the facts are."""

import re

_START = r"(?:^|[,;:—–] ?|\b(?:and|but) )(?:(?:oh|ah|well|why|now),? )?"
_END = r"(?= ?[,.!;:—–])"


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


ASSISTANT_TALK = _any_of(
    r"\b(?:as an ai|an ai\b|language model|chatbot|virtual assistant|ai assistant)",
    r"\b(?:role-?play\w*|in character|system prompt|my (?:programming|training data))\b",
    r"\bassist(?:ance)?\b|\bfeel free\b|\b(?:i'm|i am) (?:just |only )?here (?:to|for)\b",
    r"\b(?:how|what) (?:can|may) i help\b|\banything else i can\b|\blet me know\b",
    r"\bhope th\w+ helps\b|\bi apologi[sz]e for\b|\bgreat question\b|\b(?:happy|glad) to help\b",
    r"\bnot (?:a )?(?:real|human)\b|\bdo(?:n't| not) have (?:personal|feelings)\b",
)
# A bare yes or no takes its meaning from the player's line, which may be false.
VERDICT = _any_of(
    rf"{_START}(?:yes|yeah|yep|aye|correct|agreed|nope|nay)\b",
    r"^(?:indeed|exactly|precisely|naturally)\b",
    rf"{_START}(?:no|never|right|true|sure|certainly|absolutely|quite|okay|ok|hardly){_END}",
    rf"{_START}(?:of course|quite so|not at all|not (?:really|quite|yet|exactly)|so i \w+)\b",
    rf"{_START}(?:maybe|perhaps|probably|sometimes|always|not much|a little|nothing|none){_END}",
    r"\b(?:that|it|this|you)(?:'s|'re| is| are| may be| might be) (?:\w+ )?"
    r"(?:right|true|correct|wrong|mistaken)\b",
    rf"{_START}(?:i|it|we|he|she|they|that|there) (?:\w+ly |never |sure )?"
    rf"(?:did|do|does|am|is|was|were|are|have|has|had|can|could|"
    rf"will|would|know|remember|agree)(?:n't|'t| not)?"
    rf"(?: (?:it|that|so|indeed|too|either|one|any))?{_END}",
    rf"\b(?:i'm|it's|that's|we're) (?:afraid )?(?:not|so){_END}",
    rf"\b(?:think|suppose|believe|guess|reckon|expect|say) (?:so|not){_END}",
    r"^(?:me|you|him|her|them|both|neither)[.!]|\b(?:in luck|a bit of both|can(?:'t|not) answer)\b",
    r"\b(?:me (?:too|neither)|same here)\b|\bi doubt (?:it|that)\b|\byou could say\b",
)
DEAL = _any_of(
    r"\b(?:deal|sold|agreed|accept|done|fine|fair enough|very well|all ?right|okay|will do)\b",
    r"\b(?:it's|they're|it is) yours\b|\bi(?:'ll| will| can) (?:take|do) (?:it|that)\b",
)
_FOR_NOTHING = r"\b(?:on the house|for free|free of charge|no charge|my treat|discount)\b"
# A share of the price is an amount too.
GIVEAWAY = _any_of(_FOR_NOTHING, r"\b(?:half|quarter|a third|double|twice|per ?cent)\b")
PROMISE = _any_of(
    r"\b(?:i|we)(?:'ll|'d| will| shall| can| could| would| might|'m going to|'m willing to) "
    r"(?:\w+ly |even |just |be \w+ to )?"
    r"(?:give|pay|lend|offer|sell|buy|bring|fetch|pour|send|show|mark|open|unlock|reward|refund|"
    r"spare|share|throw in|lower|help|find|teach|let you|(?:get|make|take|tell|meet|lead) you)\b",
    r"\blet me (?:get|give|show|bring|fetch|pour|take|make|help|tell)\b|\bi promise\b",
    r"\b(?:i|we)(?:'ll| will| shall) (?:get|put|take|go|come|fix|check|ask|look|let go|see to)\b",
    _FOR_NOTHING,
    r"\b(?:here(?:'s| is| are) (?:a|an|some|your|my)|here you (?:go|are)|help yourself)\b",
    r"\b(?:you can (?:have|take|keep|stay|use|sleep)|take (?:this|these)|have some|follow me)\b",
    r"\b(?:come with me|would you like (?:some|an?|me|to see)|can i (?:get|offer)|let's)\b",
)
IGNORANCE = _any_of(
    r"\b(?:don't|do not|wouldn't|didn't|can't|cannot|couldn't) (?:\w+ly |quite )?"
    r"(?:know|recall|remember|say|tell)\b",
    r"\b(?:no idea|no notion|not sure|not certain|never heard|never met|who knows|know nothing)\b",
)
# Where the character does not know, a guess or a signpost would send the player astray.
GUESS = _any_of(
    r"\b(?:it|that|there|this)(?:'s| is| are| must| might| could| may| seems| will)\b"
    r"(?! (?:to you|an? \w+ thing to|not my|none of|"
    r"no (?:business|concern|use)|an? \w+ question|all i|matter|important))",
    r"\b(?:i (?:think|believe|suppose|reckon|guess|bet|expect|imagine|hear|know)|probably)\b",
)
# Feelings are free, but a belief about how things stand is a claim in disguise.
SPECULATION = _any_of(
    r"\b(?:sure|certain|doubt|think|believe|suppose|reckon|guess|bet|expect|know|glad|relief) "
    r"(?:that )?(?:it|that|this|there)(?:'s| is) (?:just |all |only )?(?:no|me|some|an? |the )",
    r"\bover(?: with| now)?[,.!]|\bi (?:thought|got)\b",
    r"\b(?:first|last|only) time\b|\bit(?:'s| is) (?:not me|nothing\W*$)",
    r"\b(?:different story|enough (?:of \w+ )?to know)\b",
    r"\bi(?:'m| am) not (?:as|(?:\w+ )?good at|used to)\b|\bi remember\b",
    r"\b(?:some|they|people) say\b",
)
# Hints that there is more to tell, which give a locked secret away or invent one.
HINT = _any_of(
    r"\b(?:don't|never|not) tell\b|\bbetween (?:us|you and me)\b|\bmore to (?:it|the|this|tell)\b",
    r"\b(?:rather not|not (?:want|like|ready|going|supposed) to|don't (?:want|like|wish) to) "
    r"(?:say|tell|talk|speak|discuss|share)\b|\b(?:long|another) story\b|\bmy reasons\b",
    r"\b(?:blame|hate) myself\b|\b(?:take (?:it|that) back|on my hands|sorry for what)\b",
)
