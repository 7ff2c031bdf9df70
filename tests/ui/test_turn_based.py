from dataclasses import replace

import pytest

from game.core.generate.daily import daily_recipe
from game.core.level import Level, build
from game.core.run.medals import Medal
from game.formats.level_file import read_draft, read_level, write_level
from game.formats.replay import read_replay, write_replay
from game.storage.today import today
from game.ui.scenes.results.results import Results
from tests.support.maps import drawn

LANE = Level("Lane", drawn("#S...*...E"))
PUZZLE = replace(LANE, puzzle=True)


def take_turns(driver, *keys):
    for key in keys:
        driver.tap(key)
        driver.wait(0.5)


def win_with_an_undo(driver, level):
    driver.play(level)
    take_turns(driver, "right", "left", "z", "right")
    driver.until(lambda: driver.screen == Results)


def test_the_puzzle_mark_is_kept_in_files_drafts_and_replays(driver):
    text = write_level(PUZZLE)
    driver.play(PUZZLE)
    assert read_level(text).level().puzzle and read_draft(text).level().puzzle
    assert read_replay(write_replay(PUZZLE, driver.run))[0].puzzle
    assert not read_level(write_level(LANE)).level().puzzle


def test_a_tick_is_explained_until_the_first_step(driver):
    driver.play(PUZZLE)
    assert driver.scene.hud_data().news == "One step takes one tick"
    take_turns(driver, "right")
    assert not driver.scene.hud_data().news


def test_a_puzzle_earns_its_medal_turn_by_turn_with_undo(driver):
    win_with_an_undo(driver, PUZZLE)
    assert driver.scene.medal is Medal.PERFECT
    assert driver.app.store.rated(PUZZLE).medal is Medal.PERFECT


@pytest.mark.parametrize("slow", [False, True])
def test_elsewhere_it_is_assisted_and_never_displaces_a_real_time_record(driver, slow):
    store = driver.app.store
    driver.app.change_setting("slow", slow)
    driver.play(LANE)
    take_turns(driver, "right", "f2", "right")
    driver.until(lambda: driver.screen == Results)
    real_time = store.best(LANE, timed=False, slow=slow)
    driver.home()
    driver.app.change_setting("turn_based", True)
    win_with_an_undo(driver, LANE)
    assert driver.scene.medal is None
    assert store.best(LANE, timed=False, slow=slow) == real_time == store.all_bests()[0]
    assert store.best_in_turns(LANE).ticks == 8 < real_time.ticks
    assert store.best_in_turns(LANE).assisted


def test_the_wait_key_passes_one_tick_and_z_takes_it_back(driver):
    driver.play(PUZZLE)
    take_turns(driver, "x", "x", "right", "z", "z")
    assert (driver.run.commands, driver.scene.hud_data().clock) == (".", "1")


def test_after_a_capture_only_undo_or_retry_goes_on(driver):
    driver.play(Level("Den", drawn("E.S..H"), puzzle=True))
    take_turns(driver, "right", "right", "right", "f2", "right", "left")
    assert driver.run.state.caught
    take_turns(driver, "z")
    assert (driver.run.commands, driver.run.state.caught) == ("RR", False)


def test_continue_resumes_turn_by_turn_whatever_the_setting_is_now(driver):
    driver.app.change_setting("turn_based", True)
    driver.play(LANE)
    take_turns(driver, "right")
    driver.home()
    driver.app.change_setting("turn_based", False)
    driver.choose("Continue")
    driver.wait(1)
    take_turns(driver, "x")
    assert (driver.run.commands, driver.run.turn_based, driver.run.assisted) == ("RRRR.", True, True)


def test_time_trial_the_daily_maze_and_the_arcade_stay_in_real_time(driver):
    driver.app.change_setting("turn_based", True)
    for start in (
        lambda: driver.play(PUZZLE, timed=True),
        lambda: driver.play(build(daily_recipe(today()))),
        lambda: driver.choose("Rush"),
    ):
        driver.home()
        start()
        if not hasattr(driver.scene, "live"):
            driver.tap("return")
        assert not driver.run.turn_based
