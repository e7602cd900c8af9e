"""Cases past a limit that docs/limits.md states."""

import json

import pytest


def many_files(case):
    for number in range(5000):
        case.write(f"art/{number}.txt", "")


def much_text(case):
    for number in range(9):
        case.write(f"lore/tome{number}.md", "x" * 250_000)


def many_values_in_a_file(case):
    case.write("more.yaml", f"a: &a {[0] * 200}\nb: [{'*a, ' * 100}]")


def many_values_in_all(case):
    for number in range(11):
        case.write(f"more{number}.yaml", f"a: &a {[0] * 200}\nb: [{'*a, ' * 95}]")


def many_people(case):
    extras = "".join(f"  extra{number}: {{}}\n" for number in range(16))
    case.edit("case.yaml", "\npeople:\n", f"\npeople:\n{extras}")


def many_facts(case):
    facts = [{"id": f"f{number}", "text": "Salt."} for number in range(1001)]
    case.write("lore/manners.yaml", json.dumps({"facts": facts}))


def a_huge_picture(case):
    case.draw("art/screens/title.png")
    with (case.path / "art/screens/title.png").open("ab") as picture:
        picture.truncate(32 * 2**20 + 1)


@pytest.mark.parametrize(
    ("overstep", "limit"),
    [
        (many_files, "5,000 files"),
        (much_text, "2 MiB"),
        (many_values_in_a_file, "20,000 values"),
        (many_values_in_all, "200,000 values"),
        (many_people, "16 people"),
        (many_facts, "1,000 facts"),
        (a_huge_picture, "32 MiB"),
    ],
)
def test_a_case_past_a_limit_is_refused_with_the_limit(case, overstep, limit):
    overstep(case)

    assert any(limit in problem.message for problem in case.check().problems)
