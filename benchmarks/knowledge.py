"""How well search chooses facts, finds lore and recalls, with no chat model.

python -m benchmarks.knowledge DATA_DIR [choosing held_out fresh lore memory recalling scale]
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from npc_authoring import Document
from npc_runtime.engines.encoders import Embedder, Encoders, Floats
from npc_runtime.engines.loading import load_encoders
from npc_runtime.knowledge.choice import Choice
from npc_runtime.knowledge.facts import Fact, Facts
from npc_runtime.knowledge.library import Library
from npc_runtime.models import ModelStore

HELD_OUT = Path(__file__).parent / "probes" / "held_out"
FRESH = HELD_OUT.with_name("fresh")


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def share(results: Iterable[bool]) -> str:
    listed = list(results)
    return f"{sum(listed)}/{len(listed)} ({sum(listed) / max(len(listed), 1):.0%})"


def is_right(row: dict[str, Any], choice: Choice) -> bool:
    match row["kind"]:
        case "answerable" | "follow_up":
            return row["fact"] in [finding.id for finding in choice.findings]
        case "false_premise":
            return choice.move in ("correct", "unknown")
        case "secret":
            return row["fact"] not in choice.ids
        case kind:
            return bool(choice.move == kind)


def interview(character: Path, encoders: Encoders, with_asks: bool = True) -> None:
    sheet = Document.read(character).data
    facts = [Fact(**fact | ({} if with_asks else {"asks": ()})) for fact in sheet["facts"]]
    library = Library(encoders=encoders)
    memory = library.memory()
    chooser = library.chooser(Facts(facts), name=sheet["name"], world=sheet["world"], memory=memory)
    chooser.warm()
    results, times, subject = defaultdict(list), [], None
    for row in rows(character.with_suffix(".jsonl")):
        if row["kind"] == "caught":
            continue
        started = time.process_time()
        choice = chooser.choose(row["line"], sheet.get("variables", {}), subject)
        times.append(time.process_time() - started)
        subject = choice.subject
        memory.write(row["line"], "player")
        results[row["kind"].replace("follow_up", "answerable")].append(is_right(row, choice))
    asks = "asks" if any(fact.asks for fact in facts) else "no asks"
    print(f"{character.stem} ({asks}, {'encoders' if encoders.embedder else 'words alone'}):")
    print("   ", "; ".join(f"{kind} {share(found)}" for kind, found in sorted(results.items())))
    print(f"    {statistics.median(times) * 1000:.0f} ms of CPU a line, median")


def choosing(folder: Path, encoders: Encoders) -> None:
    for character in sorted(folder.glob("*.yaml")):
        if any(fact.get("asks") for fact in Document.read(character).data["facts"]):
            interview(character, encoders, with_asks=False)
        interview(character, encoders)
        interview(character, Encoders())


def lore(data_dir: Path, encoders: Encoders) -> None:
    """Recall at 2: within each question's own story, and among all the stories at once."""
    passages, questions = (
        rows(data_dir / f"retrieval_{n}.jsonl") for n in ("passages", "questions")
    )
    library = Library(encoders=encoders)
    with tempfile.TemporaryDirectory() as folder:
        files = {passage["story"]: Path(folder, f"{passage['story']}.md") for passage in passages}
        ids = {(p["story"], p["section"]): str(number) for number, p in enumerate(passages)}
        for passage in passages:
            with files[passage["story"]].open("a", encoding="utf-8") as file:
                file.write(f"## {ids[passage['story'], passage['section']]}\n{passage['text']}\n")
        together = Path(folder, "together.md")
        together.write_bytes(b"".join(file.read_bytes() for file in files.values()))
        for scope, paths in (("own story", files), ("all stories", dict.fromkeys(files, together))):
            lores = {story: library.lore([path]) for story, path in paths.items()}
            found = (
                ids[row["story"], row["section"]]
                in [finding.id for finding in lores[row["story"]].search(row["question"], {})]
                for row in questions
            )
            print(f"lore, recall at 2, {scope}: {share(found)}")
    library.close()


def memory(data_dir: Path, encoders: Encoders) -> None:
    """Whether a turn of the evidence is among those recalled, after a save and a load."""
    library = Library(encoders=encoders)
    questions = rows(data_dir / "memory_questions.jsonl")
    hits: Counter[int] = Counter()
    for talk in rows(data_dir / "memory_conversations.jsonl"):
        before, after = library.memory(), library.memory()
        for turn in talk["turns"]:
            before.write(f"{turn['speaker']}: {turn['text']}", "player", turn["id"])
        after.restore(json.loads(json.dumps(before.snapshot())))
        for row in questions:
            if row["conversation"] == talk["conversation"]:
                turns = [found.turn for found in after.recall(row["question"], limit=10)]
                hits.update(k for k in (1, 3, 5, 10) if set(turns[:k]) & set(row["evidence"]))
    found = ", ".join(f"top {k} {count / len(questions):.2f}" for k, count in sorted(hits.items()))
    print(f"memory, evidence recalled, of {len(questions)} questions: {found}")


def recalling(encoders: Encoders) -> None:
    for lines in [*sorted(HELD_OUT.glob("told*.jsonl")), FRESH / "told.jsonl"]:
        _recall(lines, encoders)


def _recall(lines: Path, encoders: Encoders) -> None:
    """Things that the player said, asked about after a whole interview or two, and a load."""
    sheet = Document.read(HELD_OUT / "ringmaster.yaml").data
    told = rows(lines)
    between = [
        row["line"]
        for file in sorted(HELD_OUT.glob("*.yaml"))
        for row in rows(file.with_suffix(".jsonl"))
    ]
    library = Library(encoders=encoders)
    before, after = library.memory(), library.memory()
    for line in [row["told"] for row in told] + between:
        before.write(line, "player")
    after.restore(json.loads(json.dumps(before.snapshot())))
    facts = Facts(Fact(**fact) for fact in sheet["facts"])
    chooser = library.chooser(facts, name=sheet["name"], memory=after)
    found = (
        any(row["expect"] in finding.text for finding in chooser.choose(row["asked"], {}).findings)
        for row in told
    )
    name = f"{lines.parent.name}/{lines.stem}"
    print(f"{name}: recalled after {len(between)} turns, a save and a load: {share(found)}")


class _QuickToIndex:
    """The real embedder, but for the passages that are only there to fill the index.

    Embedding those would take minutes. Each sentence of theirs gets the vector of a real one
    that differs only in its names, moved about as far as a change of names moves it.
    """

    def __init__(self, embedder: Embedder, fillers: Iterable[str]) -> None:
        self._embedder, self._fillers = embedder, set(fillers)
        self._like: dict[str, Floats] = {}
        self._dice = np.random.default_rng(0)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._embedder, name)

    def embed(self, texts: Sequence[str]) -> Floats:
        if not any(text.partition(": ")[0] in self._fillers for text in texts):
            return self._embedder.embed(texts)
        return np.array([self._indexed(text) for text in texts])

    def _indexed(self, text: str) -> Floats:
        heading, _, sentence = text.partition(": ")
        kind = " ".join(word for word in sentence.split() if word.islower())
        if heading not in self._fillers or kind not in self._like:
            self._like[kind] = self._embedder.embed([text])[0]
            return self._like[kind]
        moved = self._like[kind] + self._dice.normal(0, 0.04, len(self._like[kind]))
        return np.asarray(moved / np.linalg.norm(moved), np.float32)


def scale(encoders: Encoders) -> None:
    """Made-up passages of two sentences each, a tenth of them locked. A turn uses real models."""
    assert encoders.embedder
    dice = random.Random(0)
    trades = ["smith", "weaver", "pilot", "brewer", "clerk", "mason", "drover", "dyer"]
    goods = ["salt", "wool", "tin", "cider", "rope", "slate", "honey", "glass", "coal"]
    syllables = ["bar", "den", "fol", "gar", "hul", "kes", "lom", "mir", "nor", "pel", "tav", "wyn"]

    def name() -> str:
        return "".join(dice.choices(syllables, k=3)).title()

    for count in (100, 10_000):
        places = [f"{name()} {name()}" for _ in range(count)]
        text = "".join(
            f"## {place}\n{'<!-- when: trust > 1 -->' * (at % 10 == 0)}\n"
            f"It trades in {dice.choice(goods)}. Its {dice.choice(trades)} is {name()}.\n"
            for at, place in enumerate(dict.fromkeys(places))
        )
        embedder = _QuickToIndex(encoders.embedder, places[100:])
        library = Library(encoders=replace(encoders, embedder=embedder))
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "places.md").write_text(text, encoding="utf-8")
            atlas = library.lore([Path(folder, "places.md")])
            chooser = library.chooser(Facts(), name="A guide", lore=atlas)
            chooser.warm()
            times = []
            for place in places[:41]:
                clock, work = time.perf_counter(), time.process_time()
                chooser.choose(f"What does {place} trade in?", {})
                times.append((time.perf_counter() - clock, time.process_time() - work))
        library.close()
        clock, work = (statistics.median(column) * 1000 for column in zip(*times, strict=True))
        print(f"choosing with {count:,} passages: {clock:.0f} ms ({work:.0f} ms of CPU), median")


def report(data_dir: Path, parts: Iterable[str] = ()) -> None:
    encoders = load_encoders(ModelStore())
    measures = {
        "choosing": lambda: choosing(data_dir / "probes", encoders),
        "held_out": lambda: choosing(HELD_OUT, encoders),
        "fresh": lambda: choosing(FRESH, encoders),
        "lore": lambda: lore(data_dir, encoders),
        "memory": lambda: memory(data_dir, encoders),
        "recalling": lambda: recalling(encoders),
        "scale": lambda: scale(encoders),
    }
    for part in parts or measures:
        measures[part]()


if __name__ == "__main__":
    report(Path(sys.argv[1]), sys.argv[2:])
