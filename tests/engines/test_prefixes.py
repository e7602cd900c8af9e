import os
from types import SimpleNamespace

from npc_runtime.engines.llama import prefixes


def test_a_full_cache_drops_the_persona_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setattr(prefixes, "MAX_BYTES", 250)
    (model := tmp_path / "model.gguf").write_bytes(b"weights")
    cache = prefixes.Prefixes(tmp_path / "prompts", model)
    sequences = SimpleNamespace(
        save=lambda name, length, path: path.write_bytes(bytes(100)), load=lambda *_: True
    )
    for persona in ([1], [2]):
        cache.save(sequences, "maud", persona)
    for file in (tmp_path / "prompts").iterdir():
        os.utime(file, (0, 0))

    cache.load(sequences, "maud", [1])
    cache.save(sequences, "maud", [3])

    assert [n for n in (1, 2, 3) if cache.load(sequences, "maud", [n])] == [1, 3]
