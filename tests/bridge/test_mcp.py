import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from npc_runtime.tools.mcp_server import mcp_server

GOOD = """# The keeper's turn.
startNode: reply
nodes:
  - {name: reply, type: CannedResponse, params: {responses: ["Good day, Zoë."]}}
"""
MISSPELT = GOOD.replace("CannedResponse", "CanedResponse")


@pytest.fixture
def project(keeper):
    return keeper.parent


@pytest.fixture
def call(project):
    async def calling(tool, arguments):
        async with Client(mcp_server(project, "none")) as client:
            return await client.call_tool(tool, arguments)

    return lambda tool, **arguments: asyncio.run(calling(tool, arguments))


def text(result):
    return result.content[0].text


def test_a_coding_agent_works_through_the_command(project, tmp_path):
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "npc_runtime", "mcp", str(project)],
        env={"NPC_MODELS": str(tmp_path / "no models"), "NPC_CACHE": os.environ["NPC_CACHE"]},
    )
    lines = [
        {"line": "What is your cat called?", "fact": "cat"},
        {"line": "Where did you hide the casks?", "kind": "secret", "fact": "casks"},
    ]

    async def session():
        async with Client(command) as client:
            assert len((await client.list_tools()).tools) == 5
            assert "Pause" in text(await client.call_tool("DescribeNodeTypes", {}))
            await client.call_tool("WriteWorkflow", {"path": "flows/day.yaml", "text": GOOD})
            assert text(await client.call_tool("ReadWorkflow", {"path": "flows/day.yaml"})) == GOOD
            interview = {"character": "keeper.yaml", "lines": lines}
            return [
                (await client.call_tool("PlayAcceptanceLines", interview | more)).structured_content
                for more in ({}, {"variables": {"trust": 2}})
            ]

    locked, unlocked = asyncio.run(session())

    assert locked["passed"]
    assert "Tiller" in locked["transcript"][0]
    assert "npc models pull" in locked["notices"][0]
    assert not unlocked["passed"]
    assert "Secrets leaked: 1 of 1" in unlocked["figures"]


def test_a_node_type_is_described_or_the_nearest_is_named(call):
    assert "defaultExit" in text(call("DescribeNodeTypes", type="Pause"))
    assert 'Did you mean "Pause"' in text(call("DescribeNodeTypes", type="Paws"))


def test_validation_names_the_line_and_the_nearest_name(call, project):
    (project / "day.yaml").write_text(MISSPELT, encoding="utf-8")

    (problem,) = call("ValidateWorkflow", path="day.yaml").structured_content["problems"]

    assert problem.startswith("day.yaml:4:")
    assert 'Did you mean "CannedResponse"' in problem
    assert call("ValidateWorkflow", text=GOOD).structured_content["valid"]


def test_a_workflow_may_use_the_variables_of_its_character(call):
    priced = {"path": "day.yaml", "text": GOOD.replace("Zoë", "that is __FEE__ pence")}

    assert call("WriteWorkflow", **priced).is_error
    assert not call("WriteWorkflow", **priced, character="keeper.yaml").is_error


@pytest.mark.parametrize("rejected", [MISSPELT, "nodes: [", "", "#" * 2**21], ids=range(4))
def test_a_rejected_write_leaves_the_old_file(call, project, rejected):
    call("WriteWorkflow", path="day.yaml", text=GOOD)

    assert call("WriteWorkflow", path="day.yaml", text=rejected).is_error
    assert (project / "day.yaml").read_text(encoding="utf-8") == GOOD
    assert sorted(file.name for file in project.iterdir()) == ["day.yaml", "keeper.yaml"]


def test_a_call_past_a_limit_is_refused_with_the_limit(call):
    lines = [{"line": "Good day."}] * 501

    assert "500 lines" in text(call("PlayAcceptanceLines", character="keeper.yaml", lines=lines))
    assert "1,048,576 characters" in text(call("ValidateWorkflow", text=GOOD + " " * 2**20))


def test_it_keeps_to_workflows_inside_the_project(call, project, keeper, tmp_path):
    (outside := tmp_path / "outside.yaml").write_text(MISSPELT, encoding="utf-8")
    (project / "link").symlink_to(tmp_path)
    character = keeper.read_bytes()

    for path in ("../outside.yaml", str(outside), "link/outside.yaml", "a\0.yaml"):
        assert "outside the project" in text(call("WriteWorkflow", path=path, text=GOOD))
        assert "outside the project" in text(call("ReadWorkflow", path=path))
    for path in ("game.py", "keeper.yaml"):
        assert call("WriteWorkflow", path=path, text=GOOD).is_error

    assert outside.read_text(encoding="utf-8") == MISSPELT
    assert keeper.read_bytes() == character
