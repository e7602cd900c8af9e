"""What all of one runtime's searches share."""

from pathlib import Path
from typing import Protocol, runtime_checkable

from npc_runtime.engines.encoders import Encoders
from npc_runtime.knowledge.topics import shipped_topics
from npc_runtime.knowledge.vectors import Vectors
from npc_runtime.knowledge.words import Language


@runtime_checkable
class Dictionary(Protocol):
    """An embedder may also say which words are real, and so are not typos."""

    def knows(self, word: str) -> bool: ...


class Senses:
    """The encoders and their vector cache. It is replaced whole when the encoders change."""

    def __init__(self, encoders: Encoders | None = None, cache: Path | None = None) -> None:
        self.encoders = encoders or Encoders()
        embedder = self.encoders.embedder
        self.vectors = Vectors(embedder, cache) if embedder else None
        self.topics = None
        self.matching = self.vectors
        """The best vectors that there are for matching a line with a fact."""
        matcher, self.reranker = self.encoders.matcher, self.encoders.reranker
        if embedder and self.reranker and matcher and matcher.name == shipped_topics().matcher:
            self.topics, self.matching = shipped_topics(), Vectors(matcher, cache)
        self.is_word = embedder.knows if isinstance(embedder, Dictionary) else None

    def reading(self, language: Language) -> "Senses":
        """The encoders read English only, so other languages are searched by words alone."""
        return self if language.is_english else _WORDS_ALONE


_WORDS_ALONE = Senses()
