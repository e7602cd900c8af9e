"""What a remark after an authored line may express, and the only words that it may use.

A remark has one of its feeling's phrases, and otherwise only words that carry nothing. None of
those denies, so a remark can neither say the opposite of its feeling nor add to the fact.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import regex

_CARRIERS = """a about all an and as at awfully bit by can could even for in is it just like lot
me much must now of on quite rather real really say so such that the thing this to very"""
_OF_ONESELF = """absolutely almost always am day deeply every feel feeling feels fills find get
gives make how i i'd i'm inside it's leaves little makes myself oh only still terribly that's
thinking thought time truly want what when with"""
_TO_THE_LISTENER = """any anything are aren't awful do does know one sort think want what why
will would you you'd you're your"""
_FROM_A_DENIAL = regex.compile(r" ?\b(?:\w+n't|not|hardly)\b.*")


@dataclass(frozen=True)
class Feeling:
    name: str
    openings: tuple[str, ...]
    """Up to three words to start the model off. Left alone, it starts the same way every time."""
    phrases: tuple[str, ...]
    carriers: tuple[str, ...]

    def fits(self, sentence: str, *, unfinished: bool = False) -> bool:
        return self._form.fullmatch(sentence.lower(), partial=unfinished) is not None

    @cached_property
    def _form(self) -> regex.Pattern[str]:
        # A denial could turn a phrase round, so it stands only as part of one.
        opening = _either(_FROM_A_DENIAL.sub("", words) for words in self.openings)
        phrase, filler = _either(self.phrases), _either(self.carriers)
        return regex.compile(
            rf"(?:{opening} )?(?:{filler},? ){{0,7}}{phrase}(?:,? {filler}){{0,4}}[.!?]"
        )


def _either(phrases: Iterable[str]) -> str:
    return f"(?:{'|'.join(regex.escape(phrase.lower()) for phrase in phrases)})"


def _listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(item.split()) for item in text.split(","))


def _of_a_fact(name: str, openings: str, phrases: str) -> Feeling:
    carriers = f"{_CARRIERS} {_OF_ONESELF}".split()
    return Feeling(name, _listed(openings), _listed(phrases), tuple(carriers))


def _to_the_listener(name: str, openings: str, phrases: str) -> Feeling:
    carriers = f"{_CARRIERS} {_TO_THE_LISTENER}".split()
    return Feeling(name, _listed(openings), _listed(phrases), tuple(carriers))


ABOUT_A_FACT = (
    _of_a_fact(
        "sad",
        """It breaks, It makes me, It fills me, It's hard to, My heart, It weighs, I don't like,
        I try not, It hurts, It pains, I can hardly, It's a sad, It's such a, The thought of""",
        """sad, saddens, sadness, sorrow, grieves, grief, hurts, pains, painful,
        breaks my heart, heartbreaking, heart aches, heart breaks, heart is heavy, heavy heart,
        weighs on, weighs heavy on, weighs heavily on, weighs on my mind,
        weighs heavily on my mind, pity, hard to bear, hardly bear, weep, cry, miserable,
        hard to talk about, hard to speak of, hard to think about, don't like to think of,
        don't like to think about, don't like to talk about, don't like to dwell on,
        try not to think about, try not to think of, try not to dwell on, sad story,
        sad business""",
    ),
    _of_a_fact(
        "angry",
        """It makes my, It makes me, I'm still, It fills me, It's an, I can't stand,
        I could just, Just thinking of, It still makes, It's enough to, It gets on, It drives me""",
        """angry, anger, angers, furious, fury, rage, livid, fuming, seething, blood boil,
        galls, rankles, disgrace, outrage, insult, sick, sickens, disgust, infuriates,
        infuriating, maddening, mad, annoys, annoyed, annoying, bitter, fed up, can't stand,
        scream, spit, my nerves, up the wall, upset""",
    ),
    _of_a_fact(
        "afraid",
        """It gives me, It makes my, It makes me, It fills me, I don't like, It sends a,
        It scares, I shudder, It's enough to, The thought of""",
        """frightens, frightened, frightening, scares, scared, terrifies, terrified, shivers,
        shiver, shiver down my spine, chill down my spine, shudder, chills, creeps,
        blood run cold, skin crawl, uneasy, nervous, worries, worried, worry, dread, fear,
        tremble, don't like""",
    ),
    _of_a_fact(
        "ashamed",
        "I'm not, It makes me, I'm so, I feel like, It's hard to, I still feel, It fills me",
        "ashamed, shame, not proud of, embarrassed, embarrassing, fool, foolish, wince, admit",
    ),
    _of_a_fact(
        "happy",
        """It makes me, It warms, It does my, It brings me, I'm so, It's such a, I couldn't be,
        It always makes, It fills me, I count myself, It puts a, It's a real""",
        """happy, couldn't be happier, couldn't be more pleased, happiness, glad, joy,
        great joy, delight, delighted, pleasure, pleases, pleased, smile, smile on my face,
        warms my heart, heart good, comfort, blessing, grateful, thankful, lucky, fortunate,
        lovely, wonderful""",
    ),
    _of_a_fact(
        "proud",
        """I take, I'm rather, It makes me, It fills me, I couldn't be, It's a point,
        I must say, It means, I could burst, It's something to""",
        """proud, be proud, pride, great pride, couldn't be prouder, couldn't be more proud,
        pleased, means a lot, means a great deal, means the world, satisfaction""",
    ),
    _of_a_fact(
        "puzzled",
        """I can't make, I find that, It's very, It's a real, It's got me, It strikes me,
        I can't figure""",
        """puzzles, puzzled, puzzling, puzzle, baffles, baffled, baffling, mystery, odd,
        strange, peculiar, curious, stumped, can't make sense of, can't make heads or tails of,
        can't make head or tail of, can't figure it out""",
    ),
)
_CURIOUS = _to_the_listener(
    "curious",
    """Why do you, What makes you, Why would you, You ask a, You're full of, Why are you,
    You're a curious, Why does that""",
    """ask, want to know, to know, questions, curious, interested, interested in, interest,
    matter, inquisitive""",
)
AFTER_A_CORRECTION = (
    _to_the_listener(
        "thoughtful",
        """What do you, Make of that, Does that mean, Does that surprise, You can draw,
        Is that what, So now you, Keep that in, I'll let you""",
        """make of, you think, you will, anything to you, surprise you, own conclusions,
        expected, were expecting, now you know, in mind, be the judge, let you decide""",
    ),
)
AFTER_A_PLAIN_FACT = (
    *AFTER_A_CORRECTION,
    _CURIOUS,
    _to_the_listener(
        "obliging",
        """Is that any, Does that answer, Does that, What else would, Will that, Is that enough""",
        """use to you, help, helps, answers your question, answer your question, answer you,
        satisfy you, satisfy your curiosity, like to know, will that do, suffice, be enough,
        be all, enough""",
    ),
)
AFTER_NOT_KNOWING = (
    _CURIOUS,
    _to_the_listener(
        "sorry",
        """I wish I, I'm sorry to, I hate to, Ask me, I'm not much, You've got me,
        Try asking me, Sorry I can't""",
        """knew, help, more help, more use, more helpful, disappoint, let you down,
        something else, another question, another, not much help, not much of a help,
        can't help, can't be more help, better answer, me there, stumped""",
    ),
)
_CROSS = _to_the_listener(
    "impatient",
    """You're trying my, Are you quite, I've had enough, My patience is, I don't like,
    Watch your, Don't push, I'm tired of, You're getting on, Are we""",
    """patience, finished, done, done here, done yet, questions, wearing thin, running out,
    don't like your tone, don't like your questions, tongue, tone, don't push me,
    don't push your luck, my nerves""",
)
_GUARDED = _to_the_listener(
    "wary",
    """Why do you, What are you, You're making me, Why are you, I don't like, What's it to,
    You ask a, Why all these""",
    """ask, want to know, getting at, driving at, after, nervous, uneasy, uncomfortable,
    don't like these questions, don't like your questions, looking at me like that, questions,
    it to you, don't like where this is going""",
)
_FRIENDLY = _to_the_listener(
    "friendly",
    """You're easy to, You're a good, I'm glad you, It's kind of, I don't mind, I do enjoy,
    It's good to, You can ask, It's a pleasure""",
    """talk to, listener, asked, to ask, don't mind telling you, talking to you, your company,
    talk, talk with you, our chats, ask me anything""",
)
IN_A_MOOD = {
    mood: feeling
    for feeling, moods in (
        (_CROSS, "angry annoyed irritated offended hostile impatient furious"),
        (_GUARDED, "wary afraid scared nervous suspicious anxious guarded"),
        (_FRIENDLY, "warm friendly happy amused cheerful pleased grateful"),
    )
    for mood in moods.split()
}
