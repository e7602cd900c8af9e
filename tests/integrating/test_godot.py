import os
import re
import shutil
import socket
import subprocess
import sysconfig
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "godot"
SCRIPTS = Path(sysconfig.get_path("scripts"))

# Godot 4's spellings, and Godot 3's. The logic is untouched.
TO_GODOT_3 = {
    ".gd": {
        r"@(export|onready)": r"\1",
        r"(signal \w+\(\w+): \w+\)": r"\1)",
        r"(\w+)\.emit\(": r'emit_signal("\1", ',
        r"\.(\w+)\.connect\((\w+)\.(\w+)\)": r'.connect("\1", \2, "\3")',
        r"\.(\w+)\.connect\((\w+)\)": r'.connect("\1", self, "\2")',
        r"OS\.create_process\((.*?)\)": r"OS.execute(\1, false)",
        r"\t+(OS\.set_environment|_peer\.poll)\(.*\n": "",
        r"(\w+)\.slice\((\w+)\)": r"\1.subarray(\2, -1) if \2 < \1.size() else PoolByteArray()",
        r"_mouth\.(size|position)": r"_mouth.rect_\1",
        r"JSON\.stringify": "to_json",
        r"JSON\.parse_string": "parse_json",
        "PackedByteArray": "PoolByteArray",
        "AudioStreamWAV": "AudioStreamSample",
        "text_submitted": "text_entered",
        "to_utf8_buffer": "to_utf8",
        "is_empty": "empty",
    },
    ".tscn": {"format=3": "format=2", r'id="(\d)"': r"id=\1", r'\("(\d)"\)': r"( \1 )"},
    ".godot": {"config_version=5": "config_version=4"},
}


@pytest.mark.parametrize("command", [["gdlint"], ["gdformat", "--check"]])
def test_the_scripts_are_clean_godot_4(command):
    subprocess.run([SCRIPTS / command[0], *command[1:], EXAMPLE], check=True)


@pytest.mark.real
def test_the_scene_haggles_pays_speaks_and_is_interrupted(tmp_path):
    project = shutil.copytree(EXAMPLE, tmp_path / "godot")
    for file in project.glob("*.*"):
        for spelling, older in TO_GODOT_3.get(file.suffix, {}).items():
            file.write_text(re.sub(spelling, older, file.read_text()))
    shutil.copy(Path(__file__).with_name("player.gd"), project)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"PROGRAM": str(SCRIPTS / "npc"), "PORT": str(port), "NPC_TOKEN": "for this test"}
    settings |= {"XDG_CONFIG_HOME": str(tmp_path)}

    # The bridge shares Godot's output, so this returns only once the bridge has left too.
    played = subprocess.run(
        ["godot3-server", "--path", project, "--frame-delay", "10", "--script", "player.gd"],
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=240,
    )

    assert "SCRIPT ERROR" not in played.stderr
    assert re.findall("turn: (.*)", played.stdout)[:3] == [
        "Not without 8 pence. | Toll 8. Purse 5. The gate is shut.",
        "Call it 5 pence. | Toll 5. Purse 5. The gate is shut.",
        "Through you go. Mind the mud. | Toll 5. Purse 0. The gate is open.",
    ], played
    assert len(set(re.findall("mouth: (.*)", played.stdout))) >= 4
    (history,) = re.findall("history: (.*)", played.stdout)
    assert "salt marshes" in history
    assert "come back by it" not in history
