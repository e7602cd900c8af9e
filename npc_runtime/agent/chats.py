"""Which chat model each agent uses. A file is loaded once, and freed when nobody uses it."""

import os
import threading
from dataclasses import dataclass, field
from pathlib import Path

from npc_runtime.engines.chat import ChatEngine
from npc_runtime.engines.server import ChatServer, names_a_server
from npc_runtime.errors import ModelError
from npc_runtime.models import ModelStore

ChatModel = str | Path | ChatEngine | None
DEFAULT, NONE = "default", "none"
DEFAULT_VARIABLE = "NPC_CHAT_MODEL"
PULL = 'Fetch it with "npc models pull".'


@dataclass(eq=False)
class Seat:
    """A choice of model, and the engine that has been loaded for it."""

    model: ChatModel
    engine: ChatEngine | None = None
    name: str | None = None
    """The engine's, which is not the choice's if that has failed to load."""
    tried: threading.Event = field(default_factory=threading.Event)
    """Set once the first attempt to load has ended, well or not."""


class Chats:
    """`fill`, `free_unused` and `close` block, and belong to the loader's thread."""

    def __init__(self, store: ModelStore, cache: Path) -> None:
        self.shared = Seat(None)
        self.own: dict[str, Seat] = {}
        """By the id of an agent that has a model of its own."""
        self._store, self._cache = store, cache
        self._loaded: dict[Path, ChatEngine] = {}
        self._given: dict[int, ChatEngine] = {}

    def seat_of(self, agent: str) -> Seat:
        return self.own.get(agent, self.shared)

    def fill(self, seat: Seat, model: ChatModel) -> None:
        """A model that does not load leaves the earlier one in its seat."""
        if isinstance(model, str) and names_a_server(model):
            seat.engine = ChatServer(model)
        elif isinstance(model, str | Path):
            path = self._locate(model)
            seat.engine = self._load(path) if path else None
        else:
            seat.engine = model
            self._given |= {id(model): model} if model else {}
        seat.name = self._name(model) if seat.engine else None
        self.free_unused()

    def free_unused(self) -> None:
        used = [seat.engine for seat in (self.shared, *self.own.copy().values())]
        for path in [path for path, engine in self._loaded.items() if engine not in used]:
            self._loaded.pop(path).close()

    def close(self) -> None:
        self.shared.engine, self.shared.name, self.own = None, None, {}
        self.free_unused()
        for engine in self._given.values():
            engine.close()

    @property
    def _default(self) -> str:
        return os.environ.get(DEFAULT_VARIABLE) or self._store.default("chat").name

    def _name(self, model: ChatModel) -> str:
        if not isinstance(model, str | Path):
            return type(model).__name__
        chosen = self._default if model == DEFAULT else str(model)
        return chosen if names_a_server(chosen) else Path(chosen).name

    def _load(self, path: Path) -> ChatEngine:
        if path not in self._loaded:
            from npc_runtime.engines.llama import LlamaEngine

            self._loaded[path] = LlamaEngine(path, cache=self._cache)
        return self._loaded[path]

    def _locate(self, model: str | Path) -> Path | None:
        if model == DEFAULT:
            model = self._default
        if isinstance(model, str) and model.lower() == NONE:
            return None
        if isinstance(model, Path) or model.lower().endswith(".gguf") or Path(model).is_file():
            return Path(model).expanduser().resolve()
        if (kind := self._store.entry(model).kind) != "chat":
            raise ModelError(f"{model} is a {kind} model, not a chat model.")
        if (path := self._store.path(model)) is None:
            raise ModelError(f"The chat model {model} is not downloaded. {PULL}")
        return path.resolve()
