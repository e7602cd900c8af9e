"""What all agents share: the engines, loaded in the background, and the way to the game."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from npc_runtime.agent.background import Chores, Floor
from npc_runtime.agent.events import Notice
from npc_runtime.agent.mailbox import Mailbox
from npc_runtime.agent.memo import Memo
from npc_runtime.agent.variables import VariableSet
from npc_runtime.audio.voices import Voices
from npc_runtime.engines.chat import ChatEngine
from npc_runtime.engines.encoders import Encoders
from npc_runtime.engines.espeak import EspeakEngine
from npc_runtime.engines.loading import load_encoders
from npc_runtime.engines.piper import PiperEngine
from npc_runtime.engines.speech import Hearing, VoiceEngine
from npc_runtime.engines.whisper import WhisperHearing
from npc_runtime.errors import ModelError
from npc_runtime.knowledge.library import Library
from npc_runtime.machine import give_way_to_frames, model_threads
from npc_runtime.models import ModelStore

ChatModel = str | Path | ChatEngine | None
DEFAULT = "default"

_PULL = 'Fetch it with "npc models pull".'
_BUILT_KEPT = 256
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Engines:
    """Engines to use in place of those in the model store."""

    encoders: Encoders | None = None
    hearing: Hearing | None = None
    voices: dict[str, VoiceEngine] | None = None
    """By the name that a voice profile gives as its `engine`. "piper" is the default."""


class Services:
    def __init__(self, model: ChatModel, store: ModelStore, cache: Path, given: Engines) -> None:
        self.store = store
        self.mailbox = Mailbox()
        self.floor = Floor()
        self.chores = Chores(self.floor)
        self.world = VariableSet()
        self.library = Library(cache=cache / "index")
        self.drafts = ThreadPoolExecutor(1, "npc-drafts", initializer=give_way_to_frames)
        engines: dict[str, VoiceEngine] = {
            "piper": PiperEngine(store, threads=model_threads()),
            "espeak": EspeakEngine(),
        }
        self.voices = Voices(engines | (given.voices or {}), cache=cache / "audio")
        self.built = Memo(_BUILT_KEPT)
        """What nodes build from their parameters, shared by agents with the same ones."""
        self.encoders = Encoders()
        self.chat: ChatEngine | None = None
        self.hearing = given.hearing
        self.encoders_tried, self.chat_tried = threading.Event(), threading.Event()
        """Set once the first attempt to load has ended, well or not."""
        self._model, self._chat_path = model, Path()
        self._given, self._cache = given, cache
        self._noticed: set[str] = set()
        self._closing = False
        self._loader = ThreadPoolExecutor(1, "npc-loader", initializer=give_way_to_frames)
        self.reload(model)

    @property
    def model(self) -> ChatModel:
        return self._model

    def reload(self, model: ChatModel) -> Future[None]:
        self._model = model
        if self.hearing is None and (path := self.store.default_path("hearing")):
            self.hearing = WhisperHearing(path, threads=model_threads(), notify=self.notice)
        return self._loader.submit(self._load, model)

    def notice(self, message: str) -> None:
        if message not in self._noticed:
            self._noticed.add(message)
            _log.warning("%s", message)
            self.mailbox.put(Notice("", 0, message))

    def close(self) -> None:
        self._closing = True
        self._loader.shutdown()
        self.drafts.shutdown(cancel_futures=True)
        self.chores.close()
        self._use_chat(None)
        self.library.close()

    def _load(self, model: ChatModel) -> None:
        self._try(self._load_encoders, "Lines are matched by their words alone.")
        self.encoders_tried.set()
        kept = "The earlier model stays in use." if self.chat else "Only authored lines are spoken."
        self._try(lambda: self._load_chat(model), kept)
        self.chat_tried.set()

    def _try(self, load: Callable[[], None], consequence: str) -> None:
        try:
            if not self._closing:
                load()
        except ModelError as error:
            self.notice(f"{error} {consequence}")
        except Exception as error:
            # A native library that is missing or built for another processor fails in any way.
            _log.debug("An engine did not load", exc_info=True)
            self.notice(f"An engine did not load ({error}). {consequence}")

    def _load_encoders(self) -> None:
        if not (self.encoders.embedder and self.encoders.entailer and self.encoders.reranker):
            loaded = self._given.encoders or load_encoders(self.store, threads=model_threads())
            self.encoders = self.library.encoders = loaded
            if not loaded.embedder and not self._given.encoders:
                raise ModelError(f"The model that reads meaning is not downloaded. {_PULL}")

    def _load_chat(self, model: ChatModel) -> None:
        if not isinstance(model, str | Path):
            self._use_chat(model)
        elif (path := self._locate(model)) != self._chat_path:
            from npc_runtime.engines.llama import LlamaEngine

            self._use_chat(LlamaEngine(path, cache=self._cache / "prompts"))
            self._chat_path = path

    def _locate(self, model: str | Path) -> Path:
        if isinstance(model, Path) or model.lower().endswith(".gguf") or Path(model).is_file():
            return Path(model).expanduser()
        name = self.store.default("chat").name if model == DEFAULT else model
        if (path := self.store.path(name)) is None:
            raise ModelError(f"The chat model {name} is not downloaded. {_PULL}")
        return path

    def _use_chat(self, chat: ChatEngine | None) -> None:
        earlier, self.chat, self._chat_path = self.chat, chat, Path()
        if earlier and earlier is not chat:
            earlier.close()
