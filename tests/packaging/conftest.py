import os
import shutil
import subprocess
from pathlib import Path

import pytest

from npc_runtime import ModelStore

ROOT = Path(__file__).parents[2]


def _run(*command, **options):
    ran = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture(scope="session")
def run():
    return _run


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A repository of the working tree as it is now, less what git ignores."""
    copy = tmp_path_factory.mktemp("repository")
    for name in _run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        _run(*git, *step)
    return copy


@pytest.fixture
def player(tmp_path):
    """The environment of someone with an empty home folder, who has fetched the models."""
    (home := tmp_path / "home").mkdir()
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "NPC_", "PYTHON"))}
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return kept | drivers | {"HOME": str(home), "NPC_MODELS": str(ModelStore().folder)}


@pytest.fixture
def files_in():
    def stamps(folder):
        files = (file for file in folder.rglob("*") if file.is_file())
        return {file: file.stat().st_size for file in files if "__pycache__" not in file.parts}

    return stamps
