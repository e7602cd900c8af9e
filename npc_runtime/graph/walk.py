"""Taking a turn through a workflow."""

from collections import Counter

from npc_runtime.agent.turn import Turn
from npc_runtime.errors import NpcError

MAX_VISITS = 16


def walk(turn: Turn) -> None:
    visits: Counter[str] = Counter()
    name = turn.state.role.workflow.start
    while name:
        visits[name] += 1
        if visits[name] > MAX_VISITS:
            raise NpcError(f'The workflow loops: it reached "{name}" {MAX_VISITS} times in a turn.')
        node = turn.node(name)
        if turn.is_draft and not node.runs_ahead:
            return
        turn.proceed()
        with turn.trace.step(name, type(node).__name__):
            name = node.run(turn)
