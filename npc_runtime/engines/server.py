"""A chat model on an OpenAI-compatible server. Only game code or the command line can name one."""

import json
import os
import queue
import re
import socket
import threading
import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import Any
from urllib.parse import unquote, urlsplit

from npc_authoring import printable
from npc_runtime.engines.chat import Message, Request
from npc_runtime.errors import ModelError

KEY_VARIABLE = "NPC_API_KEY"

_LONGEST_EVENT_BYTES = 2**18
_MOST_CHARACTERS_A_TOKEN = 32
_BYTES_A_TOKEN = 4
_WORD_TOKENS = 4
_RECHECK_SECONDS = 0.02


def names_a_server(model: str) -> bool:
    return model.lower().startswith(("http://", "https://"))


class ChatServer:
    """It connects only to write a reply. It follows no redirect, and uses no proxy."""

    def __init__(
        self,
        url: str,
        model: str = "",
        *,
        key: str | None = None,
        timeout: float = 10,
        context_tokens: int = 4096,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """`url` is the base, such as http://127.0.0.1:8080/v1, and may end in #MODEL.

        `key` is by default NPC_API_KEY. `timeout` is the longest wait for the next words.
        `options` are laid over each request's fields, where None takes a field out.
        """
        try:
            parts = urlsplit(url)
            plain = re.fullmatch(r"[!-~]+", url) and not (parts.query or "@" in url.split("#")[0])
            if not (plain and names_a_server(url) and parts.hostname):
                raise ValueError
            self._host, self._port = parts.hostname, parts.port
        except ValueError:
            # The address is not repeated, since it may hold a key.
            raise ModelError(
                "A server's address is like http://127.0.0.1:8080/v1, with no password or query. "
                f"Put a key in {KEY_VARIABLE}."
            ) from None
        self._key = (os.environ.get(KEY_VARIABLE, "") if key is None else key).strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise ModelError("The server's key has a space or a character that no key has.")
        if not timeout > 0:
            raise ModelError(f"timeout is a number of seconds above 0, not {timeout}")
        self.context_tokens = context_tokens
        self._name = f"The model server at {parts.netloc}"
        self._connection_type = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._path = f"{parts.path.rstrip('/') or '/v1'}/chat/completions"
        self._model = model or unquote(parts.fragment)
        self._timeout, self._options = timeout, dict(options or {})

    def count(self, messages: Sequence[Message], opening: str = "") -> int:
        """An estimate: the protocol has no way to ask."""
        texts = [*(message.text for message in messages), opening]
        return sum(len(text.encode(errors="replace")) // _BYTES_A_TOKEN + 4 for text in texts)

    def read(self, request: Request, *, unfinished: bool = False) -> None:
        """The server keeps its own cache."""

    def write(self, request: Request) -> Generator[str, None, None]:
        request.proceed()
        room = request.sampling.max_tokens * _MOST_CHARACTERS_A_TOKEN + len(request.opening)
        connection = self._connection_type(self._host, self._port, timeout=self._timeout)
        with closing(_Call(connection, lambda: self._post(connection, request))) as call:
            pieces = call.pieces(request.proceed, self._timeout)
            try:
                for piece in _without_echo(pieces, request.opening):
                    if (room := room - len(piece)) < 0:
                        return
                    yield piece
            except TimeoutError:
                raise self._failure(f"sent no words for {self._timeout:g} seconds") from None
            except (OSError, HTTPException) as error:
                raise self._failure(f"cannot be reached, or broke off ({error})") from None
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                raise self._failure("sent something that is not a chat completion") from None

    def weigh(self, request: Request, words: Sequence[str]) -> list[float]:
        """Few servers give chances, so the word that the model writes counts as certain."""
        greedy = request.sampling.model_copy(update={"temperature": 0, "max_tokens": _WORD_TOKENS})
        written = "".join(self.write(replace(request, sampling=greedy))).strip().lower()
        return [float(written.startswith(word.strip().lower())) for word in words]

    def close(self) -> None:
        """No connection outlasts its reply."""

    def _post(self, connection: HTTPConnection, request: Request) -> Iterator[str]:
        headers = {"Content-Type": "application/json", "Accept": "text/event-stream"}
        if self._key:
            headers["Authorization"] = f"Bearer {self._key}"
        connection.request("POST", self._path, json.dumps(self._body(request)), headers)
        with connection.getresponse() as response:
            if response.status != 200:
                said = response.read(_LONGEST_EVENT_BYTES).decode(errors="replace")
                raise self._failure(f"answered {response.status}: {said or response.reason}")
            for event in _events(response):
                if "error" in event:
                    raise self._failure(f"failed: {event['error']}")
                for choice in event["choices"][:1]:
                    if text := choice.get("delta", {}).get("content"):
                        yield text.encode(errors="ignore").decode()
                    if reason := choice.get("finish_reason"):
                        yield "\n" if reason == "stop" else ""
                        return
        raise self._failure("stopped in the middle of a reply")

    def _body(self, request: Request) -> dict[str, Any]:
        messages = [{"role": message.role, "content": message.text} for message in request.messages]
        body = request.sampling.model_dump() | {
            "model": self._model or None,
            "messages": messages,
            "stream": True,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if request.opening:
            messages.append({"role": "assistant", "content": request.opening})
            body |= {"continue_final_message": True, "add_generation_prompt": False}
        if request.grammar:
            # The first is llama.cpp's name for it, and the second vLLM's.
            body |= {"grammar": request.grammar, "structured_outputs": {"grammar": request.grammar}}
        if request.schema is not None:
            form = {"name": "answer", "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": form}
        return {name: value for name, value in (body | self._options).items() if value is not None}

    def _failure(self, what: str) -> ModelError:
        """A server may quote the key in its refusal."""
        for written in filter(None, [self._key, json.dumps(self._key)[1:-1]]):
            what = what.replace(written, "[key]")
        return ModelError(f"{self._name} {printable(' '.join(what.split()))[:300].rstrip('.')}.")


class _Call:
    """One request, on a thread of its own, so that a turn can stop while the server thinks."""

    def __init__(self, connection: HTTPConnection, post: Callable[[], Iterator[str]]) -> None:
        self._arrivals: queue.Queue[str | Exception | None] = queue.Queue()
        self._socket: socket.socket | None = None
        self._abandoned = False
        work = threading.Thread(target=self._run, args=(connection, post), name="npc-server")
        work.daemon = True
        work.start()

    def pieces(self, proceed: Callable[[], None], timeout: float) -> Iterator[str]:
        deadline = time.monotonic() + timeout
        while True:
            proceed()
            try:
                arrival = self._arrivals.get(timeout=_RECHECK_SECONDS)
            except queue.Empty:
                if time.monotonic() > deadline:
                    raise TimeoutError from None
                continue
            if arrival is None:
                return
            if isinstance(arrival, Exception):
                raise arrival
            yield arrival
            deadline = time.monotonic() + timeout

    def close(self) -> None:
        """Hanging up is what tells the server to stop writing."""
        self._abandoned = True
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _run(self, connection: HTTPConnection, post: Callable[[], Iterator[str]]) -> None:
        try:
            with closing(connection):
                connection.connect()
                self._socket = connection.sock
                for piece in () if self._abandoned else filter(None, post()):
                    self._arrivals.put(piece)
            self._arrivals.put(None)
        except Exception as error:
            self._arrivals.put(error)


def _events(response: HTTPResponse) -> Iterator[Any]:
    if response.headers.get_content_type() != "text/event-stream":
        raise ValueError("not a stream")
    # A line with no end was cut short, or is too long to be a piece of a reply.
    while (line := response.readline(_LONGEST_EVENT_BYTES)).endswith(b"\n"):
        name, _, data = line.strip().partition(b":")
        if name == b"data" and data.strip() not in (b"", b"[DONE]"):
            yield json.loads(data)
    if len(line) == _LONGEST_EVENT_BYTES:
        raise HTTPException(f"an event is over the limit of {_LONGEST_EVENT_BYTES // 1024} KiB")


def _without_echo(pieces: Iterator[str], opening: str) -> Iterator[str]:
    """Some servers repeat the start of the reply that they were asked to carry on."""
    held = ""
    for piece in pieces:
        held += piece
        if len(held) >= len(opening) or not opening.startswith(held):
            break
    if rest := held.removeprefix(opening):
        yield rest
    yield from pieces
