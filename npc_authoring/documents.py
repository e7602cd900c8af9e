"""Reading YAML and JSON files, and remembering the line that each value came from."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from npc_authoring.problems import ContentError, Problem

MAX_FILE_BYTES = 16 * 2**20
# YAML is far slower to read than Markdown.
MAX_YAML_BYTES = 4 * 2**20
MAX_NESTING = 40
MAX_VALUES = 100_000

Place = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

_NOT_UTF8 = "this is not UTF-8 text; save the file as UTF-8"
_CUT_SHORT = (
    'YAML drops the "#" and what follows it. Put quotation marks around the text, '
    "or two spaces before a comment"
)
_YAML_TYPE = "tag:yaml.org,2002:"
_PLAIN_TYPES = {"null", "bool", "int", "float"}
_TEXT_TYPES = {"str", "timestamp", "merge", "value"}
# JSON allows these as they are, while YAML refuses them or reads them as line breaks.
_RAW_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NUMBER_SIGN = re.compile(r" # ?\d")
_ALL_DROPPED = re.compile(r": #\d")
_PASTED = (
    (re.compile(r"^ *[\w-]*:?\xa0", re.MULTILINE), "there is a no-break space here; retype it"),
    (re.compile(r"^ *(?://|/\*)", re.MULTILINE), 'a comment starts with "#", and JSON has none'),
    (re.compile(r"^``", re.MULTILINE), "remove the ``` lines around the text"),
)
_HASHTAG = re.compile(r" #[^\s#]")
_LEADING_ZERO = re.compile(r"0\d+")
_FRIENDLIER = {
    "tuple_type": 'this should be a list, such as ["one", "two"]',
    "list_type": 'this should be a list, such as ["one", "two"]',
    "model_type": 'this should be a set of "key: value" lines',
    "dict_type": 'this should be a set of "key: value" lines',
    "string_type": "this should be text; put quotation marks around it",
}


def read_text(path: Path, most_bytes: int = MAX_FILE_BYTES) -> str:
    """The text of an author's file, or a ContentError that says why there is none."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(most_bytes + 1)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _refusal(_NOT_UTF8, path, line) from None
    except OSError as error:
        raise _refusal(f"cannot read the file: {error.strerror}", path) from None
    if len(text) > most_bytes:
        raise _refusal(f"the file is larger than {most_bytes // 2**20} MiB", path)
    if "\0" in text:
        raise _refusal(_NOT_UTF8, path)
    # Text pasted on a Mac may spell "ë" as two characters, which no name or pattern would match.
    return unicodedata.normalize("NFC", text)


def _refusal(message: str, path: Path | None, line: int | None = None) -> ContentError:
    return ContentError([Problem(message, path, line)])


@dataclass(frozen=True)
class Document:
    """Plain data, and the line on which each key or item stands."""

    data: Any
    file: Path | None = None
    lines: Mapping[Place, int] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.parse(read_text(path, MAX_YAML_BYTES), path)

    @classmethod
    def parse(cls, text: str, file: Path | None = None) -> Self:
        if file is not None and file.suffix.lower() == ".json":
            # JSON is YAML, but for tabs and a few characters.
            text = _RAW_IN_JSON.sub(lambda raw: f"\\u{ord(raw[0]):04x}", text.replace("\t", " "))
        reader = _Reader(file, text)
        try:
            root = reader.yaml.compose(text)
            return cls({} if root is None else reader.value(root, ()), file, reader.lines)
        except MarkedYAMLError as error:
            for likely_cause, advice in _PASTED:
                if found := likely_cause.search(text, 0, error.problem_mark.index + 2):
                    raise _refusal(advice, file, text.count("\n", 0, found.start()) + 1) from None
            raise _refusal(_explained(error), file, error.problem_mark.line + 1) from None
        except ContentError:
            raise
        # The parser meets a bad version or escape with errors that are not its own.
        except (YAMLError, AssertionError, OverflowError, ValueError) as error:
            raise _refusal(f"this is not YAML: {_first_line(error)}", file) from None

    def problem(self, place: Iterable[str | int], message: str) -> Problem:
        """A problem on the line of the innermost part of `place` that the file has."""
        known: Place = ()
        inside = self.data
        for step in place:
            # A model may read a table as a list of its entries.
            if isinstance(step, int) and isinstance(inside, dict) and step < len(inside):
                step = list(inside)[step]
            if (*known, step) in self.lines:
                known, inside = (*known, step), inside[step]
        return Problem(message, self.file, self.lines.get(known))

    def validate(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as invalid:
            raise ContentError(self.problems(invalid)) from None

    def problems(self, invalid: ValidationError, under: Place = ()) -> list[Problem]:
        """Pydantic's errors for the value at `under`, as problems with lines."""
        return [self.problem((*under, *e["loc"]), _described(e)) for e in invalid.errors()]


def _described(error: ErrorDetails) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), None)
    if error["type"] == "missing":
        return f'"{key}" is missing'
    message = _FRIENDLIER.get(error["type"], error["msg"].removeprefix("Value error, "))
    return message if key is None or error["type"] == "unknown_key" else f"{key}: {message}"


def _rejoined(text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML leaves as two halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def _explained(error: MarkedYAMLError) -> str:
    problem = str(error.problem)
    if "mapping values" in problem:
        return 'unexpected ":". Put quotation marks around text with a colon, or check the indent'
    if "'\\t'" in problem:
        return "YAML is indented with spaces, and this line has a tab"
    if error.context and error.context_mark:
        return f"{problem} ({error.context} that starts on line {error.context_mark.line + 1})"
    return problem


def _excess(values: int, depth: int) -> str | None:
    if depth > MAX_NESTING:
        return f"the file nests deeper than {MAX_NESTING} levels"
    return f"the file holds more than {MAX_VALUES:,} values" if values > MAX_VALUES else None


class _CountingComposer(Composer):
    """Stops at the limits. The parser would otherwise build millions of nodes first."""

    _values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        is_key = isinstance(parent, MappingNode) and index is None
        self._values += not is_key
        if excess := _excess(self._values, self.depth):
            raise MarkedYAMLError(problem=excess, problem_mark=self.parser.peek_event().start_mark)
        return super().compose_node(parent, index)


class _Reader:
    """Turns YAML nodes into plain values. It counts them, since aliases can multiply."""

    def __init__(self, file: Path | None, text: str) -> None:
        self.yaml = YAML(typ="safe", pure=True)
        self.yaml.Composer = _CountingComposer
        self.lines: dict[Place, int] = {(): 1}
        self._file = file
        self._text = text
        self._values = 0
        self._characters = 0

    def value(self, node: Any, place: Place) -> Any:
        self._values += 1
        if excess := _excess(self._values, len(place)):
            raise self._refuse(excess, node)
        if isinstance(node, MappingNode):
            return self._mapping(node, place)
        if isinstance(node, SequenceNode):
            return [self._child(item, item, (*place, at)) for at, item in enumerate(node.value)]
        return self._scalar(node)

    def _scalar(self, node: ScalarNode) -> Any:
        self._characters += len(node.value)
        if self._characters > MAX_FILE_BYTES:
            raise self._refuse(f"aliases make the file over {MAX_FILE_BYTES // 2**20} MiB", node)
        kind = str(node.tag).removeprefix(_YAML_TYPE)
        if kind not in _PLAIN_TYPES | _TEXT_TYPES:
            raise self._refuse('put quotation marks around text that starts with "!"', node)
        if not node.style and kind == "str" and self._is_cut_short(node):
            raise self._refuse(_CUT_SHORT, node)
        # An id or a door code such as 007 keeps its zeros.
        if kind in _PLAIN_TYPES and not _LEADING_ZERO.fullmatch(node.value):
            try:
                return self.yaml.constructor.construct_object(node)
            except (ValueError, KeyError, IndexError):
                raise self._refuse(f'cannot read "{node.value[:40]}" as a value', node) from None
        return _rejoined(node.value)

    def _is_cut_short(self, node: ScalarNode) -> bool:
        """As in `text: I sleep in room #4`."""
        end = node.end_mark.index
        is_prose = " " in node.value
        return bool(
            _NUMBER_SIGN.match(self._text, end) or (is_prose and _HASHTAG.match(self._text, end))
        )

    def _mapping(self, node: MappingNode, place: Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key.value, str):
                raise self._refuse('put quotation marks around text that starts with "{"', key)
            if (name := _rejoined(key.value)) in own:
                raise self._refuse(f'the key "{name}" appears twice', key)
            if key.tag != f"{_YAML_TYPE}merge":
                own[name] = self._child(key, value, (*place, name))
                continue
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                if not isinstance(source, MappingNode):
                    raise self._refuse('"<<" merges only sets of "key: value" lines', key)
                merged = self.value(source, (*place, "<<")) | merged
        return merged | own

    def _child(self, label: Node, node: Node, place: Place) -> Any:
        self.lines[place] = label.start_mark.line + 1
        if node.value == "" and _ALL_DROPPED.match(self._text, label.end_mark.index):
            raise self._refuse(_CUT_SHORT, label)
        return self.value(node, place)

    def _refuse(self, message: str, node: Node) -> ContentError:
        return _refusal(message, self._file, node.start_mark.line + 1)
