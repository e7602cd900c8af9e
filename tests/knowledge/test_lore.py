import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from npc_authoring import ContentError
from npc_runtime.engines.encoders import Encoders, Verdict
from npc_runtime.knowledge.library import Library
from npc_runtime.knowledge.passages import Filter, parse_passages

LORE = """\
# The valley

## The old bridge
<!-- region: south -->
The bridge has **nine** arches. Swallows nest under it in summer.
Masons from Tarn built it after the great flood. Carts pay a toll of one penny.

## The mine
<!-- region: north -->
<!-- level: 3 -->
The mine yields copper.

## The smugglers' cave
Smugglers hide brandy behind the waterfall.
<!-- when: trust >= 2 -->
"""


@pytest.fixture
def valley(tmp_path):
    path = tmp_path / "Игры é 酒場" / "valley.md"
    path.parent.mkdir()
    path.write_text(LORE, encoding="utf-8")
    return path


@pytest.fixture(params=["words", "vectors"])
def library(request, open_library, word_counter, valley):
    embedder = word_counter() if request.param == "vectors" else None
    return open_library(valley.parent / "cache", embedder)


def found(lore, query, variables=None, **options):
    return [finding.id for finding in lore.search(query, variables or {}, **options)]


def test_only_the_sentences_that_answer_are_taken_from_a_passage(library, valley):
    [finding] = library.lore([valley]).search("What toll do carts pay?", {}, limit=1)

    assert (finding.id, finding.kind) == ("The old bridge", "lore")
    assert finding.text == "Carts pay a toll of one penny."


def test_a_question_about_something_else_is_a_miss(library, valley):
    assert found(library.lore([valley]), "Who crowned the emperor?") == []


def test_a_locked_passage_is_in_no_result_until_it_is_unlocked(library, valley, talk):
    lore, line = library.lore([valley]), "Where do smugglers hide brandy?"
    joan = talk(library, lore=lore)

    assert found(lore, line, limit=10) == []
    assert "The smugglers' cave" not in joan.hear(line).ids
    assert not lore.is_unlocked("The smugglers' cave", {})

    joan.variables["trust"] = 2

    assert joan.says(line) == "Smugglers hide brandy behind the waterfall."
    assert lore.is_unlocked("The smugglers' cave", joan.variables)


def test_a_crowd_of_locked_passages_does_not_hide_an_open_one(library, tmp_path):
    locked = "".join(f"## {n}\n<!-- when: a -->\nBrandy casks float here.\n" for n in range(80))
    (tmp_path / "casks.md").write_text(f"{locked}## Open\nBrandy casks cost plenty.")

    assert found(library.lore([tmp_path / "casks.md"]), "Brandy casks?", limit=9) == ["Open"]


def test_filters_compare_metadata_with_variables(library, valley):
    lore, line = library.lore([valley]), "Where is copper from the mine?"
    filters = [Filter(key="region", variable="home"), Filter(key="level", op="<=", variable="rank")]

    assert found(lore, line, {"home": "north", "rank": 3}, filters=filters) == ["The mine"]
    assert found(lore, line, {"home": "north", "rank": 2}, filters=filters) == []
    assert found(lore, line, {"home": "south", "rank": 3}, filters=filters) == []


def test_an_edited_file_is_searched_as_it_now_stands(library, valley):
    lore = library.lore([valley])
    lore.warm()

    valley.write_text(LORE.replace("copper", "silver and lead"), encoding="utf-8")

    assert (
        lore.search("Which mine yields silver?", {})[0].text == "The mine yields silver and lead."
    )


def test_one_characters_own_lore_is_not_anothers(library, valley, tmp_path):
    (tmp_path / "diary.md").write_text("## Diary\nThe spare ladder stands behind the dairy.")
    line = "Where is the spare ladder?"

    assert found(library.lore([valley, tmp_path / "diary.md"]), line, limit=1) == ["Diary"]
    assert found(library.lore([valley]), line) == []


def test_a_sealed_index_is_used_again_even_after_the_folder_has_moved(
    open_library, word_counter, valley, tmp_path
):
    first = open_library(valley.parent / "cache", word_counter())
    first.lore([valley]).warm()
    first.close()
    moved = shutil.move(valley.parent, tmp_path / "moved")
    (moved / "cache" / "vectors-1.sqlite").unlink()
    embedder = word_counter()

    open_library(moved / "cache", embedder).lore([moved / "valley.md"]).warm()

    assert embedder.embedded == []


def test_a_damaged_index_is_rebuilt(open_library, word_counter, valley, tmp_path):
    first = open_library(tmp_path / "cache", word_counter())
    first.lore([valley]).warm()
    first.close()
    for file in (tmp_path / "cache").rglob("*"):
        if file.is_file() and file.name != "seal":
            file.write_bytes(b"\xff" * 3000)

    lore = open_library(tmp_path / "cache", word_counter()).lore([valley])

    assert found(lore, "Which mine yields copper?", limit=1) == ["The mine"]


SECOND_PROCESS = """
import sys, pathlib, numpy
from npc_runtime.engines.encoders import Encoders
from npc_runtime.knowledge.facts import Fact, Facts
from npc_runtime.knowledge.library import Library

class Flat:
    name = "flat"
    def embed(self, texts):
        return numpy.full((len(texts), 4), 0.5, "f4")

library = Library(pathlib.Path(sys.argv[1]), Encoders(Flat()))
library.chooser(Facts([Fact(id="a", text="I mine.")]), name="Joan").choose("Who mines?", {})
assert "chromadb" not in sys.modules
print(library.lore([pathlib.Path(sys.argv[2])]).search("Which mine yields copper?", {})[0].id)
"""


def test_a_second_process_shares_the_cache_and_imports_chromadb_only_for_lore(
    open_library, word_counter, valley, tmp_path
):
    lore = open_library(tmp_path / "cache", word_counter()).lore([valley])
    lore.warm()

    command = [sys.executable, "-c", SECOND_PROCESS, tmp_path / "cache", valley]
    other = subprocess.run(command, capture_output=True, text=True, check=False)

    assert (other.stdout.strip(), other.stderr) == ("The mine", "")
    assert found(lore, "Which mine yields copper?", limit=1) == ["The mine"]


def test_a_condition_above_the_first_heading_locks_the_whole_file():
    [passage] = parse_passages("<!-- when: a -->\n## One\n<!-- when: b or c -->\nText.")

    assert not passage.when.holds({"c": True})
    assert passage.when.holds({"a": True, "c": True})


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("## A\nText.\n<!-- when: trust = 2 -->", '3: cannot read the condition at "= 2"'),
        ("## A\n<!-- wehn: trust > 2 -->\nText.", '2: unknown setting "wehn". Did you mean "when"'),
        ("## A\n<!-- when trust > 2 -->\nText.", "2: a condition needs a colon"),
        ("## A\nText.\n<!-- when: trust", '3: this comment has no "-->"'),
        ("## A\nOne.\n\n## A\nTwo.", '4: the heading "A" is also on line 1'),
        ("Just prose.", "1: this lore has no passages"),
        ("## A\n" + "word " * 5000, "1: split this passage"),
    ],
    ids=range(7),
)
def test_a_mistake_in_lore_is_reported_with_its_line(text, problem):
    with pytest.raises(ContentError, match=problem):
        parse_passages(text)


@given(st.lists(st.sampled_from(["## A", "## B", "\n", " x", "<!--", "-->", "when:", "k:", "*"])))
def test_any_markdown_is_read_or_refused_and_comments_are_never_spoken(pieces):
    try:
        passages = parse_passages("".join(pieces))
    except ContentError as error:
        assert all(problem.line for problem in error.problems)
    else:
        assert all(passage.text and "<!--" not in passage.text for passage in passages)


@pytest.mark.real
def test_lore_is_found_by_meaning_and_competes_with_facts(real_library, valley, talk):
    lore = real_library.lore([valley])
    joan = talk(real_library, lore=lore)

    assert found(lore, "what metal is dug up here", limit=1) == ["The mine"]
    assert found(lore, "who is the queen") == []
    assert "Masons from Tarn" in joan.says("who built the brigde?")
    assert "great flood" in joan.says("when?")
    assert joan.states("what was taken from your cellar")[0] == "theft"


def test_bold_is_never_spoken_and_never_looks_like_a_marker():
    [passage] = parse_passages("## Mill\nBuilt by __Old Tom__ of mill__race_end.")

    assert passage.text == "Built by Old Tom of mill_race_end."


def test_a_file_of_too_many_passages_is_refused():
    with pytest.raises(ContentError, match="passages at most"):
        parse_passages("## a\nb\n" * 60_000)


class Reader:
    """A reranker that wants one word, and keeps what it was given."""

    def __init__(self, wanted):
        self.wanted, self.read = wanted, []

    def weigh(self, lineup):
        self.read += lineup.replies
        logits = [5.0 if self.wanted in reply else -5.0 for reply in lineup.replies]
        return Verdict(np.array(logits), unknown=0.0, chat=-9.0, mistaken=-9.0)


def test_close_passages_are_read_with_the_sentences_around_the_match(tmp_path):
    path, reader = tmp_path / "lore.md", Reader("gout")
    path.write_text(
        "## A\nThe abbot left the abbey in May. It rained.\n"
        "## B\nSo the abbot left the abbey at last, by the north road. He had gout.\n"
    )
    lore = Library(encoders=Encoders(reranker=reader)).lore([path])

    assert found(lore, "why has the abbot left the abbey", limit=1) == ["B"]


def test_a_clear_winner_is_not_read_again(valley):
    reader = Reader("copper")
    lore = Library(encoders=Encoders(reranker=reader)).lore([valley])

    assert found(lore, "how many arches has the bridge") == ["The old bridge"]
    assert reader.read == []
