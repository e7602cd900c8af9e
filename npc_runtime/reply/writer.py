"""Putting a reply together: the authored lines that must be said, and what the model may add."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property

from npc_runtime.agent.events import Error
from npc_runtime.agent.history import joined
from npc_runtime.agent.speaking import say, say_authored
from npc_runtime.agent.turn import Cancelled, Turn
from npc_runtime.engines.chat import Request
from npc_runtime.errors import NpcError
from npc_runtime.knowledge.choice import Finding, Move
from npc_runtime.languages import base_language
from npc_runtime.reply import markers, prices
from npc_runtime.reply.check import Check
from npc_runtime.reply.prompt import Prompter, example_sentences
from npc_runtime.reply.sentences import split
from npc_runtime.reply.stock_lines import Occasion, stock_lines
from npc_runtime.reply.stream import sentences

_MOST_FACTS = 2
_ATTEMPTS = 3
_REPLIES_NOT_REPEATED = 30
_REMARK_TOKENS = 22
# Left to itself after a fact, a small model invents another. These turn it to feeling instead.
_REMARK_OPENINGS: dict[Move, tuple[str, ...]] = {
    "answer": (
        "It's a", "I hope", "I wish", "What do you", "Why do you", "You", "That's", "I don't",
        "I can't help", "It makes me", "I'm", "Does that", "I still", "Now,",
    ),
    "correct": (
        "You should", "Don't", "Where do you get", "I don't like", "I hope you", "You need to",
        "Be careful", "I wish people", "Try to",
    ),
    "unknown": (
        "Why do you", "What makes you", "You ask", "I have enough", "I don't", "You're", "I'm more",
        "I wish I", "I keep", "Why does",
    ),
}  # fmt: skip
_AGAIN = ("As I said before.", "My answer hasn't changed.", "I'll say it again.")


@dataclass(frozen=True)
class Manner:
    """A generating node's settings."""

    aloud: bool
    grounded: bool
    substitute: bool
    system_prompt: str
    sentences: int
    remarks: int


class Writer:
    def __init__(self, turn: Turn, manner: Manner) -> None:
        self._turn, self._manner = turn, manner
        self._findings = turn.findings[:_MOST_FACTS]
        self._move: Move = "answer" if self._findings else "chat"
        if turn.choice and (turn.choice.findings or not self._findings):
            self._move = turn.choice.move
        self._start = len(turn.spoken)
        self._model_failed = False

    def reply(self) -> None:
        if self._findings:
            self._answer()
        elif self._move == "unknown" and self._manner.grounded:
            self._stock_line("unknown")
            self._remark()
        elif not self._converse():
            self._stock_line("small_talk")

    def quote(self, variable: str, openings: Sequence[str], fallback: Sequence[str]) -> None:
        """Name the price, in the model's words if they pass."""
        self._move, marker = "chat", markers.marker(variable)
        aside = f"Your price is {marker}. Say so, writing it exactly like that."
        request = self._request([*self._context(), aside])
        if request:
            request = replace(request, grammar=prices.quote_grammar(variable, openings))
        check = self._check([f"{opening} {marker}." for opening in openings])
        for sentence in self._passing(request, replace(check, grounded=False), 1):
            if variable.lower() in markers.named_in(sentence):
                self._say(sentence)
        if not self._said:
            self._authored(self._turn.vary(fallback or [f"{o} {marker}." for o in openings]))
        self._add(self._manner.remarks, self._context())

    def warm(self) -> None:
        if (chat := self._turn.chat) and (request := self._request()):
            paced = self._turn.paced(request)
            # What comes after the history is not known yet.
            last = replace(paced.messages[-1], text="")
            chat.read(replace(paced, messages=(*paced.messages[:-1], last)), unfinished=True)

    @property
    def _said(self) -> str:
        return joined(self._turn.spoken[self._start :])

    def _answer(self) -> None:
        choice = self._turn.choice
        sure = bool(choice and choice.sure and choice.findings)
        for finding in self._findings:
            if (
                finding.verbatim
                or finding.kind == "memory"
                or (sure and finding.kind == "fact")
                or not self._reword(finding)
            ):
                self._recite(finding)
        if not any(finding.verbatim for finding in self._findings):
            self._remark()

    def _recite(self, finding: Finding) -> None:
        turn = self._turn
        recent = turn.state.conversation.history[-2:]
        repeated = any(s.fact == finding.id for exchange in recent for s in exchange.spoken)
        self._authored(turn.vary(finding.say), finding.id)
        if repeated and len(finding.say) == 1 and self._english and not self._prompter:
            self._authored(turn.vary(_AGAIN))

    def _reword(self, finding: Finding) -> bool:
        """Have the model give a fact in its own words. They stand only if they keep all of it."""
        if self._said or not self._manner.remarks or markers.named_in(finding.text):
            return False
        request = self._request([*self._context(), f"Answer with this: {finding.text}"])
        check = replace(self._check(), earlier=())
        for sentence in self._passing(request, check, 1):
            if check.states(sentence, finding.text):
                self._say(sentence, finding.id)
            else:
                self._turn.trace.rejected.append((sentence, "leaves out the answer"))
        return bool(self._said)

    def _converse(self) -> bool:
        for attempt in range(_ATTEMPTS):
            self._add(self._manner.sentences, self._context(), attempt=attempt)
            if self._said:
                return True
        return False

    def _remark(self) -> None:
        """After the authored words, and while they play, the model adds a feeling or a question."""
        before = self._said
        if (
            not (self._manner.grounded and self._english)
            or self._turn.directions
            or self._turn.news
        ):
            self._add(self._manner.remarks, self._context())
            return
        recent = [s.text for e in self._turn.state.conversation.history[-6:] for s in e.spoken]
        openings = list(_REMARK_OPENINGS[self._move])
        self._turn.dice("remark").shuffle(openings)
        openings.sort(key=lambda opening: any(text.startswith(opening) for text in recent))
        for attempt, opening in enumerate(openings[:_ATTEMPTS]):
            self._add(self._manner.remarks, (), opening, attempt)
            if self._said != before:
                return

    def _add(self, most: int, context: Sequence[str], start: str = "", attempt: int = 0) -> None:
        """Have the model carry on the reply, with a sentence that begins with `start`."""
        said = self._said
        if not most or not (request := self._request(context, f"{said} {start}".strip(), attempt)):
            return
        check = self._check()
        # Where there is nothing to state, steering clear of claims is quicker than trying again.
        if self._manner.grounded and not (self._turn.directions or self._turn.news):
            request = replace(request, allows=_steering(check, len(said)))
        if said:
            tokens = min(request.sampling.max_tokens, _REMARK_TOKENS * most)
            request = replace(
                request, sampling=request.sampling.model_copy(update={"max_tokens": tokens})
            )
        for sentence in self._passing(request, check, most, start):
            self._say(sentence)

    def _passing(
        self, request: Request | None, check: Check, most: int, start: str = ""
    ) -> Iterator[str]:
        """The model's sentences, up to the first that fails: the rest would build on it."""
        turn = self._turn
        if request is None:
            return
        try:
            self._read_ahead(request)
            with closing(turn.write(request)) as pieces:
                name, language = turn.state.role.character.name, turn.state.language
                written = sentences((p for part in ([start], pieces) for p in part), name, language)
                for _, sentence in zip(range(most), written, strict=False):
                    if reason := check.fault(sentence):
                        turn.trace.rejected.append((sentence, reason))
                        return
                    check = replace(check, earlier=[*check.earlier, sentence])
                    yield sentence
        except NpcError as error:
            self._give_up_on_model(error)

    def _read_ahead(self, request: Request) -> None:
        """On a draft, read the words so far, and stop there unless the first audio depends on it."""
        turn = self._turn
        if turn.is_draft and (chat := turn.chat):
            chat.read(turn.paced(request), unfinished=True)
            if turn.spoken:
                raise Cancelled

    def _request(
        self, context: Sequence[str] = (), opening: str = "", attempt: int = 0
    ) -> Request | None:
        if self._model_failed or self._prompter is None:
            return None
        try:
            request = self._prompter.request(context, opening)
        except NpcError as error:
            self._give_up_on_model(error)
            return None
        seed = self._turn.dice(f"attempt {attempt}").randrange(2**31)
        return replace(request, sampling=request.sampling.model_copy(update={"seed": seed}))

    def _give_up_on_model(self, error: NpcError) -> None:
        self._model_failed = True
        self._turn.emit(Error, str(error))

    @cached_property
    def _prompter(self) -> Prompter | None:
        turn, manner = self._turn, self._manner
        if (chat := turn.chat) is None:
            return None
        if manner.grounded and not self._english:
            turn.services.notice(
                f"The check reads only English, so {turn.state.role.character.name} keeps to "
                "authored lines. To let the model speak unchecked, set check: false."
            )
            return None
        return Prompter(turn, chat, manner.grounded, manner.system_prompt)

    @property
    def _english(self) -> bool:
        return base_language(self._turn.state.language) == "en"

    def _context(self) -> list[str]:
        turn = self._turn
        claimed = (
            f"Said earlier: {memory.retold}" for memory in turn.memories if memory.source != "game"
        )
        return [*claimed, *self._truths()]

    def _truths(self) -> list[str]:
        """What the game and the author have told the character, beyond its facts."""
        turn = self._turn
        seen = (text for text in turn.state.conversation.happenings if text not in turn.news)
        noted = (memory.text for memory in turn.memories if memory.source == "game")
        return [*seen, *noted, *turn.news, *turn.directions]

    def _check(self, more_support: Sequence[str] = ()) -> Check:
        turn, state = self._turn, self._turn.state
        character, history = state.role.character, state.conversation.history
        values = turn.substitutions if self._manner.substitute else {}
        said = [s.text for exchange in history[-_REPLIES_NOT_REPEATED:] for s in exchange.spoken]
        examples = [s for line in example_sentences(turn) for s in split(line, state.language)]
        return Check(
            language=state.language,
            line=turn.line,
            earlier=[*said, *examples, *(sentence.text for sentence in turn.spoken)],
            values=values,
            exact=self._manner.substitute and prices.has_exact_amounts(state.variables),
            grounded=self._manner.grounded,
            support=[
                *(f.text for f in self._findings if f.kind != "memory"),
                *self._truths(),
                *more_support,
            ],
            background=[character.name, character.persona, character.world, *character.examples],
            move=self._move,
            entailer=turn.encoders.entailer,
        )

    def _stock_line(self, occasion: Occasion) -> None:
        self._authored(self._turn.vary(stock_lines(self._turn.state, occasion)))

    def _authored(self, line: str, fact: str | None = None) -> None:
        say_authored(self._turn, line, fact, aloud=self._manner.aloud)

    def _say(self, sentence: str, fact: str | None = None) -> None:
        say(self._turn, sentence, "model", fact, aloud=self._manner.aloud)


def _steering(check: Check, already_said: int) -> Callable[[str], bool]:
    def allows(reply: str) -> bool:
        *finished, current = split(reply[already_said:]) or [""]
        if "\n" in reply[already_said:]:
            return bool(current)
        # The first word of a new sentence has to be let through, to show that the last has ended.
        return bool(finished and len(current.split()) == 1) or check.may_become_free(current)

    return allows
