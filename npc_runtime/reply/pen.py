"""Having the model write, and letting through only the sentences that pass the check."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from npc_runtime.agent.events import Error
from npc_runtime.agent.turn import Cancelled, Turn
from npc_runtime.engines.chat import ChatEngine, Request
from npc_runtime.errors import NpcError
from npc_runtime.knowledge.choice import Move
from npc_runtime.languages import is_english
from npc_runtime.reply import prices
from npc_runtime.reply.check import Check
from npc_runtime.reply.manners import Manner
from npc_runtime.reply.prompt import Prompter
from npc_runtime.reply.remarks import Remarks
from npc_runtime.reply.sentences import split
from npc_runtime.reply.stream import sentences

_REPLIES_NOT_REPEATED = 30
# "Thank you" may come round again sooner.
_COURTESIES_NOT_REPEATED = 4
_WORDS_IN_A_COURTESY = 3


@dataclass(frozen=True)
class Settings:
    """Those of a generating node."""

    aloud: bool
    grounded: bool
    substitute: bool
    system_prompt: str
    sentences: int
    remarks: int


class Pen:
    """With no model, or after it has failed, it writes nothing."""

    def __init__(self, turn: Turn, settings: Settings) -> None:
        self._turn, self._settings = turn, settings
        self._failed = False

    def request(
        self, manner: Manner, context: Sequence[str], said: str = "", attempt: int = 0
    ) -> Request | None:
        if (chat := self._chat()) is None:
            return None
        try:
            prompter = Prompter(self._turn, chat, self._settings.system_prompt, manner)
            request = prompter.request(context, said)
        except NpcError as error:
            self._give_up(error)
            return None
        # The first attempt keeps to likely words. Later ones need to differ from it.
        return self._seeded(request, attempt, 1 if attempt else manner.first_warmth)

    def remarks(self, line: str, move: Move) -> Iterator[str]:
        """Each attempt at a remark after this authored line: a sentence, or "" if it failed."""
        if (chat := self._chat()) is None:
            return
        self._end_draft_once_spoken()
        remarks = Remarks(self._turn, line)
        try:
            fitting = remarks.fitting(chat, move)
        except NpcError as error:
            self._give_up(error)
            return
        for attempt, remark in enumerate(fitting):
            request = self._seeded(remarks.request(remark), attempt)
            check = replace(self.check(move, ()), feeling=remark.feeling)
            yield "".join(self.write(request, check, 1))

    def warm_remarks(self) -> None:
        if chat := self._chat():
            chat.read(self._turn.paced(Remarks(self._turn, "").reading), unfinished=True)

    def _seeded(self, request: Request, attempt: int, share: float = 1.0) -> Request:
        warmth = request.sampling.temperature * share
        seed = self._turn.dice(f"attempt {attempt}").randrange(2**31)
        sampling = request.sampling.model_copy(update={"seed": seed, "temperature": warmth})
        return replace(request, sampling=sampling)

    def warm(self, manner: Manner) -> None:
        """Read in everything that comes before the next line."""
        if (chat := self._chat()) and (request := self.request(manner, ())):
            *known, line = request.messages
            unwritten = replace(request, messages=(*known, replace(line, text="")))
            chat.read(self._turn.paced(unwritten), unfinished=True)

    def check(self, move: Move, support: Sequence[str]) -> Check:
        turn, state, settings = self._turn, self._turn.state, self._settings
        character, history = state.role.character, state.conversation.history
        said = [
            sentence.text
            for age, exchange in enumerate(reversed(history[-_REPLIES_NOT_REPEATED:]))
            for sentence in exchange.spoken
            if age < _COURTESIES_NOT_REPEATED or len(sentence.text.split()) > _WORDS_IN_A_COURTESY
        ]
        examples = (*character.examples, *character.moods.values())
        imitated = [sentence for line in examples for sentence in split(line, state.language)]
        return Check(
            language=state.language,
            line=turn.line,
            earlier=[*said, *imitated, *(sentence.text for sentence in turn.spoken)],
            values=turn.substitutions if settings.substitute else {},
            exact=settings.substitute and prices.has_exact_amounts(state.variables),
            grounded=settings.grounded or bool(turn.stand_ins),
            support=support,
            background=[character.name, character.persona, character.world, *character.examples],
            move=move,
            entailer=turn.encoders.entailer,
        )

    def write(self, request: Request | None, check: Check, most: int) -> Iterator[str]:
        """The model's sentences, up to the first that fails: the rest would build on it."""
        turn = self._turn
        if request is None or self._failed:
            return
        try:
            if turn.is_draft:
                self._read_ahead(request)
            with closing(turn.write(request)) as pieces:
                written = sentences(pieces, turn.state.role.character.name, turn.state.language)
                for _, sentence in zip(range(most), written, strict=False):
                    if reason := check.fault(sentence) or prices.misplaced(sentence, turn):
                        turn.trace.rejected.append((sentence, reason))
                        return
                    check = replace(check, earlier=[*check.earlier, sentence])
                    yield sentence
        except NpcError as error:
            self._give_up(error)

    def _read_ahead(self, request: Request) -> None:
        """Read the words so far, if the first audio depends on the model at all."""
        self._end_draft_once_spoken()
        # A line that may be whole is read in one batch with the start of its reply.
        if self._turn.half_typed and (chat := self._chat()):
            chat.read(self._turn.paced(request), unfinished=True)

    def _end_draft_once_spoken(self) -> None:
        if self._turn.is_draft and self._turn.spoken:
            raise Cancelled

    def _chat(self) -> ChatEngine | None:
        turn = self._turn
        if self._failed or (chat := turn.chat) is None:
            return None
        if self._settings.grounded and not is_english(turn.state.language):
            turn.services.notice(
                f"The check reads only English, so {turn.state.role.character.name} keeps to "
                "authored lines. To let the model speak unchecked, set check: false."
            )
            return None
        return chat

    def _give_up(self, error: NpcError) -> None:
        self._failed = True
        self._turn.emit(Error, str(error))
