"""Filling the cache. It runs on the shipped Python, which proves that the folder works."""

import json
import py_compile
import sys
from importlib.util import source_from_cache
from pathlib import Path

from npc_runtime.agent.events import Notice
from npc_runtime.runtime import Runtime


def main() -> None:
    folder, characters = json.load(sys.stdin)
    with Runtime() as runtime:
        for number, (character, workflow) in enumerate(characters):
            runtime.agent(character, id=str(number), workflow=workflow)
        runtime.wait_until_idle()
        troubles = [event.message for event in runtime.poll() if isinstance(event, Notice)]
    if troubles:
        sys.exit("\n".join(troubles))
    # Bytecode is otherwise tied to its source's date, which no zip file or store keeps exactly.
    for compiled in Path(folder).rglob("__pycache__/*.pyc"):
        source = Path(source_from_cache(str(compiled)))
        py_compile.compile(
            str(source),
            dfile=str(source.relative_to(folder)),
            invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH,
        )


if __name__ == "__main__":
    main()
