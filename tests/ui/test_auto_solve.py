import numpy as np
import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.ui.shell import destinations as to
from tests.maps import drawn


def watch(driver, source):
    driver.app.stack.go(to.AutoSolve(Level("Test", source) if hasattr(source, "walls") else build(source)))
    driver.settle()
    return driver.scene


def picture(driver):
    driver.wait(0.2)
    return pygame.surfarray.array3d(driver.app.window.get_surface())


def test_it_searches_traces_back_runs_the_route_and_stops(driver):
    viewer = watch(driver, Recipe(width=5, height=4))
    (pane,) = viewer.panes
    sentences = []
    driver.tap(*["up"] * 2)
    driver.until(lambda: sentences.append(pane.sentence()) or viewer.transport.finished)
    assert [word for word in ("Expanded", "traced back", "autopilot") if any(word in said for said in sentences)] == [
        "Expanded",
        "traced back",
        "autopilot",
    ]
    assert (pane.run_view.run.won, pane.run_view.run.ticks) == (True, viewer.solved.best.ticks)
    driver.tap("space")
    assert viewer.transport.playing
    assert not viewer.transport.at_end


@pytest.mark.parametrize("views", range(7))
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


def test_both_generators_end_on_the_levels_maze(driver):
    watch(driver, Recipe("kruskal", 7, 5, seed=3))
    driver.tap(*["v"] * 6, *["up"] * 15)
    viewer = driver.scene
    driver.until(lambda: viewer.transport.finished)
    assert [pane.title for pane in viewer.panes] == ["Prim", "Kruskal"]
    assert all(np.array_equal(pane.board._walls, viewer.solved.level.maze.walls) for pane in viewer.panes)


def test_a_tile_is_inspected_by_keys_or_by_mouse(driver):
    viewer = watch(driver, drawn("S...E"))
    driver.tap("left", "right", "right", "i", "right", "right")
    assert viewer.panes[0].describe(viewer.cursor) == "(2, 0) is open:  f = 4,  g = 2,  h = 2,  parent (1, 0)"
    driver.point(viewer.panes[0].board.camera.pixel((4, 0)))
    assert viewer.panes[0].describe(viewer.cursor) == "(4, 0) has not been reached."


def test_legs_are_named_and_a_dead_search_says_so(driver):
    (pane,) = watch(driver, drawn("a.S.A.*.E")).panes
    assert pane.sentence().startswith("Leg 1 of 3, to a key.")
    (pane,) = watch(driver, drawn("S.#E")).panes
    driver.until(lambda: driver.scene.transport.finished)
    assert "no route" in pane.sentence()


def test_new_maze_keeps_the_view(driver):
    watch(driver, Recipe(width=5, height=4, seed=8))
    driver.tap("v", "n")
    assert (driver.scene.view.title, driver.scene.solved.level.recipe.seed, len(driver.app.scenes)) == (
        "Dijkstra",
        9,
        2,
    )
