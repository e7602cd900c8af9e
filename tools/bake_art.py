"""Bake a case's SVG sources into the PNGs that the game loads.

    python tools/bake_art.py scenes/nine_candles/art
    python tools/bake_art.py scenes/nine_candles/art/svg/clues/key.svg

`art/svg/X/Y.svg` becomes `art/X/Y.png`. If it has top-level groups with `id="layer-NAME"`, it
becomes `art/X/Y/NAME.png` instead: one picture a layer, all of the same size. Whatever lies
outside those groups, such as `<defs>`, belongs to every layer.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

import resvg_py

SCALE = 1.5
SOURCE_FOLDER = "svg"
LAYER_PREFIX = "layer-"

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


class BakeError(Exception):
    """A source that cannot be baked. The message names the file and the cause."""


def find_sources(path: Path) -> list[Path]:
    """The file itself, or every SVG under a folder."""
    sources = [path] if path.is_file() else sorted(path.rglob("*.svg"))
    if not sources:
        raise BakeError(f"{path}: no SVG file is there")
    return sources


def bake(source: Path) -> list[Path]:
    """Write the pictures of one source. A faulty source leaves its old pictures alone."""
    try:
        pictures = {target: _render(svg) for target, svg in _drawings(source)}
    except (ElementTree.ParseError, OSError, ValueError) as error:
        raise BakeError(f"{source}: {error}") from error
    for target, png in pictures.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(png)
    return list(pictures)


def _render(svg: ElementTree.Element) -> bytes:
    text = ElementTree.tostring(svg, encoding="unicode")
    return resvg_py.svg_to_bytes(svg_string=text, zoom=SCALE)


def _drawings(source: Path) -> Iterator[tuple[Path, ElementTree.Element]]:
    target = _target(source)
    root = ElementTree.parse(source).getroot()
    layers = _layers(root)
    if not layers:
        yield target, root
    for name, layer in layers.items():
        alone = ElementTree.Element(root.tag, root.attrib)
        alone.extend(child for child in root if child is layer or child not in layers.values())
        yield target.with_suffix("") / f"{name}.png", alone


def _target(source: Path) -> Path:
    source = source.resolve()
    for folder in source.parents:
        if folder.name == SOURCE_FOLDER:
            return folder.parent / source.relative_to(folder).with_suffix(".png")
    raise ValueError(f'a source must lie under a folder named "{SOURCE_FOLDER}"')


def _layers(root: ElementTree.Element) -> dict[str, ElementTree.Element]:
    layers: dict[str, ElementTree.Element] = {}
    for child in root:
        label = child.get("id", "")
        if not label.startswith(LAYER_PREFIX):
            continue
        name = label.removeprefix(LAYER_PREFIX)
        if not name.replace("_", "").replace("-", "").isalnum():
            raise ValueError(f'the layer name "{name}" must be letters, digits, "_" or "-"')
        if name in layers:
            raise ValueError(f'two layers are named "{name}"')
        layers[name] = child
    return layers


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="+", type=Path, help="SVG files, or a case's art folder")
    try:
        for path in parser.parse_args(arguments).paths:
            for source in find_sources(path):
                print(f"{source}: {len(bake(source))} baked")
    except BakeError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
