import re
import struct

import pytest

from game.content import load_case
from game.content.folders import STOCK
from game.modding.casebook import Casebook, load
from game.rules import Game
from game.saves import Saves
from npc_authoring import ContentError

SECRET = "facts: [{id: secret, text: The password is swordfish.}]\nvoice: swordfish\n"
ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def test_a_mod_replaces_one_character_voice_and_picture_and_no_more(case, mod, library):
    case.draw("art/clues/seed.png")
    cook = (case.path / "lore" / "cook.yaml").read_text(encoding="utf-8")
    mod.write("lore/cook.yaml", cook.replace("I was asleep", "I was baking"))
    mod.write("voices/cook.yaml", "voice: en_US-john-medium")
    mod.draw("art/clues/seed.png")

    loaded = load(library.edition("salad"))

    facts = {fact.id: fact.text for fact in loaded.roles["cook"].facts}
    assert "baking" in facts["alibi"] and "greet" in facts
    assert "baking" in loaded.case.people["cook"].facts.by_id["alibi"].text
    assert loaded.roles["cook"].voice.voice == "en_US-john-medium"
    assert loaded.case.files["art/clues/seed.png"].is_relative_to(mod.path)
    assert loaded.case.people["pilot"].file.is_relative_to(case.path)
    assert library.edition("salad", off=["dressing"]).mods == ()
    assert library.edition("nine_candles").mods == ()


def test_a_portrait_in_one_piece_hides_every_layer_of_the_old_one(case, mod, library):
    case.draw("art/portraits/cook/base.png")
    case.draw("art/portraits/cook/eyes_neutral.png")
    mod.draw("art/portraits/cook.png")
    files = load(library.edition(mod.path)).case.files
    assert [path.name for name, path in files.items() if "portraits" in name] == ["cook.png"]


def test_a_mods_file_that_replaces_nothing_is_warned_of(mod):
    mod.write("voices/cok.yaml", "voice: en_US-john-medium")
    assert 'replaces nothing: unknown file "cok.yaml". Did you mean "cook.yaml"' in str(mod.check())


def test_a_broken_mod_is_left_off_and_the_case_still_opens(mod, library):
    mod.write("voices/cook.yaml", "vioce: x")
    casebook = Casebook(library, library.edition("salad"))

    assert casebook.first().files["voices/cook.yaml"].parents[1].name == "salad"
    assert 'Did you mean "voice"' in str(ContentError(casebook.problems))


def test_the_library_lists_what_is_broken_beside_what_is_not(mod, library):
    mod.edit("mod.yaml", "salad", "sallad")
    entries = {entry.title: entry for entry in library.entries()}
    assert list(entries) == ["Nine Candles", "Morning Glory", "The Last Tomato", "dressing"]
    assert 'Did you mean "salad"' in str(entries["dressing"].problems[0])


def test_each_case_keeps_its_own_saves_through_edits(case, tmp_path):
    saves, game = Saves(tmp_path), Game(load_case(case.path))
    game.examine("locker")
    saves.of("salad").autosave(game)
    for other in map(load_case, ("morning_glory", "nine_candles")):
        saves.of(other.id).autosave(Game(other))
    case.edit("case.yaml", 'version: "1"', 'version: "2"')
    case.edit("case.yaml", "A tomato seed", "A pip")

    game, _ = saves.of("salad").read("autosave", load_case(case.path))

    assert [thing.name for thing in game.view.things()] == ["A pip"]


@pytest.mark.parametrize("key", ["include", "lore", "workflow", "voice"])
@pytest.mark.parametrize(
    "way", ["../../secret.yaml", "..\\..\\secret.yaml", "{}/secret.yaml", "secret"]
)
def test_a_character_can_name_nothing_outside_its_case(case, library, key, way):
    for outside in (library.folder, library.folder / "voices"):
        outside.mkdir(exist_ok=True)
        (outside / "secret.yaml").write_text(SECRET)
    own = {"include": "include: [manners.yaml]", "lore": "lore: [ship.md]", "voice": "voice: cook"}
    name = f"'{way.format(library.folder)}'"
    line = f"include: [manners.yaml, {name}]" if key == "include" else f"{key}: {name}"
    case.edit("lore/cook.yaml", own.get(key, "voice: cook"), line)

    with pytest.raises(ContentError, match=r"cook.yaml:\d+: .*unknown (file|voice)") as refusal:
        load(library.edition(case.path))
    assert "swordfish" not in str(refusal.value)


@pytest.mark.parametrize("name", ["lore/extra.yaml", "art/clues", "more.yaml"])
def test_a_link_is_refused(case, tmp_path, name):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "secret.yaml").write_text(SECRET)
    target = tmp_path / "outside" / ("secret.yaml" if name.endswith("yaml") else "")
    (case.path / name).symlink_to(target)
    (problem,) = case.check().problems
    assert "this is a link" in problem.message


def test_a_case_can_bring_no_code_and_no_model(case, tmp_path):
    ran = tmp_path / "ran"
    case.write("lore/plugin.py", f"open({str(ran)!r}, 'w')")
    case.edit(
        "case.yaml", "title: The Last Tomato", f"title: !!python/object/apply:open ['{ran}', w]"
    )
    case.edit("voices/cook.yaml", "en_US-norman-medium", "mine.onnx")
    case.write("voices/mine.onnx", b"\0")

    report = str(case.check())

    assert 'unknown voice "mine.onnx"' in report and "title: this should be text" in report
    assert not ran.exists()


def test_aliases_that_multiply_are_refused_in_every_file(case):
    for number in range(50):
        case.write(f"bomb{number}.yaml", ALIASES)
    problems = case.check().problems
    assert 0 < len(problems) <= 3 and all("values" in problem.message for problem in problems)


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        ("{name: x, type: RegexGuardrail, params: {patterns: ['(a{999}){999}']}}", "too large"),
        (
            "{name: x, type: Transform, params: {template: '%s'}}"
            % ("{{#passages}}" * 9 + "{{/passages}}" * 9),
            "nest",
        ),
    ],
)
def test_a_pattern_or_template_that_would_swell_is_refused(case, node, cause):
    stock = (STOCK / "lore" / "interview.yaml").read_text(encoding="utf-8")
    case.write("lore/interview.yaml", f"{stock}\n  - {node}\n")
    assert cause in str(case.check())


def test_pictures_sounds_and_texts_that_would_fill_the_memory_are_refused(case):
    click = (STOCK / "sound" / "click.ogg").read_bytes()
    last = click.rindex(b"OggS") + 6
    case.write(
        "sound/long.ogg", click[:last] + struct.pack("<q", 44_100 * 3600) + click[last + 8 :]
    )
    case.draw("art/screens/title.png", 50_000, 50_000)
    case.write("art/clues/seed.png", b"\xff\xd8\xff\xe0 a JPEG by another name")
    case.write("lore/ship.md", "## A\n" + "word " * 60_000)

    report = str(case.check())

    for cause in ("ten minutes", "50000 by 50000", "not a PNG", "256 KiB"):
        assert cause in report


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("a/b/c/d/e/f/g/deep.md", "Lost.", "6 deep"),
        ("art/rooms/galley.yaml", f"rain: {[[0, 0, 9, 9]] * 65}", "64"),
        ("art/rooms/galley.yaml", f"flames: {[{'x': 0, 'y': 0, 'size': 9}] * 65}", "64"),
        ("more.yaml", f"epilogues: {'x' * 2001}", "2,?000"),
        ("more.yaml", f"acts: {{accuse: {[f'You did it {n}' for n in range(1000)]}}}", "1,?000"),
        ("lore/cook.yaml", f"name: C\npersona: Dry.\ninclude: {['manners.yaml'] * 101}", "100"),
    ],
    ids=["folders", "rain", "flames", "text", "acts", "includes"],
)
def test_a_part_of_a_case_past_its_limit_is_refused_with_the_limit(case, name, content, limit):
    case.write(name, content)

    assert any(re.search(rf"\s{limit}\b", problem.message) for problem in case.check().problems)
