"""Judging the line on some dimensions, by the encoders or by the chat model."""

import json
import zlib
from collections.abc import Mapping, Sequence
from typing import Literal

from npc_authoring import Value
from npc_runtime.agent.events import Classified
from npc_runtime.agent.turn import Turn
from npc_runtime.engines.chat import Message, Request, Sampling
from npc_runtime.reading.classifier import Classifier
from npc_runtime.reading.dimensions import Dimension

Judge = Literal["encoders", "model"]

_SCORES = ("0", "0.25", "0.5", "0.75", "1")
_NONE = "none"
_EXAMPLES_A_LABEL = 2


def report(
    turn: Turn, values: Mapping[str, Value | None], confidence: Mapping[str, float] | None = None
) -> None:
    turn.values |= values
    turn.emit(Classified, dict(values), dict(confidence or {}))


def judge(
    turn: Turn, dimensions: Sequence[Dimension], by: Judge = "encoders", line: str = ""
) -> tuple[dict[str, Value | None], dict[str, float]]:
    """Each dimension's value (None if no label fits), and the encoders' confidence in it."""
    line = line or turn.line
    if by == "model" and turn.chat:
        rows = "".join(turn.write(_request(line, dimensions))).split("\n")
        given = (row.removeprefix(f"{d.name}: ") for d, row in zip(dimensions, rows, strict=False))
        return {d.name: _value(d, next(given, _NONE)) for d in dimensions}, {}
    classifier = _classifier(turn, dimensions)
    judged = turn.once((classifier, line), lambda: classifier.classify(line))
    return {k: j.value for k, j in judged.items()}, {k: j.confidence for k, j in judged.items()}


def warm(turn: Turn, dimensions: Sequence[Dimension], by: Judge = "encoders") -> None:
    if by == "model" and (chat := turn.chat):
        chat.read(turn.paced(_request(turn.line, dimensions)), unfinished=True)
    else:
        _classifier(turn, dimensions).warm()


def sequence_for(purpose: str, brief: str) -> str:
    """Agents with the same brief share its cache."""
    return f"{purpose}/{zlib.crc32(brief.encode()):08x}"


def _classifier(turn: Turn, dimensions: Sequence[Dimension]) -> Classifier:
    encoders, language = turn.encoders, turn.state.language
    key = (encoders, language, *(dimension.model_dump_json() for dimension in dimensions))
    made = turn.services.built.get(key, lambda: Classifier(encoders, dimensions, language))
    if made.notice:
        turn.services.notice(made.notice)
    return made


def _answers(dimension: Dimension) -> tuple[str, ...]:
    if dimension.type == "score":
        return _SCORES
    return (*dimension.options, _NONE) if dimension.type == "choice" else dimension.options


def _value(dimension: Dimension, answer: str) -> Value | None:
    if answer not in (_SCORES if dimension.type == "score" else dimension.options):
        return None
    if dimension.type == "score":
        return float(answer)
    return answer == "yes" if dimension.type == "yes_no" else answer


def _request(line: str, dimensions: Sequence[Dimension]) -> Request:
    brief = "\n".join(["Judge each line that you are given.", *map(_explained, dimensions)])
    rows = (
        f"{_literal(f'{d.name}: ')} ({' | '.join(map(_literal, _answers(d)))})" for d in dimensions
    )
    return Request(
        sequence_for("judge", brief),
        (Message("system", brief), Message("user", line)),
        lasting=1,
        sampling=Sampling(temperature=0, repeat_penalty=1, max_tokens=32 * len(dimensions)),
        grammar="root ::= " + ' "\\n" '.join(rows),
    )


def _explained(dimension: Dimension) -> str:
    lines = [f"{dimension.name}: {' | '.join(_answers(dimension))}. {dimension.description or ''}"]
    for label in {**dimension.descriptions, **dimension.examples}:
        examples = map(json.dumps, dimension.examples.get(label, ())[:_EXAMPLES_A_LABEL])
        lines.append(f"- {label}: {dimension.descriptions.get(label, '')} {' '.join(examples)}")
    return "\n".join(line.strip() for line in lines)


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
