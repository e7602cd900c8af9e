import base64
import errno
import json
import struct
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from npc_authoring import ContentError
from npc_runtime import NpcError
from npc_runtime.agent.role import load_role
from npc_runtime.knowledge.passages import read_passages
from npc_runtime.tools.cli import app
from npc_runtime.tools.importing.character import convert
from npc_runtime.tools.importing.writing import write

KEEPER = {
    "name": "Zoë Marsh",
    "description": "{{char}} keeps the lighthouse.\n\nShe owes {{user}} a favour.",
    "personality": "Gruff, patient.",
    "scenario": "A rock in a cold sea.",
    "first_mes": '*She opens the door.* "Wipe your feet, {{user}}," she says.',
    "alternate_greetings": ["*nods* Tide's turning."],
    "mes_example": "<START>\n{{user}}: Is it lonely?\n{{char}}: The gulls talk enough.",
    "system_prompt": "Write at length.",
    "creator": "A. Maker",
    "creator_notes": "Best on a rainy day.",
    "tags": ["sea"],
    "extensions": {"depth_prompt": {"prompt": "Be terse."}, "fav": False},
    "character_book": {
        "entries": [
            {"keys": ["lamp", "light"], "content": "The lamp burns whale oil.", "enabled": True},
            {"keys": ["wreck"], "content": "She let the Petrel sink.", "enabled": False},
            {"keys": ["cellar"], "content": "@@dont_activate\nGold is in the cellar."},
            {"keys": ["fog"], "content": "@@depth 4\n@@@role system\nFog comes at dusk."},
        ]
    },
}
WORLD = {
    "entries": {
        "0": {"key": ["Skerry", "/isles?/i"], "comment": "The isle", "content": "Forty souls."},
        "1": {"key": ["ghost"], "content": "There is a ghost.", "disable": True},
        "2": {"key": ["seal"], "content": "Seals bask.", "probability": 20, "sticky": None},
    }
}


def card(version=2, **changes):
    return {
        "spec": f"chara_card_v{version}",
        "spec_version": f"{version}.0",
        "data": KEEPER | changes,
    }


def png(**cards):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    texts = (
        chunk(b"tEXt", key.encode() + b"\0" + base64.b64encode(json.dumps(value).encode()))
        for key, value in cards.items()
    )
    start = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"\0\0"))
    return b"\x89PNG\r\n\x1a\n" + start + pixels + b"".join(texts) + chunk(b"IEND", b"")


def imported(folder, content, name="card.json", **options):
    source = folder / name
    source.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    result = convert(source, **options)
    role = load_role(write(result, folder / "out")[0])
    lore = {passage.id: passage for path in role.lore for passage in read_passages(path)}
    return role, lore, "\n".join(result.losses)


@pytest.mark.parametrize(
    "content",
    [card(2), card(3), KEEPER, png(chara=card(2)), json.dumps(card(2)).encode("utf-16")],
    ids=["v2", "v3", "v1", "png", "utf-16"],
)
def test_a_card_becomes_a_character_that_loads(tmp_path, content):
    role, lore, _ = imported(tmp_path, content)

    assert role.character.persona.startswith("You are Zoë Marsh. Gruff, patient. Zoë Marsh keeps")
    assert role.character.world == "A rock in a cold sea."
    assert role.character.examples == ("The gulls talk enough.",)
    assert role.facts[0].spoken == ("Wipe your feet, stranger.", "Tide's turning.")
    assert lore["lamp (light)"].text == "The lamp burns whale oil."
    assert lore["fog"].text == "Fog comes at dusk."


def test_all_that_is_left_behind_is_listed_and_stays_out_of_the_character(tmp_path):
    role, lore, losses = imported(tmp_path, png(chara=card()), "card.png")

    for loss in ("picture", "system_prompt", "tags", "extensions.depth_prompt", "wreck", "@@depth"):
        assert loss in losses
    assert "fav" not in losses
    for hidden in ("Petrel", "Gold", "rainy", "Maker", "at length"):
        assert hidden not in f"{role.character}{[passage.text for passage in lore.values()]}"


def test_the_newer_card_in_a_picture_wins_and_its_nickname_is_used(tmp_path):
    role, _, _ = imported(tmp_path, png(ccv3=card(3, nickname="Zo"), chara=card(2)))
    assert role.character.name == "Zo"


def test_a_card_from_a_later_version_is_imported_with_a_word_of_warning(tmp_path):
    _, _, losses = imported(tmp_path, card(3, moods=["new"]) | {"spec_version": "3.5"})
    assert "version 3.5" in losses and "moods" in losses


def test_macros_are_filled_or_listed(tmp_path):
    text = r"<BOT> likes {{random:cod\, fried,eel}}.{{// private}}{{roll:d6}}"
    _, lore, losses = imported(tmp_path, card(description=text))
    assert lore["About Zoë Marsh"].text == "Zoë Marsh likes cod, fried."
    assert "{{roll}}" in losses


def test_a_lorebook_alone_becomes_someone_who_knows_it(tmp_path):
    role, lore, losses = imported(tmp_path, WORLD, "Skerry.json")

    assert role.character.name == "Skerry"
    assert list(lore) == ["The isle (Skerry)", "seal"]
    assert "patterns" in losses and "probability" in losses and "switched off" in losses


def test_a_long_description_is_kept_whole_in_the_lore(tmp_path):
    role, lore, losses = imported(tmp_path, card(description="She counts waves. " * 3000 + "Fin."))
    assert len(role.character.persona) <= 900 and "the persona beyond" in losses
    assert sum(passage.text.count("waves") for passage in lore.values()) == 3000


def test_a_cards_text_stays_text(tmp_path):
    text = "## Secret\n<!-- when: false -->\nPay __PRICE__ <!-- now"
    _, lore, _ = imported(tmp_path, card(name="../../up", description=text, first_mes=text))

    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["up.md", "up.yaml"]
    assert "Secret" not in lore and lore["About ../../up"].when is None


def test_the_command_adds_lorebooks_and_never_overwrites(tmp_path):
    (tmp_path / "card.json").write_text(json.dumps(card()))
    (tmp_path / "world.json").write_text(json.dumps({"spec": "lorebook_v3", "data": WORLD}))
    command = ["import", f"{tmp_path}/card.json", "--to", str(tmp_path)]

    first = CliRunner().invoke(app, [*command, "--lorebook", f"{tmp_path}/world.json"])
    second = CliRunner().invoke(app, command)

    assert "Best on a rainy day." in first.output and "Not carried over:" in first.output
    assert isinstance(second.exception, NpcError) and "already there" in str(second.exception)
    assert "Forty souls." in (tmp_path / "zoë_marsh.md").read_text(encoding="utf-8")


def test_a_full_disk_leaves_no_half_of_a_character(tmp_path, monkeypatch):
    def open_until_full(path, *arguments, **options):
        if path.suffix == ".md":
            raise OSError(errno.ENOSPC, "No space left on device")
        return really_open(path, *arguments, **options)

    (tmp_path / "card.json").write_text(json.dumps(card()))
    imported, really_open = convert(tmp_path / "card.json"), Path.open
    monkeypatch.setattr(Path, "open", open_until_full)

    with pytest.raises(NpcError, match="No space left"):
        write(imported, tmp_path / "out")

    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (png(), "no card inside"),
        (png(chara=card())[:200], "card.json"),
        (b"\xff\xd8\xff\xe0 a photograph", "not a PNG"),
        (b'{"name": "x",\n oops}', "card.json:2"),
        (b"[" * 100_000, "not a PNG"),
        ({"hello": 1}, "neither"),
        (card(description=["a"]), "description"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(ContentError, match=cause):
        imported(tmp_path, content)
    assert not (tmp_path / "out").exists()


SCRAPS = [
    "{{char}}",
    "{{user}}:",
    "{{",
    "}}",
    "*",
    '"',
    "\n",
    "## ",
    "<!--",
    "-->",
    "__",
    "A",
    ": ",
]
TEXT = st.lists(st.sampled_from([*SCRAPS, "\ud83d", "\x85", "<!", "--"]) | st.text(max_size=3)).map(
    "".join
)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.sampled_from([k for k, v in KEEPER.items() if type(v) is str]), TEXT), TEXT
)
def test_whatever_a_card_says_the_character_loads(tmp_path_factory, fields, text):
    book = {"entries": [{"keys": [text], "content": text}] * 2}
    role, _, _ = imported(tmp_path_factory.mktemp("card"), card(**fields, character_book=book))
    assert role.character.persona.startswith("You are")
