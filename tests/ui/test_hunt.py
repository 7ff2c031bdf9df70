import pygame
import pytest

from game.core.level import Level
from game.core.model.tiles import ahead
from game.core.modes.hunt import HUNT_BOARD, RELEASED_HUNT, HuntMode
from game.core.modes.hunt_rounds import hunt_level
from game.storage.save.rows import Score
from game.ui.scenes.arcade.arcade import Arcade
from game.ui.scenes.arcade.escape_replay import CAPTURE_SECONDS, PANIC_GAP
from game.ui.scenes.arcade.final_score import FinalScore
from game.ui.shell import destinations as to
from tests.storage.saves import install
from tests.support.driver import Driver
from tests.support.maps import drawn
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


def get_caught(driver):
    """Stand still until a life is lost, or run at a foe that does not come."""
    lives = driver.scene.mode.lives
    driver.ready()
    driver.wait(0.1)
    live = driver.scene.live
    while not live.over:
        state = live.run.state
        towards = live.run.maze.terrain(False).first_step(state.at, next(filter(None, state.foes.tiles)))
        runs = state.tick > 200 and not state.foes.power
        live.plan.append(next((way for way in "UDLR" if runs and ahead(state.at, way) == towards), "."))
        live.advance(1 / 16)
    driver.until(lambda: driver.scene.escape_replay)
    assert driver.scene.mode.lives == lives - 1


def hunt_on(driver, grid):
    driver.app.stack.go(to.Play(Level("Test", drawn(grid)), HuntMode(SEED)))
    driver.settle()


def wait_for_the_search(driver):
    """Let the thread finish, since a test's frames take far less time than they stand for."""
    driver.scene.escape_replay._job.poll(30)


def test_a_typed_seed_is_played_to_the_last_life_and_again(hunt):
    first = hunt.scene.level.maze.fingerprint
    assert first == hunt_level(SEED, 0).maze.fingerprint
    assert ("Best", "90,000") in hunt.scene.hud_data().columns
    clear_mazes(hunt, 1)
    mode = hunt.scene.mode
    for lives in (2, 1, 0):
        get_caught(hunt)
        next_round(hunt)
        assert mode.lives == lives
    assert (hunt.screen, hunt.app.store.suspended()) == (FinalScore, None)
    assert [(row.score, row.mazes, row.seed) for row in hunt.app.store.scores(HUNT_BOARD)][1:] == [
        (mode.score, 1, SEED)
    ]
    hunt.choose("Same seed")
    assert (hunt.scene.level.maze.fingerprint, hunt.scene.mode.lives, hunt.scene.mode.score) == (first, 3, 0)


def test_a_capture_costs_a_life_and_there_is_no_help(hunt):
    hunt.scene.live.wait()
    hunt.wait(0.1)
    hunt.tap("h", "tab", "backspace")
    run = hunt.run
    next_round(hunt)
    assert (run.state.caught, run.hints_taken, run.autopilot) == (True, 0, False)
    assert (hunt.scene.mode.lives, hunt.scene.mode.round) == (2, 1)


def test_the_first_maze_is_made_while_the_rules_are_read(driver):
    driver.choose("Hunt")
    lobby = driver.scene
    lobby._job.poll(30)
    driver.choose("Begin")
    assert driver.scene.solved is lobby._first_levels[driver.scene.mode.seed]


def test_retry_costs_no_life_however_often_it_is_pressed(hunt):
    scene = hunt.scene
    hunt.ready()
    hunt.wait(0.1)
    hunt.tap("r", "r", "r")
    hunt.choose("Keep playing")
    assert (hunt.scene, scene.mode.lives, scene.mode.round, scene.mode.done) == (scene, 3, 0, False)


def test_the_offer_to_continue_names_the_mode_once(hunt):
    clear_mazes(hunt, 1)
    hunt.home()
    hunt.choose("Hunt")
    hunt.choose("Begin")
    assert hunt.scene.words.count("Hunt") == 1


def test_starting_again_keeps_the_score_and_the_seed(hunt):
    clear_mazes(hunt, 1)
    score, depth = hunt.scene.mode.score, len(hunt.app.scenes)
    hunt.tap("r")
    hunt.choose("Start again")
    assert (hunt.scene.mode, len(hunt.app.scenes), hunt.app.store.suspended()) == (HuntMode(SEED), depth, None)
    assert [row.score for row in hunt.app.store.scores(HUNT_BOARD)] == [90_000, score]


def test_a_round_with_no_lesson_counts_down_and_leaves_the_score_in_its_place(driver):
    driver.app.stack.go(to.Play(Level("Test", hunt_level(SEED, 0).maze), HuntMode(SEED)))
    driver.settle()
    assert (driver.scene.live.countdown > 1, driver.scene.hud_data().clock) == (True, "0")


def test_a_round_with_a_lesson_waits_for_the_first_move_even_after_a_pause(hunt):
    hunt.wait(3)
    hunt.tap("escape")
    hunt.choose("Resume")
    hunt.wait(1)
    assert hunt.run.ticks == 0
    hunt.steer(hunt.scene.solved.best.moves[:1])
    hunt.wait(1)
    assert hunt.run.ticks > 8


def test_a_key_held_from_the_last_round_does_not_start_one_with_a_lesson(hunt):
    get_caught(hunt)
    for key in ("up", "down", "left", "right"):
        hunt.down(key)
    next_round(hunt)
    hunt.wait(3)
    assert (bool(hunt.scene.level.lesson), hunt.run.ticks) == (True, 0)


def test_after_a_capture_the_escape_plays_and_scores_nothing(hunt):
    get_caught(hunt)
    wait_for_the_search(hunt)
    replay, score = hunt.scene.escape_replay, hunt.scene.mode.score
    hunt.wait(CAPTURE_SECONDS + 0.1)
    assert (replay.showing, replay.escape.run.won) == (True, True)
    next_round(hunt)
    assert (hunt.scene.mode.score, hunt.scene.mode.lives, hunt.scene.mode.cleared) == (score, 2, 0)


@pytest.mark.parametrize("key", ["x", "up", "space", "r"])
def test_a_fresh_key_skips_the_escape_but_keys_pressed_in_panic_do_not(hunt, key):
    get_caught(hunt)
    wait_for_the_search(hunt)
    replay = hunt.scene.escape_replay
    hunt.down("left")
    for _ in range(5):
        hunt.tap(key)
        hunt.wait(0.2)
    hunt.wait(PANIC_GAP)
    assert (replay.showing, replay.done) == (True, False)
    hunt.tap(key)
    assert (replay.done, hunt.screen) == (True, Arcade)


def test_no_escape_is_shown_where_there_was_none(driver):
    hunt_on(driver, "S.H.E")
    get_caught(driver)
    wait_for_the_search(driver)
    replay = driver.scene.escape_replay
    next_round(driver)
    assert not replay.showing


def test_a_dead_end_costs_a_life_so_that_no_game_is_stuck(driver):
    hunt_on(driver, "E.S>..")
    driver.ready()
    driver.steer("RR")
    next_round(driver)
    assert driver.scene.mode.lives == 2


def test_a_hunt_saved_by_version_2_goes_on_and_its_score_stays_on_the_old_board():
    install("database-2-hunt.db")
    driver = Driver((800, 600))
    driver.choose("Continue")
    mode = driver.scene.mode
    assert (mode.score, mode.lives, mode.round, driver.run.state.gems.bit_count()) == (3400, 2, 3, 1)
    driver.ready()
    driver.scene.live.plan.extend(driver.scene.solved.solver.solve(driver.run.state).route.moves)
    next_round(driver)
    assert (mode.lives, mode.round, mode.cleared, driver.scene.level.recipe) == (2, 4, 3, hunt_level(7, 4).recipe)
    assert [row.score for row in driver.app.store.scores(RELEASED_HUNT)] == [3400]
    driver.close()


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
