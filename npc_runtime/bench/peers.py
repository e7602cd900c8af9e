"""Running another integration on an interview, in a process that shares nothing with ours."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

from npc_runtime.agent.role import Role
from npc_runtime.bench.figures import Timed
from npc_runtime.bench.interview import Interview
from npc_runtime.errors import NpcError
from npc_runtime.knowledge.facts import Facts
from npc_runtime.languages import base_language
from npc_runtime.machine import model_threads

BASELINE = Path(__file__).with_name("baseline.py")
_EXAMPLE_TURNS = 4
_LETTERS_A_TOKEN, _ROOM_FOR_A_TURN = 3, 512


def prompt(role: Role) -> list[dict[str, str]]:
    """The persona, every unlocked fact, the instruction and four example turns."""
    character = role.character
    facts = Facts(role.facts).unlocked({v.name: v.value for v in role.variables})
    sheet = [
        f"You are {character.name}. {character.persona} {character.world}".strip(),
        *(f"- {fact.text}" for fact in facts),
        "Answer in one or two short sentences.",
    ]
    examples = [
        *zip(("Hello.", "How are you?"), character.examples, strict=False),
        *((fact.asks[0], fact.spoken[0]) for fact in facts if fact.asks),
        ("Who are you?", f"I am {character.name}."),
        ("What lies over the sea?", next(iter(character.unknown), "I don't know.")),
    ]
    messages = [{"role": "system", "content": "\n".join(sheet)}]
    for asked, answer in islice(cycle(examples), _EXAMPLE_TURNS):
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]
    return messages


def run_peer(
    script: Path, interview: Interview, ways: Sequence[str], python: str | Path = sys.executable
) -> Iterator[tuple[str, list[Timed]]]:
    """The script reads the job as JSON, and prints a line of JSON for each way."""
    character, messages = interview.role.character, prompt(interview.role)
    letters = sum(len(message["content"]) for message in messages)
    job = {
        "ways": ways,
        "messages": messages,
        "lines": interview.lines,
        "recordings": interview.recordings if "spoken" in ways else [],
        "chat": interview.chat_file,
        "voice": interview.voice_file,
        "hearing": interview.hearing_folder if "spoken" in ways else None,
        "language": base_language(character.language),
        "threads": model_threads(),
        "context": letters // _LETTERS_A_TOKEN + _ROOM_FOR_A_TURN,
        "temperature": character.sampling.temperature,
        "max_tokens": character.sampling.max_tokens,
    }
    # The library gives up some speed for smooth frames. A peer need not.
    environment = dict(os.environ.items() - {("OMP_WAIT_POLICY", "passive")})
    command = [str(python), "-P", str(script)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as peer:
        assert peer.stdin and peer.stdout
        with peer.stdin:
            peer.stdin.write(json.dumps(job, default=str).encode())
        for way, line in zip(ways, peer.stdout, strict=False):
            yield way, [Timed.model_validate(turn) for turn in json.loads(line)]
    if peer.returncode:
        raise NpcError(f"{script.name} failed with code {peer.returncode}.")
