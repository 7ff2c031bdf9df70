from datetime import date
from pathlib import Path

import pytest

from game.core.generate.daily import daily_recipe
from game.core.generate.recipe import Recipe
from game.core.model.errors import MazeError
from game.storage.levels import library
from game.storage.levels.campaign import campaign
from game.storage.levels.library import open_file, open_level

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_ids_codes_and_days_open(monkeypatch):
    level_id, level_file = next(iter(campaign().items()))
    assert open_level(level_id).name == level_file.name
    assert open_level("m8j4 3oo5").recipe == Recipe(seed=7)
    assert open_level("daily-2027-02-28").recipe == daily_recipe(date(2027, 2, 28))
    monkeypatch.setattr(library, "today", lambda: date(2030, 1, 2))
    assert open_level("daily").name == "Daily 2030-01-02"


def test_a_file_hides_a_name_but_a_folder_does_not():
    Path("M8J4-3005").write_text("####\n#SE#\n####\n")
    Path("daily").mkdir()
    assert open_level("M8J4-3005").maze.width == 4
    assert open_level("daily").recipe


def test_moving_an_end_drops_the_recipe_whose_code_would_lie():
    level = open_level("M8J4-3005", goal=(1, 3))
    assert (level.recipe, level.maze.start, level.maze.exits) == (None, (1, 1), ((1, 3),))


def test_the_content_tells_a_replay_from_a_maze():
    Path("run.png").write_bytes(b"\xef\xbb\xbf" + (SAMPLES / "format-1.replay").read_bytes())
    Path("Level one.replay").write_text("####\n#SE#\n####\n")
    assert open_file(Path("run.png"))[1].won
    level, run = open_file(Path("Level one.replay"))
    assert (level.name, run) == ("Level one", None)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "no file or level"),
        ("gone.txt", "no file or level 'gone.txt'"),
        ("a\0b", "no file or level"),
        ("x" * 5000, "no file or level"),
        ("M8J4-3006", "wrong character"),
        ("daily-2027-02-30", "no day 2027-02-30"),
        (".", "is a folder"),
        ("notes.txt", "notes.txt: it holds no maze"),
    ],
    ids=lambda value: value[:20].encode("unicode_escape").decode(),
)
def test_an_error_names_its_subject(name, cause):
    Path("notes.txt").write_text("Buy milk.")
    with pytest.raises(MazeError, match=cause):
        open_level(name)
