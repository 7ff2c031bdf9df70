from datetime import UTC, date, datetime
from types import SimpleNamespace

import pygame
import pytest

from game.core.play.medals import Medal
from game.core.play.run import clock_text
from game.storage.library import open_level
from game.ui.input import clipboard
from game.ui.scenes.menu.calendar import FIRST_DAY
from tests.driver import Driver

MONDAY, TUESDAY = date(2027, 3, 29), date(2027, 3, 30)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(time=datetime(2027, 3, 29, 23, 59, tzinfo=UTC), now=lambda zone: clock.time)
    monkeypatch.setattr("game.storage.today.datetime", clock)
    return clock


def pass_midnight(clock):
    clock.time = datetime(2027, 3, 30, 0, 0, tzinfo=UTC)


def begin_today(driver):
    driver.choose("Daily maze")
    driver.tap("return", "f2")


def test_the_player_starts_the_clock_and_again_after_a_retry(driver):
    begin_today(driver)
    for _ in range(2):
        driver.wait(2.5)
        assert driver.run.ticks == 0
        driver.steer(driver.scene.solved.best.moves[:2])
        driver.wait(1)
        assert driver.run.ticks > 16
        driver.tap("r")


@pytest.mark.parametrize("begin", [begin_today, lambda driver: driver.play(open_level("daily"))])
def test_a_daily_belongs_to_the_day_on_which_it_began(driver, clock, begin):
    begin(driver)
    pass_midnight(clock)
    driver.skip_to_the_win()
    assert driver.app.store.daily_days() == {MONDAY}


def test_it_still_does_when_it_is_continued(driver, clock):
    begin_today(driver)
    moves = driver.scene.solved.best.moves
    driver.steer(moves[:2])
    done = len(driver.run.moves)
    driver.post(pygame.QUIT)
    driver.frames()
    pass_midnight(clock)
    again = Driver((800, 600))
    again.choose("Continue")
    again.scene.live.plan.extend(moves[done:])
    while not again.scene.live.over:
        again.scene.live.advance(1)
    again.frames()
    assert again.app.store.daily_days() == {MONDAY}
    again.close()


def test_a_past_day_earns_a_medal_but_no_streak(driver, clock):
    pass_midnight(clock)
    driver.choose("Daily maze")
    driver.tap("left", "return", "f2")
    assert driver.scene.level.name == "Daily 2027-03-29"
    driver.skip_to_the_win()
    driver.tap("escape")
    assert (driver.scene.bests[MONDAY].medal, driver.scene.bests[TUESDAY]) == (Medal.PERFECT, None)
    assert driver.app.store.daily_days() == set()


def test_the_calendar_keeps_between_its_first_day_and_today(driver):
    driver.choose("Daily maze")
    seen = []
    for key in ("right", "down", "equals", "minus", "up", "minus", "minus", "equals"):
        driver.tap(key)
        seen.append(driver.scene.day.isoformat()[2:])
    assert seen == [*["27-03-29"] * 3, "27-02-28", "27-02-21", "27-01-21", "26-12-21", "27-01-21"]
    driver.scene.day = FIRST_DAY.replace(day=3)
    driver.tap("up", "minus")
    assert driver.scene.day == FIRST_DAY


def test_one_click_shows_a_day_and_another_plays_it(driver):
    driver.choose("Daily maze")
    first_cell = driver.pixel((90, 230))
    driver.click(first_cell)
    assert driver.scene.day == date(2027, 3, 1)
    driver.click(first_cell)
    assert driver.scene.level.name == "Daily 2027-03-01"


def test_the_result_to_copy_holds_only_the_day_the_medal_and_the_times(driver, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    driver.choose("Daily maze")
    driver.ctrl("c")
    driver.tap("return", "f2")
    par = clock_text(driver.scene.solved.best.ticks)
    driver.skip_to_the_win()
    driver.choose("Copy result", "Menu")
    driver.ctrl("c")
    assert copied == [f"Maze Dash, daily maze 2027-03-29\n💎 Perfect · {par} · par {par}"] * 2
