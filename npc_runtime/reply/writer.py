"""Putting a reply together: the authored lines that must be said, and what the model may add."""

import time
from collections.abc import Sequence
from dataclasses import replace

from npc_runtime.agent.history import joined
from npc_runtime.agent.speaking import say, say_authored
from npc_runtime.agent.turn import Turn
from npc_runtime.knowledge.choice import Finding, Move
from npc_runtime.languages import is_english
from npc_runtime.reply import manners, markers, prices, small_talk
from npc_runtime.reply.check import Check
from npc_runtime.reply.lead_ins import lead_ins
from npc_runtime.reply.pen import Pen, Settings
from npc_runtime.reply.stock_lines import Occasion, not_disowning, stock_lines

_MOST_FACTS = 2
_ATTEMPTS = 3
_REMARK_TOKENS = 20
# What another attempt and its audio take. With less left to play, there would be a silence.
_ATTEMPT_SECONDS = 0.9


class Writer:
    def __init__(self, turn: Turn, settings: Settings) -> None:
        self._turn, self._settings = turn, settings
        self._pen = Pen(turn, settings)
        self._findings = turn.findings[:_MOST_FACTS]
        self._move: Move = "answer" if self._findings else "chat"
        if turn.choice and (turn.choice.findings or not self._findings):
            self._move = turn.choice.move
        self._start = len(turn.spoken)

    def reply(self) -> None:
        if self._findings:
            self._answer()
        elif self._move == "unknown" and self._settings.grounded and not self._turn.news:
            self._stock_line("unknown")
            self._remark()
        elif not self._chat():
            self._stock_line("small_talk")

    def quote(self, variable: str, openings: Sequence[str], fallback: Sequence[str]) -> None:
        """Name the price, in the model's words if they pass."""
        self._move, marker = "chat", markers.marker(variable)
        aside = f"Your price is {marker}. Say so, writing it exactly like that."
        if request := self._pen.request(self._manner, [*self._context, aside]):
            request = replace(request, grammar=prices.quote_grammar(self._turn, variable, openings))
        for sentence in self._pen.write(request, replace(self._check(), grounded=False), 1):
            if variable.lower() in markers.named_in(sentence):
                self._say(sentence)
        if not self._said:
            self._authored(self._turn.vary(fallback or [f"{o} {marker}." for o in openings]))
        self._add(self._settings.remarks)

    def warm(self) -> None:
        self._pen.warm(self._manner)
        if self._settings.grounded and self._settings.remarks:
            self._pen.warm_remarks()

    def _answer(self) -> None:
        if leads := lead_ins(self._turn, self._findings):
            self._authored(self._turn.vary(leads))
        for finding in self._findings:
            # A fact is in the character's own words already. Lore is in the narrator's.
            if finding.kind != "lore" or not self._reword(finding):
                line = self._turn.vary(finding.say)
                recalled = finding.kind == "memory"
                self._authored(markers.as_text(line) if recalled else line, finding.id)
        if not any(finding.verbatim for finding in self._findings):
            self._remark()

    def _reword(self, finding: Finding) -> bool:
        """Have the model give it in its own words. They stand only if they keep all of it."""
        if self._said or not self._settings.remarks or markers.named_in(finding.text):
            return False
        request = self._pen.request(self._manner, [*self._context, f"Tell them: {finding.text}"])
        check = replace(self._check(), earlier=())
        for sentence in self._pen.write(request, check, 1):
            if not check.grounded or check.states(sentence, finding.text):
                self._say(sentence, finding.id)
            else:
                self._turn.trace.rejected.append((sentence, "leaves out the answer"))
        return bool(self._said)

    def _chat(self) -> bool:
        turn, openings = self._turn, [""] * _ATTEMPTS
        if self._only_feelings and turn.line and is_english(turn.state.language):
            openings = small_talk.openings(turn, _ATTEMPTS)
        most = self._settings.sentences
        return any(self._add(most, attempt, first) for attempt, first in enumerate(openings))

    def _remark(self) -> None:
        """After the authored words, and while they play, the model adds what it feels."""
        most = self._settings.remarks
        if not self._only_feelings:
            self._add(most)
            return
        # A recalled line is the player's, and the model would take it for the speaker's own.
        if any(finding.kind == "memory" for finding in self._findings):
            return
        spoken = self._turn.spoken[self._start :]
        line = joined([sentence for sentence in spoken if sentence.fact] or spoken)
        for sentence in self._pen.remarks(line, self._move) if most else ():
            if sentence:
                self._say(sentence)
            if sentence or not self._has_time_to_retry():
                return

    def _add(self, most: int, attempt: int = 0, opening: str = "") -> bool:
        """Have the model write some more of the reply, and say whether any of it passed."""
        said = self._said
        request = self._pen.request(self._manner, self._context, said, attempt) if most else None
        if request is None:
            return False
        check = self._check()
        if self._only_feelings:
            # Steering clear of a claim is quicker than writing it and trying again.
            request = replace(request, allows=check.may_go_on, prompted=opening)
        if said:
            tokens = min(request.sampling.max_tokens, _REMARK_TOKENS * most)
            sampling = request.sampling.model_copy(update={"max_tokens": tokens})
            request = replace(request, sampling=sampling)
        for sentence in self._pen.write(request, check, most):
            self._say(sentence)
        return self._said != said

    def _has_time_to_retry(self) -> bool:
        trace = self._turn.trace
        if (first := trace.timings.get("first audio")) is None:
            return True
        audio_ends = trace.started + first + sum(s.seconds for s in self._turn.spoken)
        return audio_ends - time.perf_counter() > _ATTEMPT_SECONDS

    @property
    def _said(self) -> str:
        return joined(self._turn.spoken[self._start :])

    @property
    def _manner(self) -> manners.Manner:
        return manners.SMALL_TALK if self._settings.grounded else manners.FREE

    @property
    def _only_feelings(self) -> bool:
        """Whether the model has nothing to state that authored words have not."""
        return self._settings.grounded and not (self._turn.directions or self._turn.news)

    @property
    def _truths(self) -> list[str]:
        """What the game and the author have told the character, beyond its facts."""
        turn = self._turn
        seen = (text for text in turn.state.conversation.happenings if text not in turn.news)
        noted = (memory.text for memory in turn.memories if memory.source == "game")
        return [*seen, *noted, *turn.news, *turn.directions]

    @property
    def _context(self) -> list[str]:
        claims = (memory.retold for memory in self._turn.memories if memory.source != "game")
        return [*(f"You could say: {claim}" for claim in claims), *self._truths]

    def _check(self) -> Check:
        facts = (finding.text for finding in self._findings if finding.kind != "memory")
        return self._pen.check(self._move, [*facts, *self._truths])

    def _stock_line(self, occasion: Occasion) -> None:
        turn = self._turn
        lines = stock_lines(turn.state, occasion)
        if occasion == "unknown" and turn.choice and turn.choice.familiar:
            lines = not_disowning(lines)
        self._authored(turn.vary(turn.stand_ins or lines))

    def _authored(self, line: str, fact: str | None = None) -> None:
        say_authored(self._turn, line, fact, aloud=self._settings.aloud)

    def _say(self, sentence: str, fact: str | None = None) -> None:
        say(self._turn, sentence, "model", fact, aloud=self._settings.aloud)
