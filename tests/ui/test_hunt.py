import pygame
import pytest

from game.core.modes.hunt import HUNT_BOARD
from game.core.modes.hunt_rounds import hunt_level
from game.storage.save.rows import Score
from game.ui.scenes.arcade.arcade import Arcade
from game.ui.scenes.arcade.final_score import FinalScore
from tests.support.driver import Driver
from tests.tools.chapters.arcade import clear_mazes

SEED = 7


@pytest.fixture
def hunt(driver):
    driver.app.store.add_score(HUNT_BOARD, Score(90_000, 20, "2026-01-01", False, 1))
    driver.choose("Hunt")
    driver.fill_in("Seed", str(SEED))
    driver.choose("Begin")
    return driver


def next_round(driver):
    solved = driver.scene.solved
    driver.until(lambda: driver.screen != Arcade or driver.scene.solved is not solved)


def test_a_typed_seed_is_played_to_the_last_life_and_again(hunt):
    first = hunt.scene.level.maze.fingerprint
    assert first == hunt_level(SEED, 0).maze.fingerprint
    assert ("Best", "90,000") in hunt.scene.hud_data().columns
    clear_mazes(hunt, 1)
    mode = hunt.scene.mode
    for lives in (2, 1, 0):
        hunt.ready()
        hunt.wait(0.1)
        hunt.tap("r")
        next_round(hunt)
        assert mode.lives == lives
    assert (hunt.screen, hunt.app.store.suspended()) == (FinalScore, None)
    assert [(row.score, row.mazes, row.seed) for row in hunt.app.store.scores(HUNT_BOARD)][1:] == [
        (mode.score, 1, SEED)
    ]
    hunt.choose("Same seed")
    assert (hunt.scene.level.maze.fingerprint, hunt.scene.mode.lives, hunt.scene.mode.score) == (first, 3, 0)


def test_a_capture_costs_a_life_and_there_is_no_help(hunt):
    hunt.ready()
    hunt.wait(0.1)
    hunt.tap("h", "tab", "backspace")
    run = hunt.run
    next_round(hunt)
    hunt.tap("r")  # too late for the last round, and not meant for this one
    assert (run.state.caught, run.hints_taken, run.autopilot) == (True, 0, False)
    assert (hunt.scene.mode.lives, hunt.scene.mode.round) == (2, 1)


@pytest.mark.parametrize("moves", [slice(-3), slice(None)], ids=["half way", "between rounds"])
def test_a_hunt_that_is_continued_scores_nothing_twice(hunt, moves):
    hunt.ready()
    hunt.steer(hunt.scene.solved.best.moves[moves])
    left = hunt.scene.mode
    hunt.post(pygame.QUIT)
    hunt.frames()
    again = Driver((800, 600))
    again.choose("Continue")
    again.wait(0.6)
    assert left.score > 0
    assert (again.scene.mode.score, again.scene.mode.lives, again.scene.mode.round) == (left.score, 3, left.cleared)
    again.close()


@pytest.mark.parametrize("typed", ["-1", "seven", "1000000000", "²"])
def test_a_bad_seed_is_refused(driver, typed):
    driver.choose("Hunt")
    seed = driver.scene.seed
    driver.fill_in("Seed", typed)
    assert driver.scene.seed == seed
