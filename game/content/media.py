"""Pictures and sounds are judged by their headers: a small file can unpack to a vast one."""

import struct
from pathlib import Path

SUFFIXES = (".png", ".ogg")
MAX_SIDE = 4096
MAX_BYTES = 32 * 2**20
MAX_SAMPLES = 10 * 60 * 48_000 * 2
"""Ten minutes of stereo."""
LOWEST_RATE = 8000

_PNG = struct.Struct(">16sII")
_PNG_START = b"\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"
_VORBIS = struct.Struct("<4s24x7s4xBI")
_OGG_PAGE = struct.Struct("<6xq")
_LONGEST_OGG_PAGE = 65_307


def fault(path: Path) -> str | None:
    """Why a picture or sound may not be loaded."""
    if path.suffix not in SUFFIXES:
        return None
    if path.stat().st_size > MAX_BYTES:
        return f"a picture or sound may hold {MAX_BYTES // 2**20} MiB at most"
    return _picture_fault(path) if path.suffix == ".png" else _sound_fault(path)


def _picture_fault(path: Path) -> str | None:
    start, width, height = _PNG.unpack(_bytes(path, 0, _PNG.size))
    if start != _PNG_START:
        return "this is not a PNG picture; export it as one"
    if max(width, height) > MAX_SIDE:
        return f"this picture is {width} by {height}, and a side may be {MAX_SIDE} at most"
    return None


def _sound_fault(path: Path) -> str | None:
    container, codec, channels, rate = _VORBIS.unpack(_bytes(path, 0, _VORBIS.size))
    if (container, codec) != (b"OggS", b"\x01vorbis") or rate < LOWEST_RATE:
        return f"this is not Ogg Vorbis sound of {LOWEST_RATE} Hz or more; export it as that"
    start = max(0, path.stat().st_size - _LONGEST_OGG_PAGE)
    tail = _bytes(path, start, _LONGEST_OGG_PAGE + _OGG_PAGE.size)
    (frames,) = _OGG_PAGE.unpack_from(tail, max(0, tail.rfind(b"OggS\x00")))
    if not 0 <= frames * max(2, channels) * 48_000 / min(rate, 48_000) <= MAX_SAMPLES:
        return "a sound may last ten minutes at most"
    return None


def _bytes(path: Path, start: int, count: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(count).ljust(count, b"\x00")
