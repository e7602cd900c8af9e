import re
import zlib

import numpy as np
import pytest

from npc_runtime.engines.encoders import Encoders
from npc_runtime.engines.loading import load_encoders
from npc_runtime.knowledge.facts import Fact, Facts
from npc_runtime.knowledge.library import Library
from npc_runtime.models import ModelStore

FACTS = [
    Fact(
        id="theft",
        text="Somebody stole three barrels of cider from my cellar on Monday.",
        asks=["What was stolen?", "When was the theft?"],
    ),
    Fact(
        id="boot",
        text="I found a muddy boot under the cellar steps.",
        asks=["Did you find any clues?", "Where was the boot?"],
    ),
    Fact(
        id="suspect",
        text="I suspect Barnaby Thrupp, the carter.",
        asks=["Who do you suspect?", "Tell me about Thrupp."],
    ),
    Fact(id="parrot", text="My parrot is called Bosun.", asks=["Do you have a pet?"]),
    Fact(id="sister", text="My sister Maud lives in Wexcombe.", asks=["Do you have a family?"]),
    Fact(id="no_debts", text="I owe nobody a penny.", asks=["Do you have debts?"]),
    Fact(
        id="debt",
        text="I owe ninety crowns to Zabriskie the moneylender.",
        asks=["Do you have debts?", "Who is Zabriskie?"],
        when="trust >= 2",
        replaces="no_debts",
    ),
]


class WordCounter:
    """An embedder to which texts with the same words mean the same. It keeps what it was given."""

    name = "word-counter"

    def __init__(self):
        self.embedded = []

    def embed(self, texts):
        self.embedded += texts
        vectors = np.full((len(texts), 256), 1e-3, np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in re.findall(r"\w{4,}", text.lower()):
                vector[zlib.crc32(word.encode()) % 256] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class Talk:
    """A character that carries its subject and remembers each line, as an agent does."""

    def __init__(self, library, facts=FACTS, **options):
        self.facts = Facts(facts)
        self.memory = library.memory(options.get("language", "en"))
        self.variables = {}
        self.subject = None
        world = "Applegarth is a cider village. Nothing happens there."
        self.chooser = library.chooser(
            self.facts, name="Joan Perry", world=world, memory=self.memory, **options
        )

    def hear(self, line):
        choice = self.chooser.choose(line, self.variables, self.subject)
        self.subject = choice.subject
        self.memory.write(line, "player")
        return choice

    def states(self, line):
        return [finding.id for finding in self.hear(line).findings]

    def says(self, line):
        return " ".join(finding.text for finding in self.hear(line).findings)


@pytest.fixture
def facts():
    return list(FACTS)


@pytest.fixture
def word_counter():
    return WordCounter


@pytest.fixture
def open_library():
    libraries = []

    def opened(cache=None, embedder=None):
        libraries.append(Library(cache, Encoders(embedder)))
        return libraries[-1]

    yield opened
    for library in libraries:
        library.close()


@pytest.fixture(scope="session")
def talk():
    return Talk


@pytest.fixture
def joan():
    """With no encoders at all."""
    return Talk(Library())


@pytest.fixture(scope="module")
def real_library():
    encoders = load_encoders(ModelStore())
    assert encoders.embedder and encoders.matcher and encoders.reranker, 'run "npc models pull"'
    library = Library(encoders=encoders)
    yield library
    library.close()
