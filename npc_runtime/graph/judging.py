"""Judging the line on some dimensions, by the encoders or by the chat model."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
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
_TASK = "Judge each line that you are given."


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
    cached = turn.services.library.authored_embedder
    made = turn.services.built.get(key, lambda: Classifier(encoders, dimensions, language, cached))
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
    brief = "\n".join([_TASK, *(_explained(d, alone=len(dimensions) == 1) for d in dimensions)])
    rows = (
        f"{_literal(f'{d.name}: ')} ({' | '.join(map(_literal, _answers(d)))})" for d in dimensions
    )
    lasting = (Message("system", brief), *_worked_examples(dimensions))
    return Request(
        sequence_for("judge", repr(lasting)),
        (*lasting, Message("user", line)),
        lasting=len(lasting),
        sampling=Sampling(temperature=0, repeat_penalty=1, max_tokens=32 * len(dimensions)),
        grammar="root ::= " + ' "\\n" '.join(rows),
    )


def _worked_examples(dimensions: Sequence[Dimension]) -> Iterator[Message]:
    """A small model learns more from turns than from a list. They need every answer known."""
    dimension, *others = dimensions
    for at in range(0 if others else _EXAMPLES_A_LABEL):
        for label, lines in dimension.examples.items():
            if lines[at:] and label in _answers(dimension):
                yield Message("user", lines[at])
                yield Message("assistant", f"{dimension.name}: {label}")


def _explained(dimension: Dimension, *, alone: bool) -> str:
    lines = [f"{dimension.name}: {' | '.join(_answers(dimension))}. {dimension.description or ''}"]
    for label in {**dimension.descriptions, **dimension.examples}:
        examples = map(
            json.dumps, () if alone else dimension.examples.get(label, ())[:_EXAMPLES_A_LABEL]
        )
        lines.append(f"- {label}: {dimension.descriptions.get(label, '')} {' '.join(examples)}")
    return "\n".join(line.strip() for line in lines)


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
