"""A few seconds' trial of a chat model: does it make sense here, and is it quick enough?"""

import time
from collections.abc import Callable
from pathlib import Path

from npc_runtime.engines.chat import Message, Request, Sampling
from npc_runtime.errors import ModelError
from npc_runtime.models.catalogue import Needs
from npc_runtime.models.worker import run_apart

_KNOWN = "You keep a lighthouse. Your cat is called Biscuit. Answer in one short sentence."
_QUESTION, _ANSWER = "What is your cat called?", "biscuit"
_LONG_TASK = "Tell me a long story about a storm."
_TIMED_TOKENS = 16
_CONTEXT_TOKENS = 512


def self_check(model: Path, needs: Needs, tick: Callable[[], None]) -> None:
    """Raise ModelError unless the model passes. A bad graphics driver can crash the trial."""
    answer, speed = run_apart(f"{__name__}:trial", [model], tick)
    if _ANSWER not in answer.lower():
        raise ModelError(f"it answered a simple question with {answer[:80]!r}")
    if speed < needs.tokens_a_second:
        raise ModelError(f"it writes {speed:.1f} tokens a second, under {needs.tokens_a_second:g}")


def trial(model: Path) -> tuple[str, float]:
    """The model's answer to a question about its prompt, and its tokens a second."""
    from npc_runtime.engines.llama.engine import LlamaEngine

    def request(line: str) -> Request:
        messages = Message("system", _KNOWN), Message("user", line)
        sampling = Sampling(temperature=0, repeat_penalty=1, max_tokens=_TIMED_TOKENS)
        return Request("self-check", messages, sampling=sampling)

    engine = LlamaEngine(model, context_tokens=_CONTEXT_TOKENS)
    try:
        answer = "".join(engine.write(request(_QUESTION)))
        times = [time.perf_counter() for _ in engine.write(request(_LONG_TASK))]
    finally:
        engine.close()
    # From the first token on, since reading the prompt is not writing.
    return answer, (len(times) - 1) / (times[-1] - times[0]) if len(times) > 1 else 0.0
