import pygame
import pytest

from game.core.edit.editing import SENTRY, TOOLS
from game.storage.my_levels import my_levels


@pytest.fixture
def editor(driver):
    driver.choose("My levels", "Draw a small level")
    return driver.scene


def draw(driver, tool, *tiles, button=1):
    editor = driver.scene
    driver.click(driver.pixel(next(box for box, name in editor._palette if name == tool).center))
    driver.drag(*map(editor.board.camera.pixel, tiles), button=button)
    driver.until(lambda: not editor._job.running)
    return editor.editing.draft


def rename_and_save(driver, name):
    driver.tap("escape")
    driver.fill_in("Name", name)
    driver.choose("Save", "Leave")


def test_a_fast_stroke_leaves_no_gap_and_is_one_undo(driver, editor):
    blank = editor.editing.draft
    walled = draw(driver, "#", (3, 0), (17, 10))
    assert editor.status == "No way to the exit"
    driver.ctrl("z")
    assert editor.editing.draft == blank
    driver.ctrl("y")
    assert editor.editing.draft == walled


def test_the_ends_are_dragged_over_things_without_harm_and_par_follows(driver, editor):
    draw(driver, "~", (5, 1))
    draw(driver, "#", (1, 1), (5, 1), (9, 1))
    maze = draw(driver, "#", (19, 9), (13, 1)).maze()
    assert (maze.start, maze.exits, maze.things, editor.status) == ((9, 1), ((13, 1),), {(5, 1): "~"}, "Par 0:00.25")


def test_every_kind_of_tile_is_placed_and_the_right_button_erases(driver, editor):
    tools = [tool for tool in TOOLS if tool not in ("S", ".", SENTRY)]
    for x, tool in enumerate(tools, 1):
        draw(driver, tool, (x, 5))
    assert editor.editing.draft.rows[5][1:].startswith("".join(tools))
    assert "has no twin" in editor.status
    assert draw(driver, "*", (1, 5), (19, 5), button=3).rows[5] == "#" + "." * 19 + "#"


def test_portals_number_themselves_in_pairs(driver, editor):
    for x in range(3, 7):
        draw(driver, "1", (x, 1))
    assert editor.editing.draft.rows[1][3:7] == "1122"


def test_a_sentry_walks_a_line_there_and_back_and_a_ring_round(driver, editor):
    draw(driver, SENTRY, (5, 1), (7, 1))
    line, ring = draw(driver, SENTRY, (3, 3), (5, 3), (5, 5), (3, 5), (3, 3)).sentries
    assert (line, len(ring), len(set(ring))) == (((5, 1), (6, 1), (7, 1), (6, 1)), 8, 8)
    assert draw(driver, "#", (6, 1)).sentries == (ring,)


def test_the_keyboard_draws_too(driver, editor):
    driver.tap("right", "right", "right", "down")
    driver.down("space")
    driver.tap("down", "down")
    driver.up("space")
    driver.tap("down")
    assert [row[3] for row in editor.editing.draft.rows[1:5]] == list("###.")


def test_one_key_plays_and_leaving_returns_to_the_editor(driver, editor):
    driver.tap("p")
    driver.win()
    driver.tap("escape")
    assert driver.scene is editor


def test_a_test_run_leaves_no_record_and_spares_the_game_to_continue(driver, editor):
    maze = editor.editing.draft.maze()
    driver.play(maze)
    driver.steer("RR")
    driver.tap("escape")
    driver.choose("Leave")
    left_off = driver.app.store.suspended()
    driver.tap("p")
    driver.skip_to_the_win()
    driver.choose("Time trial")
    driver.skip_to_the_win()
    assert left_off
    assert (driver.app.store.suspended(), driver.app.store.has_won(maze), driver.scene.medal) == (left_off, False, None)


def test_unsaved_work_is_asked_about_before_the_window_closes(driver, editor):
    draw(driver, "*", (5, 5))
    for _ in range(2):
        driver.post(pygame.QUIT)
    driver.frames()
    driver.choose("Keep editing")
    assert driver.scene is editor
    driver.post(pygame.QUIT)
    driver.frames()
    driver.choose("Save and leave")
    (file,) = my_levels().levels.values()
    assert (driver.app.scenes, file.source.things) == ([], {(5, 5): "*"})


def test_a_name_stays_a_name_and_never_replaces_another_level(driver, editor, home):
    rename_and_save(driver, "../a/b")
    driver.choose("Draw a medium level")
    rename_and_save(driver, "../a/b")
    levels = [file.level() for file in my_levels().levels.values()]
    assert [(level.name, level.maze.width) for level in levels] == [("../a/b", 21), ("../a/b", 33)]
    assert {path.parent for path in home.parent.rglob("*.toml")} == {home / "levels"}


def test_a_saved_level_is_edited_in_place(driver, editor):
    rename_and_save(driver, "Mine")
    driver.choose("Mine", "Edit")
    draw(driver, "*", (5, 5))
    driver.ctrl("s")
    (file,) = my_levels().levels.values()
    assert file.source.things == {(5, 5): "*"}


def test_a_level_that_breaks_a_rule_is_not_saved_or_lost(driver, editor):
    draw(driver, "1", (5, 5))
    driver.tap("escape")
    driver.choose("Leave", "Save and leave")
    assert ("no twin" in driver.app.feedback.toast, editor in driver.app.scenes, my_levels().levels) == (True, True, {})


def test_a_level_is_deleted_only_after_a_question(driver, editor):
    rename_and_save(driver, "Mine")
    driver.choose("Mine", "Delete…", "Keep it")
    assert len(my_levels().levels) == 1
    driver.choose("Delete…", "Remove")
    assert (driver.screen, my_levels().levels) == ("MyLevels", {})
