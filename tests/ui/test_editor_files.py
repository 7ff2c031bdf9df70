"""The editor never loses work, and a level can leave it."""

import pytest

from game.core.edit.tools import SENTRY
from game.core.model.errors import MazeError
from game.formats.drawn_level import LEVEL_FORMAT
from game.storage.levels.library import open_file
from game.storage.levels.my_levels import my_levels
from game.ui.input import clipboard
from game.ui.scenes.library.my_levels import MyLevels
from tests.support.drawing import click, draw
from tests.support.driver import Driver

DRAWN = "# For class 4\nformat = 1\nname = 'Mine' # no. 1\ngrid = '''\n#######\n#S...E#\n#######\n'''\n"
RECIPE = "# Keep this seed\nformat = 1\nname = 'Mine'\nalgorithm = 'prim'\nsize = '4x3'\nseed = 1\n"


def edit(driver, home, text):
    (home / "levels").mkdir(parents=True, exist_ok=True)
    (path := home / "levels" / "mine.toml").write_text(text)
    driver.choose("My levels", "Mine", "Edit")
    draw(driver, "*", (3, 1))
    return path


def gems_by_file():
    return {stem: len(file.level().maze.gem_bits) for stem, file in my_levels().levels.items()}


def test_a_recipe_is_never_replaced_and_later_saves_go_to_its_one_copy(driver, home):
    path = edit(driver, home, RECIPE)
    driver.ctrl("s")
    draw(driver, "*", (5, 1))
    driver.ctrl("s")
    assert (path.read_text(), gems_by_file()) == (RECIPE, {"mine": 0, "mine-1": 2})


def test_a_drawn_file_keeps_its_comments(driver, home):
    path = edit(driver, home, DRAWN)
    driver.ctrl("s")
    assert path.read_text().startswith(f"# For class 4\n# no. 1\nformat = {LEVEL_FORMAT}\n")
    assert gems_by_file() == {"mine": 1}


@pytest.mark.parametrize(
    ("answer", "files"), [("Save mine as a new level", {"mine": 2, "mine-1": 1}), ("Replace the file", {"mine": 1})]
)
def test_a_file_that_changed_on_disk_is_not_replaced_unasked(driver, home, answer, files):
    edit(driver, home, DRAWN).write_text(DRAWN.replace("S..", "S**"))
    driver.tap("escape")
    driver.choose("Leave the editor", "Save and leave")
    assert gems_by_file() == {"mine": 2}
    driver.choose(answer)
    assert (gems_by_file(), driver.screen) == (files, MyLevels)


def test_save_as_leaves_the_old_file_and_goes_on_in_the_new(driver, home):
    path = edit(driver, home, DRAWN)
    click(driver, "File…")
    driver.choose("Save as…")
    driver.type("Other")
    driver.tap("return", "escape")
    draw(driver, "*", (4, 1))
    driver.ctrl("s")
    assert (path.read_text(), gems_by_file()) == (DRAWN, {"mine": 0, "other-1": 2})


@pytest.mark.parametrize(
    ("strokes", "cause"),
    [
        ([("1", (5, 5))], "no twin"),
        ([(SENTRY, (3, 3), (8, 3)), (SENTRY, (3, 7), (10, 7))], "280 ticks"),
        ([(".", (19, 9))], "no exit"),
    ],
)
def test_a_draft_that_breaks_a_rule_saves_and_reopens_but_is_no_level(driver, home, strokes, cause):
    driver.choose("My levels", "Draw a small level")
    *_, draft = (draw(driver, *stroke) for stroke in strokes)
    driver.tap("escape")
    driver.choose("Leave the editor", "Save and leave")
    driver.wait(0.1)
    with pytest.raises(MazeError, match=cause):
        open_file(home / "levels" / "untitled-1.toml")
    driver.choose("Untitled")
    assert driver.scene.editing.draft == draft


def test_after_a_kill_the_draft_is_offered_and_still_knows_its_file(driver, home):
    edit(driver, home, DRAWN)
    driver.app.store.flush()
    driver.app.drafts.close()  # as a kill does
    again = Driver((800, 600))
    assert "My levels" in again.app.feedback.toast
    again.choose("My levels")
    again.tap("return")
    again.ctrl("s")
    assert (gems_by_file(), again.app.store.drafts()) == ({"mine": 1}, {})
    again.close()


def test_a_second_window_does_not_offer_the_first_windows_draft(driver, home):
    edit(driver, home, DRAWN)
    driver.app.store.flush()
    second = Driver((800, 600))
    toast = second.app.feedback.toast
    second.choose("My levels")
    figures = [item.card.figure for item in second.scene.items]
    second.close()
    assert (toast, "recovered" in figures) == ("", False)


def test_a_draft_is_kept_until_it_is_given_up_or_undone(driver, home):
    edit(driver, home, DRAWN)
    driver.ctrl("z")
    assert not driver.app.store.drafts()
    driver.ctrl("y")
    assert driver.app.store.drafts()
    driver.tap("escape")
    driver.choose("Leave the editor", "Leave without saving")
    assert not driver.app.store.drafts()


def test_copied_text_opens_in_the_editor_and_on_the_main_menu(driver, home, monkeypatch):
    held = []
    monkeypatch.setattr(clipboard, "copy", held.append)
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1].replace("\n", "\r\n"))
    path = edit(driver, home, DRAWN)
    draft = draw(driver, "_", (4, 1))
    driver.ctrl("c")
    driver.ctrl("v")
    driver.choose("Leave without saving")
    assert driver.scene.editing.draft == draft
    driver.ctrl("s")
    assert path.read_text() == DRAWN
    driver.home()
    driver.ctrl("v")
    driver.choose("Edit a copy")
    assert driver.scene.editing.draft.rows == draft.rows


def test_an_export_opens_as_the_same_walls_and_its_folder_is_shown(driver, home, monkeypatch):
    shown = []
    monkeypatch.setattr("game.ui.scenes.editor.panels.show_folder", shown.append)
    edit(driver, home, DRAWN)
    walls = driver.scene.editing.draft.walls()
    click(driver, "File…")
    driver.choose("Show the folder", "Export…", "TXT", "Show the folder")
    assert shown == [home / "levels", home / "exports"]
    assert (open_file(home / "exports" / "mine-1.txt")[0].maze.walls == walls).all()
