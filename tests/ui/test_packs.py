import shutil

import pygame
import pytest

from game.storage.folder import data_folder
from game.storage.levels.documents import Document
from game.storage.levels.known_packs import known_packs, pack_playlist
from game.storage.levels.library import open_levels
from game.storage.levels.my_levels import levels_folder
from game.ui.input import clipboard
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


def test_an_archive_plays_like_its_folder(driver, folder):
    driver.drop(shutil.make_archive(folder, "zip", folder.parent, folder.name))
    assert titles(driver) == ["1  One", "2  Two", "3 broken.toml", "3  Ten"]
    driver.tap("return")
    driver.skip_to_the_win()
    driver.choose("Next maze")
    assert driver.scene.solved.level.name == "Two"


def test_files_dropped_together_are_a_pack_and_a_search_file_is_not_run(driver, folder):
    (folder / "mine.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
    (folder / "4 hall.txt").write_text("#####\n#S E#\n#####\n")
    for name in ("10 Ten.toml", "mine.py", "4 hall.txt", "2 Two.toml"):
        driver.post(pygame.DROPFILE, file=str(folder / name))
    driver.settle()
    assert titles(driver) == ["1  Two", "2  4 hall", "3  Ten"]
    driver.home()
    driver.choose("My levels", "2 Two and 2 more", "2  4 hall")
    driver.skip_to_the_win()
    driver.choose("Next maze")
    assert (driver.scene.solved.level.name, (folder / "ran").exists()) == ("Ten", False)


def test_a_pack_that_version_2_remembered_opens_and_leads_on(driver, folder):
    driver.app.store.remember("packs", [[str(folder), ["1 One.toml", "2 Two.toml", "10 Ten.toml"], 0]])
    playlist = pack_playlist(driver.app.store, str(folder / "2 Two.toml"))
    assert [entry.make().name for entry in playlist] == ["One", "Two", "Ten"]
    driver.choose("My levels", "Class 4")
    assert (driver.screen, len(known_packs(driver.app.store))) == (PackScreen, 1)


@pytest.fixture
def maker(driver):
    make_pack(levels_folder())
    driver.choose("My levels", "Share a pack")
    return driver.scene


def exported_names(name):
    return [level.name for _, level in open_levels([str(data_folder() / "packs" / name)])]


def test_a_pack_is_chosen_ordered_exported_and_played(driver, maker):
    assert [row.label for row in maker.menu.rows[2:]] == ["Two", "One", "Ten"]
    driver.fill_in("Name", "../Class 4?")
    driver.choose("One")
    driver.focus("Ten")
    driver.tap("left", "left", "left")
    driver.choose("Export", "Play it")
    assert titles(driver) == ["1  Ten", "2  Two"]
    assert exported_names("Class 4.zip") == ["Ten", "Two"]


def test_the_plan_is_kept_and_an_export_replaces_a_file_only_when_told(driver, maker):
    driver.choose("Two", "Export", "Done")
    driver.home()
    driver.choose("My levels", "Two", "Share…", "Put it in a pack…", "Export", "Keep it")
    assert exported_names("My pack.zip") == ["One", "Ten"]
    driver.choose("Export", "Replace the file")
    assert exported_names("My pack.zip") == ["One", "Ten", "Two"]


def test_an_empty_pack_is_not_exported(driver, maker):
    driver.choose("One", "Two", "Ten", "Export")
    assert (driver.scene, driver.app.feedback.toast) == (maker, "Put a level in the pack first.")


def test_a_level_is_shared_as_text(driver):
    make_pack(levels_folder())
    driver.choose("My levels", "Ten", "Share…", "Copy as text")
    assert Document.pasted(clipboard.paste()).draft.name == "Ten"
