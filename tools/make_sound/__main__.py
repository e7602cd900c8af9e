"""Synthesise the sounds and write them as OGG Vorbis. Needs the `sox` program.

python -m tools.make_sound FOLDER [NAME ...]
"""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .catalogue import SOUNDS, render
from .dsp import RATE, Wave

VORBIS_QUALITY = "4"


def encode(wave: Wave, target: Path) -> None:
    channels = 1 if wave.ndim == 1 else len(wave)
    source = ["-t", "f32", "-L", "-r", str(RATE), "-c", str(channels), "-"]
    # -R fixes the stream's serial number, so the same sound gives the same file.
    command = ["sox", "-R", *source, "-C", VORBIS_QUALITY, str(target.resolve())]
    subprocess.run(command, input=wave.T.astype("<f4").tobytes(), check=True)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.make_sound", description="Synthesise the sounds. Needs sox."
    )
    parser.add_argument("folder", type=Path, help="where to write the OGG files")
    parser.add_argument("names", nargs="*", help=f"default: all of {', '.join(SOUNDS)}")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in SOUNDS]:
        parser.error(f"no sound is named {unknown[0]!r}; choose from {', '.join(SOUNDS)}")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        for name in options.names or SOUNDS:
            target = options.folder / f"{name}.ogg"
            encode(render(name), target)
            print(target)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"could not write the sounds: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
