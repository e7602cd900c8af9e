"""A model hub on loopback that can be told to misbehave."""

import hashlib
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from npc_runtime.models import Entry, ModelStore, download

REVISION = "c0ffee" + "0" * 34


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.requests = []
        self.statuses = []
        self.cut_after = None
        self.honours_ranges = True

    def source(self, repo, files=None, *, build="gguf", served=True, **more):
        files = files or {"weights.gguf": random.Random(repo).randbytes(2**20)}
        if served:
            self.files |= {self.address(repo, path): data for path, data in files.items()}
        listed = [
            {"path": path, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
            for path, data in files.items()
        ]
        return {"repo": repo, "revision": REVISION, "build": build, "files": listed, **more}

    def address(self, repo, path="weights.gguf"):
        return f"/{repo}/resolve/{REVISION}/{path}"

    def entry(self, name, *sources, kind="chat", **more):
        build = "gguf" if kind == "chat" else "embedder"
        sources = sources or [self.source(f"maker/{name}", build=build)]
        return Entry(name=name, kind=kind, size=2**20, licence="MIT", sources=sources, **more)

    def handle_error(self, request, client_address):
        """Clients hang up on purpose here."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append((self.path, self.headers))
        if hub.statuses or self.path not in hub.files:
            self.send_error(hub.statuses.pop(0) if hub.statuses else 403)
            return
        wanted = self.headers["Range"] if hub.honours_ranges else None
        body = hub.files[self.path][int(wanted[len("bytes=") : -1]) if wanted else 0 :]
        self.send_response(206 if wanted else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: hub.cut_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(download, "RETRY_SECONDS", (0, 0))
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def store_of(hub, tmp_path):
    return lambda *entries: ModelStore(tmp_path / "Игры é 酒場", catalogue=entries, hub=hub.url)
