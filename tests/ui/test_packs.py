import shutil

import pytest

from game.core.model.errors import MazeError
from game.storage.levels import packs
from game.ui.scenes.library.my_levels import MyLevels
from game.ui.scenes.library.pack import PackScreen
from tests.support.drawing import make_pack


@pytest.fixture
def folder(tmp_path):
    return make_pack(tmp_path / "Class 4")


def titles(driver):
    return [driver.scene.card(item).title for item in driver.scene.items]


def test_a_folder_plays_in_order_past_a_broken_file_and_is_found_again(driver, folder):
    driver.drop(folder)
    assert titles(driver) == ["1  One", "2  Two", "3 broken.toml", "3  Ten"]
    driver.tap("return")
    driver.skip_to_the_win()
    driver.choose("Next maze")
    assert driver.scene.solved.level.name == "Two"
    driver.skip_to_the_win()
    driver.choose("Menu")
    assert (driver.screen, driver.scene.index) == (PackScreen, 3)
    driver.home()
    driver.choose("My levels")
    assert driver.scene.card(driver.scene.items[0])[:3] == ("Class 4", "pack", "2 of 3 won")
    driver.tap("return", "return")
    driver.skip_to_the_win()
    assert "Next maze" not in [row.label for row in driver.scene.menu.rows]


def test_a_broken_file_says_why(driver, folder):
    driver.drop(folder)
    driver.choose("3 broken.toml")
    assert "3 broken.toml: not valid TOML" in driver.app.feedback.toast


def test_removing_a_pack_from_my_levels_spares_its_files(driver, folder):
    driver.drop(folder)
    driver.home()
    driver.choose("My levels")
    driver.tap("delete")
    driver.choose("Remove")
    assert ("Class 4" in titles(driver), len(list(folder.glob("*.toml")))) == (False, 4)


def test_a_pack_that_has_gone_says_so(driver, folder):
    driver.drop(folder)
    driver.home()
    shutil.rmtree(folder)
    driver.choose("My levels", "Class 4")
    assert ("cannot read" in driver.app.feedback.toast.lower(), driver.screen) == (True, MyLevels)


@pytest.mark.parametrize(
    ("limit", "most"), [("MAX_ENTRIES", 4), ("MAX_LEVELS", 3), ("MAX_MIB", 0), ("MAX_SECONDS", -1), ("MAX_TILES", -1)]
)
def test_a_folder_past_a_limit_is_refused(folder, monkeypatch, limit, most):
    monkeypatch.setattr(packs, limit, most)
    with pytest.raises(MazeError, match=r"Class 4: .*(holds at most|too large)"):
        packs.read_pack(folder)


def test_a_folder_with_no_level_is_refused(tmp_path):
    (tmp_path / "inner.toml").mkdir()
    with pytest.raises(MazeError, match="has none"):
        packs.read_pack(tmp_path)
    (tmp_path / "dotted.toml").write_text("a." * 100_000 + "a = 1")
    with pytest.raises(MazeError, match="100 parts joined by dots"):
        packs.read_pack(tmp_path)
