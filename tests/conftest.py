import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MAZEDASH_HOME", str(folder))
    return folder
