import pygame
import pytest
from pygame import FRect

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.versus.match import Setup
from game.formats.replay import read_replay
from game.ui.input.gamepad import PadButton
from game.ui.scenes.race.panes import shares_a_view
from game.ui.scenes.race.racing import RacePause, Racing
from game.ui.scenes.race.results import RaceResults
from tests.support.maps import drawn
from tests.tools.chapters.two_players import hurry, race
from tests.ui.test_controls import press_button


def off(driver, grid, setup=None, **rules):
    racing = race(driver, setup, Level("Test", drawn(grid, **rules)))
    hurry(driver, lambda: racing.race.clock >= 0)
    return racing


def results(driver):
    hurry(driver, lambda: driver.screen == RaceResults)
    return driver.scene.verdict


def test_each_half_of_the_keyboard_runs_and_dashes_for_its_own_player(driver, home):
    racing = off(driver, "E#S#E\n##.##\n##E##", dashes=1)
    driver.down("rshift")
    driver.tap("s", "left")
    assert results(driver) == "Player 2 wins!"
    kept = [read_replay(path.read_text())[1] for path in sorted((home / "replays").glob("latest-race-*"))]
    assert [(run.won, run.commands.strip(".")) for run in kept] == [(True, "DD"), (True, "l")]
    assert racing.match.wins == [0, 1]


def test_a_pad_pauses_a_race_of_two(driver):
    off(driver, "S..E")
    press_button(driver, PadButton.START)
    assert driver.scene.title == "Paused"


def test_the_menu_sets_a_match_up_and_remembers_it(driver):
    driver.choose("Two players", "Player 2", "Mazes", "Head start", "Begin")
    chosen = driver.scene.match.setup
    assert chosen == Setup(second="Gentle", mazes="Normal", head_start=3)
    driver.tap("escape")
    driver.choose("Leave", "Two players")
    assert driver.scene.setup == chosen


def test_a_dropped_maze_can_be_raced(driver, tmp_path):
    (path := tmp_path / "maze.toml").write_text('format = 1\nname = "Dropped"\ngrid = "S.E"')
    driver.drop(path)
    driver.choose("Two players", "Begin")
    assert driver.scene.prepared.solved.best.moves == "RR"


def test_keys_held_through_the_countdown_start_both_on_the_same_tick(driver):
    race(driver, level=Level("Test", drawn("S....E")))
    driver.down("d")
    driver.down("right")
    driver.frames()
    assert results(driver) == "A dead heat!"


def test_a_head_start_holds_the_other_back(driver):
    racing = off(driver, "S....E", Setup(head_start=-3))
    driver.down("d")
    driver.tap("right")
    assert racing.news(0) == "Starts in 3"
    assert (results(driver), racing.race.lanes[0].finish) == ("Player 2 wins!", 48 + 5)


def test_two_pads_race_and_pulling_one_out_pauses(driver):
    racing = off(driver, "E..S..E")
    for pad, lean in ((4, -32767), (9, 32767)):
        driver.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=0, value=lean)
    driver.wait(0.1)
    driver.post(pygame.JOYDEVICEREMOVED, instance_id=9)
    driver.frames()
    assert (driver.screen, [lane.run.moves[-1] for lane in racing.race.lanes]) == (RacePause, ["L", "R"])


def test_a_caught_player_can_still_win(driver):
    racing = off(driver, "E#S...H\n.#.####\n...####")
    driver.tap("d")
    hurry(driver, lambda: racing.race.lanes[0].earlier and not racing.race.wait(0))
    driver.tap("s")
    assert results(driver) == "Player 1 wins!"


def test_against_the_computer_either_set_of_keys_plays_a_whole_match(driver):
    racing = off(driver, "S........E", Setup(first="Gentle"))
    for key in ("d", "right", "d"):
        hurry(driver, lambda: racing.race.clock >= 0)
        driver.tap(key)
        verdict = results(driver)
        driver.tap("space")
    assert (verdict, driver.screen, racing.match.wins) == ("Player 2 wins the match!", Racing, [0, 0])


def test_keys_that_are_still_being_pressed_do_not_skip_the_results(driver):
    off(driver, "SE")
    driver.tap("d", "right")
    driver.until(lambda: driver.screen == RaceResults)  # through the main loop, which sets the guard
    driver.tap("up", "space")
    assert driver.screen == RaceResults


@pytest.mark.parametrize(
    ("level", "shared"),
    [
        (Level("Small", drawn("S*aAE")), True),
        (Level("Hunted", drawn("E.S.H")), False),
        (Level("Gated", drawn("So=E")), False),
        (build(Recipe(width=50, height=20)), False),
    ],
)
def test_one_view_where_it_is_readable(level, shared):
    assert shares_a_view(level, FRect(0, 0, 1280, 536)) is shared
