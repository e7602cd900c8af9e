from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from npc_runtime.engines.encoders import Lineup

pytestmark = pytest.mark.real


@pytest.mark.parametrize("role", ["embedder", "matcher"])
def test_like_meanings_have_like_unit_vectors(loaded, role):
    dog, hound, tax = getattr(loaded, role).embed(
        ["A dog barked.", "The hound howled.", "Tax is due."]
    )

    assert dog @ hound > dog @ tax + 0.3
    assert np.linalg.norm(dog) == pytest.approx(1)


def test_the_entailer_tells_contradiction_entailment_and_neither(loaded):
    premise = "The miller baked bread all night."
    claims = ["The miller slept all night.", "Someone baked.", "The bread was for a wedding."]

    chances = loaded.entailer.judge([(premise, claim) for claim in claims])

    assert chances.argmax(axis=1).tolist() == [0, 1, 2]
    assert chances.sum(axis=1) == pytest.approx(1, abs=1e-5)


def test_a_result_does_not_depend_on_the_rest_of_the_batch(loaded):
    pair, long = ("It is raining.", "It is wet."), "A very long tale indeed. " * 30

    # The embedder ignores case, so these are one text to it and two to its cache.
    alone, among = loaded.embedder.embed(["Wet cat"]), loaded.embedder.embed([long, "wet CAT"])

    assert loaded.matcher.embed(["Wet cat"])[0] @ loaded.matcher.embed([long, "wet CAT"])[1] > 0.99
    assert among[1] == pytest.approx(alone[0], abs=1e-4)
    assert loaded.entailer.judge([(long, long), pair])[1] == pytest.approx(
        loaded.entailer.judge([pair])[0], abs=0.03
    )


@pytest.mark.parametrize("texts", [[], [""], ["half an emoji \ud83d", "[SEP] </s>", "la " * 10**5]])
def test_nothing_too_much_and_broken_text_are_all_read(loaded, texts):
    pairs = [(text, text) for text in texts]

    assert loaded.embedder.embed(texts).shape == (len(texts), 384)
    assert loaded.matcher.embed(texts).shape == (len(texts), 768)
    assert loaded.entailer.judge(pairs).shape == (len(texts), 3)
    verdict = loaded.reranker.weigh(Lineup("".join(texts), tuple(texts), *texts[-2:]))
    assert np.isfinite(verdict.relevance).sum() == len(texts)


def test_changing_a_returned_vector_does_not_spoil_the_cache(loaded):
    loaded.embedder.embed(["a candle"])[:] = 0

    assert loaded.embedder.embed(["a candle"]).any()


def test_threads_share_the_encoders(loaded):
    def read(number):
        line = f"I counted {number % 4} sheep."
        vector = loaded.embedder.embed([line])[0]
        return np.concatenate([vector, loaded.entailer.judge([(line, "I counted 2 sheep.")])[0]])

    with ThreadPoolExecutor(4) as pool:
        results = np.array(list(pool.map(read, range(16))))

    assert results[4:] == pytest.approx(results[:-4], abs=1e-4)


def test_the_embedder_knows_common_words_and_not_typos(loaded):
    assert loaded.embedder.knows("Dead")
    assert not loaded.embedder.knows("deadd")
