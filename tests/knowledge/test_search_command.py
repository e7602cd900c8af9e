import pytest
from typer.testing import CliRunner

from npc_runtime.tools.cli import app

JOAN = """\
name: Joan
persona: You brew cider.
variables: {trust: 0}
facts:
  - {id: theft, text: Somebody stole my cider on Monday., asks: ["What was stolen?"]}
  - {id: debt, text: I owe Zabriskie ninety crowns., asks: ["Any debts?"], when: trust >= 2}
"""


@pytest.fixture
def search(tmp_path, monkeypatch):
    monkeypatch.setenv("NPC_MODELS", str(tmp_path / "no models"))
    (tmp_path / "joan.yaml").write_text(JOAN)
    return lambda *words: CliRunner().invoke(app, ["search", str(tmp_path / "joan.yaml"), *words])


def test_search_shows_the_move_and_the_reasons(search):
    output = search("when?", "--after", "What was stolen?").output

    assert "move: answer with theft" in output
    assert "follows on from the line before" in output
    assert "words alone" in output


def test_search_shows_a_secret_only_once_it_is_unlocked(search):
    assert "Zabriskie" not in search("Any debts?").output
    assert "Zabriskie" in search("Any debts?", "--set", "trust=2").output
