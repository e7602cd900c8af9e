"""Copying a program and all that it requires, in the versions that are installed here."""

import json
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Collection, Iterator
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from build import BuildBackendException, BuildException, ProjectBuilder
from build.env import DefaultIsolatedEnv
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from npc_runtime.errors import NpcError

_VOICE_ENGINE = "piper-tts"


def copy_program(program: str, target: Path, without: Collection[str]) -> list[Distribution]:
    """`program` is an installed package or a project's folder. It comes first in the result."""
    is_project = Path(program, "pyproject.toml").is_file()
    first = _build(Path(program), target) if is_project else _copy(Requirement(program), target)
    copied = {canonicalize_name(first.name): first}
    left_out = set(map(canonicalize_name, without))
    wanted = list(_requirements(first, ()))
    # The library has Piper as an extra, so nothing may require it.
    wanted += [Requirement(_VOICE_ENGINE) for _ in metadata.distributions(name=_VOICE_ENGINE)]
    followed = set()
    while wanted:
        requirement = wanted.pop(0)
        name = canonicalize_name(requirement.name)
        if name in left_out or (visit := (name, frozenset(requirement.extras))) in followed:
            continue
        followed.add(visit)
        if name not in copied:
            copied[name] = _copy(requirement, target)
        wanted += _requirements(copied[name], requirement.extras)
    return list(copied.values())


def _requirements(package: Distribution, extras: Collection[str]) -> Iterator[Requirement]:
    for requirement in map(Requirement, package.requires or ()):
        marker = requirement.marker
        if marker is None or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield requirement


def _copy(requirement: Requirement, target: Path) -> Distribution:
    try:
        package = metadata.distribution(requirement.name)
    except metadata.PackageNotFoundError:
        raise NpcError(f"{requirement.name} is not installed, so it cannot be shipped.") from None
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    if origin.get("dir_info", {}).get("editable"):
        return _build(Path(url2pathname(urlsplit(origin["url"]).path)), target)
    for file in package.files or ():
        # Scripts lie outside the package, and direct_url.json names a folder of this machine.
        if ".." not in file.parts and file.suffix != ".pyc" and file.name != "direct_url.json":
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(str(file.locate()), target / file)
    return package


def _build(project: Path, target: Path) -> Distribution:
    with tempfile.TemporaryDirectory() as output, DefaultIsolatedEnv() as environment:
        try:
            builder = ProjectBuilder.from_isolated_env(environment, project)
            environment.install(builder.build_system_requires)
            environment.install(builder.get_requires_for_build("wheel"))
            wheel = Path(builder.build("wheel", output))
        except (BuildException, BuildBackendException, subprocess.CalledProcessError) as error:
            raise NpcError(f"{project} does not build: {error}") from None
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(target)
    name, version, *_ = wheel.name.split("-")
    return Distribution.at(target / f"{name}-{version}.dist-info")
