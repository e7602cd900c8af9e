"""What all agents share: the engines, loaded in the background, and the way to the game."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from npc_runtime.agent.background import Chores, Floor
from npc_runtime.agent.chats import PULL, ChatModel, Chats, Seat
from npc_runtime.agent.events import Notice
from npc_runtime.agent.mailbox import Mailbox
from npc_runtime.agent.memo import Memo
from npc_runtime.agent.variables import VariableSet
from npc_runtime.audio.voices import Voices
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
        self.chats = Chats(store, cache / "prompts")
        self.hearing = given.hearing
        self.encoders_tried = threading.Event()
        """Set once the first attempt to load has ended, well or not."""
        self._given = given
        self._noticed: set[str] = set()
        self._closing = False
        self._loader = ThreadPoolExecutor(1, "npc-loader", initializer=give_way_to_frames)
        self.reload(model)

    @property
    def model(self) -> ChatModel:
        return self.chats.shared.model

    def reload(self, model: ChatModel) -> Future[None]:
        self.chats.shared.model = model
        if self.hearing is None and (path := self.store.default_path("hearing")):
            self.hearing = WhisperHearing(path, threads=model_threads(), notify=self.notice)
        return self._loader.submit(self._load, model)

    def give_own_model(self, agent: str, model: ChatModel) -> None:
        self.chats.own[agent] = seat = Seat(model)
        self._loader.submit(self._load_chat, seat, model)

    def free_own_model(self, agent: str) -> None:
        if self.chats.own.pop(agent, None):
            self._loader.submit(self.chats.free_unused)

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
        self.chats.close()
        self.library.close()

    def _load(self, model: ChatModel) -> None:
        # Each load keeps one core busy, so two go side by side.
        beside = threading.Thread(target=self._try_encoders, name="npc-encoders")
        beside.start()
        self._load_chat(self.chats.shared, model)
        for seat in self.chats.own.copy().values():
            self._load_chat(seat, seat.model)
        beside.join()

    def _try_encoders(self) -> None:
        self._try(self._load_encoders, "Lines are matched by their words alone.")
        self.encoders_tried.set()

    def _load_chat(self, seat: Seat, model: ChatModel) -> None:
        kept, silent = "The earlier model stays in use.", "Only authored lines are spoken."
        self._try(lambda: self.chats.fill(seat, model), kept if seat.engine else silent)
        seat.tried.set()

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
        if not all(vars(self.encoders).values()):
            loaded = self._given.encoders or load_encoders(self.store, threads=model_threads())
            self.encoders = self.library.encoders = loaded
            if not loaded.embedder and not self._given.encoders:
                raise ModelError(f"The model that reads meaning is not downloaded. {PULL}")
