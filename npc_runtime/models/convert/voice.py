"""A Piper voice, patched to report how long each phoneme lasts."""

import shutil
from pathlib import Path

import onnx
from piper.patch_voice_with_alignment import add_alignment_output


def convert(source: Path, target: Path) -> None:
    model = onnx.load(source / target.name)
    add_alignment_output(model)
    onnx.save(model, target)
    shutil.copy(source / f"{target.name}.json", target.parent)
