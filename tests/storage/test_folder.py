import os
import subprocess
from pathlib import Path

import pytest

from game.core.model.errors import MazeError
from game.storage.folder import data_folder, show_folder


@pytest.fixture
def shown(monkeypatch):
    """What the file manager was asked to open, on any system."""
    folders = []
    monkeypatch.setattr(os, "startfile", folders.append, raising=False)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: folders.append(command[-1]))
    return folders


def test_a_folder_is_made_and_shown_by_its_full_path(shown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    place = show_folder(Path("-my levels & more"))
    assert shown == [place] == [tmp_path / "-my levels & more"]
    assert place.is_dir()


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_a_redirected_folder_is_shown_where_it_really_is(shown, tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "AppData").symlink_to(tmp_path / "private")
    show_folder(tmp_path / "AppData" / "levels")
    assert shown == [tmp_path / "private" / "levels"]


def test_a_folder_that_cannot_be_shown_is_named(shown, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(MazeError, match=r"Cannot show the folder .*taken"):
        show_folder(tmp_path / "taken")
    assert shown == []


def test_a_home_that_starts_with_a_tilde_need_not_name_a_user(monkeypatch):
    monkeypatch.setenv("MAZEDASH_HOME", "~no-such-user/saves")
    assert data_folder().name == "saves"
