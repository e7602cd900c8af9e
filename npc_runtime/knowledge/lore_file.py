"""One lore file, read again whenever it is edited, and shared by every character that names it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from npc_authoring import Variables
from npc_runtime.knowledge.lore_index import digest
from npc_runtime.knowledge.passages import Filter, Passage, read_passages
from npc_runtime.knowledge.spelling import names_in
from npc_runtime.knowledge.word_index import Mask
from npc_runtime.knowledge.words import Language, sentences


@dataclass(frozen=True)
class Sentence:
    text: str
    indexed: str
    """With its heading, since a sentence seldom repeats what its passage is about."""
    terms: tuple[str, ...]


class Edition:
    """The file as it stood at one time. Passages with the same settings share a gate."""

    def __init__(self, path: Path, language: Language) -> None:
        self.passages = read_passages(path)
        self.by_id = {passage.id: passage for passage in self.passages}
        # Not the whole path, so that an index still serves once a game's folder has moved.
        self.name = digest(path.name, next(iter(self.by_id), ""))
        self.sentences: list[list[Sentence]] = []
        self.terms: list[list[str]] = []
        self.rows: dict[str, tuple[str, str]] = {}
        self.passage_of: dict[str, int] = {}
        self._behind: dict[str, list[int]] = {}
        self._words: dict[str, tuple[set[str], set[str]]] = {}
        self._vocabulary: tuple[frozenset[str], frozenset[str], frozenset[str]] | None = None
        for number, passage in enumerate(self.passages):
            self._add(number, passage, language)

    def shut(self, variables: Variables, filters: Sequence[Filter]) -> frozenset[str]:
        return frozenset(
            gate
            for gate, numbers in self._behind.items()
            if not _admits(self.passages[numbers[0]], variables, filters)
        )

    def open(self, shut: frozenset[str]) -> Mask:
        among = np.ones(len(self.passages), dtype=np.bool_)
        among[[number for gate in shut for number in self._behind[gate]]] = False
        return among

    def vocabulary(self, shut: frozenset[str]) -> tuple[frozenset[str], frozenset[str]]:
        known = self._vocabulary
        if known is None or known[0] != shut:
            parts = [part for gate, part in self._words.items() if gate not in shut]
            words = frozenset[str]().union(*(words for words, _ in parts))
            names = frozenset[str]().union(*(names for _, names in parts))
            known = self._vocabulary = shut, words, names
        return known[1:]

    def _add(self, number: int, passage: Passage, language: Language) -> None:
        gate = digest(str(passage.when), sorted(passage.metadata.items()))
        self._behind.setdefault(gate, []).append(number)
        words, names = self._words.setdefault(gate, (set(), set()))
        words.update(language.split(passage.id))
        names |= names_in(passage.text)
        parts = []
        for text in sentences(passage.text):
            content = language.content(language.split(text))
            words.update(content)
            parts.append(
                Sentence(text, f"{passage.id}: {text}", tuple(map(language.stem, content)))
            )
            row = digest(gate, passage.id, text)
            self.rows[row] = parts[-1].indexed, gate
            self.passage_of[row] = number
        self.sentences.append(parts)
        self.terms.append(language.terms(passage.id) * 2 + [t for p in parts for t in p.terms])


def _admits(passage: Passage, variables: Variables, filters: Sequence[Filter]) -> bool:
    unlocked = passage.when is None or passage.when.holds(variables)
    return unlocked and all(each.keeps(passage.metadata, variables) for each in filters)


class LoreFile:
    def __init__(self, path: Path, language: Language) -> None:
        self.path = path
        self._language = language
        self._read: tuple[object, Edition] | None = None
        self._lock = threading.Lock()

    def current(self) -> Edition:
        with self._lock:
            try:
                status = self.path.stat()
                stamp: object = status.st_mtime_ns, status.st_ctime_ns, status.st_size
            except OSError:
                stamp = None  # reading it will say what is wrong
            if self._read is None or self._read[0] != stamp:
                self._read = stamp, Edition(self.path, self._language)
            return self._read[1]
