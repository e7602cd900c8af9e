"""A few words before a fact that would otherwise sound deaf, or like a recording."""

from collections.abc import Sequence

from npc_runtime.agent.turn import Turn
from npc_runtime.knowledge.choice import Finding
from npc_runtime.reply.stock_lines import stock_lines

_JUST_SAID = 3
_MAY_WELL_NOT_ANSWER = 0.4


def lead_ins(turn: Turn, findings: Sequence[Finding]) -> tuple[str, ...]:
    """The lines to choose from. Most replies need none, and what the game asks for gets none."""
    if turn.origin == "game" or any(f.kind != "fact" or f.verbatim for f in findings):
        return ()
    choice = turn.choice
    if choice and not choice.sure and choice.chances.get("unknown", 0) >= _MAY_WELL_NOT_ANSWER:
        return stock_lines(turn.state, "unsure")
    recent = turn.state.conversation.history[-_JUST_SAID:]
    heard = {sentence.fact for exchange in recent for sentence in exchange.spoken}
    if all(finding.id in heard and len(finding.say) == 1 for finding in findings):
        return stock_lines(turn.state, "again")
    return ()
