import json
import re
from itertools import product

import numpy as np
import pygame
import pytest
from PIL import Image

from game.cli import main
from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.run.solved_level import prepare
from game.core.watch.views import OWN, RACE, View, view_named
from game.storage.files import export
from game.storage.save.settings import Settings
from game.ui.feedback import Feedback
from game.ui.look.theme import theme_for
from game.ui.scenes.auto_solve.film import render_frame
from game.ui.scenes.auto_solve.stage import Stage
from game.ui.shell import destinations as to
from tests.support.maps import drawn
from tests.support.tutorial import search_files


def watch(driver, source, view="astar"):
    level = Level("Test", source) if hasattr(source, "walls") else build(source)
    driver.app.stack.go(to.AutoSolve(level, view_named(view)))
    driver.settle()
    return driver.scene


def tile(viewer, at):
    return viewer.stage.focus.board.camera.pixel(at)


def picture(driver):
    driver.wait(0.2)
    return pygame.surfarray.array3d(driver.app.window.get_surface())


def test_it_searches_traces_back_runs_the_route_and_stops(driver):
    viewer = watch(driver, Recipe(width=5, height=4))
    (pane,) = viewer.stage.panes
    sentences = []
    driver.tap(*["up"] * 2)
    driver.until(lambda: sentences.append(pane.explanation()) or viewer.transport.finished)
    assert [word for word in ("Expanded", "traced back", "autopilot") if any(word in said for said in sentences)] == [
        "Expanded",
        "traced back",
        "autopilot",
    ]
    assert (pane.run_view.run.won, pane.run_view.run.ticks) == (True, viewer.stage.solved.best.ticks)
    driver.tap("space")
    assert viewer.transport.playing
    assert not viewer.transport.at_end


@pytest.mark.parametrize("views", range(8))
def test_a_step_forwards_and_back_gives_the_same_picture(driver, views):
    watch(driver, Recipe(width=6, height=4, loops=0.2))
    driver.tap(*["v"] * views, *["right"] * 9)
    before = picture(driver)
    driver.tap("right")
    assert (picture(driver) != before).any()
    driver.tap("left")
    assert (picture(driver) == before).all()


def test_speeds_run_from_a_step_a_second_to_the_whole_in_a_second(driver):
    transport = watch(driver, Recipe()).transport
    driver.tap("space", *["down"] * 15)
    assert transport.speed == 1
    driver.tap(*["up"] * 15)
    assert transport.speed == transport.length


def test_the_timeline_is_dragged(driver):
    transport = watch(driver, Recipe()).transport
    driver.tap("space")
    bar = transport._bar
    driver.drag(driver.pixel(bar.midleft), driver.pixel(bar.move(0, -200).center))
    assert transport.position == pytest.approx(transport.length / 2, abs=2)


def test_prim_and_kruskal_both_end_on_the_levels_maze(driver):
    viewer = watch(driver, Recipe("kruskal", 7, 5, seed=3, loops=0.2), "both")
    driver.tap(*["up"] * 15)
    driver.until(lambda: viewer.transport.finished)
    assert [pane.title for pane in viewer.stage.panes] == ["Prim", "Kruskal"]
    assert all(np.array_equal(pane.board._walls, viewer.stage.solved.level.maze.walls) for pane in viewer.stage.panes)


def test_any_two_generators_are_compared_in_a_shape(driver):
    viewer, seen = watch(driver, Recipe(width=9, height=8, shape="heart"), "both"), set()
    for key in ["leftbracket"] * 6 + ["rightbracket"] * 6:
        driver.tap(key)
        for step in (viewer.stage.steps // 2, viewer.stage.steps):
            viewer.transport.seek(step)
            driver.frames()
        assert all(re.fullmatch(r"dead ends \d+ .* route \d+", pane.counts()) for pane in viewer.stage.panes)
        seen |= set(enumerate(viewer.stage.view.names))
    assert seen == set(product((0, 1), GENERATORS))


def test_a_tile_is_inspected_by_keys_or_by_mouse(driver):
    viewer = watch(driver, drawn("S...E"))
    driver.tap("left", "right", "right", "i", "right", "right")
    assert (
        viewer.stage.panes[0].describe(viewer.cursor.tile) == "(2, 0) is open:  f = 4,  g = 2,  h = 2,  parent (1, 0)"
    )
    driver.point(tile(viewer, (4, 0)))
    assert viewer.stage.panes[0].describe(viewer.cursor.tile) == "(4, 0) has not been reached."


@pytest.mark.parametrize(
    ("view", "written", "described"),
    [
        (View(("dijkstra",)), ["0", "1"], "g = 1"),
        (View(("greedy",)), ["3", "2"], "g = 1,  h = 2"),
        (View(weight=2), ["6", "0+2×3", "5", "1+2×2"], "f = 5,  g = 1,  h = 2"),
    ],
)
def test_a_tile_shows_only_the_numbers_that_its_search_uses(driver, view, written, described):
    stage, texts = Stage(prepare(Level("Test", drawn("S..E"))), view, Settings(), Feedback()), []
    stage.seek(1)
    stage.focus._draw_number = lambda canvas, place, text, plate: texts.append(text)
    render_frame(stage, theme_for("", 0))
    assert texts == written
    assert stage.focus.describe((1, 0)) == f"(1, 0) is open:  {described},  parent (0, 0)"


def test_the_first_picture_is_the_same_as_the_next(driver):
    stage = Stage(prepare(Level("Test", drawn("S..E"))), View(), Settings(), Feedback())
    assert render_frame(stage, theme_for("", 0)) == render_frame(stage, theme_for("", 0))


def test_a_dead_search_says_so(driver):
    (pane,) = watch(driver, drawn("S.#E")).stage.panes
    driver.until(lambda: driver.scene.transport.finished)
    assert "no route" in pane.explanation()


def test_the_counts_on_screen_are_the_commands_with_mud_too(driver, tmp_path, capsys):
    level = build(Recipe(width=8, height=5, loops=0.2, mud=9))
    export(level, path := tmp_path / "mud.toml")
    viewer = watch(driver, level.maze, "race")
    viewer.transport.seek(viewer.stage.steps)
    driver.frames()
    for name, pane in zip(RACE.names, viewer.stage.panes, strict=True):
        main(["solve", str(path), "--solver", name, "--json"])
        answer = json.loads(capsys.readouterr().out)
        assert pane.counts().startswith("expanded {expanded}  ·  route {ticks}".format(**answer))
        assert pane.route.moves == answer["moves"]


@pytest.mark.parametrize(
    "rules", [["hunter"], ["ice"], ["gates"], ["chargers"], ["hunter", "ice", "gates", "chargers"]]
)
def test_it_shows_and_wins_with_every_rule(driver, rules):
    recipe = Recipe(width=7, height=5, loops=0.2, dashes=1, gems=1, **dict.fromkeys(rules, 1))
    viewer = watch(driver, recipe, "race")
    driver.tap(*["up"] * 15)
    driver.until(lambda: viewer.transport.finished)
    runs, par = [pane.run_view.run for pane in viewer.stage.panes], viewer.stage.solved.best.ticks
    assert all(run.won for run in runs)
    assert runs[0].ticks == runs[1].ticks == par


def test_the_weight_changes_the_search_and_its_sums(driver):
    viewer = watch(driver, drawn("....S...E"))
    driver.tap("leftbracket", "leftbracket")
    assert viewer.stage.focus.counts().startswith("expanded 9")
    driver.tap(*["rightbracket"] * 4)
    assert viewer.stage.focus.counts().startswith("expanded 5")
    assert viewer.stage.focus.queue().rows == [((3, 0), "f = 1 + 2 × 5 = 11")]


def test_the_search_follows_the_ends_and_walls_as_they_are_dragged(driver):
    viewer = watch(driver, drawn("S....E\n......"))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=tile(viewer, (5, 0)), button=1)
    driver.post(pygame.MOUSEMOTION, pos=tile(viewer, (3, 0)), buttons=(1, 0, 0))
    driver.frames()
    assert viewer.stage.focus.route.ticks == 3
    driver.post(pygame.MOUSEBUTTONUP, pos=tile(viewer, (3, 0)), button=1)
    driver.click(tile(viewer, (2, 0)))
    assert viewer.stage.focus.route.ticks == 5
    driver.drag(tile(viewer, (1, 0)), tile(viewer, (1, 1)))
    assert viewer.stage.focus.route is None


def test_keys_carry_an_end_and_change_a_wall(driver):
    viewer = watch(driver, drawn("S..#E"))
    driver.tap("i", "space", "right", "space", "right", "right", "space")
    assert (viewer.cursor.maze.start, viewer.stage.focus.route.moves) == ((1, 0), "RRR")


def test_an_edit_made_from_it_is_followed(driver):
    viewer = watch(driver, drawn("S...E\n....."))
    driver.tap("e")
    driver.click(driver.scene.session.view.board.camera.pixel((2, 0)))
    driver.app.stack.close(driver.scene)
    driver.choose("Leave without saving")
    assert driver.scene is viewer
    assert viewer.stage.focus.route.ticks == 6


def test_a_maze_pasted_into_the_editor_is_followed_and_not_the_draft_that_it_replaced(driver):
    viewer = watch(driver, drawn("S...E\n....."))
    driver.tap("e")
    driver.click(driver.scene.session.view.board.camera.pixel((2, 0)))
    pygame.scrap.put_text("#####\n#S.E#\n#####")
    driver.ctrl("v")
    driver.choose("Leave without saving")
    driver.tap("escape")
    driver.choose("Leave the editor")
    assert driver.scene is viewer
    assert viewer.stage.focus.route.ticks == 2


def test_a_maze_too_large_to_trace_has_its_route_painted(driver, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.auto_solve.stage.WATCHED_TILES", 4)
    for rows in ("#S.\n##.\nE..", "#S~\n##.\nE.."):
        viewer = watch(driver, drawn(rows), "race")
        driver.until(lambda viewer=viewer: viewer.transport.finished)
        assert viewer.stage.focus._tints.tolist() == [[0, 0, 1], [0, 0, 1], [1, 1, 1]]
        driver.tap("left", "left")
        assert viewer.stage.focus._tints.tolist() == [[0, 0, 1], [0, 0, 1], [0, 0, 1]]


def test_a_still_and_a_gif_are_saved_and_the_step_on_screen_stays(driver, home):
    viewer = watch(driver, drawn("S..E"))
    driver.tap("right", "right")
    before = picture(driver)
    for label in ("This step, as a picture", "Every step, as a GIF"):
        driver.ctrl("s")
        driver.choose(label)
        driver.until(lambda: driver.scene is viewer)
    with Image.open(home / "pictures/test-1.png") as still, Image.open(home / "pictures/test-1.gif") as animation:
        assert still.size == animation.size == (1280, 720)
        assert animation.n_frames == viewer.stage.steps + 1
    driver.app.feedback.say("")
    driver.wait(0.5)
    assert (picture(driver) == before).all()


def test_a_search_past_its_budget_is_followed_by_the_solvers_route(driver, monkeypatch):
    monkeypatch.setattr("game.core.watch.search_trace.MAX_WATCHED_STATES", 4)
    (pane,) = watch(driver, drawn("S.....*E")).stage.panes
    driver.until(lambda: driver.scene.transport.finished)
    assert pane.counts() == "expanded 4  ·  gave up"
    assert "the game's own solver" in pane.explanation()
    assert pane.run_view.run.won


@pytest.mark.parametrize(("view", "verdict"), [("astar", "None is faster"), ("dfs", "no proven par")])
def test_a_level_with_no_proven_par_is_shown(driver, monkeypatch, view, verdict):
    monkeypatch.setattr("game.core.search.state_graph.MAX_FLOOR_TILES", 2)
    viewer = watch(driver, drawn("S.*E"), view)
    driver.until(lambda: viewer.transport.finished)
    assert not viewer.stage.solved.proven
    assert viewer.stage.focus.run_view.run.won
    assert verdict in viewer.stage.focus.explanation()


def test_a_search_file_is_shown_raced_against_astar_and_run_again_after_an_edit(driver, tmp_path):
    (file := tmp_path / "mine.py").write_text(search_files()["bfs.py"], "utf-8")
    driver.app.stack.go(to.AutoSolve(Level("Test", drawn("....S...E")), View((OWN,), search_file=str(file))))
    driver.settle()
    viewer = driver.scene
    driver.tap("right", "right")
    assert viewer.stage.focus.explanation() == "Asked for the successors of (3, 0), and opened 1."
    driver.tap("v")
    viewer.transport.seek(viewer.stage.steps)
    driver.frames()
    assert [(pane.title, pane.counts()) for pane in viewer.stage.panes] == [
        ("mine.py", "expanded 8  ·  route 4"),
        ("A*", "expanded 5  ·  route 4"),
    ]
    driver.click(tile(viewer, (6, 0)))
    driver.until(lambda: not viewer.stage.focus.route)
    driver.frames()
    assert viewer.stage.focus.explanation() == "The search returned None."


def test_new_maze_keeps_the_view(driver):
    viewer = watch(driver, Recipe(width=5, height=4, seed=8))
    driver.tap("v", "n")
    assert (viewer.stage.view.names, viewer.stage.recipe.seed, len(driver.app.scenes)) == (("dijkstra",), 9, 2)
