import pygame
import pytest

from game.core.edit.tools import SENTRY, TOOLS, Shape
from game.core.level import Level
from game.core.model.tiles import KIND_OF, Kind
from game.storage.levels.my_levels import level_paths, my_levels
from game.ui.scenes.library.my_levels import MyLevels
from game.ui.shell import destinations as to
from tests.support.drawing import click, draw, rename_and_save
from tests.support.maps import drawn


@pytest.fixture
def editor(driver):
    driver.choose("My levels", "Draw a small level")
    return driver.scene


def test_a_fast_stroke_leaves_no_gap_and_is_one_undo(driver, editor):
    blank = editor.editing.draft
    walled = draw(driver, "#", (3, 0), (17, 10))
    assert editor.session.view.status == "No way to the exit"
    driver.ctrl("z")
    assert editor.editing.draft == blank
    driver.ctrl("y")
    assert editor.editing.draft == walled


def test_the_ends_are_dragged_over_things_without_harm_and_par_follows(driver, editor):
    draw(driver, "~", (5, 1))
    draw(driver, "#", (1, 1), (5, 1), (9, 1))
    maze = draw(driver, "#", (19, 9), (13, 1)).maze()
    assert (maze.start, maze.exits, maze.things, editor.session.view.status) == (
        (9, 1),
        ((13, 1),),
        {(5, 1): "~"},
        "Par 0:00.25",
    )


def test_every_kind_of_tile_is_placed_and_the_right_button_erases(driver, editor):
    places = {
        (1 + index % 19, 5 + 2 * (index // 19)): tool for index, tool in enumerate(sorted(TOOLS.keys() - {"S", SENTRY}))
    }
    for place, tool in places.items():
        draw(driver, tool, place)
    assert {place: editor.editing.draft.glyph(place) for place in places} == places
    assert {KIND_OF[tool] for tool in places.values()} == set(Kind) - {Kind.START}
    assert "has no twin" in editor.session.view.status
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


def test_a_level_is_deleted_only_after_a_question(driver, editor):
    rename_and_save(driver, "Mine")
    driver.choose("Mine", "Delete…", "Keep it")
    assert len(my_levels().levels) == 1
    driver.choose("Delete…", "Remove")
    assert (driver.screen, my_levels().levels) == (MyLevels, {})


def test_the_level_on_show_is_the_one_deleted_though_a_file_has_arrived_since_the_list_was_made(driver, editor):
    rename_and_save(driver, "Mine")
    (path,) = level_paths().values()
    path.with_name("a-gift.toml").write_text(path.read_text().replace("Mine", "A gift"))
    driver.choose("Mine", "Delete…", "Remove")
    assert [file.name for file in my_levels().levels.values()] == ["A gift"]


def test_the_level_sets_a_foes_pace_the_fog_and_the_world(driver, editor):
    draw(driver, "H", (9, 9))
    draw(driver, "+", (3, 3))
    click(driver, "Level…")
    driver.choose("Hunter", "Fog", "World", "World", "Done")
    driver.ctrl("s")
    (file,) = my_levels().levels.values()
    maze = file.source
    assert (maze.foes[0].start, maze.foes[0].pace, maze.dashes, file.fog, file.world, editor.world) == (
        (9, 9),
        3,
        1,
        True,
        2,
        2,
    )


def test_a_rectangle_of_wall_is_a_room_and_a_fill_stays_inside_it(driver, editor):
    draw(driver, ".", (3, 3), (7, 6), shape=Shape.RECTANGLE)
    draw(driver, "#", (7, 6), (3, 3), shape=Shape.RECTANGLE)
    draft = draw(driver, "_", (5, 5), shape=Shape.FILL)
    assert [row[3:9] for row in draft.rows[3:8]] == ["#####.", "#___##", "#___#.", "######", "......"]


def test_a_selection_moves_with_its_sentry_in_one_undo_and_can_be_erased(driver, editor):
    draw(driver, "*", (3, 3))
    before = draw(driver, SENTRY, (4, 3), (5, 3))
    draw(driver, "#", (3, 3), (5, 3), shape=Shape.SELECT)
    driver.drag(*map(editor.session.view.board.camera.pixel, [(4, 3), (8, 5), (10, 7)]))
    assert (editor.editing.draft.places("*"), editor.editing.draft.sentries) == ([(9, 7)], (((10, 7), (11, 7)),))
    driver.tap("delete")
    assert (editor.editing.draft.places("*"), editor.editing.draft.sentries) == ([], ())
    driver.ctrl("z")
    driver.ctrl("z")
    assert editor.editing.draft == before


def test_to_shrink_and_grow_again_loses_nothing(driver, editor):
    before = draw(driver, "*", (17, 9))
    click(driver, "Size…")
    driver.tap("left", "left", "left")
    assert editor.editing.draft.maze().exits == ((13, 9),)
    driver.fill_in("Width", "21")
    assert editor.editing.draft == before
    driver.fill_in("Height", "9999")
    assert ("5 to 401" in driver.app.feedback.toast, editor.editing.draft) == (True, before)


def test_an_undone_resize_takes_the_cursor_with_it(driver, editor):
    click(driver, "Size…")
    driver.tap("right", "right", "escape")
    draw(driver, "*", (23, 5))
    for _ in range(3):
        driver.down("z", pygame.KMOD_LCTRL)
    driver.tap("space")
    assert editor.editing.draft.places("*") == [(20, 5)]


def test_a_generated_maze_takes_the_drafts_place_until_it_is_undone(driver, editor):
    blank = editor.editing.draft
    click(driver, "Generate…")
    driver.choose("New maze")
    assert editor.editing.draft.size == blank.size
    assert editor.editing.draft.walls().sum() > blank.walls().sum()
    driver.choose("Kind")
    assert len(editor.editing.draft.places("*")) == 2
    driver.choose("Undo", "Undo")
    assert editor.editing.draft == blank


def test_sentries_that_repeat_too_late_are_made_to_fit_with_a_click(driver, editor):
    draw(driver, SENTRY, (3, 3), (8, 3))
    draw(driver, SENTRY, (3, 7), (10, 7))
    assert "280 ticks" in editor.session.view.status
    click(driver, "Make the sentries fit")
    assert list(map(len, editor.editing.draft.maze().sentries)) == [10, 15]  # one pause was enough
    assert editor.session.view.status.startswith("Par")


def test_an_edit_is_handed_back_to_whoever_asked(driver):
    handed = []
    driver.app.stack.go(to.Edit(Level("Lane", drawn("S...E")), handed.append))
    driver.frames()
    draw(driver, "~", (2, 0))
    driver.tap("escape")
    driver.choose("Leave the editor", "Leave without saving")
    assert [level.maze.things for level in handed] == [{(2, 0): "~"}]


def test_a_click_on_the_maze_puts_a_panel_away_and_draws_nothing(driver, editor):
    blank = editor.editing.draft
    click(driver, "Size…")
    driver.click(editor.session.view.board.camera.pixel((5, 5)))
    assert (driver.scene, editor.editing.draft) == (editor, blank)
