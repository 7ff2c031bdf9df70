"""What the board shows of the controls' intent, and of where the runner has been."""

import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.run.run import Run
from game.ui.board.camera import Camera
from game.ui.board.explored import Explored
from game.ui.board.overlays import Minimap
from tests.support.maps import drawn
from tests.support.players import best_route


def picture_of(driver, tile):
    camera = driver.scene.run_view.board.camera
    box = pygame.Rect(0, 0, camera.tile * 0.8, camera.tile * 0.8).move_to(center=camera.pixel(tile))
    return pygame.image.tobytes(driver.app.canvas().surface.subsurface(box), "RGB")


@pytest.fixture(autouse=True)
def _nothing_idly_moves(driver):
    driver.app.settings.reduced_motion, driver.app.settings.trail = True, False


def test_the_next_stop_and_then_its_waiting_press_are_marked(driver):
    driver.play(drawn("S..........\n########.##\n########E##"))
    driver.wait(1)
    bare = picture_of(driver, (8, 0))
    driver.tap("right")
    driver.frames(12)
    marked = picture_of(driver, (8, 0))
    driver.tap("down")
    driver.frames(4)
    assert len({bare, marked, picture_of(driver, (8, 0))}) == 3


def test_a_dash_shows_its_landing_before_it_is_spent(driver):
    driver.play(drawn("S.......\n########\nE######.", dashes=1))
    driver.wait(1)
    driver.tap("right")
    driver.frames(12)
    bare = picture_of(driver, (7, 1.7))
    driver.down("space")
    driver.tap("down")
    driver.frames(4)
    assert picture_of(driver, (7, 1.7)) != bare
    assert driver.run.state.movement.dashes == 1


def test_fog_keeps_the_walls_that_were_seen_through_a_retry_but_not_the_sentries(driver):
    maze = drawn(
        "\n".join(["#" * 41, "#E.S" + "." * 36 + "#", "#" * 41, "#" + "." * 39 + "#", "#" * 41]), sentries=[[(30, 3)]]
    )
    driver.play(Level("Fog", maze, fog=True))
    driver.wait(1)
    unseen = picture_of(driver, (30, 2))
    driver.tap("right")
    driver.wait(2.5)
    assert driver.scene.run_view.sees((33, 3))
    driver.tap("r")
    driver.wait(1)
    assert picture_of(driver, (30, 2)) != unseen
    assert not driver.scene.run_view.sees((30, 3))


@pytest.mark.parametrize("fog", [False, True])
def test_a_minimap_lit_step_by_step_equals_one_painted_at_once(driver, fog):
    maze = build(Recipe(width=60, height=40, seed=1)).maze
    canvas, camera, explored = driver.app.canvas(), Camera(maze.width, maze.height), Explored(maze)
    camera.aim(canvas, canvas.body)
    run, stepwise = Run(maze, best_route(maze).moves), Minimap(maze, explored, fog)

    def shown(minimap):
        minimap.draw(canvas, camera, maze.start, run.states[0])
        return pygame.image.tobytes(canvas.surface, "RGB")

    at_first = shown(stepwise)
    for state in run.states:
        explored.visit(state.at)
        stepwise.draw(canvas, camera, maze.start, run.states[0])
    assert at_first != shown(stepwise) == shown(Minimap(maze, explored, fog))
