"""The play screen says what a key costs before it is pressed, and shows no more than is of use."""

import pytest

from game.core.level import Level
from game.core.modes.level_mode import LevelMode
from game.core.run.medals import Medal
from game.storage.levels.campaign import campaign
from game.ui.scenes.results.results import Results
from game.ui.shell import destinations as to
from tests.support.maps import drawn

LANE = "S" + "." * 29 + "E"


def prompts(driver):
    return [prompt.label for prompt in driver.scene.prompts()]


def test_level_one_shows_one_prompt_besides_the_hint_and_no_algorithm(driver):
    driver.choose("Play")
    driver.ready()
    assert prompts(driver) == ["Run", "Hint +3 s"]
    assert list(filter(None, driver.scene.hud_data().labels)) == ["Level 1"]
    driver.steer(driver.scene.solved.best.moves[:6])
    assert prompts(driver) == ["Hint +3 s", "Pause"]


def test_where_rewind_is_not_offered_its_first_press_only_says_the_cost(driver):
    driver.choose("Play")
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:20])
    run = driver.run
    driver.tap("z")
    assert (driver.run, "no medal" in driver.app.feedback.toast) == (run, True)
    assert "Rewind (no medal)" in prompts(driver)
    driver.tap("z")
    assert driver.run is not run


@pytest.mark.parametrize(
    ("mode", "slow", "expected"),
    [
        (LevelMode(), False, ["Hint +3 s", "Rewind (no medal)"]),
        (LevelMode(), True, ["Hint +3 s", "Rewind (no record)"]),
        (LevelMode(timed=True), False, ["Hint +3 s"]),
        (LevelMode(turn_based=True), False, ["Hint +48 ticks", "Undo"]),
        (LevelMode(testing=True), False, ["Hint", "Rewind"]),
    ],
)
def test_each_mode_says_what_hint_and_rewind_cost(driver, mode, slow, expected):
    driver.app.settings.slow = slow
    driver.app.stack.go(to.Play(Level("Lane", drawn(LANE)), mode))
    driver.settle()
    driver.ready()
    driver.steer("RR")
    assert [label for label in prompts(driver) if label.startswith(("Hint", "Rewind", "Undo"))] == expected


def test_the_banner_after_a_capture_says_what_rewind_costs(driver):
    driver.play(drawn("S..H..\n.####.\n.....E"))
    driver.tap("x")
    driver.until(lambda: driver.run.state.caught and driver.scene.banner())
    assert "Z rewinds (no medal)." in driver.scene.banner()


@pytest.mark.parametrize("lane", [LANE, LANE.replace("S.", "S*")])
def test_the_medal_goal_goes_as_soon_as_it_cannot_be_had(driver, lane):
    driver.play(drawn(lane))
    driver.tap("x")
    driver.until(lambda: not driver.scene.hud_data().goal)
    assert driver.run.state.tick + 30 == Medal.BRONZE.limit(30) + 1


@pytest.mark.parametrize("timed", [False, True])
def test_a_best_run_counts_in_the_other_mode_too(driver, timed):
    driver.play(drawn(LANE), timed=not timed)
    first = driver.run
    driver.win()
    driver.play(drawn(LANE), timed=timed)
    assert driver.scene.scoreboard.best.ticks == first.ticks
    assert not timed or driver.scene.scoreboard.ghost.commands == first.commands
    driver.tap("x")
    driver.wait(0.5)
    driver.win()
    assert (driver.screen, "best" in driver.scene._verdict().lower()) == (Results, False)


def test_a_hint_says_how_long_to_wait_only_at_the_place_and_counts_down(driver):
    driver.play(campaign()["31-something-stirs"].level())
    driver.tap("h")
    assistance = driver.scene.controller.assistance
    assert (bool(assistance.hint), assistance.label()) == (True, None)
    driver.steer("UUUURRRRRLL")
    assert assistance.label() == ("Wait here", (1, 5))
    driver.until(lambda: assistance.ticks_to_wait)
    assert assistance.label() == ("Wait 1.2 s", (1, 5))
    driver.wait(0.5)
    assert assistance.label() == ("Wait 0.7 s", (1, 5))
