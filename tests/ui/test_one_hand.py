"""Play with one key at a time, and with the mouse alone."""

import pytest

from game.core.level import Level
from game.ui.input.actions import Action
from game.ui.scenes.play.pause import Pause
from game.ui.scenes.results.results import Results
from game.ui.shell import destinations as to
from tests.support.maps import drawn

FORK = """
    #########
    #S......#
    ###.###.#
    #...#E..#
    #########
"""


def click_tile(driver, tile):
    driver.wait(0.3)
    driver.click(driver.scene.run_view.board.camera.pixel(tile))
    driver.wait(1)


def click_prompt(driver, action):
    box = next(box for box, target in driver.app._prompt_bar._targets if target is action)
    driver.click(driver.pixel(box.center))
    driver.wait(0.2)


def moves(driver):
    return driver.run.commands.replace(".", "")


@pytest.fixture(params=[False, True], ids=["real time", "turn-based"])
def playing(driver, request):
    driver.app.change_setting("turn_based", request.param)
    driver.play(drawn(FORK, dashes=1))
    return driver


def test_a_tap_of_space_makes_the_next_direction_a_dash(playing):
    playing.tap("space")
    playing.wait(2)
    playing.tap("down")
    playing.wait(0.5)
    assert (moves(playing), playing.scene.live.steering.aiming) == ("d", False)


@pytest.mark.parametrize("keys", [("space", "space", "down"), ("space", "left", "down")])
def test_a_second_tap_or_another_direction_puts_the_dash_away(playing, keys):
    for key in keys:
        playing.tap(key)
        playing.wait(0.3)
    assert moves(playing) == ""


def test_clicks_on_ways_and_stops_win(playing):
    click_tile(playing, (3, 1))
    assert moves(playing) == "RR"
    click_tile(playing, (5, 3))  # it is also where a dash from the way there would land
    playing.until(lambda: playing.screen == Results)
    assert playing.app.scenes[-2].live.run.commands.replace(".", "") == "RRRRRRDDLL"


def test_the_mouse_dashes_rewinds_and_pauses(playing):
    click_tile(playing, (1, 3))
    assert moves(playing) == "d"
    click_prompt(playing, Action.REWIND)
    assert moves(playing) == ""
    click_prompt(playing, Action.BACK)
    assert playing.screen == Pause


def test_the_second_half_of_a_double_click_on_a_menu_moves_nothing(playing):
    playing.click(playing.scene.run_view.board.camera.pixel((3, 1)))
    playing.wait(1)
    assert playing.run.commands == ""


def test_the_mouse_steers_in_a_race(driver):
    driver.app.stack.go(to.Race(Level("Fork", drawn(FORK)), at_once=True))
    driver.settle()
    controller = driver.scene.controllers[1]
    driver.until(lambda: controller.live.started)
    driver.click(controller.run_view.board.camera.pixel((3, 1)))
    driver.wait(1)
    assert controller.live.run.state.at == (3, 1)


def test_a_click_on_the_runner_waits(playing):
    click_tile(playing, (1, 1))
    assert set(playing.run.commands) == {"."}


def test_a_click_is_kept_for_the_next_stop_however_far_it_is(driver):
    driver.play(drawn("S" + "." * 20 + "\n" + "#" * 19 + ".#\n" + "#" * 19 + "E#"))
    driver.tap("right")
    click_tile(driver, (19, 2))
    run = driver.run
    driver.until(lambda: run.won)
    assert run.commands == "R" * 19 + "DD"


def test_a_click_tries_again_after_a_capture(driver):
    driver.play(drawn("E.S.H"))
    click_tile(driver, (2, 0))
    driver.wait(1)
    assert driver.run.state.caught
    click_tile(driver, (0, 0))
    assert not driver.run.state.caught


@pytest.mark.parametrize(("steps", "ticks"), [(0, 32), (1, 19), (2, 11)])
def test_each_game_speed(driver, steps, ticks):
    driver.choose("Settings")
    driver.focus("Game speed")
    driver.tap(*["right"] * steps)
    driver.home()
    driver.play(drawn("S" + "." * 40 + "E"))
    driver.tap("right")
    driver.wait(2)
    assert (int(driver.scene.live.clock), driver.run.slow) == (ticks, steps > 0)
