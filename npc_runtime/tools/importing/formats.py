"""Reading Character Cards (V1 to V3) and lorebooks, as their specifications describe them."""

import base64
import json
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from npc_authoring import ContentError, Document, Problem, printable

MAX_BYTES = 64 * 2**20
MAX_JSON_BYTES = 8 * 2**20
MAX_ENTRIES = 5000
CARD_SPECS = ("chara_card_v2", "chara_card_v3")
NEWEST_VERSION = 3.0

_PNG = b"\x89PNG\r\n\x1a\n"
_CHUNK = struct.Struct(">I4s")
_CHECKSUM_BYTES = 4


def _clean(text: object) -> object:
    """JSON can hold half of a character, and control codes, which no text file should."""
    if not isinstance(text, str):
        return text
    return printable(text.encode(errors="ignore").decode().replace("\r\n", "\n")).strip()


def _split(keys: object) -> object:
    return keys.split(",") if isinstance(keys, str) else keys


Text = Annotated[str, BeforeValidator(_clean)]
Keys = Annotated[list[Text], BeforeValidator(_split)]


class _Foreign(BaseModel):
    """Unknown fields are kept to be listed, and null means absent."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None}


class Entry(_Foreign):
    """A card's lorebook and a SillyTavern world file spell the same things differently."""

    keys: Keys = Field([], validation_alias=AliasChoices("keys", "key"))
    secondary_keys: Keys = Field(
        [], validation_alias=AliasChoices("secondary_keys", "keysecondary")
    )
    content: Text = ""
    name: Text = ""
    comment: Text = ""
    enabled: bool = True
    disable: bool = False
    constant: bool = False
    selective: bool = False
    extensions: dict[str, Any] = {}


def _by_position(entries: object) -> object:
    return list(entries.values()) if isinstance(entries, dict) else entries


class Lorebook(_Foreign):
    name: Text = ""
    entries: Annotated[
        list[Entry], BeforeValidator(_by_position), Field(max_length=MAX_ENTRIES)
    ] = []


class Card(_Foreign):
    name: Text = ""
    nickname: Text = ""
    description: Text = ""
    personality: Text = ""
    scenario: Text = ""
    first_mes: Text = ""
    alternate_greetings: list[Text] = []
    mes_example: Text = ""
    character_book: Lorebook | None = None
    creator: Text = ""
    creator_notes: Text = ""
    creator_notes_multilingual: dict[str, Text] = {}
    character_version: Text = ""


Model = TypeVar("Model", bound=_Foreign)


def read(path: Path, losses: list[str]) -> Card | Lorebook:
    """Tells the kind of file from what it holds, whatever it is called."""
    data = _json(path, losses)
    spec, inner = data.get("spec"), data.get("data")
    if spec in CARD_SPECS:
        if _is_newer(data.get("spec_version")):
            losses.append(f"whatever is new in version {data['spec_version']} of the card format")
        return _validated(Card, inner, path)
    if spec == "lorebook_v3":
        return _validated(Lorebook, inner, path)
    if spec is None and "entries" in data:
        return _validated(Lorebook, data, path)
    if spec is None and "name" in data and data.keys() & {"description", "first_mes"}:
        return _validated(Card, data, path)
    wanted = f'"spec" as {" or ".join(CARD_SPECS)}, or "entries"'
    raise refusal(f"this is neither a Character Card nor a lorebook: it should have {wanted}", path)


def refusal(message: str, path: Path) -> ContentError:
    return ContentError([Problem(message, path)])


def _validated(model: type[Model], data: object, path: Path) -> Model:
    return Document(data, path).validate(model)


def _is_newer(version: object) -> bool:
    try:
        return float(str(version)) > NEWEST_VERSION
    except ValueError:
        return False


def _json(path: Path, losses: list[str]) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise refusal(f"the file is larger than {MAX_BYTES // 2**20} MiB", path)
        if raw.startswith(_PNG):
            raw = _embedded(raw, path)
            losses.append("the picture: a character file has none")
        if len(raw) > MAX_JSON_BYTES:
            raise refusal(f"its text is larger than {MAX_JSON_BYTES // 2**20} MiB", path)
    except OSError as error:
        raise refusal(f"cannot read the file: {error.strerror}", path) from None
    try:
        data = json.loads(raw)
    except json.JSONDecodeError as error:
        problem = Problem(f"this is not a PNG or valid JSON: {error.msg}", path, error.lineno)
        raise ContentError([problem]) from None
    except (ValueError, RecursionError):
        raise refusal("this is not a PNG, or JSON in Unicode; export it as one", path) from None
    return data if isinstance(data, dict) else {}


def _embedded(png: bytes, path: Path) -> bytes:
    texts = dict(_text_chunks(png))
    if not (encoded := texts.get(b"ccv3") or texts.get(b"chara")):
        advice = "Editing or re-saving a picture drops its card; use the original file"
        raise refusal(f"this picture has no card inside. {advice}", path)
    try:
        return base64.b64decode(encoded + b"==")
    except ValueError:
        raise refusal("the card inside this picture is damaged", path) from None


def _text_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    while at + _CHUNK.size <= len(png):
        length, kind = _CHUNK.unpack_from(png, at)
        at += _CHUNK.size
        if kind == b"tEXt":
            keyword, _, text = png[at : at + length].partition(b"\x00")
            yield keyword.lower(), text
        at += length + _CHECKSUM_BYTES
