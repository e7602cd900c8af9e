"""Secrets that are given away by something the player can read or hear from the start.

A secret is a locked fact that is testimony, or that replaces testimony. The comparison is of
words, so it finds a copied or lightly reworded sentence, and never a hint.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from Stemmer import Stemmer

from game.content.loader import Sources
from game.modding.walking import within
from game.rules import Case, Game
from game.rules.facts import Fact, Outlook
from game.rules.schema.names import paragraphs
from game.talk.roles import Roles, passages
from npc_authoring import Problem, read_text
from npc_authoring.unlocking import holds

SHARE = 0.8
"""Of a secret sentence's words, with the rarer ones counting for more."""
FEWEST_WORDS = 3
MEANT = "not a leak"
"""In a comment on the same line, this silences the warning."""

_SENTENCE = re.compile(r"[^.!?\n]+")
_WORD = re.compile(r"[^\W_]+")
_DENIAL = re.compile(r"\b(?:no|not|never|nobody|nothing|none|cannot)\b|n['’]t\b", re.IGNORECASE)
_SELF = {"i", "me", "my", "myself"}
_EMPTY = frozenset(
    _WORD.findall(
        "a an the and or but of to in on at by for with from into as so that this it its is was "
        "were are be been am has have had do did does he she him her his they them their you your "
        "then there s t d ll ve m re"
    )
)


@dataclass(frozen=True)
class _Sentence:
    text: str
    whole: str
    words: frozenset[str]
    denies: bool


def leaks(case: Case, roles: Roles, sources: Sources) -> Iterator[Problem]:
    game = Game(case)
    if game.phase == "prologue":
        game.skip_prologue()
    places = {
        value.strip(): document.problem(place, "")
        for document in filter(None, sources.reader.documents.values())
        for place, value in within(document.data)
        if isinstance(value, str)
    }
    texts = dict.fromkeys(_open_texts(game, roles, places))
    in_view = [sentence for text, speaker in texts for sentence in _sentences(text, speaker)]
    counts = Counter(word for sentence in in_view for word in sentence.words)

    def weight(words: frozenset[str]) -> float:
        return sum(math.log(1 + len(in_view) / max(counts[word], 1)) for word in words)

    for name, fact in _secrets(game):
        for hidden in _sentences(fact.text, name):
            for seen in in_view:
                shared = hidden.words & seen.words
                alike = len(shared) >= FEWEST_WORDS and seen.denies == hidden.denies
                if alike and weight(shared) >= SHARE * weight(hidden.words):
                    message = f'"{seen.text}" gives away {name}\'s locked fact "{fact.id}"'
                    place = places.get(seen.whole.strip(), Problem(""))
                    if not _is_meant(place):
                        yield Problem(message, place.file, place.line)


def _is_meant(place: Problem) -> bool:
    if place.file is None or place.line is None:
        return False
    return MEANT in read_text(place.file).split("\n")[place.line - 1]


def _secrets(game: Game) -> Iterator[tuple[str, Fact]]:
    values = game.world_variables()
    for person in game.case.people.values():
        for fact in person.facts.by_id.values():
            is_testimony = set(person.facts.lineage(fact.id)) & set(person.part.sealed)
            if is_testimony and not holds(fact, Outlook(values, person.id, person.facts, fact.id)):
                yield person.name, fact


def _open_texts(game: Game, roles: Roles, places: dict[str, Problem]) -> Iterator[tuple[str, str]]:
    """Each text with whom its "I" or "you" means. The model reads personas, and may repeat them."""
    script, values = game.case.script, game.world_variables()
    yield from ((beat.text, "") for beat in script.prologue)
    for room in script.rooms.values():
        yield from ((text, "") for text in paragraphs(room.text, values) if room.open.holds(values))
    for person in game.case.people.values():
        character, own = roles[person.id].character, Outlook(values, person.id, person.facts)
        texts = [character.world, *character.examples, *character.moods.values()]
        texts += [*character.unknown, *character.deflect, *character.small_talk]
        for fact in person.facts.by_id.values():
            if holds(fact, Outlook(values, person.id, person.facts, fact.id)):
                texts += [fact.text, *fact.spoken]
        for when, passage in passages(roles[person.id]):
            if when is None or when.holds(own):
                texts.append(passage.message)
                places[passage.message] = passage
        yield from ((text, person.name) for text in texts)
        about = (character.persona, *paragraphs(person.part.text, values))
        yield from ((text, f"{person.name}!") for text in about)


def _sentences(text: str, speaker: str) -> Iterator[_Sentence]:
    """After a speaker's name, "!" means that every sentence is about them."""
    stem, own = Stemmer("english").stemWords, _WORD.findall(speaker.lower())
    for sentence in _SENTENCE.findall(text):
        words = set(_WORD.findall(sentence.lower()))
        if words & _SELF or speaker.endswith("!"):
            words.update(own)
        stems = frozenset(stem(list(words - _SELF - _EMPTY)))
        yield _Sentence(sentence.strip(), text, stems, bool(_DENIAL.search(sentence)))
