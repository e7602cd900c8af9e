"""Heavy jobs, run in a process of their own.

There they cannot hold the game's GIL, a crash in native code cannot take the game with it, their
memory goes back to the system, and cancelling is a kill.
"""

import json
import os
import pkgutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from npc_runtime.errors import ModelError
from npc_runtime.models.progress import POLL_SECONDS


def run_apart(job: str, paths: list[Path], tick: Callable[[], None]) -> Any:
    """Call `module:function` on the paths, and return its JSON result.

    `tick` is called while it runs, and stops it by raising.
    """
    # Not "-m": this module is already imported by the time that its package is.
    command = [sys.executable, "-P", "-c", f"from {__name__} import main; main()", job]
    with tempfile.TemporaryFile() as log, tempfile.TemporaryFile() as result:
        with subprocess.Popen(
            [*command, *paths],
            stdin=subprocess.PIPE,
            stdout=result,
            stderr=log,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as process:
            try:
                while process.poll() is None:
                    tick()
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(POLL_SECONDS)
            finally:
                process.kill()
        if process.returncode != 0:
            log.seek(0)
            last_words = log.read().decode(errors="replace").strip().splitlines()[-1:]
            raise ModelError(": ".join([f"exit status {process.returncode}", *last_words]))
        result.seek(0)
        return json.loads(result.read().splitlines()[-1])


def _leave_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    job, *paths = sys.argv[1:]
    print("\n" + json.dumps(pkgutil.resolve_name(job)(*map(Path, paths))))
