"""Lore files: Markdown in which each "## heading" opens a passage."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

from pydantic import model_validator

from npc_authoring import (
    Authored,
    Condition,
    ConditionError,
    ContentError,
    Problem,
    Value,
    Variables,
    read_text,
    unknown_name,
)

MAX_PASSAGE = 20_000
MAX_PASSAGES = 50_000

_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s+(.*))?")
_SETTING = re.compile(r"\s*([^\W\d]\w*)\s*:(.*)", re.DOTALL)
_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]+)?")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_BULLET = re.compile(r"\s*(?:[-*+>]|[0-9]{1,3}\.)\s+")
_EMPHASIS = re.compile(r"[*`]+|(?<!\w)_+|(?<!_)_++(?!\w)|(?<=_)_++")
_MISSPELT_WHEN = {"wen", "whne", "wehn", "whn", "if", "unless", "condition"}


@dataclass(frozen=True)
class Passage:
    id: str
    text: str
    when: Condition | None = None
    metadata: Mapping[str, Value] = field(default_factory=dict)
    file: Path | None = None
    line: int | None = None


class Filter(Authored):
    """Keeps passages whose metadata compares as asked. One without the key is kept."""

    key: str
    op: Literal["==", "!=", "<", "<=", ">", ">="] = "=="
    variable: str | None = None
    value: Value | None = None

    @model_validator(mode="after")
    def _has_one_side(self) -> Self:
        if (self.variable is None) == (self.value is None):
            raise ValueError('a filter compares its key with either a "variable" or a "value"')
        return self

    def keeps(self, metadata: Mapping[str, Value], variables: Variables) -> bool:
        if self.key not in metadata:
            return True
        sides = {"left": metadata[self.key]}
        right = self.value if self.variable is None else variables.get(self.variable)
        if right is not None:
            sides["right"] = right
        return _COMPARISONS[self.op].holds(sides)


_COMPARISONS = {op: Condition(f"left {op} right") for op in ("==", "!=", "<", "<=", ">", ">=")}


@dataclass
class _Draft:
    heading: str
    line: int
    lines: list[str] = field(default_factory=list)
    when: list[Condition] = field(default_factory=list)
    metadata: dict[str, Value] = field(default_factory=dict)


def read_passages(path: Path) -> list[Passage]:
    return parse_passages(read_text(path), path)


def parse_passages(text: str, file: Path | None = None) -> list[Passage]:
    """Settings before the first passage hold for the whole file."""
    reader = _Reader(file)
    line = 1
    for at, piece in enumerate(text.split("<!--")):
        if at:
            comment, closed, piece = piece.partition("-->")
            if not closed:
                reader.complain('this comment has no "-->"', line)
            reader.comment(comment, line)
            line += comment.count("\n")
        reader.prose(piece, line, continues=at > 0)
        line += piece.count("\n")
    return reader.passages()


class _Reader:
    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._drafts = [_Draft("", 1)]
        self._problems: list[Problem] = []

    def complain(self, message: str, line: int) -> None:
        self._problems.append(Problem(message, self._file, line))

    def prose(self, text: str, first_line: int, continues: bool) -> None:
        for at, line in enumerate(text.split("\n")):
            heading = _HEADING.fullmatch(line.rstrip())
            lines = self._drafts[-1].lines
            if heading and heading[1] == "##":
                if len(self._drafts) > MAX_PASSAGES:
                    too_many = f"split this file: {MAX_PASSAGES:,} passages at most"
                    raise ContentError([Problem(too_many, self._file, first_line + at)])
                self._drafts.append(_Draft((heading[2] or "").strip("# \t"), first_line + at))
            elif continues and at == 0 and lines:
                lines[-1] += line
            else:
                lines.append("" if heading else line)

    def comment(self, text: str, line: int) -> None:
        setting = _SETTING.fullmatch(text)
        key, value = (setting[1], setting[2].strip()) if setting else ("", "")
        # A condition that is passed over in silence would give a secret away.
        if key.lower() in _MISSPELT_WHEN:
            self.complain(unknown_name("setting", key, ["when"]), line)
        elif key.lower() == "when":
            try:
                self._drafts[-1].when.append(Condition(value))
            except ConditionError as error:
                self.complain(str(error), line)
        elif key:
            self._drafts[-1].metadata[key] = _value(value)
        elif text.lower().split()[:1] == ["when"]:
            self.complain('a condition needs a colon: "<!-- when: trust >= 2 -->"', line)

    def passages(self) -> list[Passage]:
        whole_file, *drafts = self._drafts
        if not drafts and _plain(whole_file.lines):
            self.complain('this lore has no passages; open each with a "## heading" line', 1)
        passages: dict[str, Passage] = {}
        for draft in drafts:
            if not draft.heading:
                self.complain(
                    "this heading is empty, and a heading is its passage's id", draft.line
                )
            elif draft.heading in passages:
                first = passages[draft.heading].line
                self.complain(f'the heading "{draft.heading}" is also on line {first}', draft.line)
            elif sum(map(len, draft.lines)) > MAX_PASSAGE:
                self.complain(f"split this passage: {MAX_PASSAGE:,} characters at most", draft.line)
            else:
                passages[draft.heading] = Passage(
                    draft.heading,
                    _plain(draft.lines),
                    _all_of(whole_file.when + draft.when),
                    whole_file.metadata | draft.metadata,
                    self._file,
                    draft.line,
                )
        if self._problems:
            raise ContentError(self._problems)
        return [passage for passage in passages.values() if passage.text]


def _all_of(conditions: list[Condition]) -> Condition | None:
    if len(conditions) < 2:
        return next(iter(conditions), None)
    return Condition(" and ".join(f"({condition})" for condition in conditions))


def _value(written: str) -> Value:
    if written.lower() in ("true", "false"):
        return written.lower() == "true"
    if number := _NUMBER.fullmatch(written):
        return float(written) if number[1] else int(written)
    return written.strip("\"'")


def _plain(lines: list[str]) -> str:
    """Text fit to be spoken: no markup, and a line for each paragraph or item."""
    marked = [
        f"\n{line[bullet.end() :]}" if (bullet := _BULLET.match(line)) else line.strip() or "\n"
        for line in lines
    ]
    text = _EMPHASIS.sub("", _LINK.sub(r"\1", " ".join(marked)))
    return "\n".join(" ".join(part.split()) for part in text.split("\n") if part.strip())
