"""The English that search needs: words that carry no subject, and how players spell."""

import re
from collections.abc import Iterable


def words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


QUESTION_WORDS = words("who whom whose what which when where why how whereabouts")
AUXILIARIES = words(
    """am is are was were do does did have has had can could will would shall should may might
    must"""
)
NEGATIONS = words("not no never nobody nothing none neither nor nowhere")
FIRST_PERSON = words("i me my mine myself")
SECOND_PERSON = words("you your yours yourself")
PERSONAL = words("he him his she her hers they them their theirs")
POINTING = words("it its that this those these there then one ones")

GRAMMAR = (
    QUESTION_WORDS
    | AUXILIARIES
    | NEGATIONS
    | FIRST_PERSON
    | SECOND_PERSON
    | PERSONAL
    | POINTING
    | words(
        """a an the and or but if so as than because while whether though although until till
        of to in on at by for from with about into onto over up down out off upon through around
        round be been being having doing done we us our ours ourselves himself herself itself
        themselves some any each every all both such own same very too also just only even still
        yet ever here now much many more most other another else whatever whoever again s"""
    )
)

OPENERS = words(
    """ok okay so well hey hi hello oh ah um uh er hmm hm right alright anyway and but now then
    please pls plz look listen honestly seriously actually basically also wait sorry btw yo lol
    yeah yes yep sure fine cool wow huh aw aww ooh ohh ugh ew omg whoa woah ouch yikes haha ha
    lmao damn gosh jeez"""
)

# Words that pad a question without saying what it is about.
PADDING = OPENERS | words(
    """tell told telling say know knew knows think reckon suppose guess wonder wondering wondered
    curious ask asking mind idea chance exactly precisely really quite rather pretty kind sort
    thing things stuff something anything everything someone anyone somebody anybody get gets got
    getting gotten go goes going gonna let maybe perhaps possibly probably bit little lot sir
    madam maam mister mate man dude buddy friend pal haha lmao tbh like want wanna need happen
    happened happens please kindly question quick story deal explain describe remind mean meant
    whole entire usually normally days nowadays roughly"""
)

COURTESY = re.compile(
    r"(?:hi|hello|hey|greetings|howdy|(?:good )?(?:morning|afternoon|evening|night|day|bye)|there"
    r"|goodbye|farewell|(?:see|catch) you|thanks|thank you|cheers|sorry|no|nope|yes|yeah|ok(?:ay)?"
    r"|right|really|i see|never mind|are you (?:ok(?:ay)?|alright|all right|well|serious)"
    r"|how (?:are|have) you(?: (?:been|doing|feeling|keeping|holding up))?|how do you do"
    r"|how (?:is|goes) (?:it|life|your day)(?: going)?|how are things|what is up"
    r"|(?:nice|pleased|good) to (?:meet|see) you|(?:got|do you have) a (?:minute|moment|sec)"
    r"|(?:can|may) i ask (?:you )?(?:something|a question|a few questions))"
    r"(?: (?:today|tonight|then|there|later|again|so much|very much|sir|madam|friend|mate|man))*"
)

SPELLINGS = {
    "u": "you", "ya": "you", "ye": "you", "yu": "you", "ur": "your", "yer": "your", "r": "are",
    "y": "why", "wat": "what", "wut": "what", "wht": "what", "wen": "when", "wher": "where",
    "hw": "how", "abt": "about", "bout": "about", "b4": "before", "cuz": "because",
    "coz": "because", "ppl": "people", "teh": "the", "thx": "thanks", "ty": "thanks",
    "em": "them", "any1": "anyone", "sum1": "someone", "tho": "though", "thru": "through",
    "nite": "night", "tonite": "tonight", "rly": "really", "smth": "something",
    "idk": "i do not know", "dunno": "do not know", "gimme": "give me", "lemme": "let me",
    "gotta": "got to", "kinda": "kind of", "whatcha": "what are you", "d'you": "do you",
    "im": "i am", "ive": "i have", "youre": "you are", "youve": "you have", "youd": "you would",
    "youll": "you will", "hes": "he is", "shes": "she is", "theyre": "they are",
    "theyve": "they have", "theyd": "they would", "weve": "we have", "thats": "that is",
    "theres": "there is", "heres": "here is", "whats": "what is", "whos": "who is",
    "wheres": "where is", "whens": "when is", "whys": "why is", "hows": "how is",
    "howd": "how did", "whered": "where did", "whatd": "what did", "whyd": "why did",
    "whod": "who would", "whend": "when did", "whatre": "what are", "whatll": "what will",
    "howve": "how have", "whove": "who have", "whatve": "what have", "wholl": "who will",
    "dyou": "do you",
    "dont": "do not", "doesnt": "does not", "didnt": "did not", "isnt": "is not",
    "arent": "are not", "wasnt": "was not", "werent": "were not", "hasnt": "has not",
    "havent": "have not", "hadnt": "had not", "cant": "can not", "cannot": "can not",
    "couldnt": "could not", "wont": "will not", "wouldnt": "would not",
    "shouldnt": "should not", "aint": "is not", "lets": "let us",
}  # fmt: skip

CLITICS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'m": "am"}

# Near in meaning, yet a question about one is not answered by a fact about another.
_KIN = {
    word + ending: alike
    for alike in (
        "father dad", "mother mum mom", "son", "daughter", "wife", "husband", "brother", "sister",
        "uncle", "aunt", "nephew", "niece", "cousin", "grandfather grandpa", "grandmother grandma",
        "dog hound", "cat", "horse mare",
    )
    for word in alike.split()
    for ending in ("", "s")
}  # fmt: skip


def kin_in(said: Iterable[str]) -> set[str]:
    return {_KIN[word] for word in said if word in _KIN}


def is_other_kin(asked: Iterable[str], told: Iterable[str]) -> bool:
    ours, theirs = kin_in(asked), kin_in(told)
    return bool(ours and theirs and not ours & theirs)


# The stemmer only strips endings, so it needs these spelt out. The first of each is the base.
IRREGULAR = """
    see saw seen; hear heard; take took taken; give gave given; steal stole stolen; find found;
    lose lost; buy bought; sell sold; pay paid; bring brought; catch caught; teach taught;
    fight fought; hide hid hidden; keep kept; sleep slept; wake woke woken awoke; speak spoke
    spoken; write wrote written; eat ate eaten; drink drank; drive drove driven; ride rode ridden;
    run ran; come came; fall fell fallen; break broke broken; build built; burn burnt; dig dug;
    draw drew drawn; fly flew flown; forget forgot forgotten; grow grew grown; hang hung; hold held;
    lead led; leave left; lend lent; make made; meet met; ring rang rung; send sent; shoot shot;
    sing sang sung; sink sank sunk; sit sat; spend spent; stand stood; strike struck; swim swam;
    throw threw thrown; wear wore worn; win won; begin began begun; choose chose chosen; feed fed;
    feel felt; flee fled; freeze froze frozen; bite bitten; bleed bled; blow blew blown; tear tore
    torn; swear swore sworn; learn learnt; become became; say said; die died dying dead death;
    child children; wife wives; thief thieves; knife knives; wolf wolves; foot feet; tooth teeth;
    woman women; man men; mouse mice; goose geese; loaf loaves; life lives; colour color;
    favourite favorite; neighbour neighbor; harbour harbor; grey gray; rumour rumor
"""
