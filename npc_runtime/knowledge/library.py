"""The way into knowledge: one library for a runtime, shared by all its characters."""

import functools
from collections.abc import Iterable
from pathlib import Path

from npc_runtime.engines.encoders import Embedder, Encoders
from npc_runtime.knowledge.chooser import Chooser
from npc_runtime.knowledge.facts import Facts
from npc_runtime.knowledge.lore import Lore
from npc_runtime.knowledge.lore_file import LoreFile
from npc_runtime.knowledge.lore_index import LoreIndex
from npc_runtime.knowledge.memory import MemoryStore
from npc_runtime.knowledge.senses import Senses
from npc_runtime.knowledge.shelf import identity
from npc_runtime.knowledge.vectors import AuthoredEmbedder
from npc_runtime.knowledge.words import Language, language_of


class Library:
    def __init__(self, cache: Path | None = None, encoders: Encoders | None = None) -> None:
        """`cache` is a folder for vectors and indexes. Deleting it loses only time."""
        self._cache = cache
        self._senses = Senses(encoders, cache)
        self._index = LoreIndex(cache)
        self._lore_file = functools.cache(LoreFile)

    @property
    def encoders(self) -> Encoders:
        return self._senses.encoders

    @encoders.setter
    def encoders(self, encoders: Encoders) -> None:
        self._senses = Senses(encoders, self._cache)

    @property
    def authored_embedder(self) -> Embedder | None:
        vectors = self._senses.vectors
        return AuthoredEmbedder(vectors) if vectors else None

    def lore(self, paths: Iterable[Path], language: str = "en") -> Lore:
        spoken = language_of(language)
        files = [self._lore_file(p, spoken) for p in dict.fromkeys(p.resolve() for p in paths)]
        return Lore(files, spoken, self._index, functools.partial(self._reading, spoken))

    def memory(self, language: str = "en") -> MemoryStore:
        return MemoryStore(language_of(language), self._reading)

    def chooser(
        self,
        facts: Facts,
        *,
        name: str,
        world: str = "",
        lore: Lore | None = None,
        memory: MemoryStore | None = None,
        language: str = "en",
        names: Iterable[str] = (),
    ) -> Chooser:
        spoken = language_of(language)
        return Chooser(
            facts,
            identity(name, world) if spoken.is_english else (),
            lore,
            memory,
            spoken,
            functools.partial(self._reading, spoken),
            name,
            names,
        )

    def close(self) -> None:
        """Seal the lore index and let go of its folder. It also happens at exit."""
        self._index.close()

    def _reading(self, language: Language) -> Senses:
        return self._senses.reading(language)
