import json
import re
from itertools import pairwise

import jsonschema
import pytest

from game.content import content_root, load_case
from game.modding.casebook import load
from game.modding.library import Library
from game.modding.review import review
from game.talk.roles import passages
from npc_authoring import Document


def test_a_new_case_passes_every_check_and_is_never_written_over(run, tmp_path):
    folder = tmp_path / "7 Seas"
    assert run("new", folder).exit_code == 0
    assert run("check", folder, "--strict").exit_code == 0
    assert load_case(folder).id == "case_7_seas"

    (folder / "case.yaml").write_text("mine")
    assert "already here" in str(run("new", folder).exception)
    assert (folder / "case.yaml").read_text() == "mine"


def test_a_new_mod_names_a_case_that_exists(run, case, library):
    options = ("--mods", library.folder, "--changes")
    assert 'Did you mean "salad"' in str(
        run("new", library.folder / "a", *options, "sald").exception
    )
    assert run("new", library.folder / "a", *options, "salad").exit_code == 0
    assert run("check", library.folder / "a", "--mods", library.folder).exit_code == 0


def test_the_second_case_is_sound_and_none_of_it_is_in_the_code():
    report = review(Library().alone("morning_glory"))
    assert report.ok and not report.warnings, str(report)

    station = load_case("morning_glory")
    names = {station.id, *station.people, *station.script.rooms}
    for source in (content_root() / "game").rglob("*.py"):
        assert not names & set(re.findall(r"\w+", source.read_text(encoding="utf-8").lower()))


def test_the_rules_and_the_runtime_report_in_one_pass_and_each_mistake_once(case):
    expected = {
        case.edit("case.yaml", "shown: seed", "shown: sede"): '"seed"',
        case.edit("lore/cook.yaml", "small_talk:", "smalltalk:"): '"small_talk"',
        case.edit("lore/cook.yaml", "[ship.md]", "[shop.md]"): '"ship.md"',
        case.edit("lore/pilot.yaml", "replaces: alibi", "replaces: alibbi"): '"alibi"',
        case.edit("voices/cook.yaml", "pace:", "pase:"): '"pace"',
        case.edit("art/presentation.yaml", "tagline:", "tagine:"): '"tagline"',
    }
    lines = [str(problem) for problem in case.check().problems]
    assert len(lines) == len(expected)
    for where, nearest in expected.items():
        assert any(where in line and f"Did you mean {nearest}" in line for line in lines), where


def test_a_misspelt_voice_gets_the_nearest_profile(case):
    where = case.edit("lore/cook.yaml", "voice: cook", "voice: cok")
    assert f'{where} unknown voice "cok". Did you mean "cook"?' in str(case.check())


def test_a_workflow_that_bypasses_the_rules_is_refused(case):
    case.write("lore/interview.yaml", "startNode: a\nnodes: [{name: a, type: GenerateAndSpeak}]")
    assert "needs one Pause node" in str(case.check())


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("lore/cook.yaml", "It was such a good tomato.", "Marit looked in at the greenhouse."),
        (
            "lore/pilot.yaml",
            "You are a brisk pilot",
            "You looked in the greenhouse. You are a pilot",
        ),
        ("case.yaml", "Says that she does not care for salad.", "Was looking at the greenhouse."),
        ("lore/ship.md", "## The ship", "## The ship\nMarit looks in at the greenhouse."),
    ],
)
def test_a_secret_in_plain_view_is_warned_of(case, file, old, new):
    where = case.edit(file, old, new)
    (warning,) = case.check().warnings
    assert where in str(warning) and 'locked fact "admits"' in str(warning)


@pytest.mark.parametrize(
    "line",
    [
        '"Marit never looked in at the greenhouse."]',
        '"Marit looked in the greenhouse."] # not a leak',
    ],
)
def test_a_denial_or_a_meant_remark_is_no_leak(case, line):
    case.edit("lore/cook.yaml", '"It was such a good tomato."]', line)
    assert case.check().warnings == ()


def test_a_clue_that_nothing_uses_is_warned_of(case, run):
    where = case.edit("case.yaml", "  rota:\n", "  fork: {name: A fork, text: Bent.}\n  rota:\n")
    case.edit("case.yaml", "when: not has.seed", "when: not has.seed and not has.fork")
    case.edit("case.yaml", "do: {give: seed}", "do: [{give: seed}, {give: fork}]")

    assert f'{where} warning: nothing uses "fork"' in run("check", case.path).output
    assert [run("check", case.path, *strict).exit_code for strict in ([], ["--strict"])] == [0, 1]


def test_missing_art_and_sound_are_warned_of(case):
    case.draw("art/clues/seed.png")
    case.draw("art/portraits/cook.png")
    case.edit("case.yaml", "    name: A tomato seed", "    name: A seed\n    picture: sed")
    case.edit("case.yaml", "    name: The galley", "    name: Galley\n    ambience: fans")
    report = case.check()

    assert report.ok and len(report.warnings) == 3
    for words in ('Did you mean "seed.png"', "fans.ogg", "art/portraits/pilot/"):
        assert words in str(report)


def test_a_rooms_layout_is_checked_against_the_room(case):
    case.write("art/rooms/galley.yaml", "spots: {loker: [0, 0, 9, 9]}\nlayers: {mess: has.seed}")
    report = str(case.check())
    assert 'Did you mean "locker"' in report and "mess.png" in report


def test_the_clue_chain_leads_from_the_locker_to_the_solution(case, run):
    case.edit("case.yaml", "name: A tomato seed", """name: 'A "seed"]'""")
    chart = run("check", case.path, "--graph").output
    names = dict(re.findall(r'(\w+)\(?\["(.*)"\]', chart))
    arrows = {(names[a], names[b]) for a, b in re.findall(r"(\w+) --> (\w+)", chart)}

    seed, owned_up = "A #34;seed#34;#93;", "The pilot has admitted to being in the greenhouse."
    way = ["The galley: The suit locker", seed, "Show Marit", owned_up, "The accusation", "Solved"]
    assert set(pairwise(way)) <= arrows
    assert (seed, way[0]) not in arrows


def test_the_schemas_accept_all_that_ships_and_catch_a_misspelling(case):
    def validator(kind):
        schema = json.loads((case.path / ".schemas" / f"{kind}.json").read_text(encoding="utf-8"))
        jsonschema.Draft202012Validator.check_schema(schema)
        return jsonschema.Draft202012Validator(schema)

    kinds = {"*/*.yaml": "case", "*/art/[rs]*/*.yaml": "layout", "*/art/*.yaml": "presentation"}
    for pattern, kind in kinds.items():
        for path in (content_root() / "scenes").glob(pattern):
            validator(kind).validate(Document.read(path).data)
    for path in case.path.rglob("*.yaml"):
        kind = re.search(r"\.schemas/(\w+)\.json", path.read_text(encoding="utf-8"))[1]
        validator(kind).validate(Document.read(path).data)
    assert validator("case").is_valid({"rules": {"a": {"do": {"give": "seed"}}}})
    assert not validator("case").is_valid({"rules": {"a": {"do": {"gvie": "seed"}}}})


@pytest.mark.parametrize("file", ["case.yaml", "lore/cook.yaml"])
def test_an_empty_file_is_called_that(case, file):
    case.write(file, "")
    (problem,) = case.check().problems
    assert (problem.file, problem.message) == (case.path / file, "the file is empty")


def test_a_heading_pasted_with_a_no_break_space_still_locks_its_passage(case):
    case.write("lore/ship.md", "## A\nStars.\n##\u00a0B\nMarit.\n<!-- when: has.rota -->")
    role = load(case.library.alone(case.path)).roles["cook"]
    assert [when is None for when, _ in passages(role)] == [True, False]
