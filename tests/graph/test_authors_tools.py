import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from typer.testing import CliRunner

from npc_authoring import Document
from npc_runtime import NpcError, Workflow
from npc_runtime.graph import nodes as n
from npc_runtime.graph import registry
from npc_runtime.tools.authoring import KINDS, json_schema, mermaid, validate
from npc_runtime.tools.cli import app

ROOT = Path(__file__).parents[2]
HOB = "name: Hob\npersona: You keep an inn.\n"


def npc(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def assert_problems(path, *wanted):
    """Exactly these, each given as "file:line" and a part of its message."""
    found = [(f"{p.file.name}:{p.line}", p.message) for p in validate(path)]
    assert [place for place, _ in found] == [place for place, _ in wanted], found
    for (_, message), (_, part) in zip(found, wanted, strict=True):
        assert part in message


def test_every_problem_of_a_workflow_is_found_in_one_pass(write):
    path = write(
        "w.yaml",
        """
        startNode: reed
        variables:
          - {name: price, type: Integer}
          - {name: open, value: true}
        nodes:
          - name: read
            type: ClassifyIntent
            params: {intents: {attack: [Die!]}, foundExit: brunch}
          - name: branch
            type: Branch
            params:
              variable: intent
              cases:
                - {equals: atack, exit: reply}
                - {when: prise > 3, exit: reply}
                - {when: open == "yes", exit: reply}
          - name: reply
            type: Generate
            params:
              sentences: 99
              sytemPrompt: Hello.
              quotes: It is __COST__ or __PRICE__.
          - {name: shape, type: Transform, params: {template: "{{#line}}"}}
          - {name: shape, type: Paws, params: {defaultExit: replay}}
        """,
    )
    assert_problems(
        path,
        ("w.yaml:1", 'Did you mean "read"? Valid: branch, read, reply, shape.'),
        ("w.yaml:3", "'Int', 'Float', 'Bool' or 'String'"),
        ("w.yaml:8", 'Did you mean "branch"?'),
        ("w.yaml:14", 'Did you mean "attack"?'),
        ("w.yaml:15", 'Did you mean "price"?'),
        ("w.yaml:16", "Valid: false, true."),
        ("w.yaml:20", "less than or equal to 20"),
        ("w.yaml:21", 'Did you mean "systemPrompt"?'),
        ("w.yaml:22", 'unknown marker "cost"'),
        ("w.yaml:23", "not a valid Mustache template"),
        ("w.yaml:24", '"shape" is used twice'),
        ("w.yaml:24", 'Did you mean "Pause"?'),
        ("w.yaml:24", 'Did you mean "reply"?'),
    )


def test_every_problem_of_a_character_and_its_files_is_found_in_one_pass(write):
    write("town.md", "## Mill\nIt burned.\n<!-- when: trusty -->")
    write(
        "town.yaml", "facts:\n  - {id: well, text: It is dry., wen: trust}\n  - {id: dog, text: A.}"
    )
    write(
        "flow.yaml",
        """
        startNode: a
        variables: [{name: gold, type: Int}]
        nodes: [{name: a, type: Pause, params: {defaultExit: b}}]
        """,
    )
    path = write(
        "hob.yaml",
        """
        name: Hob
        persona: You keep an inn.
        voice: en_US-jon-medium
        variables:
          trust: 0
          gold: lots
          shut: no
        include: town.yaml
        lore: [town.md, twn.md]
        workflow: flow.yaml
        facts:
          - id: dog
            text: Sign here ____.
            ask: Any pets?
            when: trst > 1 and shut
            replaces: wel
        """,
    )
    assert_problems(
        path,
        ("flow.yaml:3", 'unknown node "b"'),
        ("hob.yaml:3", 'Did you mean "en_US-john-medium"?'),
        ("hob.yaml:6", "needs a whole number"),
        ("hob.yaml:7", "Write true or false"),
        ("hob.yaml:9", 'Did you mean "town.md"?'),
        ("hob.yaml:12", '"dog" is used twice'),
        ("hob.yaml:13", "half a marker"),
        ("hob.yaml:14", 'Did you mean "asks"?'),
        ("hob.yaml:15", 'Did you mean "trust"?'),
        ("hob.yaml:16", 'Did you mean "well"?'),
        ("town.md:1", 'Did you mean "trust"?'),
        ("town.yaml:2", 'Did you mean "when"?'),
    )


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("facts: [{id: a, text: A.}, {id: a, text: B.}]", "used twice"),
        ("voice: en_US-john-medium\ndelivery: {pace: 9}", "less than or equal to 2"),
        ("name: Hob\nfacts: []", '"persona" is missing'),
        ("nodes: [{name: a, type: Pause}]", '"startNode" is missing'),
        ("- just\n- a list", "key: value"),
        (HOB + "facts: [3, {id: [], text: A.}]\nvariables: 3", "key: value"),
        (HOB + "variables: {town.open: true}", "is the world's"),
        (HOB + "workflow: gone.yaml", 'unknown file "gone.yaml"'),
    ],
)
def test_the_kind_of_a_file_is_told_from_its_keys(write, text, part):
    assert part in validate(write("file.yaml", text))[0].message


@pytest.mark.parametrize(
    "template", ["{{>header}}", "{{#passages}}" * 3 + "{{/passages}}" * 3, "{{lne}}", "{{line"]
)
def test_a_template_that_would_misfire_is_refused(template):
    with pytest.raises(ValueError, match='node "shape"'):
        Workflow({"shape": n.Transform(template=template)})


def test_the_command_fails_with_file_and_line_and_no_traceback(write):
    good, bad = write("good.yaml", HOB), write("bad.yaml", HOB + "wrld: Here.")
    assert npc("validate", good).exit_code == 0
    command = [sys.executable, "-m", "npc_runtime", "validate", good, bad, "gone.yaml"]
    run = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert (run.returncode, run.stderr) == (1, "")
    assert f'{bad}:3: unknown key "wrld". Did you mean "world"?' in run.stdout
    assert "gone.yaml: cannot read the file" in run.stdout


def test_the_commands_learn_of_a_studios_nodes(write, monkeypatch):
    monkeypatch.setattr(registry, "_registered", {})
    own = write(
        "own.py",
        '''
        from npc_runtime import Exit, Node, register_node

        @register_node
        class Dice(Node):
            """Rolls a die."""

            lucky_exit: Exit = ""
        ''',
    )
    flow = write("w.yaml", "startNode: a\nnodes: [{name: a, type: Dice}]")
    assert npc("validate", flow).exit_code == 1
    assert npc("validate", flow, "--nodes", own).exit_code == 0
    assert "| Dice | Rolls a die. | `luckyExit` |" in npc("nodes", "--nodes", own).stdout


def test_a_node_is_described_with_its_ranges_and_exits():
    described = npc("nodes", "ToolCall").stdout
    assert "| `maxCalls` | whole number (1 to 16) | `1` |" in described
    assert "| `noToolCalledExit` | exit |" in described
    with pytest.raises(NpcError, match='Did you mean "ToolCall"'):
        npc("nodes", "toolcal")


def test_the_page_of_nodes_is_current():
    page = (ROOT / "docs/nodes.md").read_text(encoding="utf-8")
    assert page == npc("nodes", "--all").stdout, "run: npc nodes --all > docs/nodes.md"


def test_a_diagram_has_every_exit_and_no_name_can_break_it():
    odd = 'end"] --> <b>x\n%%'
    branch = n.Branch(cases=[{"when": "town.gold > 3", "exit": odd}])
    assert mermaid(Workflow({"pick": branch, odd: n.Pause()})).split("\n    ") == [
        "flowchart TD",
        "start([line]) --> n0",
        'n0["pick<br>Branch"]',
        'n0 -->|"town.gold #62; 3"| n1',
        'n0 -->|"otherwise"| done([done])',
        'n1["end#34;#93; #45;#45;#62; #60;b#62;x#10;#37;#37;<br>Pause"]',
        "n1 --> done([done])",
    ]


def test_a_character_without_a_workflow_is_drawn_with_the_default(write):
    assert "choose<br>ChooseFact" in npc("graph", write("hob.yaml", HOB)).stdout


@pytest.mark.parametrize("kind", KINDS)
def test_each_schema_is_a_schema(kind):
    jsonschema.Draft202012Validator.check_schema(json.loads(npc("schema", kind).stdout))


@pytest.mark.parametrize("example", ["quest_giver", "merchant", "shopkeeper"])
def test_an_editor_accepts_the_examples(example):
    for path in (ROOT / "examples" / example).glob("*.yaml"):
        kind = "workflow" if path.stem == "workflow" else "character"
        jsonschema.validate(Document.read(path).data, json_schema(kind))


def test_an_editor_knows_each_nodes_own_parameters():
    node = {"name": "a", "type": "Pause", "params": {"systemPrompt": "Hello."}}
    with pytest.raises(jsonschema.ValidationError, match="systemPrompt"):
        jsonschema.validate({"startNode": "a", "nodes": [node]}, json_schema("workflow"))


@pytest.mark.parametrize(
    ("declared", "when", "complaint"),
    [('"0"', "tips >= 1", 'the text "0"'), ("0", 'tips >= "1"', "Drop the quotation marks")],
)
def test_a_condition_that_compares_text_with_a_number_is_refused(write, declared, when, complaint):
    facts = f"facts:\n- {{id: a, text: A., when: {when}}}"
    file = write("hob.yaml", f"name: Hob\npersona: Dry.\nvariables: {{tips: {declared}}}\n{facts}")

    (problem,) = validate(file)

    assert problem.line == 5
    assert complaint in problem.message
