import re
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content import check_case, content_root, folders, load_case
from game.rules import Game
from npc_authoring import ContentError, Document


def test_the_shipped_case_is_sound():
    report = check_case("nine_candles")
    assert report.ok, str(report)
    assert "4 in all" in str(report)


def test_a_case_in_another_setting_plays_from_files_alone(draft):
    assert draft.problems() == []
    game = Game(load_case(draft.folder))
    game.examine("locker")
    game.examine("notice")
    game.approach("pilot")
    game.respond(game.view.thing("seed").reading)
    game.accuse({"who": "pilot", "time": "watch"})
    game.finish()
    assert game.view.ending().title == "Salad Days"


def test_no_part_of_the_shipped_case_is_in_the_rules():
    case = load_case("nine_candles")
    names = {*case.people, *case.script.rooms, "judge", "herring", "lodestone", "mallet", "deaf"}
    package = Path(folders.__file__).parents[1]
    for source in (*package.glob("rules/**/*.py"), *package.glob("content/*.py")):
        assert not names & set(re.findall(r"\w+", source.read_text(encoding="utf-8").lower()))


def test_every_spot_picture_and_sound_of_the_shipped_case_exists():
    case = load_case("nine_candles")
    script, art = case.script, case.folder / "art"
    for name, room in script.rooms.items():
        drawn = Document.read(art / "rooms" / f"{name}.yaml").data["spots"]
        assert room.spots.keys() == drawn.keys()
    wanted = [f"art/clues/{thing.picture}.png" for thing in script.things.values()]
    scenes = (*script.prologue, *script.endings.values())
    wanted += [f"art/screens/{scene.picture}.png" for scene in scenes]
    wanted += [f"sound/{beat.sound}.ogg" for beat in script.prologue]
    wanted += [f"sound/{loop}.ogg" for room in script.rooms.values() for loop in room.ambience]
    assert [path for path in wanted if "/." not in path and not (case.folder / path).exists()] == []


def test_content_is_found_inside_an_installed_package(draft, tmp_path, monkeypatch):
    shipped = tmp_path / "shipped"
    shutil.copytree(draft.folder / "lore", shipped / "lore" / "tomato")
    shutil.copytree(draft.folder, shipped / "scenes" / "tomato", ignore=lambda *_: ["lore"])
    monkeypatch.setattr(folders, "_SHIPPED", shipped)

    assert content_root() == shipped
    assert load_case("tomato").people["cook"].file == shipped / "lore" / "tomato" / "cook.yaml"


def test_an_unknown_case_gets_the_nearest_name():
    with pytest.raises(ContentError, match='Did you mean "nine_candles"'):
        load_case("nine_candels")


def test_every_mistake_is_reported_in_one_pass_with_its_line_and_the_nearest_name(draft):
    expected = {
        draft.edit("{room: galley}", "{room: galey}"): '"galley"',
        draft.edit("words: [seed, pip]", "wrods: [seed, pip]"): '"words"',
        draft.edit("{give: rota}}", "{gvie: rota}}"): '"give"',
        draft.edit("shown: seed", "shown: sede"): '"seed"',
        draft.edit("say: admits", "say: admit"): '"admits"',
        draft.edit("until: case.owned_up", "until: case.ownedup"): '"case.owned_up"',
        draft.edit("replaces: alibi", "replaces: alibbi", "lore/pilot.yaml"): '"alibi"',
    }
    problems = draft.problems()
    assert len(problems) == len(expected)
    for where, nearest in expected.items():
        assert any(p.startswith(where) and f"Did you mean {nearest}" in p for p in problems), where


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("case.yaml", "format: 1", "format: 2", "format"),
        ("case.yaml", "things:", "thnigs:", 'Did you mean "things"'),
        ("case.yaml", "title: The Last", "title: Or: The Last", "quotation marks"),
        ("case.yaml", "- text: Only suits.", "- {text: x, when: has.seed}", "no condition"),
        ("case.yaml", "during [time]", "during [tiem]", 'Did you mean "time"'),
        ("case.yaml", "answer: watch", "answer: wach", 'Did you mean "watch"'),
        ("case.yaml", "{give: seed}", "{give: seed, wait: 5}", "two effects"),
        ("case.yaml", "  cook:", "  ../cook:", "cannot be an id"),
        ("case.yaml", "  cook:", "  chef:", "unknown file"),
        ("lore/cook.yaml", "[manners.yaml]", "[../../other.yaml]", "unknown file"),
        ("lore/cook.yaml", "include: [manners.yaml]", "", "the rules need facts"),
        ("lore/pilot.yaml", "when: case", "wen: case", 'Did you mean "when"'),
    ],
)
def test_a_mistake_is_named_once_and_causes_no_others(draft, file, old, new, message):
    draft.edit(old, new, file)
    (problem,) = draft.problems()
    assert message in problem


@pytest.mark.parametrize(
    "declared", ["{shy: false}", "{shy: {value: false}}", "[{name: shy, type: Bool}]"]
)
def test_a_fact_may_read_its_characters_own_variables(draft, declared):
    pilot = (draft.folder / "lore" / "pilot.yaml").read_text(encoding="utf-8")
    variables = pilot[pilot.index("variables:") : pilot.index("facts:")]
    draft.edit(variables, f"variables: {declared}\n", "lore/pilot.yaml")
    draft.edit("when: case.owned_up", "when: case.owned_up and not shy", "lore/pilot.yaml")
    assert draft.problems() == []


def test_a_clue_locked_behind_itself_is_found(draft):
    draft.edit("when: not has.seed", "when: case.owned_up")
    problems = "\n".join(draft.problems())
    assert "which cannot be had before the case is solved" in problems


def test_a_secret_that_nothing_unlocks_is_found(draft):
    draft.edit("when: case.owned_up", "when: case.owned_up and stage > 0", "lore/pilot.yaml")
    (problem,) = draft.problems()
    assert '"admits" can never be heard' in problem


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("when: not has.seed", "when: not has.rota"),
        ("when: not has.seed", "when: night.minutes < 60"),
        ("when: not case.owned_up", "when: suspicion.pilot < 2"),
        ("do: {give: rota}", "do: [{give: rota}, {take: seed}]"),
    ],
)
def test_a_route_that_play_can_shut_is_found(draft, old, new):
    draft.edit(old, new)
    assert any("could lose or miss for good" in problem for problem in draft.problems())


def test_a_watch_that_leaves_the_case_unsolvable_is_found(draft):
    draft.edit("[{give: rota}, {set: case.owned_up}]", "{set: case.owned_up}")
    (problem,) = draft.problems()
    assert '"has.rota", which the watch does not supply' in problem


def test_an_ending_that_nothing_reaches_is_found(draft):
    where = draft.edit("  failed:", "  never: {title: X, when: night.solved, text: X}\n  failed:")
    assert draft.problems() == [f'{where} a thorough player found no way to the ending "never"']


def test_conditions_that_branch_without_end_are_refused(draft):
    sums = "night.minutes > 200 or trust.cook > 9 or trust.pilot > 9 or suspicion.cook > 9"
    draft.edit("when: not has.seed", f"when: {sums} or suspicion.pilot > 9 or not has.seed")
    assert any("simpler" in problem for problem in draft.problems())


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_a_mangled_line_gives_problems_and_never_a_traceback(draft, data):
    path = draft.folder / data.draw(st.sampled_from(["case.yaml", "case.yaml", "lore/pilot.yaml"]))
    sound = path.read_text(encoding="utf-8")
    lines = sound.splitlines()
    at = data.draw(st.sampled_from(range(len(lines))))
    key = lines[at].partition(":")[0]
    lines[at] = data.draw(st.sampled_from(["", *(f"{key}: {v}" for v in ("", 7, [], {}, [[1]]))]))
    path.write_text("\n".join(lines), encoding="utf-8")
    report = check_case(draft.folder)
    path.write_text(sound, encoding="utf-8")
    assert all(problem.file for problem in report.problems)
