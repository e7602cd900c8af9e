"""The sort of thing that a question wants, and whether a sentence holds one of that sort."""

import re

from npc_runtime.knowledge.spelling import names_in

_NUMBER = (
    r"\d+\w*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty"
    r"|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|million|dozen|score|half|twice"
    r"|a (?:penny|shilling|crown|coin)|only|both|single|none|nothing"
)
_SPAN = r"(?:second|minute|hour|day|night|week|month|year|winter|summer|season|decade)s?|fortnight"
_TIME = (
    r"\w+day|\w+days|yesterday|tomorrow|tonight|o'clock|dawn|dusk|noon|midnight|morning|evening"
    r"|afternoon|sun(?:rise|set|down|up)|nightfall|daybreak|spring|autumn|(?:mid)?(?:winter|summer)"
    r"|january|february|march|april|june|july|august|\w+ember|october|ago|since|until|till|when"
    rf"|before|after|during|while|{_SPAN}|(?:at|by|past|about|from) (?:{_NUMBER})"
)
_COLOUR = (
    r"red|blue|green|yellow|black|white|gr[ae]y|brown|orange|purple|pink|scarlet|crimson|golden"
    r"|silver|ginger|violet|amber|dark|pale"
)
_PLACE = (
    r"(?:in|at|on|under|behind|beneath|beside|near|by|from|to|inside|outside|above|below|past"
    r"|across|into|towards?|beyond|through|over|off)"
    r" (?:the|my|his|her|their|a|an|our|(?-i:[A-Z])\w+)"
    r"|upstairs|downstairs|\w+stream|north\w*|south\w*|east\w*|west\w*|home|here"
)
_PERSON = (
    r"man|men|woman|women|boy|girl|someone|nobody|no one|alone|wife|husband|son|daughter|brother"
    r"|sister|mother|father|uncle|aunt|cousin|niece|nephew|friend|stranger|myself"
)


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


# The first that matches is what the question wants.
_WANTS = {
    "age": _any_of("how old|(?:what|which)(?: is)?(?: \\w+)? age"),
    "span": _any_of("how long|since when|how far"),
    "number": _any_of("how (?:many|much|tall|big|deep|heavy|high|fast|wide|large)|price|cost"),
    "time": _any_of("when|how (?:often|soon|late)|(?:what|which) (?:time|hour|day|night|year)"),
    "colour": _any_of("colou?r"),
    "name": _any_of("names?|called|named"),
    "place": _any_of("where|whereabouts|which (?:way|direction|town|room)"),
    "reason": _any_of("why|how come|what for|reason"),
    "person": _any_of("who|whom|whose"),
    "manner": _any_of("how"),
    "thing": _any_of("what|which"),
}
_OFFERS = {
    "age": _any_of(
        rf"(?:is|am|was|aged|turned|turns|at|be) (?:only |just |nearly )?(?:{_NUMBER})|years? old"
    ),
    "span": _any_of(rf"{_SPAN}|since|until|miles?|leagues?|kilomet\w+|all my life"),
    "number": _any_of(_NUMBER + "|free"),
    "time": _any_of(_TIME),
    "colour": _any_of(_COLOUR),
    "place": _any_of(_PLACE),
    "reason": _any_of(r"because|since|so|for|after|over|when|to (?!the|a|my)\w+"),
    "person": _any_of(_PERSON),
}
TYPES = tuple(_WANTS)
CHECKABLE = frozenset([*_OFFERS, "name"])
# These say which sort of answer is wanted, so a fact need not hold them.
TYPE_WORDS = frozenset(
    "old age long far often soon time hour colour color name names called named reason".split()
)


def wanted(question: str) -> str | None:
    return next((sort for sort, pattern in _WANTS.items() if pattern.search(question)), None)


def offered(text: str) -> frozenset[str]:
    sorts = {sort for sort, pattern in _OFFERS.items() if pattern.search(text)}
    return frozenset(sorts | {"name", "person"} if names_in(text) else sorts)
