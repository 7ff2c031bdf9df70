import pygame

from game.core.level import Level
from game.core.modes.rush import CAUGHT_TICKS, RELEASED_RUSH, RUSH_BOARD, START_TICKS, RushMode
from game.core.run.run import HINT_TICKS, clock_text
from game.core.run.solved_level import prepare
from game.storage.save.rows import Score
from game.ui.scenes.arcade.final_score import FinalScore
from game.ui.shell import destinations as to
from tests.support.driver import Driver
from tests.support.maps import drawn


def clear_a_maze(driver):
    solved = driver.scene.solved
    driver.ready()
    driver.steer(solved.best.moves)
    driver.until(lambda: driver.scene.solved is not solved)
    return solved


def test_mazes_follow_each_other_by_turns_and_the_score_is_kept(driver):
    driver.choose("Rush")
    algorithms = [clear_a_maze(driver).level.algorithm for _ in range(3)]
    rush = driver.scene.mode.rush
    assert (algorithms, rush.multiplier) == (["prim", "kruskal", "prim"], 4)
    assert rush.ticks_left > START_TICKS
    rush.ticks_left = 8
    driver.ready()
    assert driver.scene.urgent
    driver.until(lambda: driver.screen == FinalScore)
    assert [(row.score, row.mazes) for row in driver.app.store.scores(RUSH_BOARD)] == [(rush.score, 3)]
    assert driver.app.store.suspended() is None


def test_a_hint_and_a_capture_cost_time_and_there_is_no_autopilot(driver):
    solved = prepare(Level("Guarded", drawn("S......E\n####.###", sentries=[[(4, 0), (4, 0), (4, 1)]])))
    driver.app.stack.go(to.Play(solved, RushMode(1)))
    driver.settle()
    driver.ready()
    driver.steer("R")
    driver.tap("tab", "h")
    driver.steer("RR.R")  # the hint stops the runner short of the sentry
    caught = driver.run
    assert not caught.autopilot
    assert driver.scene.mode.rush.ticks_left == START_TICKS - caught.state.tick - HINT_TICKS - CAUGHT_TICKS
    driver.wait(0.5)
    assert driver.run is not caught


def test_a_rush_goes_on_after_the_window_was_closed_once_and_only_once(driver):
    driver.choose("Rush")
    clear_a_maze(driver)
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:2])
    left = driver.scene
    driver.post(pygame.QUIT)
    driver.frames()
    again = Driver()
    again.choose("Continue")
    assert (again.scene.mode.rush, again.run.commands) == (left.mode.rush, left.live.run.commands)
    again.scene.mode.rush.ticks_left = 1
    again.until(lambda: again.screen == FinalScore)
    assert again.app.store.suspended() is None
    again.close()


def test_a_rush_that_is_left_keeps_its_score_in_one_row(driver):
    driver.choose("Rush")
    for cleared in (1, 2):
        clear_a_maze(driver)
        driver.tap("escape")
        driver.choose("Leave")
        assert [row.mazes for row in driver.app.store.scores(RUSH_BOARD)] == [cleared]
        driver.choose("Continue")


def test_a_last_dash_does_not_skip_the_score(driver):
    driver.choose("Rush")
    driver.scene.mode.rush.ticks_left = 1
    driver.until(lambda: driver.scene.mode.rush.over)
    for _ in range(8):
        driver.tap("space")
        driver.wait(0.1)
    driver.wait(1)
    assert driver.screen == FinalScore


def test_the_target_and_the_best_are_shown_and_old_scores_stand_apart(driver):
    driver.app.store.add_score(RUSH_BOARD, Score(1_200, 3, "2026-01-02", False, 1))
    driver.app.store.add_score(RELEASED_RUSH, Score(9_900, 9, "2026-01-01", False, 1))
    driver.choose("Rush")
    scene, par = driver.scene, driver.scene.solved.best.ticks
    assert ("Best", "1,200") in scene.hud_data().columns
    assert scene.mode.meter(par).caption == f"Target {clock_text(2 * par + 16)} for ×2"
    driver.home()
    driver.choose("Records")
    driver.tap("tab", "return")
    assert driver.scene.boards[1].title == "Rush, old rules"
