"""A closed scene's work stops, and no failure closes the game."""

import gc
import struct
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.core.model.errors import CancelledError, stop_if_cancelled
from game.ui import failures
from game.ui.jobs import Job, jobs_paused, once
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.shell.destinations import Screen
from tests.support.driver import LOG


def test_a_job_that_is_waited_for_while_jobs_are_paused_still_ends():
    results = []
    with jobs_paused():
        Job(lambda: [stop_if_cancelled() for _ in range(3)], results.append).poll()
    assert results == [[None] * 3]


def test_leaving_free_play_cancels_its_build_without_the_collector(driver, monkeypatch):
    stopped = threading.Event()

    def endless_build(recipe):
        while True:
            try:
                stop_if_cancelled()
            except CancelledError:
                return stopped.set()
            time.sleep(0.001)

    monkeypatch.setattr("game.ui.scenes.menu.free_play.build", endless_build)
    monkeypatch.setattr(Job, "poll", lambda job, patience=0: None)
    gc.disable()
    try:
        driver.app.stack.go(Screen.FREE_PLAY)
        driver.tap("escape")
        assert stopped.wait(10)
    finally:
        gc.enable()


def break_reader(monkeypatch, reader, error):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(reader, fail)
    monkeypatch.setattr(failures, "log", LOG)


@pytest.mark.parametrize("error", [struct.error("odd tag"), MemoryError(), RecursionError(), StopIteration()])
@pytest.mark.parametrize("reader", ["game.ui.routes.read_dropped", "game.ui.routes._show_opened", "game.ui.routes.tr"])
def test_whatever_a_dropped_file_raises_is_a_message(driver, monkeypatch, tmp_path, capsys, reader, error):
    """On the job's thread, after the job, and before it."""
    (path := tmp_path / "maze.txt").write_text("#####\n#S.E#\n#####\n")
    break_reader(monkeypatch, reader, error)
    driver.drop(path)
    assert driver.screen == MainMenu
    assert type(error).__name__ in driver.app.feedback.toast
    assert "Traceback" in capsys.readouterr().err


def test_a_reader_that_fails_under_a_key_is_a_message(driver, monkeypatch):
    break_reader(monkeypatch, "game.ui.scenes.library.my_levels.my_levels", KeyError(7))
    driver.choose("My levels")
    assert "KeyError: 7" in driver.app.feedback.toast


def test_a_task_that_is_asked_for_while_it_runs_is_run_once():
    runs, again = [], threading.Event()

    def task():
        runs.append(None)
        again.set() if runs[1:] else again.wait(0.1)
        return len(runs)

    shared = once(task)
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda _: shared(), range(2))) == [1, 1]
