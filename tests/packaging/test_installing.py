import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest

pytestmark = pytest.mark.real

PLAY = """
import pygame, threading, time
from game.cli import main
def leave():
    while not pygame.display.get_surface():
        time.sleep(0.1)
    time.sleep(1)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
threading.Thread(target=leave, daemon=True).start()
main()
"""
SMITH = "name: Edda\npersona: Proud.\nfacts: [{id: steel, text: My steel comes by mule.}]\n"


@pytest.fixture(scope="module")
def ready_built(tmp_path_factory):
    """The installed llama-cpp-python as a wheel, since compiling it again takes minutes."""
    package, folder = distribution("llama-cpp-python"), tmp_path_factory.mktemp("wheels")
    name = f"llama_cpp_python-{package.version}-py3-none-any.whl"
    with zipfile.ZipFile(folder / name, "w") as wheel:
        for file in package.files:
            if ".." not in file.parts and file.suffix != ".pyc":
                wheel.write(file.locate(), str(file))
    return ["--find-links", folder, "--only-binary", "llama-cpp-python"]


@pytest.fixture
def install(run, ready_built, tmp_path):
    def into_environment(wanted):
        folder = tmp_path / "installed é"
        run("uv", "venv", "--allow-existing", "--python", sys.executable, folder)
        run("uv", "pip", "install", "--python", folder, *ready_built, wanted, cwd=tmp_path)
        return folder

    return into_environment


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_game_finds_its_content_talks_and_keeps_to_the_users_folders(
    run, install, repository, player, files_in, tmp_path, source
):
    if source == "wheel":
        run("uv", "build", "-o", tmp_path / "dist", repository)
    folder = install(next(tmp_path.glob("dist/*.whl"), f"git+{repository.as_uri()}"))
    (shipped,) = folder.glob("lib/*/site-packages/game/shipped")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    before, as_player = files_in(folder), {"env": player, "cwd": elsewhere}

    barnaby = shipped / "lore" / "nine_candles" / "barnaby.yaml"
    reply = run(
        folder / "bin/npc", "chat", barnaby, "--model", "none", input="Who are you?", **as_player
    )
    run(folder / "bin/python", "-c", PLAY, "--offline", "--model", "none", **as_player)

    assert "Barnaby" in reply.partition(":")[2]
    assert {file.relative_to(shipped) for file in files_in(shipped)} == {
        file.relative_to(repository)
        for content in ("scenes", "lore", "voices")
        for file in files_in(repository / content)
        if file.suffix != ".svg"
    }
    assert files_in(folder) == before
    assert not list(elsewhere.iterdir())
    assert Path(player["HOME"], ".local/share/nine-candles").is_dir()


def test_the_library_installs_alone_and_talks_with_no_piper(
    run, install, repository, player, tmp_path
):
    folder = install(f"git+{repository.as_uri()}#subdirectory=library")
    (packages,) = folder.glob("lib/*/site-packages")
    (smith := tmp_path / "smith.yaml").write_text(SMITH)

    asking = {"input": "Where does your steel come from?", "env": player, "cwd": tmp_path}
    reply = run(folder / "bin/npc", "chat", smith, "--model", "none", **asking)

    assert "by mule" in reply
    assert (packages / "npc_runtime" / "AGENTS.md").is_file()
    assert not [name for name in ("game", "pygame", "piper") if (packages / name).exists()]
    install(f"npc-runtime[piper] @ git+{repository.as_uri()}#subdirectory=library")
    assert (packages / "piper").is_dir()
