"""The built-in nodes. To add one, write its file and name it here."""

from npc_runtime.graph.nodes.branch import Branch, Case
from npc_runtime.graph.nodes.canned_response import CannedResponse
from npc_runtime.graph.nodes.choose_fact import ChooseFact
from npc_runtime.graph.nodes.classify_attributes import ClassifyAttributesLLM
from npc_runtime.graph.nodes.classify_intent import ClassifyIntent, ClassifyIntentLLM
from npc_runtime.graph.nodes.escalate import Escalate
from npc_runtime.graph.nodes.generate import Generate, GenerateAndSpeak
from npc_runtime.graph.nodes.generate_structured import GenerateStructured
from npc_runtime.graph.nodes.guard import Guard
from npc_runtime.graph.nodes.instruction import Instruction
from npc_runtime.graph.nodes.intent_to_instruction import IntentToInstruction
from npc_runtime.graph.nodes.match_item import MatchItem
from npc_runtime.graph.nodes.pause import Pause
from npc_runtime.graph.nodes.read_offer import ReadOffer
from npc_runtime.graph.nodes.recall import Recall
from npc_runtime.graph.nodes.regex_guardrail import RegexGuardrail
from npc_runtime.graph.nodes.retrieve import Retrieve
from npc_runtime.graph.nodes.speak import Speak
from npc_runtime.graph.nodes.summarize import Summarize
from npc_runtime.graph.nodes.tool_call import ToolCall
from npc_runtime.graph.nodes.transform import Transform
from npc_runtime.graph.nodes.write_to_memory import WriteToMemory

__all__ = [
    "Branch",
    "CannedResponse",
    "Case",
    "ChooseFact",
    "ClassifyAttributesLLM",
    "ClassifyIntent",
    "ClassifyIntentLLM",
    "Escalate",
    "Generate",
    "GenerateAndSpeak",
    "GenerateStructured",
    "Guard",
    "Instruction",
    "IntentToInstruction",
    "MatchItem",
    "Pause",
    "ReadOffer",
    "Recall",
    "RegexGuardrail",
    "Retrieve",
    "Speak",
    "Summarize",
    "ToolCall",
    "Transform",
    "WriteToMemory",
]
