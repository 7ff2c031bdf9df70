import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from types import SimpleNamespace

import pygame
import pytest

from game.core.run.medals import Medal
from game.core.run.run import Run, clock_text
from game.core.run.solved_level import prepare
from game.storage.levels.library import open_level
from game.storage.records.daily_results import DailyResult, daily_result
from game.storage.save.rows import WinKind
from game.storage.save.save_file import SaveFile
from game.ui.input import clipboard
from game.ui.scenes.menu.calendar import FIRST_DAY
from game.ui.scenes.results.results import Results
from game.ui.shell import destinations as to
from tests.storage.saves import opened
from tests.support.driver import Driver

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


@pytest.fixture
def copied(monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    return copied


def test_the_result_to_copy_tells_nothing_of_the_route(driver, copied):
    driver.choose("Daily maze")
    driver.ctrl("c")
    driver.tap("return", "f2")
    par = clock_text(driver.scene.solved.best.ticks)
    driver.skip_to_the_win()
    driver.choose("Copy result", "Menu")
    driver.ctrl("c")
    lines = ["Maze Dash, daily maze 2027-03-29", f"💎 Perfect · {par} · par {par}", "First finish, on try 1 · no help"]
    assert copied == ["\n".join(lines)] * 2


def finish(driver, waits=0):
    """Take the best route from where the runner stands, in one frame."""
    live = driver.scene.live
    live.plan.extend("." * waits + driver.scene.solved.solver.solve(live.run.state).route.moves)
    while not live.over:
        live.advance(1)
    driver.until(lambda: driver.screen == Results)


def test_repeating_the_autopilots_route_is_marked_and_claims_no_medal(driver, copied):
    begin_today(driver)
    par = clock_text(driver.scene.solved.best.ticks)
    driver.tap("tab")
    while not driver.scene.live.over:
        driver.scene.live.advance(1)
    driver.until(lambda: driver.screen == Results)
    driver.tap("r")
    finish(driver)
    driver.choose("Copy result")
    assert copied[0].splitlines()[1:] == [f"{par} · par {par}", "First finish, on try 2 · with help"]


def test_a_faster_finish_or_later_help_does_not_change_the_result(driver):
    begin_today(driver)
    par = driver.scene.solved.best.ticks
    finish(driver, waits=40)
    driver.tap("r", "h", "r")
    finish(driver)
    assert daily_result(driver.app.store, MONDAY) == DailyResult(1, False, par + 40)


@pytest.mark.parametrize(("choice", "tries"), [("Continue", 2), ("Start again", 3)])
def test_tries_and_help_outlast_a_relaunch(driver, choice, tries):
    begin_today(driver)
    moves = driver.scene.solved.best.moves[:2]
    driver.tap("r", "h", "r")  # with no move, these are no tries
    driver.steer(moves)
    driver.tap("r")
    driver.steer(moves)
    driver.post(pygame.QUIT)
    driver.frames()
    with closing(Driver((800, 600))) as again:
        again.choose("Daily maze")
        again.tap("return")
        again.choose(choice)
        again.ready()
        finish(again)
        assert daily_result(again.app.store, MONDAY)[:2] == (tries, True)


@pytest.mark.parametrize(
    "way", [to.AutoSolve, lambda level: to.Replay(level, Run(level.maze)), lambda level: to.Race(level, at_once=True)]
)
def test_being_shown_the_maze_run_is_help(driver, way):
    driver.app.stack.go(way(open_level("daily")))
    driver.settle()
    assert daily_result(driver.app.store, MONDAY) == DailyResult(helped=True)


def test_a_day_won_before_tries_were_counted_claims_no_first_try(driver, copied):
    level = open_level("daily")
    route = prepare(level).best
    driver.app.store.record(level, Run(level.maze, route.moves), route.ticks, WinKind.TRIAL)
    begin_today(driver)
    finish(driver)
    driver.choose("Copy result")
    assert copied[0].endswith("Best time; tries and help were not counted")


def test_a_win_while_writes_fail_reaches_the_disk_whole(driver, monkeypatch):
    def refuse(*_):
        raise sqlite3.OperationalError("database or disk is full")

    begin_today(driver)
    driver.steer(driver.scene.solved.best.moves[:2])
    driver.tap("escape", "escape")
    driver.app.store.flush()
    with monkeypatch.context() as full:
        full.setattr(SaveFile, "_connection", refuse)
        driver.app.store.remember("anything", 1)
        assert driver.app.store.flush()
        finish(driver)
    assert not driver.app.store.flush()
    with opened() as store:
        assert (len(store.records()), store.daily_days(), store.suspended()) == (1, {MONDAY}, None)
        assert daily_result(store, MONDAY).ticks == store.records()[0].ticks
