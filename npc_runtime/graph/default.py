"""The turn of a character that names no workflow."""

from npc_runtime.graph.nodes import ChooseFact, GenerateAndSpeak, Guard, Summarize, WriteToMemory
from npc_runtime.graph.workflow import Workflow


def default_workflow() -> Workflow:
    return Workflow(
        {
            "guard": Guard(not_triggered_exit="choose"),
            "choose": ChooseFact(default_exit="remember"),
            "remember": WriteToMemory(default_exit="reply"),
            "reply": GenerateAndSpeak(default_exit="summarize"),
            "summarize": Summarize(),
        }
    )
