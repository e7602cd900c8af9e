"""What one character remembers: the player's claims, its own words and the game's notes."""

import builtins
import functools
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from npc_runtime.engines.encoders import Floats
from npc_runtime.errors import NpcError
from npc_runtime.knowledge import retelling
from npc_runtime.knowledge.facts import first_reason
from npc_runtime.knowledge.question import read_question
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.word_index import WordIndex
from npc_runtime.knowledge.words import Language

Source = Literal["player", "self", "game"]

MAX_TEXT = 4000
MAX_MEMORIES = 5000

_SYNONYM_WEIGHT = 0.4
_NEIGHBOUR_SHARE = 0.3
_ENOUGH_MEANING = 0.35


class Memory(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    id: int
    text: str = Field(min_length=1, max_length=MAX_TEXT)
    source: Source
    turn: int | None = None

    @property
    def retold(self) -> str:
        """In English, to the player. What they said comes back as their claim, never as fact."""
        if self.source == "player":
            return retelling.as_their_claim(self.text)
        if self.source == "self":
            return retelling.quoted("I told you", self.text)
        return retelling.to_the_player(self.text)


class _Saved(BaseModel):
    version: Literal[1]
    next_id: int
    memories: list[Memory] = Field(max_length=MAX_MEMORIES)


class MemoryStore:
    """Text only; vectors are made when first needed. Any thread may call it."""

    def __init__(self, language: Language, senses: Callable[[Language], Senses]) -> None:
        self.language = language
        """What its memories are searched as. It changes with the character's."""
        self._senses = senses
        self._terms = functools.lru_cache(maxsize=MAX_MEMORIES)(Language.terms)
        self._memories: dict[int, Memory] = {}
        self._next_id = 1
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._memories)

    def write(self, text: str, source: Source = "game", turn: int | None = None) -> int:
        """A full store forgets its oldest line of talk, and never one of the game's notes."""
        with self._lock:
            memory = _checked({"id": self._next_id, "text": text, "source": source, "turn": turn})
            if len(self._memories) >= MAX_MEMORIES:
                oldest = next((m for m in self._memories.values() if m.source != "game"), None)
                if oldest is None:
                    raise NpcError(f"a memory holds {MAX_MEMORIES:,} notes at most; remove some")
                del self._memories[oldest.id]
            self._memories[memory.id] = memory
            self._next_id += 1
        return memory.id

    def list(self) -> builtins.list[Memory]:
        """Oldest first."""
        with self._lock:
            return [*self._memories.values()]

    def edit(self, memory_id: int, text: str) -> None:
        with self._lock:
            self._memories[memory_id] = _checked(self._get(memory_id).model_dump() | {"text": text})

    def remove(self, memory_id: int) -> None:
        with self._lock:
            del self._memories[self._get(memory_id).id]

    def forget_turn(self, turn: int) -> None:
        with self._lock:
            self._memories = {key: m for key, m in self._memories.items() if m.turn != turn}

    def warm(self) -> None:
        if vectors := self._senses(self.language).vectors:
            vectors.of([memory.text for memory in self.list()])

    def recall(self, line: str, limit: int = 3) -> builtins.list[Memory]:
        """The memories that bear on a line, best first. There may be none."""
        memories, language = self.list(), self.language
        question = read_question(line, language)
        if not memories or not question.words:
            return []
        terms = {language.stem(word): share for word, share in question.content.items()}
        alike = sorted({other for term in terms for other in language.synonyms(term)})
        index = WordIndex(self._terms(language, memory.text) for memory in memories)
        words = index.scores(dict.fromkeys(alike, _SYNONYM_WEIGHT) | terms)
        meaning = self._meaning(question.text, memories)
        scores = words / max(words.max(), 1e-6) + 2 * meaning
        # Talk dwells on a subject, so a line among others that match is the likelier one.
        around = np.convolve(scores, np.hanning(11) / np.hanning(11).sum())[5:-5]
        scores += _NEIGHBOUR_SHARE * around
        relevant = np.flatnonzero((words > 0) | (meaning >= _ENOUGH_MEANING))
        best = sorted(relevant, key=lambda at: (-scores[at], -at))
        return [memories[at] for at in best[:limit]]

    def snapshot(self) -> dict[str, Any]:
        with self._lock:
            saved = _Saved(version=1, next_id=self._next_id, memories=[*self._memories.values()])
        return saved.model_dump(mode="json")

    def restore(self, state: Mapping[str, Any]) -> None:
        """A bad state changes nothing."""
        try:
            saved = _Saved.model_validate(state)
        except ValidationError as invalid:
            raise NpcError(f"this saved memory cannot be read: {first_reason(invalid)}") from None
        with self._lock:
            self._memories = {memory.id: memory for memory in saved.memories}
            self._next_id = max(saved.next_id, max(self._memories, default=0) + 1)

    def _get(self, memory_id: int) -> Memory:
        if memory_id not in self._memories:
            raise NpcError(f"there is no memory with the id {memory_id!r}; list() gives the ids")
        return self._memories[memory_id]

    def _meaning(self, line: str, memories: Sequence[Memory]) -> Floats:
        vectors = self._senses(self.language).vectors
        if vectors is None:
            return np.zeros(len(memories), dtype=np.float32)
        closeness: Floats = vectors.of([m.text for m in memories]) @ vectors.of([line])[0]
        return closeness


def _checked(fields: Mapping[str, object]) -> Memory:
    try:
        return Memory.model_validate(fields)
    except ValidationError as invalid:
        raise NpcError(f"cannot remember this: {first_reason(invalid)}") from None
