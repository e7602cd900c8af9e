"""Fetching one source's files from the hub, so that a broken download carries on later.

huggingface_hub supplies the address, proxies and offline switch. Its own downloader starts again
from nothing in each new process and cannot be cancelled, so the bytes are read here. No token
and no usage headers are sent.
"""

import hashlib
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path, PurePosixPath

import httpx2
from huggingface_hub import constants, get_session, hf_hub_url
from huggingface_hub.errors import OfflineModeIsEnabled

from npc_runtime.errors import ModelError
from npc_runtime.models.catalogue import Entry, RemoteFile, Source
from npc_runtime.models.progress import Tracker

HASH_BLOCK_BYTES = 2**22
MAX_NOTICE_BYTES = 2**18
TIMEOUT = httpx2.Timeout(constants.HF_HUB_DOWNLOAD_TIMEOUT, connect=10)
RETRY_SECONDS = (0.2, 1.0, 3.0)
_BUSY = {408, 429, 500, 502, 503, 504}


class Unavailable(ModelError):
    """The hub does not give out this source. Another may do."""


class Unreachable(ModelError):
    """The hub cannot be reached, so no other download will work either."""


def bytes_held(source: Source, folder: Path) -> int:
    return sum(_size(folder / file.name) for file in source.files)


class Download:
    def __init__(self, entry: Entry, source: Source, hub: str | None, tracker: Tracker) -> None:
        self._entry = entry
        self._source = source
        self._revision = source.revision
        self._hub = hub
        self._tracker = tracker

    def files(self, folder: Path) -> None:
        """Bring every file into `folder`, whole and with the right checksum."""
        earlier = 0
        for file in self._source.files:

            def report(held: int, earlier: int = earlier) -> None:
                self._tracker.report(self._entry, "downloading", earlier + held, self._source.size)

            self._verified(file, folder / file.name, report)
            earlier += file.size

    def notices(self, folder: Path) -> None:
        """Mirrors often leave model cards out, and the model works without them."""
        for path in self._source.notices:
            try:
                with get_session().stream("GET", self._url(path), timeout=TIMEOUT) as response:
                    if response.is_success:
                        text = next(response.iter_bytes(MAX_NOTICE_BYTES), b"")
                        (folder / PurePosixPath(path).name).write_bytes(text)
            except (httpx2.HTTPError, OfflineModeIsEnabled):
                continue

    def _verified(self, file: RemoteFile, target: Path, report: Callable[[int], None]) -> None:
        resumed = target.exists()
        self._complete(file, target, report)
        if self._checksum(target) == file.sha256:
            return
        target.unlink()
        if not resumed:
            raise Unavailable(f"{self._source.repo} sent a {file.name} with the wrong checksum")
        # The part kept from last time may be what was damaged.
        self._verified(file, target, report)

    def _complete(self, file: RemoteFile, target: Path, report: Callable[[int], None]) -> None:
        waits, furthest = iter(RETRY_SECONDS), _size(target)
        report(min(furthest, file.size))
        while _size(target) < file.size:
            try:
                self._append(file, target, report)
            except OfflineModeIsEnabled:
                raise Unreachable("HF_HUB_OFFLINE is set, so nothing can be downloaded") from None
            except httpx2.HTTPError as error:
                if _size(target) > furthest:
                    waits, furthest = iter(RETRY_SECONDS), _size(target)
                if (wait := next(waits, None)) is None:
                    raise Unreachable(
                        f"the model hub cannot be reached ({error or type(error).__name__}). "
                        "Check the connection and try again; what was downloaded is kept"
                    ) from error
                self._tracker.pause(wait)

    def _append(self, file: RemoteFile, target: Path, report: Callable[[int], None]) -> None:
        held = _size(target)
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
        url = self._url(file.path)
        with get_session().stream("GET", url, headers=headers, timeout=TIMEOUT) as response:
            status = response.status_code
            if status in _BUSY:
                raise httpx2.NetworkError(f"it answers HTTP {status}")
            if status == HTTPStatus.NOT_FOUND and self._revision != "main":
                # Some mirrors keep only the newest revision. The checksum still pins the file.
                self._revision = "main"
                return
            if not response.is_success:
                raise Unavailable(f"{self._source.repo} is not available (HTTP {status})")
            # A server that ignores the range sends the whole file again.
            with target.open("ab" if status == HTTPStatus.PARTIAL_CONTENT else "wb") as out:
                for chunk in response.iter_bytes():
                    out.write(chunk)
                    if out.tell() > file.size:
                        return
                    report(out.tell())
        if _size(target) < file.size:
            raise httpx2.ReadError(f"{file.name} ended early")

    def _checksum(self, path: Path) -> str:
        digest = hashlib.sha256()
        with path.open("rb") as file:
            while block := file.read(HASH_BLOCK_BYTES):
                digest.update(block)
                self._tracker.pause(0)
        return digest.hexdigest()

    def _url(self, path: str) -> str:
        return hf_hub_url(self._source.repo, path, revision=self._revision, endpoint=self._hub)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
