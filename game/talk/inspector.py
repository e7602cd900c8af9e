"""The latest turn, laid out for the inspector."""

from game.talk.interview import Interview
from game.talk.views import GraphNode, Inspection


def inspect(interview: Interview) -> Inspection:
    if (agent := interview.partner) is None:
        return Inspection()
    trace = agent.trace
    seconds = {step.node: step.seconds for step in list(trace.steps)}
    nodes = tuple(
        GraphNode(
            name,
            kind=type(node).__name__,
            exits=tuple(filter(None, node.exits().values())),
            visited=name in seconds,
            active=name in seconds and seconds[name] is None,
            ms=None if (took := seconds.get(name)) is None else took * 1000,
        )
        for name, node in agent.workflow.nodes.items()
    )
    act, hunches = trace.values.get("act") or "none", interview.hunches
    return Inspection(
        agent.id,
        nodes,
        classification={"act": f"{act} ({hunches.confidence:.0%})"} if hunches.confidence else {},
        variables={name: str(value) for name, value in agent.variables.copy().items()},
        fact=trace.facts[0] if trace.facts else None,
        move=trace.move,
        candidates=hunches.candidates,
        rejected=tuple(trace.rejected),
        timings={moment: at * 1000 for moment, at in dict(trace.timings).items()},
    )
