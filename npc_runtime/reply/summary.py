"""A rolling summary that is made only of words that were said, so it can add no fact."""

from collections.abc import Sequence

from npc_runtime.agent.history import Exchange, Note
from npc_runtime.knowledge.words import language_of
from npc_runtime.reading.amounts import read_amounts

# Enough for English in the usual vocabularies, and the same under every model.
_BYTES_A_TOKEN = 4
_TOKENS_A_NOTE = 4
_FEWEST_TERMS = 2
_RECENCY = 0.3


def tokens_in(note: Note) -> int:
    return _TOKENS_A_NOTE + len(note.text.encode(errors="replace")) // _BYTES_A_TOKEN


def most_telling(texts: Sequence[str], language: str) -> list[int]:
    """Their positions, best first: those with the most that no better one has already said."""
    words = language_of(language)
    terms = {at: set(words.terms(text)) for at, text in enumerate(texts)}
    bonus = {at: _particulars(text, language) + _RECENCY * at for at, text in enumerate(texts)}
    order: list[int] = []
    while terms:
        order.append(
            best := max(terms, key=lambda at: len(terms[at]) and len(terms[at]) + bonus[at])
        )
        covered = terms.pop(best)
        terms = {at: left - covered for at, left in terms.items()}
    return order


def rolled(
    summary: Sequence[Note], exchanges: Sequence[Exchange], tokens: int, language: str
) -> tuple[Note, ...]:
    """The summary with the exchanges folded in, cut back to its budget."""
    notes = [*summary, *(note for exchange in exchanges for note in _notes(exchange, language))]
    kept: list[int] = []
    for at in most_telling([note.text for note in notes], language):
        if (cost := tokens_in(notes[at])) <= tokens and notes[at].text not in (
            notes[other].text for other in kept
        ):
            kept.append(at)
            tokens -= cost
    return tuple(notes[at] for at in sorted(kept))


def _notes(exchange: Exchange, language: str) -> list[Note]:
    notes = [Note(exchange.turn, s.text, False, s.fact) for s in exchange.spoken if s.fact]
    asked = notes or exchange.line.endswith("?")
    if not asked and len(language_of(language).terms(exchange.line)) >= _FEWEST_TERMS:
        notes.append(Note(exchange.turn, exchange.line, by_player=True))
    return notes


def _particulars(text: str, language: str) -> int:
    return sum(word.istitle() for word in text.split()[1:]) + len(read_amounts(text, language))
