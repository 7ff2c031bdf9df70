"""Continue, the Records screen, and closing."""

import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.modes.level_mode import LevelMode
from game.core.modes.registry import arcade_info
from game.core.modes.rush import RushMode
from game.core.run.run import Run
from game.formats.replay import read_replay
from game.storage.files import export
from game.storage.levels.campaign import campaign
from game.storage.levels.my_levels import new_level_path
from game.storage.records import autosave
from game.storage.records.record_book import record_level_loader, records_by_name
from game.storage.save import save_file
from game.storage.save.rows import SavedGame
from game.ui.app import App
from game.ui.launch import launch
from game.ui.scenes.play.play import Play
from game.ui.shell import destinations as to
from game.ui.shell.dialog import NotSaved
from tests.storage.saves import LANE, install, opened, rows_in, save_path, times, win
from tests.support.driver import Driver
from tests.support.maps import drawn

LONG = drawn("S..#E\n##...")


def on_disk(driver):
    """The commands of each game that a kill would leave."""
    driver.app.store.flush()
    return [read_replay(row[-1])[1].commands.rstrip(".") for row in rows_in(save_path())["suspended"]]


@pytest.fixture
def often(monkeypatch):
    monkeypatch.setattr(autosave, "INTERVAL_SECONDS", 0.1)


def test_the_game_is_kept_as_play_goes_on_and_not_by_the_frame(driver, often, monkeypatch):
    threads, write_replay = SimpleQueue(), autosave.write_replay
    monkeypatch.setattr(
        autosave, "write_replay", lambda *game: threads.put(threading.current_thread()) or write_replay(*game)
    )
    driver.play(LONG)
    driver.steer("RR")
    driver.wait(0.1)
    assert threads.get(timeout=60) is not threading.main_thread()
    assert on_disk(driver)[0].startswith("RR")


def test_a_backup_holds_the_game_as_it_stood_however_late_it_is_written(driver, monkeypatch):
    backups, run = [], Run(LONG, "R")
    monkeypatch.setattr(driver.app.store, "back_up", lambda _, make: backups.append(make))
    autosave.Autosave(driver.app.store).back_up(LevelMode(), Level("Long", LONG), run)
    run.apply("R")
    run.take_hint()
    run.take_hint(free=True)
    kept = read_replay(backups[0]().replay)[1]
    assert (kept.commands, kept.hints_taken) == ("R", 0)


def test_a_pause_keeps_it_at_once(driver):
    driver.play(LONG)
    driver.steer("RR")
    driver.tap("escape")
    assert on_disk(driver) == ["RR"]


@pytest.mark.parametrize("wins", [True, False])
def test_a_game_that_was_won_or_given_up_is_not_offered(driver, often, wins):
    driver.play(LONG)
    driver.steer("RR")
    driver.tap("escape", "escape")
    if wins:
        driver.steer("DRRU")
    else:
        driver.tap("r")
    driver.wait(0.2)
    assert on_disk(driver) == []


def test_each_level_has_its_own_continue(driver):
    for name, maze in [("First", LONG), ("Second", drawn("S.......E"))]:
        driver.play(maze, name=name)
        driver.steer("RR")
        driver.home()
    driver.choose("Continue")
    assert [game.name for game in driver.scene.items] == ["Second", "First"]
    driver.tap("right", "return")
    assert (driver.scene.level.name, driver.run.commands.rstrip(".")) == ("First", "RR")


def test_a_rush_from_the_first_release_does_not_leave_a_second_one_behind(driver):
    driver.app.stack.go(to.Arcade(arcade_info(RushMode(0))))
    driver.settle()
    driver.ready()
    driver.steer(driver.scene.solved.best.moves[:2])
    driver.home()
    store, game = driver.app.store, driver.app.store.suspended()
    store.forget_suspended(game.key)
    store.suspend(SavedGame("the maze's fingerprint", *game[1:]))
    driver.choose("Continue")
    driver.home()
    assert [left.key for left in store.suspended_games()] == [game.key]


_PLAY_UNTIL_STOPPED = """
import threading
from tests.support.driver import Driver
from tests.support.maps import drawn
from game.ui.app import App
from game.ui.launch import launch

def run(app):
    driver = Driver.__new__(Driver)
    driver.app = app
    driver.play(drawn("S....E"))
    driver.steer("RR")
    print(flush=True)
    threading.Event().wait(30)

App.run = run
launch()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_closing_the_terminal_keeps_the_game():
    command, root = [sys.executable, "-c", _PLAY_UNTIL_STOPPED], Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root) as game:
        assert b"\n" in iter(game.stdout.readline, b"")
        game.send_signal(signal.SIGHUP)
    with opened() as store:
        assert read_replay(store.suspended().replay)[1].commands == "RR"


def test_a_real_launch_tells_of_a_recovered_draft(driver, monkeypatch):
    driver.choose("Draw a level")
    driver.tap("right", "down", "right", "space")
    driver.app.store.flush()
    driver.app.drafts.close()  # as a kill does
    shown = []
    monkeypatch.setattr(App, "run", lambda app: shown.append(app.feedback.toast))
    for name in ("pygame.quit", "gc.freeze", "signal.signal"):  # which would outlast the test
        monkeypatch.setattr(name, lambda *_: None)
    launch()
    assert shown == ["A level that you had not saved is waiting in My levels."]


def test_a_full_disk_at_closing_is_told_and_can_be_mended(driver, monkeypatch):
    def refuse(*_):
        raise sqlite3.OperationalError("database or disk is full")

    driver.play(LONG)
    driver.steer("RR")
    with monkeypatch.context() as full:
        full.setattr(save_file.SaveFile, "_connection", refuse)
        driver.post(pygame.QUIT)
        driver.frames()
        assert (driver.screen, "disk is full" in driver.scene.words) == (NotSaved, True)
        driver.choose("Try again")
        assert driver.screen == NotSaved
    driver.choose("Try again")
    assert (driver.app.scenes, on_disk(driver)) == ([], ["RR"])


def test_edits_of_a_level_share_a_card_and_can_be_removed(driver):
    store = driver.app.store
    win(store, Level("Other", drawn("S...E#")))
    for edit in range(3):
        win(store, Level("Mine", drawn("S...E" + "." * edit)), waits=edit)
    driver.app.stack.go(to.Screen.RECORDS)
    cards = [driver.scene.card(item)[:3] for item in driver.scene.items]
    assert cards == [("Mine", "0:00.38", "3 versions"), ("Other", "0:00.25", "par 0:00.25")]
    driver.tap("return", "right", "delete")
    driver.choose("Remove")
    assert times(store) == [("Mine", 4), ("Mine", 6), ("Other", 4)]
    driver.tap("escape", "delete", "return")
    assert len(times(store)) == 3
    driver.tap("delete")
    driver.choose("Remove")
    driver.tap("return")
    assert (times(store), driver.screen, driver.scene.level.name) == ([("Other", 4)], Play, "Other")


def test_only_the_cards_in_sight_cost_anything(driver, monkeypatch):
    for number in range(40):
        win(driver.app.store, Level(str(number), drawn("S...E" + "." * number)))
    driver.app.stack.go(to.Screen.RECORDS)
    scene, seen, card = driver.scene, [], driver.scene.card
    monkeypatch.setattr(scene, "card", lambda item: seen.append(item[0].name) or card(item))
    driver.tap("left")
    assert seen == [str(number) for number in range(11, -1, -1)]


def test_the_first_releases_records_find_their_mazes():
    install("database-1-played.db")
    with opened() as store:
        bests = [best for (best,) in records_by_name(store)]
        levels = [record_level_loader(store, best)() for best in bests]
    assert [level.maze.fingerprint for level in levels] == [best.fingerprint for best in bests]
    assert (len(levels), levels[-1].world) == (12, next(iter(campaign().values())).world)


def test_a_maze_that_was_not_kept_is_found_by_its_code_or_among_my_levels():
    generated = build(Recipe(width=2, height=2))
    export(LANE, new_level_path(LANE.name))
    with opened() as store:
        win(store)
        win(store, generated)
    with closing(sqlite3.connect(save_path())) as file, file:
        file.execute("DELETE FROM mazes")
    with opened() as store:
        found = [record_level_loader(store, best)().maze.fingerprint for (best,) in records_by_name(store)]
    assert found == [generated.maze.fingerprint, LANE.maze.fingerprint]


def test_a_kept_maze_comes_back_with_its_recipe():
    level = build(Recipe(width=2, height=2, fog=True))
    with opened() as store:
        win(store, level)
        kept = record_level_loader(store, store.records()[0])()
    assert (kept.maze.fingerprint, kept.recipe, kept.fog) == (level.maze.fingerprint, level.recipe, True)


def test_the_first_releases_continue_goes_on_from_its_tick():
    install("database-1-played.db")
    with closing(Driver()) as driver:
        driver.app.stack.go(to.Screen.CONTINUE)
        driver.settle()
        assert (driver.scene.level.name, driver.run.commands) == ("Hedge Hop", "dDDRRRRRRRRR")
        assert (driver.scene.mode.timed, driver.scene.mode.level_id) == (True, "10-hedge-hop")
