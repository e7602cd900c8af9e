import pytest

from game.settings import Settings, SettingsFile


def test_settings_come_back_as_they_were_left(tmp_path):
    path = tmp_path / "Игры é 酒場" / "settings.json"
    stored = SettingsFile(path)
    stored.settings = Settings(text_size="Largest", microphone="Микрофон", model=None)
    stored.write()

    again = SettingsFile(path)

    assert (again.settings, again.problem) == (stored.settings, "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 2, "glow": 3}', "version is 2"),
        ('{"version": 1, "music": 7}', "music"),
        ('{"version": 1, "text_size": "Huge"}', "text_size"),
        ("{half", "line 1"),
        ("[]", "version"),
        (" " * 100_000, "over 64 kB"),
    ],
    ids=["newer", "out of range", "unknown value", "broken", "a list", "huge"],
)
def test_a_file_that_cannot_be_understood_is_named_and_kept(tmp_path, content, cause):
    path = tmp_path / "settings.json"
    path.write_text(content)

    stored = SettingsFile(path)
    stored.write()

    assert stored.settings == Settings()
    assert str(path) in stored.problem
    assert cause in stored.problem
    assert path.read_text() == content
