"""From a card and its lorebooks to a character, with an account of all that is lost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten
from typing import Any

from npc_runtime.knowledge.facts import MAX_TEXT
from npc_runtime.tools.importing.formats import Card, Lorebook, read, refusal
from npc_runtime.tools.importing.lore import Lore
from npc_runtime.tools.importing.wording import Wording

# The persona, the world and the examples are in every prompt, which has about 1,000 tokens.
LONGEST_PERSONA, LONGEST_WORLD, LONGEST_EXAMPLE, MOST_EXAMPLES = 900, 400, 160, 4
LONGEST_NAME, MOST_GREETINGS = 80, 20

_WHY_NOT = {
    "system_prompt": "the runtime writes its own prompt; put any manners in the persona",
    "post_history_instructions": "use an Instruction node in a workflow",
    "group_only_greetings": "there are no group chats",
    "assets": "a character file has no pictures or sounds",
}


@dataclass(frozen=True)
class Imported:
    character: dict[str, Any]
    lore: str
    credit: str
    creator_notes: str
    losses: tuple[str, ...]


def convert(file: Path, lorebooks: Sequence[Path] = (), name: str = "") -> Imported:
    losses: list[str] = []
    source = read(file, losses)
    card = source if isinstance(source, Card) else _keeper_of(source)
    name = " ".join((name or card.nickname or card.name or file.stem).split())[:LONGEST_NAME]
    wording = Wording(name, losses)

    lore = Lore(wording, losses)
    lore.add(f"About {name}", card.description)
    lore.add_book(card.character_book or Lorebook())
    for path in lorebooks:
        if not isinstance(book := read(path, losses), Lorebook):
            raise refusal("this is a card, where a lorebook was wanted", path)
        lore.add_book(book)

    def cut(what: str, text: str, longest: int, rest: str = "") -> str:
        if len(" ".join(text.split())) > longest:
            losses.append(f"{what} beyond {longest} characters{rest}")
        return shorten(text, longest, placeholder="...")

    manner = wording.prose(f"{card.personality}\n{card.description}")
    examples = list(dict.fromkeys(wording.examples(card.mes_example)))
    if len(examples) > MOST_EXAMPLES:
        losses.append(f"example lines beyond the first {MOST_EXAMPLES}")
    openings = filter(None, map(wording.speech, [card.first_mes, *card.alternate_greetings]))
    greetings = [cut("a greeting", line, MAX_TEXT) for line in dict.fromkeys(openings)]
    if len(greetings) > MOST_GREETINGS:
        losses.append(f"greetings beyond the first {MOST_GREETINGS}")
    character = {
        "name": name,
        "persona": cut(
            "the persona",
            f"You are {name}. {manner}",
            LONGEST_PERSONA,
            "; the lore has the description",
        ),
        "world": cut("the scenario", wording.prose(card.scenario), LONGEST_WORLD),
        "examples": [cut("an example", line, LONGEST_EXAMPLE) for line in examples[:MOST_EXAMPLES]],
        "facts": [_greeting(greetings[:MOST_GREETINGS])] if greetings else [],
    }
    losses += _unused_fields(card)
    version = card.character_version and f"version {card.character_version}"
    credit = [card.name, version, card.creator and f"by {card.creator}"]
    return Imported(
        {key: value for key, value in character.items() if value},
        lore.markdown(),
        ", ".join(filter(None, credit)) or file.name,
        card.creator_notes_multilingual.get("en") or card.creator_notes,
        tuple(dict.fromkeys(losses)),
    )


def _keeper_of(book: Lorebook) -> Card:
    manner = "You know the lore of your world, and tell it plainly to whoever asks."
    return Card(name=book.name, personality=manner, character_book=book)


def _greeting(lines: list[str]) -> dict[str, Any]:
    asks = ["Hello", "Hi there", "Good day", "Greetings"]
    return {"id": "greeting", "text": lines[0], "asks": asks} | (
        {"say": lines} if lines[1:] else {}
    )


def _unused_fields(card: Card) -> Iterator[str]:
    for field, value in (card.model_extra or {}).items():
        if field == "extensions" and isinstance(value, dict):
            yield from (f"extensions.{key}" for key, setting in value.items() if setting)
        elif value:
            yield f"{field}: {_WHY_NOT[field]}" if field in _WHY_NOT else field
