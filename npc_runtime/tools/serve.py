"""`npc serve`: the bridge on standard input and output, or on a loopback port."""

import hmac
import json
import os
import secrets
import socketserver
import sys
import threading
from contextlib import suppress
from io import BufferedIOBase
from typing import cast

from npc_runtime.errors import NpcError
from npc_runtime.runtime import Runtime
from npc_runtime.tools.wire import Wire

_GREETING_BYTES = 2**16
_GREETING_SECONDS = 5
_HANDOVER_SECONDS = 2
_ARRIVAL_SECONDS = 120
_NO_TOKEN = (
    'The first request needs the bridge\'s "token", '
    f"within {_GREETING_SECONDS} seconds and {_GREETING_BYTES // 2**10} KiB."
)


def claim_standard_output() -> BufferedIOBase:
    """Keep it for the protocol. Whatever a native library prints goes to standard error."""
    sys.stdout.flush()
    protocol = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return protocol


def serve_pipe(runtime: Runtime, output: BufferedIOBase) -> None:
    Wire(runtime, cast(BufferedIOBase, sys.stdin.buffer), output).serve()


def serve_port(runtime: Runtime, output: BufferedIOBase, port: int, once: bool = False) -> None:
    """One client at a time. Its first request carries the token, which no web page can know."""
    given = os.environ.get("NPC_TOKEN")
    token = given or secrets.token_urlsafe(24)
    in_use = threading.Lock()
    untouched = runtime.snapshot()

    class Server(socketserver.ThreadingTCPServer):
        daemon_threads = True
        # On Windows this would let another program take the port over.
        allow_reuse_address = os.name == "posix"

    class Client(socketserver.StreamRequestHandler):
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(OSError):
                greeting = b""
                self.connection.settimeout(_GREETING_SECONDS)
                with suppress(TimeoutError):
                    greeting = self.rfile.readline(_GREETING_BYTES)
                if not _carries(greeting, token):
                    self._refuse(_NO_TOKEN)
                elif not in_use.acquire(timeout=_HANDOVER_SECONDS):
                    self._refuse("Another client is connected.")
                else:
                    try:
                        self.connection.settimeout(None)
                        Wire(runtime, self.rfile, self.wfile).serve(greeting)
                    finally:
                        runtime.restore(untouched)
                        if once:
                            self.server.shutdown()
                        else:
                            in_use.release()

        def _refuse(self, message: str) -> None:
            self.wfile.write(json.dumps({"event": "error", "message": message}).encode() + b"\n")

    def leave_if_nobody_came() -> None:
        """The game that started the bridge may have died before it could connect."""
        if not in_use.locked():
            server.shutdown()

    try:
        server = Server(("127.0.0.1", port), Client)
    except OSError as error:
        raise NpcError(f"Cannot listen on port {port}: {error.strerror}") from None
    with server:
        listening = {"event": "listening", "port": server.server_address[1]}
        listening |= {} if given else {"token": token}
        output.write(json.dumps(listening).encode() + b"\n")
        output.flush()
        if once:
            giving_up = threading.Timer(_ARRIVAL_SECONDS, leave_if_nobody_came)
            giving_up.daemon = True
            giving_up.start()
        server.serve_forever()


def _carries(greeting: bytes, token: str) -> bool:
    try:
        return hmac.compare_digest(json.loads(greeting)["token"].encode(), token.encode())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False
