import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from npc_runtime import NpcError
from npc_runtime.shipping.folder import ship

ROOT = Path(__file__).parents[2]
TUTORIAL = ROOT / "examples" / "tutorial"
WITH_NO_NETWORK = [shutil.which("unshare"), "--map-root-user", "--net"]


@pytest.fixture
def moved(tmp_path):
    """Moves a folder, and gives its files new dates, as a zip file would."""
    target = tmp_path / "Игры é 酒場"

    def move(folder):
        for file in folder.rename(target).rglob("*"):
            os.utime(file)
        return target

    yield move
    shutil.rmtree(target, ignore_errors=True)


@pytest.fixture
def bare(player):
    """A machine with nothing on the path, and no models."""
    return {"PATH": "/nowhere", "HOME": player["HOME"], "SDL_VIDEODRIVER": "dummy"}


@pytest.mark.real
def test_the_bridge_runs_moved_with_no_python_and_no_network(run, moved, bare, files_in, tmp_path):
    options = ["--program", ROOT / "library", "--model", "smollm2-135m", "--content", TUTORIAL]
    built = tmp_path / "built"
    run(sys.executable, "-m", "npc_runtime", "ship", built, TUTORIAL / "pedlar.yaml", *options)
    folder = moved(built)
    prepared = {kind: files_in(folder / "cache" / kind) for kind in ("audio", "prompts", "index")}

    with subprocess.Popen(
        [*WITH_NO_NETWORK, folder / "npc", "serve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=bare,
    ) as bridge:

        def until(name, **request):
            bridge.stdin.write(json.dumps(request).encode() + b"\n")
            bridge.stdin.flush()
            events = [json.loads(bridge.stdout.readline())]
            while events[-1]["event"] not in (name, "error", "notice"):
                events.append(json.loads(bridge.stdout.readline()))
            assert events[-1]["event"] == name, events[-1]
            return events

        until("opened", op="open", character=str(folder / "content" / "pedlar.yaml"))
        assert {kind: files_in(folder / "cache" / kind) for kind in prepared} == prepared
        until("paused", op="say", text="Who made the lantern?")
        events = until("done", op="resume")
        loaded = [Path(part.path) for part in psutil.Process(bridge.pid).memory_maps()]

    assert all(prepared.values())
    assert "tinsmith" in events[-1]["reply"]
    assert "audio" in [event["event"] for event in events]
    assert all(path.is_relative_to(folder) for path in loaded if "python" in str(path))
    assert not (folder / "packages" / "game").exists()
    assert not list(Path(bare["HOME"]).iterdir())
    index = (folder / "licences" / "INDEX.txt").read_text(encoding="utf-8")
    assert "GPL-3.0-or-later" in index
    assert "smollm2-135m" in index


@pytest.mark.real
def test_the_game_runs_moved_with_no_python_and_no_network(run, moved, bare, tmp_path):
    options = ["--model", "none", "--prepare", ROOT / "game" / "modding" / "template"]
    run(sys.executable, "-c", "from game.cli import main; main()", "ship", tmp_path / "b", *options)
    folder = moved(tmp_path / "b")

    with subprocess.Popen([*WITH_NO_NETWORK, folder / "nine-candles"], env=bare) as game:
        # The encoders are loaded behind the title screen, so by then it is up.
        while not any("ctranslate2" in m.path for m in psutil.Process(game.pid).memory_maps()):
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(0.5)
        game.terminate()

    assert game.returncode == 0
    assert (folder / "licences" / "pygame-ce").is_dir()
    assert list((folder / "licences" / "nine-candles").glob("*OFL*"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"model": "smollm2-135m"}, "npc models pull .*smollm2-135m"),
        ({"model": "absent.gguf"}, "absent.gguf"),
        ({"model": "http://127.0.0.1:1/v1"}, "offline"),
        ({"content": Path("absent")}, "has to be a folder"),
    ],
)
def test_what_cannot_be_shipped_is_refused_and_leaves_nothing(
    tmp_path, monkeypatch, options, cause
):
    monkeypatch.setenv("NPC_MODELS", str(tmp_path))

    with pytest.raises(NpcError, match=cause):
        ship(tmp_path / "out", "nine-candles", {}, **options)
    assert not list(tmp_path.iterdir())


def test_a_folder_that_exists_is_never_written_over(tmp_path):
    with pytest.raises(NpcError, match="exists already"):
        ship(tmp_path, "nine-candles", {})


def test_the_macos_launcher_installs_once_and_retries_after_a_failure(tmp_path):
    """Its shell logic only, with a stand-in for uv."""
    launcher = shutil.copytree(ROOT / "launchers", tmp_path / "a b" / "launchers")
    (uv := launcher.parent / ".launcher" / "uv" / "uv").parent.mkdir(parents=True)
    uv.write_text(
        '#!/bin/sh\necho "uv $1"; [ -z "${BROKEN:-}" ] || exit 1; mkdir -p .launcher/game/bin\n'
        "cd .launcher/game/bin; printf '#!/bin/sh\\necho playing' | tee python > nine-candles\n"
        "chmod +x *"
    )
    uv.chmod(0o755)

    def double_click(**environment):
        command = [launcher / "Play on macOS.command"]
        return subprocess.run(command, env=os.environ | environment, capture_output=True).stdout

    assert b"could not be installed" in double_click(BROKEN="yes")
    assert double_click() == b"uv venv\nuv pip\nplaying\n"
    assert double_click() == b"playing\n"
