"""Which models exist, where they come from, and what they ask of a machine."""

from functools import cache
from pathlib import Path, PurePosixPath
from typing import Literal

from pydantic import Field

from npc_authoring import Authored, Document

Kind = Literal["chat", "hearing", "voice", "embedding", "matching", "entailment", "reranking"]
Build = Literal["gguf", "smollm", "whisper", "voice", "embedder", "mpnet", "t5", "classifier"]

SHIPPED = Path(__file__).with_name("catalogue.yaml")


class RemoteFile(Authored):
    path: str
    size: int = Field(gt=0)
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


class Source(Authored):
    repo: str
    revision: str = Field(pattern=r"^[0-9a-f]{40}$")
    build: Build
    """The recipe that turns these files into the model."""
    files: tuple[RemoteFile, ...] = Field(min_length=1)
    notices: tuple[str, ...] = ()
    """Model cards and licences, kept beside the model where the hub has them."""

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


class Needs(Authored):
    cores_or_gpu: int = 0
    """Physical cores, unless llama.cpp can use a graphics card."""
    memory_gb: float = 0
    tokens_a_second: float = 0
    """Below this speed in the self-check, the next chat model is taken."""

    def met(self) -> bool:
        import psutil

        if psutil.virtual_memory().total < self.memory_gb * 1e9:
            return False
        return (psutil.cpu_count(logical=False) or 1) >= self.cores_or_gpu or _can_offload()


def _can_offload() -> bool:
    try:
        import llama_cpp
    except (ImportError, OSError, RuntimeError):  # RuntimeError: its library would not load
        return False
    return bool(llama_cpp.llama_supports_gpu_offload())


class Entry(Authored):
    name: str = Field(pattern=r"^[A-Za-z0-9][\w.-]*$")
    kind: Kind
    size: int = Field(gt=0)
    """Roughly the bytes that it takes on disk once built."""
    licence: str
    language: str | None = None
    """None for a model of many languages."""
    default: bool = False
    needs: Needs = Needs()
    sources: tuple[Source, ...] = Field(min_length=1)

    def path_in(self, folder: Path) -> Path:
        """What an engine is given: one file for chat and voices, else the folder."""
        suffix = {"chat": ".gguf", "voice": ".onnx"}.get(self.kind)
        return folder if suffix is None else folder / f"{self.name}{suffix}"


class Catalogue(Authored):
    version: Literal[1]
    models: tuple[Entry, ...]


@cache
def read_catalogue(path: Path = SHIPPED) -> tuple[Entry, ...]:
    return Document.read(path).validate(Catalogue).models
