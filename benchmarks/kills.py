"""Kill a process at random moments while it saves, downloads or indexes, and see what is lost.

python -m benchmarks.kills [--kills N]
"""

import argparse
import hashlib
import multiprocessing
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from game.content import load_case
from game.rules import Game
from game.saves import AUTOSAVE, Saves
from npc_runtime.agent.snapshots import FileStore
from npc_runtime.engines.encoders import Floats
from npc_runtime.knowledge.lore_index import LoreIndex
from npc_runtime.knowledge.vectors import Vectors
from npc_runtime.models import Entry, ModelStore

CASE = Path(__file__).parents[1] / "game" / "modding" / "template"
WEIGHTS = random.Random(0).randbytes(4 * 2**20)
PASSAGES = 200
PATIENCE_SECONDS = 120
SLOW_TO_IMPORT = ["chromadb", "game.saves", "npc_runtime.api", "npc_runtime.models.download"]

Step = Callable[[int], None]


def saving(folder: Path, _hub: str, finished: int) -> Step:
    case, saves, store = load_case(CASE), Saves(folder), FileStore(folder)
    if finished:
        assert not [slot.problem for slot in saves.slots() if slot.problem]
        assert saves.read(AUTOSAVE, case)[1]["step"] >= finished
        assert (store.get("slot") or {})["step"] >= finished

    def step(number: int) -> None:
        saves.autosave(Game(case), WEIGHTS[:100_000], {"step": number})
        store.put("slot", {"step": number, "filler": "x" * 100_000})

    return step


def downloading(folder: Path, hub: str, finished: int) -> Step:
    file = {"path": "m.gguf", "size": len(WEIGHTS), "sha256": hashlib.sha256(WEIGHTS).hexdigest()}
    source = {"repo": "maker/model", "revision": "0" * 40, "build": "gguf", "files": [file]}
    entry = {"kind": "chat", "size": len(WEIGHTS), "licence": "MIT", "sources": [source]}
    catalogue = [Entry.model_validate(entry | {"name": name}) for name in ("kept", "churned")]
    store = ModelStore(folder, catalogue=catalogue, hub=hub)
    assert store.path("kept") or not finished
    # Whatever looks finished is whole, and whatever does not can be carried on.
    for name in ("kept", "churned"):
        assert store.pull(name).read_bytes() == WEIGHTS

    def step(_: int) -> None:
        store.remove("churned")
        store.pull("churned")

    return step


class HashEmbedder:
    name = "hash"

    def embed(self, texts: Sequence[str]) -> Floats:
        digests = [hashlib.sha512(text.encode()).digest() for text in texts]
        rows = np.array([np.frombuffer(digest, np.int8) for digest in digests], np.float32)
        return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True))


def indexing(folder: Path, _hub: str, finished: int) -> Step:
    def step(number: int) -> None:
        """Half the lore is new each time."""
        texts = [f"passage {number * PASSAGES // 2 + at}" for at in range(PASSAGES)]
        rows, vectors = {text: (text, "") for text in texts}, Vectors(HashEmbedder(), folder)
        with closing(LoreIndex(folder)) as index:
            for text, query in zip(texts[::50], HashEmbedder().embed(texts[::50]), strict=True):
                assert index.nearest("lore", rows, vectors, query, (), 8)[0] == text

    step(finished)
    return step


JOBS = {job.__name__: job for job in (saving, downloading, indexing)}


def work(job: str, folder: Path, hub: str, finished: Any, verified: Any) -> None:
    """Check what the last process left behind, and then work until killed."""
    step = JOBS[job](folder / job, hub, finished.value)
    verified.value = True
    for number in count(finished.value + 1):
        step(number)
        finished.value = number


class Hub(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        wanted = self.headers["Range"]
        body = WEIGHTS[int(wanted[len("bytes=") : -1]) if wanted else 0 :]
        self.send_response(206 if wanted else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """The hub is quiet."""


class HubServer(ThreadingHTTPServer):
    def handle_error(self, *_: object) -> None:
        """Its clients are killed on purpose."""


def losses(kills: int, seed: int, folder: Path, hub: str) -> Counter[str]:
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload(SLOW_TO_IMPORT)
    dice, lost = random.Random(seed), Counter(dict.fromkeys(JOBS, 0))
    finished = {job: context.RawValue("q", 0) for job in JOBS}
    # One more round checks what the last kills left.
    for number in range(kills + len(JOBS)):
        job, verified = list(JOBS)[number % len(JOBS)], context.RawValue("b", False)
        process = context.Process(target=work, args=(job, folder, hub, finished[job], verified))
        process.start()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not verified.value and process.is_alive() and time.monotonic() < deadline:
            time.sleep(0.005)
        time.sleep(dice.uniform(0, 0.5))
        lost[job] += not (verified.value and process.is_alive())
        process.kill()
        process.join()
    print("Steps finished:", {job: value.value for job, value in finished.items()})
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, HubServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hub = f"http://127.0.0.1:{server.server_port}"
        lost = losses(options.kills, options.seed, Path(folder), hub)
        server.shutdown()
    print(f"{options.kills} kills, {lost.total()} losses: {dict(lost)}")
    sys.exit(bool(lost.total()))


if __name__ == "__main__":
    main()
